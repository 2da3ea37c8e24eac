"""Run a student's file, or an instructor's, on one case."""

from pathlib import Path

from grader import terminal
from grader.cases import Case
from grader.pipe import run_through_pipe
from grader.process import Run, python

ENTER = b""  # For a script that ends with "Press Enter to exit".


def run_submission(file: Path, case: Case, *, last_enter: bool = True) -> Run:
    """Run a file in its own folder, on a terminal if there is one."""
    file = file.absolute()
    command = python(file, *case.args, folder=file.parent)
    seed = case.seed()
    if seed is not None:
        # No handout asks for --seed, so the rolls are fixed from outside.
        command = command.with_variables(GRADER_SEED=str(seed))
    answers = [*case.answers, ENTER] if last_enter else case.answers
    if terminal.HAS_TERMINAL:
        return terminal.run_on_terminal(command, answers)
    return run_through_pipe(command, answers)
