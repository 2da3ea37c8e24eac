"""Input as it really arrives, for the two scripts that read it."""

import codecs
import time

import pexpect
import pytest
from cases import SAMPLES, Case
from support import ROOT, needs_terminal, run_piped
from transcript import ENV, run_on_terminal, spawn

ENDED = b"\nThe input ended before the last score.\n"
UNREADABLE = b"\nThe input cannot be read. Please save it as UTF-8.\n"
# As under C.UTF-8, in UTF-8 mode and on Windows: no decoding errors.
LENIENT = {**ENV, "PYTHONIOENCODING": "utf-8:surrogateescape"}
both_scripts = pytest.mark.parametrize("script", ["bowling", "bowling_scores"])


@both_scripts
def test_untidy_file_reads_as_the_clean_one(script):
    case = Case(script, SAMPLES[script])
    stdin = codecs.BOM_UTF8 + b" \t" + b"\t \r\n \t".join(case.answers)
    assert run_piped(f"{script}.py", stdin) == (case.stdout, b"", 0)


@both_scripts
@pytest.mark.parametrize(
    "encoding, env", [("utf-16", ENV), ("utf-16", LENIENT), ("latin-1", ENV)]
)
def test_unreadable_file_gets_one_line(script, encoding, env):
    stdin = "Zoë\r\n100\r\n100\r\n101\r\n".encode(encoding)
    assert run_piped(f"{script}.py", stdin, env=env)[1:] == (UNREADABLE, 1)


def test_latin_1_name_that_python_lets_through():
    stdout, *rest = run_piped("bowling.py", b"Zo\xeb\n1\n1\n1", env=LENIENT)
    assert b"Zo\xeb's average" in stdout
    assert rest == [b"", 0]


@both_scripts
def test_input_ends_before_the_last_score(script):
    stdout, stderr, status = run_piped(f"{script}.py", b"100\n100\n")
    assert stdout.endswith(b": ")
    assert (stderr, status) == (ENDED, 1)


@pytest.mark.parametrize("name", ["one_bowler", "choice_asks_again"])
def test_input_ends_at_either_yes_or_no_prompt(name):
    case = Case("bowling_scores", name)
    result = run_piped("bowling_scores.py", case.stdin.removesuffix(b"N\n"))
    assert result == (case.stdout + b"\n", b"", 0)


@needs_terminal
def test_ctrl_d_message_starts_on_a_fresh_line():
    result = run_on_terminal(ROOT / "bowling.py")
    assert result == (b"Enter your name: " + ENDED, 1)


@needs_terminal
@pytest.mark.parametrize(
    "script, scores",
    [("bowling", 0), ("bowling_scores", 0), ("bowling_scores", 6)],
)
def test_ctrl_c_ends_with_a_newline(script, scores):
    with spawn(ROOT / f"{script}.py") as child:
        child.send("150\n" * scores)
        child.expect_exact("to exit: " if scores else ": ")
        time.sleep(0.2)  # Python can lose a Ctrl-C sent with the prompt.
        child.sendintr()
        child.expect(pexpect.EOF)
    assert (child.before, child.exitstatus) == (b"^C\r\n", 130)
