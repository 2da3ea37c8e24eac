"""Write a case's transcripts from our own script, if its run is sound."""

from pathlib import Path

from grader.answers import as_lines
from grader.cases import Case
from grader.diffs import plain_line
from grader.pipe import run_piped
from grader.process import Command, python
from grader.solution import flaw_in
from grader.terminal import run_on_terminal


class RecordingError(Exception):
    """The script's run is not fit to keep."""


def screen_to_keep(command: Command, case: Case) -> bytes:
    """Return what a terminal shows for a case."""
    run = run_on_terminal(command, case.answers)
    flaw = flaw_in(run, case)
    if flaw:
        raise RecordingError(flaw)
    if run.reads < len(case.answers):
        raise RecordingError(f"left answers of {case.name} unread")
    return run.screen


def stdout_to_keep(command: Command, case: Case) -> bytes:
    """Return what the script prints when a case's answers are piped."""
    run = run_piped(command, as_lines(case.answers))
    problem = None
    if run.stderr:
        problem = f"wrote to stderr: {plain_line(run.stderr.strip())}"
    elif run.status != 0:
        problem = run.limit_passed or f"exited with status {run.status}"
    elif not run.stdout:
        problem = "printed nothing"
    if problem:
        raise RecordingError(f"was piped {case.name}, and {problem}")
    return run.stdout


def record(script: Path, case: Case) -> None:
    """Write a case's .screen and .out, or raise an error and write none."""
    command = python(script, *case.args, folder=script.parent)
    screen = screen_to_keep(command, case)
    stdout = stdout_to_keep(command, case)
    case.file(".screen").write_bytes(screen)
    if case.needs_out_file():
        case.file(".out").write_bytes(stdout)
