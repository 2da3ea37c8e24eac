"""How the grading shares out its work, and how it stops."""

import os
import signal

import pytest
from grader.workers import usable_cores
from helpers import (
    PATIENCE_SECONDS,
    SIGNS_IN,
    STAYS,
    comes_true,
    has_ended,
    run_pytest,
    start_grading,
    started_scripts,
)
from support import needs_posix


@needs_posix
@pytest.mark.parametrize(
    "name, status", [("SIGINT", 130), ("SIGTERM", 143), ("SIGHUP", 129)]
)
def test_lines_come_at_once_and_a_signal_leaves_nothing_behind(
    name, status, checkout, write_script, tmp_path
):
    stays = write_script(STAYS)
    at_once = min(usable_cores(), 2)
    with start_grading(checkout, "bowling.py", stays, stays) as command:
        assert command.stdout.readline().startswith(b"Comparing")
        assert command.stdout.readline().startswith(b"match")
        assert comes_true(lambda: len(started_scripts(tmp_path)) == at_once)
        assert not any(map(has_ended, started_scripts(tmp_path)))
        command.send_signal(getattr(signal, name))
        assert command.communicate(timeout=1) == (b"", b"")
    assert command.returncode == status
    assert all(map(has_ended, started_scripts(tmp_path)))
    assert os.listdir(checkout / "temporary") == []


@needs_posix
def test_nohup_still_keeps_the_grading_going(checkout):
    with start_grading(checkout, "bowling.py", wrapper=["nohup"]) as command:
        command.stdout.readline()
        command.send_signal(signal.SIGHUP)
        assert command.wait(PATIENCE_SECONDS) == 0


@needs_posix
def test_closed_output_ends_the_grading_quietly(
    checkout, write_script, tmp_path
):
    files = [write_script(SIGNS_IN)] * 50
    with start_grading(checkout, *files) as command:
        command.stdout.readline()
        command.stdout.close()  # As head -n 1 does.
        assert command.wait(PATIENCE_SECONDS) == 141
        assert command.stderr.read() == b""
    assert len(started_scripts(tmp_path)) < len(files)


# Put at the top of a command, this sends it SIGTERM as a script starts.
SIGNAL_AS_A_SCRIPT_STARTS = """
import os, signal, subprocess, time

class Popen(subprocess.Popen):
    def __init__(self, *args, **options):
        super().__init__(*args, **options)
        open(f"{self.pid}.pid", "w").close()
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(0.05)

subprocess.Popen = Popen
"""

# This one sends it as a worker starts, before the pool has noted that thread.
SIGNAL_AS_A_WORKER_STARTS = """
import glob, os, signal, threading, time

start = threading.Thread.start

def start_and_signal(thread):
    threading.Thread.start = start
    start(thread)
    while not glob.glob("*.pid"):
        time.sleep(0.01)
    os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(60)

threading.Thread.start = start_and_signal
"""


def put_at_top(source, file):
    file.write_text(source + file.read_text())


@needs_posix
@pytest.mark.parametrize(
    "trap",
    [SIGNAL_AS_A_SCRIPT_STARTS, SIGNAL_AS_A_WORKER_STARTS],
    ids=["script", "worker"],
)
def test_signal_as_solution_starts_ends_it(trap, checkout):
    (checkout / "bowling.py").write_text(STAYS)
    put_at_top(trap, checkout / "tests" / "grade.py")
    with start_grading(checkout, "first_frame.py") as command:
        assert comes_true(lambda: started_scripts(checkout))
        assert command.communicate(timeout=1) == (b"", b"")
    assert command.returncode == 143
    assert all(map(has_ended, started_scripts(checkout)))


@needs_posix
@pytest.mark.parametrize("option", ["--submission=bowling.py", "--record"])
def test_signal_as_pytest_starts_a_script_ends_it(option, checkout):
    (checkout / "bowling.py").write_text(STAYS)
    put_at_top(SIGNAL_AS_A_SCRIPT_STARTS, checkout / "tests" / "conftest.py")
    run = run_pytest("tests", option, folder=checkout)
    assert run.returncode == pytest.ExitCode.INTERRUPTED
    [script] = started_scripts(checkout)
    assert has_ended(script)
