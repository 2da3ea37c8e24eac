"""How the grading shares out its work, and how it stops."""

import os
import signal
import threading

import pytest
from grader.cases import ROOT
from grader.process import python, run_piped
from grader.workers import usable_cores, workers
from helpers import (
    PATIENCE_SECONDS,
    comes_true,
    has_ended,
    needs_linux,
    needs_posix,
    run_pytest,
    signs_in,
    start_grading,
    started_scripts,
    stays,
)


@needs_linux
def test_a_job_runs_on_each_core_that_may_be_used(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 64)
    monkeypatch.setattr(os, "sched_getaffinity", lambda process: {2, 3, 5})
    all_three = threading.Barrier(3, timeout=PATIENCE_SECONDS)

    def meet(_job):
        all_three.wait()
        return threading.get_ident()

    with workers() as pool:
        threads = set(pool.map(meet, range(6)))
    assert len(threads) == 3


def test_waiting_jobs_are_dropped_after_a_stop():
    dropped = threading.Event()
    with workers() as pool:
        for _ in range(usable_cores()):  # These keep every worker busy.
            pool.submit(dropped.wait, PATIENCE_SECONDS)
        waiting_job = pool.submit(print, "too late")
        waiting_job.add_done_callback(lambda job: dropped.set())
    assert waiting_job.cancelled()


@needs_posix
def test_second_signal_does_not_cut_the_clean_up_short():
    source = """
import signal
from grader.workers import interrupt_on_signals

interrupt_on_signals()
try:
    signal.raise_signal(signal.SIGTERM)
except KeyboardInterrupt:
    signal.raise_signal(signal.SIGINT)
    print("cleaned up")
"""
    run = run_piped(python("-c", source, folder=ROOT / "tests"))
    assert run.stdout == b"cleaned up\n"


@needs_posix
@pytest.mark.parametrize(
    "name, status", [("SIGINT", 130), ("SIGTERM", 143), ("SIGHUP", 129)]
)
def test_lines_come_at_once_and_a_signal_leaves_nothing_behind(
    name, status, checkout, write_script, tmp_path
):
    script = write_script(stays(tmp_path))
    at_once = min(usable_cores(), 2)
    with start_grading(checkout, "bowling.py", script, script) as command:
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
    files = [write_script(signs_in(tmp_path))] * 50
    with start_grading(checkout, *files) as command:
        command.stdout.readline()
        command.stdout.close()  # As head -n 1 does.
        assert command.wait(PATIENCE_SECONDS) == 141
        assert command.stderr.read() == b""
    assert 0 < len(started_scripts(tmp_path)) < len(files)


# Put at the top of a command, this sends it SIGTERM as a script starts.
SIGNAL_AS_A_SCRIPT_STARTS = """
import os, signal, subprocess, time

class Popen(subprocess.Popen):
    def __init__(self, *args, **options):
        super().__init__(*args, **options)
        while not os.path.exists(f"{self.pid}.pid"):
            time.sleep(0.01)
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


# And this one sends it before there is anything to clean up.
SIGNAL_AS_ARGUMENTS_ARE_READ = """
import argparse, signal

def signal_now(*args, **options):
    signal.raise_signal(signal.SIGTERM)

argparse.ArgumentParser.add_argument = signal_now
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
    (checkout / "bowling.py").write_text(stays(checkout))
    put_at_top(trap, checkout / "tests" / "grade.py")
    with start_grading(checkout, "first_frame.py") as command:
        assert comes_true(lambda: started_scripts(checkout))
        assert command.communicate(timeout=1) == (b"", b"")
    assert command.returncode == 143
    assert all(map(has_ended, started_scripts(checkout)))


@needs_posix
def test_signal_at_the_very_start_shows_no_traceback(checkout):
    put_at_top(SIGNAL_AS_ARGUMENTS_ARE_READ, checkout / "tests" / "grade.py")
    with start_grading(checkout, "bowling.py") as command:
        assert command.communicate(timeout=PATIENCE_SECONDS) == (b"", b"")
    assert command.returncode == -signal.SIGTERM


@needs_posix
@pytest.mark.parametrize("option", ["--submission=bowling.py", "--record"])
def test_signal_as_pytest_starts_a_script_ends_it(option, checkout):
    (checkout / "bowling.py").write_text(stays(checkout))
    put_at_top(SIGNAL_AS_A_SCRIPT_STARTS, checkout / "tests" / "conftest.py")
    run = run_pytest("tests", option, folder=checkout)
    assert run.returncode == pytest.ExitCode.INTERRUPTED
    [script] = started_scripts(checkout)
    assert has_ended(script)
