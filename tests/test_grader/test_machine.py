"""A failure of the grader's own machine is no student's verdict."""

import errno
import os
import shutil
import subprocess
import tempfile
import threading
from pathlib import Path
from unittest.mock import Mock

import grade
import pytest
from helpers import (
    PATIENCE_SECONDS,
    RIGHT,
    needs_linux,
    needs_posix,
    run_pytest,
    start_grading,
)

HEADING = "Comparing with bowling.py on 1 case.\n"
GIVES_UP = "grade.py: this machine cannot go on grading: "


@pytest.fixture
def fail_after_solution(classroom, write_script, monkeypatch):
    """A function that sets a fault off once SOLUTION has had its run."""
    write_script(RIGHT, "a.py")
    show_heading = grade.show_heading

    def fail(owner, name, stand_in):
        def show_heading_then_fail(*args):
            show_heading(*args)
            monkeypatch.setattr(owner, name, stand_in)

        monkeypatch.setattr(grade, "show_heading", show_heading_then_fail)

    return fail


@pytest.mark.parametrize(
    "owner, name, error",
    [
        (tempfile, "mkdtemp", OSError(errno.EACCES, "Not allowed", "tmp")),
        (Path, "read_bytes", OSError(errno.EMFILE, "Too many files", "a.py")),
        (Path, "write_bytes", OSError(errno.ENOSPC, "No space left")),
        (subprocess, "Popen", OSError(errno.EAGAIN, "Too many processes")),
        (threading.Thread, "start", RuntimeError("can't start new thread")),
    ],
)
def test_failure_stops_the_class_with_one_line(
    owner, name, error, fail_after_solution, capsys
):
    fail_after_solution(owner, name, Mock(side_effect=error))
    assert grade.main(["bowling.py", "a.py"]) == 2
    assert capsys.readouterr() == (HEADING, f"{GIVES_UP}{error}\n")


def test_lack_of_memory_is_named(fail_after_solution, capsys):
    fail_after_solution(subprocess, "Popen", Mock(side_effect=MemoryError))
    assert grade.main(["bowling.py", "a.py"]) == 2
    assert capsys.readouterr() == (HEADING, f"{GIVES_UP}out of memory\n")


def test_full_disk_during_the_copy_is_not_the_students_fault(
    fail_after_solution, write_script, capsys
):
    write_script("Welcome", "banner.txt")
    write_script(f"open('banner.txt'); {RIGHT}", "a.py")
    error = OSError(errno.ENOSPC, "No space left", "banner.txt")
    fail_after_solution(shutil, "copyfile", Mock(side_effect=error))
    assert grade.main(["bowling.py", "a.py"]) == 2
    assert capsys.readouterr() == (HEADING, f"{GIVES_UP}{error}\n")


def test_temporary_folder_needs_10_mb(fail_after_solution, capsys):
    disk = Mock(total=20_000_000, free=9_999_999)
    fail_after_solution(shutil, "disk_usage", lambda folder: disk)
    assert grade.main(["bowling.py", "a.py"]) == 2
    cause = f"the temporary folder has under 10 MB free: {tempfile.tempdir}"
    assert capsys.readouterr() == (HEADING, f"{GIVES_UP}{cause}\n")
    disk.free = 10_000_000
    assert grade.main(["bowling.py", "a.py"]) == 0


@pytest.mark.parametrize("total, status", [(0, 0), (20_000_000, 2)])
def test_folder_that_reports_no_size_is_not_full(
    total, status, classroom, monkeypatch
):
    disk = Mock(total=total, free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: disk)
    assert grade.main(["bowling.py", "bowling.py"]) == status


def test_file_gone_since_the_listing_stops_no_other(
    classroom, write_script, capsys
):
    # SOLUTION runs after the listing, and before the class.
    removes_it = f"import os; os.remove({os.path.abspath('a.py')!r}); {RIGHT}"
    write_script(removes_it, "ours/bowling.py")
    write_script(RIGHT, "a.py")
    assert grade.main(["ours/bowling.py", "a.py", "bowling.py"]) == 1
    lines = capsys.readouterr().out.splitlines()
    assert lines[1].startswith("crashed  a.py  cannot be run: ")
    assert lines[1].count("a.py") == 1  # A quoted path would be escaped.
    assert lines[2] == "match    bowling.py"


def errors_under(shell_line, checkout, *args):
    """Run the command as the "$@" of a shell. It must end with status 2."""
    shell = ["sh", "-c", shell_line, "sh"]
    with start_grading(checkout, *args, wrapper=shell) as command:
        _, errors = command.communicate(timeout=PATIENCE_SECONDS)
    assert command.returncode == 2
    return errors.decode().splitlines()


@needs_posix
def test_too_few_open_files(checkout):
    [line] = errors_under('ulimit -n 6; "$@"', checkout, "bowling.py")
    assert "Too many open files" in line


@needs_posix
def test_report_with_nowhere_to_go(checkout):
    assert errors_under('"$@" >&-', checkout, "bowling.py") == [
        "grade.py: cannot write the report: there is no standard output"
    ]


@needs_linux
def test_report_on_a_full_disk(checkout):
    assert errors_under('"$@" > /dev/full', checkout, "bowling.py") == [
        "grade.py: cannot write the report: No space left on device"
    ]


@needs_linux
def test_report_and_errors_on_a_full_disk(checkout):
    assert errors_under('"$@" > /dev/full 2>&1', checkout, "bowling.py") == []


@needs_linux
def test_spreadsheet_on_a_full_disk(classroom, capsys):
    os.symlink("/dev/full", "out.csv")
    assert grade.main(["bowling.py", "bowling.py", "--csv", "out.csv"]) == 2
    message = "grade.py: cannot write out.csv: No space left on device\n"
    assert capsys.readouterr() == ("", message)


def test_pytest_stops_and_fails_no_case(checkout):
    with open(checkout / "tests" / "conftest.py", "a") as conftest:
        conftest.write("import grader.machine\n")
        conftest.write("grader.machine.MIN_FREE_MB = 10**15\n")
    run = run_pytest("tests", "--submission=bowling.py", folder=checkout)
    assert "this machine cannot go on grading: the temporary" in run.stdout
    assert "failed" not in run.stdout
    assert run.returncode == 2
