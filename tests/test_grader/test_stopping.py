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
