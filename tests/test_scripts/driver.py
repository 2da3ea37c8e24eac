"""Ways to run our three scripts, and to check them in any wording.

Only the transcripts and the README's samples pin the text on stdout. A test
of a rule calls a function, looks for numbers, or compares two runs, so it
still holds after a prompt or a label is reworded.
"""

import importlib
import io
import sys
from contextlib import redirect_stdout, suppress
from unittest.mock import patch

import pexpect
import pytest
from grader.cases import ROOT, Case
from grader.process import python
from grader.results import numbers_in
from grader.terminal import CTRL_D, MACOS_EOF_ECHO, TerminalRun, spawn
from grader.text import decoded

needs_terminal = pytest.mark.skipif(
    sys.platform == "win32", reason="pexpect has no terminal on Windows"
)

SAMPLE_CASES = {
    "bowling": "mike",
    "bowling_scores": "one_bowler",
    "first_frame": "strike",
}


def sample_case(script):
    """Return the case that the README shows for a script."""
    return Case(script, SAMPLE_CASES[script])


def command_for(script, *args):
    return python(ROOT / f"{script}.py", *args)


class Keyboard(io.StringIO):
    """Standard input that notes how much was printed before each read."""

    def __init__(self, answers, stdout):
        super().__init__("".join(f"{answer}\n" for answer in answers))
        self.stdout = stdout
        self.printed_at_reads = []

    def readline(self):
        self.printed_at_reads.append(self.stdout.tell())
        return super().readline()


def printed_around_reads(script, answers):
    """Return what main() prints before each read, and then after the last.

    After the answers, a read gets the end of input.
    """
    stdout = io.StringIO()
    keyboard = Keyboard(answers, stdout)
    with patch("sys.stdin", keyboard), redirect_stdout(stdout):
        importlib.import_module(script).main()
    assert keyboard.read() == "", "main() left answers unread"
    stdout.seek(0)
    pieces = [
        stdout.read(position - stdout.tell())
        for position in keyboard.printed_at_reads
    ]
    return [*pieces, stdout.read()]


def dialogue(script, answers=()):
    """Return what main() prints before each answer, and then after them."""
    pieces = printed_around_reads(script, answers)
    assert len(pieces) == len(answers) + 1, "main() asked for more answers"
    return pieces


def output_of(script, answers=()):
    """Return all that main() prints, given its answers."""
    return "".join(dialogue(script, answers))


def answers_of(case):
    return [decoded(answer) for answer in case.answers]


def assert_shows(output, results):
    """Check that the results are among an output's numbers, in order."""
    numbers = numbers_in(output.encode())
    for result in results:
        # Each search goes on from the number where the last one stopped.
        assert result in numbers


def prompts_on_terminal(case):
    """Return what a terminal shows before each read, less the answers."""
    *prompts, _ending = printed_around_reads(case.script, answers_of(case))
    return [prompt.replace("\n", "\r\n").encode() for prompt in prompts]


def answer_prompts(child, case, count):
    """Type a case's first answers on a terminal, and await the next prompt."""
    prompts = prompts_on_terminal(case)
    for prompt, answer in zip(prompts, case.answers[:count]):
        child.expect_exact(prompt)
        child.sendline(answer)
    child.expect_exact(prompts[count])


def run_on_plain_terminal(case, command=None):
    """Run our script as a person does, with none of the grader loaded.

    The grader's read marks would take input() off its terminal path.
    """
    command = command or command_for(case.script, *case.args)
    prompts = prompts_on_terminal(case)
    lines = (answer + b"\n" for answer in case.answers)
    with spawn(command) as child:
        shown = child.logfile_read = io.BytesIO()
        # If a prompt never comes, the screen so far is the best clue.
        with suppress(pexpect.TIMEOUT, pexpect.EOF):
            for prompt in prompts:
                child.expect_exact(prompt)
                child.send(next(lines, CTRL_D))  # The answers may end early.
            child.expect(pexpect.EOF)
    screen = shown.getvalue().replace(b"\r\n", b"\n")
    return TerminalRun(screen.replace(MACOS_EOF_ECHO, b""), child.exitstatus)
