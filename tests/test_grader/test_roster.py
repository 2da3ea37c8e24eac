"""Finding the files of a class."""

import os
from glob import glob
from pathlib import Path
from unittest.mock import Mock

import pytest
from grader.roster import Entry, roster_of
from helpers import needs_posix


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_folder_is_searched_at_every_depth_in_order(write_script):
    for name in ["z.py", "plan.pdf", "d/e/Bowling.PY", "a.py.txt", "b.py"]:
        write_script("", f"class/{name}")
    for name in [".a.py", ".git/a.py", "__MACOSX/a.py", "d/__pycache__/a.pyc"]:
        write_script("", f"class/{name}")
    assert roster_of(["class"]) == [
        Entry(Path("class/a.py.txt"), skipped="not a .py file"),
        Entry(Path("class/b.py")),
        Entry(Path("class/d/e/Bowling.PY")),
        Entry(Path("class/plan.pdf"), skipped="not a .py file"),
        Entry(Path("class/z.py")),
    ]


def test_no_student_vanishes_whether_found_or_named(write_script):
    for name in ["ana/a.py", "cy/.DS_Store", "di.ZIP", "venv/pyvenv.cfg"]:
        write_script("", f"class/{name}")
    write_script("", "class/venv/lib/pip.py")
    os.mkdir("class/bob")
    expected = [
        Entry(Path("class/ana/a.py")),
        Entry(Path("class/bob"), skipped="no file to grade"),
        Entry(Path("class/cy"), skipped="no file to grade"),
        Entry(Path("class/di.ZIP"), skipped="unzip it first"),
        Entry(Path("class/venv"), skipped="a virtual environment"),
    ]
    assert roster_of(["class"]) == expected
    assert roster_of(sorted(glob("class/*"))) == expected


def test_only_gives_each_repository_one_line(write_script):
    for student in ["ana", "bob", "cy"]:
        for name in ["README.md", "lab1.py", "bowling.pdf", "tests/test.py"]:
            write_script("", f"class/{student}/{name}")
    write_script("", "class/ana/bowling.py")
    write_script("", "class/bob/src/BOWLING_2.PY")
    assert roster_of(["class"], ["Bowling*"]) == [
        Entry(Path("class/ana/bowling.py")),
        Entry(Path("class/bob/src/BOWLING_2.PY")),
        Entry(Path("class/cy"), skipped="no .py file fits Bowling*"),
    ]


def test_only_keeps_a_loose_files_line_and_any_named_file(write_script):
    for name in ["class/ana.py", "class/bob.zip", "named.py"]:
        write_script("", name)
    os.mkdir("empty")
    assert roster_of(["class", "empty", "named.py"], ["bowling.py"]) == [
        Entry(Path("class/ana.py"), skipped="no .py file fits bowling.py"),
        Entry(Path("class/bob.zip"), skipped="unzip it first"),
        Entry(Path("empty"), skipped="no file to grade"),
        Entry(Path("named.py")),
    ]


def test_named_files_are_graded_in_the_order_given(write_script):
    names = ["hw3.txt", ".hidden"]
    for name in names:
        write_script("", name)
    assert roster_of(names) == [Entry(Path(name)) for name in names]


@needs_posix
def test_links_and_odd_files_each_get_an_entry(write_script):
    write_script("", "elsewhere/a.py")
    os.mkdir("class")
    os.symlink("gone.py", "class/broken.py")
    os.symlink("../elsewhere", "class/linked")
    os.symlink(".", "class/loop")
    os.mkfifo("class/pipe.py")
    broken = Entry(
        Path("class/broken.py"), unreadable="No such file or directory"
    )
    assert roster_of(["class", "class/broken.py"]) == [
        broken,
        Entry(Path("class/linked/a.py")),
        Entry(Path("class/loop"), skipped="a link to a folder above it"),
        Entry(Path("class/pipe.py"), unreadable="Not a regular file"),
        broken,
    ]


@needs_posix
def test_link_loop_two_folders_deep_is_skipped(write_script):
    write_script("", "class/ana/lab/a.py")
    os.symlink("../..", "class/ana/lab/loop")
    assert roster_of(["class"]) == [
        Entry(Path("class/ana/lab/a.py")),
        Entry(
            Path("class/ana/lab/loop"), skipped="a link to a folder above it"
        ),
    ]


def test_locked_file_and_folder_each_get_an_entry(write_script, monkeypatch):
    write_script("", "a.py")
    write_script("", "locked/b.py")
    # A stand-in, because no file mode keeps an administrator out.
    refuse = Mock(side_effect=PermissionError(13, "Permission denied"))
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refuse)
        patch.setattr(os, "listdir", refuse)
        roster = roster_of(["a.py", "locked"])
        assert roster_of(["a.py", "locked"], ["bowling.py"]) == roster
    assert roster == [
        Entry(Path("a.py"), unreadable="Permission denied"),
        Entry(Path("locked"), unreadable="Permission denied"),
    ]
