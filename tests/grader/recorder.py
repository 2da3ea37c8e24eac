"""Write a case's transcripts from our own script, if its run is sound."""

import subprocess
from pathlib import Path

from grader.cases import Case, as_lines
from grader.process import TOO_SLOW, python, run_piped
from grader.runner import run_case
from grader.solution import flaw_in
from grader.text import plain_line
from grader.workers import on_a_worker


class RecordingError(Exception):
    """The script's run is not fit to keep."""


def screen_to_keep(script: Path, case: Case) -> bytes:
    """Return what a terminal shows for a case."""
    # A transcript holds the case's answers alone, as transcript.py types them.
    run = on_a_worker(lambda: run_case(script, case, last_enter=False))
    flaw = flaw_in(run, case)
    if flaw:
        raise RecordingError(flaw)
    if run.reads < len(case.answers):
        raise RecordingError(f"left answers of {case.name} unread")
    return run.screen


def stdout_to_keep(script: Path, case: Case) -> bytes:
    """Return what the script prints when a case's answers are piped."""
    # A screen cannot give this, as it does not tell stdout from stderr.
    command = python(script, *case.args, folder=script.parent)
    was_piped = f"was piped {case.name}, and"
    try:
        run = run_piped(command, as_lines(case.answers))
    except subprocess.TimeoutExpired:
        raise RecordingError(f"{was_piped} {TOO_SLOW}") from None
    if run.stderr:
        errors = plain_line(run.stderr.strip())
        raise RecordingError(f"{was_piped} wrote to stderr: {errors}")
    if run.status != 0:
        raise RecordingError(f"{was_piped} exited with status {run.status}")
    if not run.stdout:
        raise RecordingError(f"{was_piped} printed nothing")
    return run.stdout


def record(script: Path, case: Case) -> None:
    """Write a case's .screen and .out, or raise an error and write none."""
    screen = screen_to_keep(script, case)
    stdout = stdout_to_keep(script, case)
    case.file(".screen").write_bytes(screen)
    if case.needs_out_file():
        case.file(".out").write_bytes(stdout)
