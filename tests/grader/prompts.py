"""Tell a run's prompts from the rest of what it printed.

A prompt is the last line with text before one of the case's answers is read.
It changes a reason but never a verdict, as a script may print a result in one.
"""

from grader.runner import Run
from grader.text import wording_of


def prompts_in(run: Run) -> dict[int, bytes]:
    """Return each prompt, under its row among the lines of run.printed."""
    prompts = {}
    first_row = 0
    for output in run.before_answers:
        lines = (output + b"\n").splitlines()  # A read ends its line.
        for row in reversed(range(len(lines))):
            if wording_of(lines[row]):
                prompts[first_row + row] = lines[row]
                break
        first_row += len(lines)
    return prompts


def outside_prompts(run: Run) -> bytes:
    """Return what a run printed, with a blank line for each prompt."""
    lines = run.printed.splitlines()
    for row in prompts_in(run):
        lines[row] = b""
    return b"\n".join(lines)
