"""Each run has a folder of its own, and the class's folder stays as it was."""

import errno
import os
import sys
import tempfile
from pathlib import Path
from unittest.mock import DEFAULT, Mock

import grade
import pytest
from grader import folders, process
from grader.folders import copy_script
from grader.runner import run_case
from helpers import RIGHT, needs_posix, report_of, run_pytest


def contents_of(folder):
    """Return each entry under a folder, with its bytes if it is a file."""
    return {
        path: path.is_file() and path.read_bytes()
        for path in Path(folder).rglob("*")
    }


@pytest.fixture
def temporary(tmp_path, monkeypatch):
    """An empty folder, which the grader takes for the temporary one."""
    folder = tmp_path / "temporary"
    folder.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


READS_ITS_RESULTS_BACK = """
import os
with open("results.txt", "a") as file:
    file.write(str(os.getpid()))
assert open("results.txt").read() == str(os.getpid())
"""

OWN_MODULE = """
from pathlib import Path
Path(__file__).with_name("marks.csv").write_text("X")
assert open("banner.txt").read() == "Welcome"
"""

HABITS = [
    "open('marks.csv', 'w')",
    "open('new.txt', 'x')",
    "open('../above.txt', 'x')",
    "open('../.hidden', 'x')",
    "import os; os.makedirs('../second', exist_ok=True)",  # A case's name.
    "import os, shutil; shutil.rmtree(os.path.dirname(os.getcwd()), True)",
    "open(__file__ + '.log', 'x')",
    "open(__file__, 'w')",
    "import os; os.remove('marks.csv')",
    "import shutil; shutil.rmtree('data')",
    "assert open('banner.txt').read() == 'Welcome'",
    "import own_module",
    "import importlib; importlib.import_module('own_module')",
    "import os, \\\n    own_module",
    *[READS_ITS_RESULTS_BACK] * 4,
]


def test_class_matches_twice_and_its_folder_is_unchanged(
    classroom, make_case, write_script, temporary, capsys
):
    make_case({".in": b"5\n"}, name="second")
    for number, habit in enumerate(HABITS):
        write_script(f"{habit}\n{RIGHT}", f"class/student{number}.py")
    write_script("Ana,16", "class/marks.csv")
    write_script("Welcome", "class/banner.txt")
    write_script("10", "class/data/pins.txt")
    write_script(OWN_MODULE, "class/own_module.py")
    before = contents_of(".")
    reports = []
    for _ in range(2):
        assert grade.main(["bowling.py", "class", "--only", "student*"]) == 0
        reports.append(capsys.readouterr().out)
    assert f"files: {len(HABITS)} match" in reports[0]
    assert reports[0] == reports[1]
    assert contents_of(".") == before  # The temporary folder is in there too.


def test_submission_option_runs_a_copy_too(checkout, write_script):
    source = "open('marks.csv', 'w')\n" + (checkout / "bowling.py").read_text()
    script = write_script(source, "class/bowling.py")
    write_script("Ana,16", "class/marks.csv")
    before = contents_of(script.parent)
    run = run_pytest("tests", f"--submission={script}", folder=checkout)
    assert run.returncode == 0
    assert contents_of(script.parent) == before


def test_script_that_quotes_its_own_name_is_copied_once(
    write_script, tmp_path, monkeypatch
):
    script = write_script("import b; print('a.py')", "class/a.py")
    write_script("import a; print('b.py')", "class/b.py")
    # A third copy fails the test, which would otherwise go on for ever.
    copy_entry = Mock(wraps=folders.copy_entry, side_effect=[DEFAULT] * 2)
    monkeypatch.setattr(folders, "copy_entry", copy_entry)
    copy_script(script, tmp_path / "run")
    assert sorted(os.listdir(tmp_path / "run")) == ["a.py", "b.py"]
    assert copy_entry.call_count == 1


@pytest.mark.parametrize("name", ["marks.csv", "statistics.py"])
def test_unreadable_file_beside_it_is_left_out(
    name, classroom, write_script, monkeypatch, capsys
):
    write_script("PINS = 10", f"class/{name}")
    write_script(f"NAME = {name!r}; {RIGHT}", "class/a.py")
    write_script(f"open({name!r}); {RIGHT}", "class/b.py")
    really_open = open

    # No mode keeps root from reading a file.
    def open_or_refuse(file, *args, **options):
        if str(file).endswith(os.path.join("class", name)):
            raise PermissionError(errno.EACCES, "Permission denied", file)
        return really_open(file, *args, **options)

    monkeypatch.setattr("builtins.open", open_or_refuse)
    monkeypatch.setattr(Path, "open", open_or_refuse)
    _, lines = report_of(["bowling.py", "class/a.py", "class/b.py"], capsys)
    assert lines[1] == "match    class/a.py"
    assert lines[2].startswith("crashed  class/b.py  made: FileNotFoundError")


def test_source_is_parsed_once_for_all_its_cases(
    write_script, tmp_path, monkeypatch
):
    monkeypatch.setattr(folders, "names_in", Mock(wraps=folders.names_in))
    script = write_script(RIGHT)
    copy_script(script, tmp_path / "first")
    copy_script(script, tmp_path / "second")
    assert folders.names_in.call_count == 1


def test_rest_of_the_class_is_not_copied(write_script, tmp_path):
    write_script("", "class/classmate.py")
    script = write_script("'.', '..', '', ' ', '/', '\0'", "class/a.py")
    copy_script(script, tmp_path / "run")
    assert os.listdir(tmp_path / "run") == ["a.py"]


def test_folder_is_listed_once_for_the_whole_class(
    write_script, tmp_path, monkeypatch
):
    first = write_script("import math", "class/a.py")
    second = write_script("print('Score')", "class/b.py")
    monkeypatch.setattr(os, "listdir", Mock(wraps=os.listdir))
    copy_script(first, tmp_path / "first")
    copy_script(second, tmp_path / "second")
    os.listdir.assert_called_once_with(tmp_path / "class")


def test_folder_that_cannot_be_listed_stops_nobody(
    write_script, tmp_path, monkeypatch
):
    script = write_script(RIGHT)
    error = PermissionError(errno.EACCES, "Permission denied")
    monkeypatch.setattr(os, "listdir", Mock(side_effect=error))
    assert copy_script(script, tmp_path / "run").file.read_text() == RIGHT


@needs_posix
def test_link_is_copied_as_what_it_leads_to(write_script, run, tmp_path):
    marks = write_script("Ana,16", "office/marks.csv")
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "link.csv").symlink_to(marks)
    source = "print(open('data/link.csv').read()); open('data/link.csv', 'w')"
    assert run(source).screen == b"Ana,16\n"
    assert marks.read_text() == "Ana,16"


@needs_posix
def test_clean_up_follows_no_link(write_script, run):
    marks = write_script("Ana,16", "office/marks.csv")
    result = run(f"import os; os.symlink({str(marks.parent)!r}, '../link')")
    assert result.status == 0
    assert marks.read_text() == "Ana,16"


@needs_posix
def test_what_cannot_be_copied_is_left_out(run, tmp_path, temporary):
    data = tmp_path / "data"
    data.mkdir()
    os.mkfifo(data / "pipe")
    (data / "broken").symlink_to("gone")
    (data / "loop").symlink_to(".")
    (data / "whole_class").symlink_to("..")
    (data / "other_runs").symlink_to(temporary)
    assert run("import os; print(os.listdir('data'))").screen == b"[]\n"


@needs_posix
def test_copy_can_be_run_and_written_to(write_script, run):
    write_script("#!/bin/sh\necho ran", "tool").chmod(0o500)
    source = "import os; os.system('./tool'); print(os.stat('tool').st_mode)"
    assert run(source).screen == b"ran\n%d\n" % 0o100700


@needs_posix
def test_linked_script_finds_what_is_beside_either_end(
    write_script, make_case, tmp_path
):
    write_script("1", "here.txt")
    write_script("2", "repository/there.txt")
    source = "print(open('here.txt').read(), open('there.txt').read())"
    link = tmp_path / "link.py"
    link.symlink_to(write_script(source, "repository/a.py"))
    assert run_case(link, make_case({".in": b""})).screen == b"1 2\n"


@needs_posix
@pytest.mark.parametrize(
    "classmates", ["helper.py", "helper/__init__.py", "statistics.py"]
)
@pytest.mark.parametrize("link_name", ["link.py", "helper.py"])
def test_linked_script_imports_from_beside_its_target(
    link_name, classmates, write_script, make_case, tmp_path
):
    write_script("PINS = 9", f"class/{classmates}")
    write_script("PINS = 10", "repository/helper.py")
    source = "import helper, statistics; print(statistics.mean([helper.PINS]))"
    link = tmp_path / "class" / link_name
    link.unlink(missing_ok=True)
    link.symlink_to(write_script(source, "repository/a.py"))
    assert run_case(link, make_case({".in": b""})).screen == b"10\n"


@pytest.mark.parametrize(
    "source",
    [
        "import os; os.makedirs('a/b'); open('a/b/c', 'w'); 1 / 0",
        "import os, shutil; shutil.rmtree(os.getcwd())",
        "while True: print('?' * 9999)",
    ],
)
def test_no_temporary_folder_is_left(source, run, temporary, low_output_limit):
    run(source)
    assert os.listdir(temporary) == []


def test_stop_does_not_wait_for_the_copying(write_script, tmp_path):
    write_script("", "large.dat")
    script = write_script("open('large.dat')")
    process.stop_request.set()
    try:
        with pytest.raises(process.StoppedError):
            copy_script(script, tmp_path / "run")
    finally:
        process.stop_request.clear()


@pytest.mark.parametrize(
    "source, expected",
    [
        ("1 / 0", '  File "script.py", line 1, in <module>'),
        ("1 = 2", '  File "script.py", line 1'),
        ("import broken", '  File "broken.py", line 1, in <module>'),
        ("import random; random.randint(1, 0)", '  File "random.py", line '),
        ("from random import roll", "from 'random' (random.py)"),
        ("open(__file__ + '.txt')", "script.py.txt'"),
    ],
)
def test_traceback_names_no_folder(
    source, expected, write_script, run, temporary, tmp_path
):
    write_script("1 / 0", "broken.py")
    screen = run(source).screen.decode()
    assert expected in screen
    assert tmp_path.name not in screen
    assert sys.base_prefix not in screen


def test_script_that_prints_its_folder_shows_the_same_each_time(run):
    source = "import os; print(os.getcwd(), os.path.dirname(os.getcwd()))"
    assert run(source).screen == b". ..\n"


@needs_posix
def test_temporary_folder_may_be_behind_a_link(run, tmp_path, monkeypatch):
    (tmp_path / "link").symlink_to(tmp_path)  # As it is on macOS.
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "link"))
    assert run("import os; print(os.getcwd())").screen == b".\n"
