"""Input as it really arrives, for the two scripts that read it."""

import codecs
import sys
import time

import pexpect
import pytest
from cases import assert_same, recorded
from support import ROOT, needs_terminal, run_piped
from transcript import run_on_terminal, spawn

ENDED = b"\nThe input ended before the last score.\n"
UNREADABLE = b"\nThe input cannot be read. Please save it as UTF-8.\n"
SIX_SCORES = b"150\n" * 6

SAVED_AS = {
    "blanks": lambda data: b" \t" + data.replace(b"\n", b"\t \n \t"),
    "CRLF": lambda data: data.replace(b"\n", b"\r\n"),
    "no final newline": lambda data: data.rstrip(),
    "byte-order mark": lambda data: codecs.BOM_UTF8 + data,
    "all at once": lambda data: (
        codecs.BOM_UTF8 + b" " + data.rstrip().replace(b"\n", b" \r\n\t")
    ),
}


@pytest.mark.parametrize("form", SAVED_AS)
@pytest.mark.parametrize(
    "case", ["bowling/negative_handicap", "bowling_scores/two_bowlers"]
)
def test_untidy_file_reads_as_the_clean_one(case, form):
    answers = SAVED_AS[form](recorded(f"{case}.in"))
    stdout, stderr, status = run_piped(f"{case.split('/')[0]}.py", answers)
    assert_same(stdout, recorded(f"{case}.out"))
    assert (stderr, status) == (b"", 0)


@pytest.mark.parametrize("encoding", ["utf-16", "latin-1"])
@pytest.mark.parametrize("script", ["bowling.py", "bowling_scores.py"])
def test_unreadable_file_gets_one_line(script, encoding):
    answers = "Zoë\n100\n100\n101\n".encode(encoding)
    assert run_piped(script, answers)[1:] == (UNREADABLE, 1)


@pytest.mark.parametrize(
    "script, answers, last_prompt",
    [
        ("bowling.py", b"", b"name: "),
        ("bowling.py", b"Ana\n100\n100\n", b"Game 3: "),
        ("bowling_scores.py", b"100\n100\n", b"Game 3: "),
        ("bowling_scores.py", SIX_SCORES + b"y\nabc\n", b"Game 1: "),
    ],
)
def test_input_ends_before_the_last_score(script, answers, last_prompt):
    stdout, stderr, status = run_piped(script, answers)
    assert stdout.endswith(last_prompt)
    assert (stderr, status) == (ENDED, 1)


@pytest.mark.parametrize("case", ["one_bowler", "choice_asks_again"])
def test_input_ends_at_either_yes_or_no_prompt(case):
    answers = recorded(f"bowling_scores/{case}.in").removesuffix(b"N\n")
    stdout, stderr, status = run_piped("bowling_scores.py", answers)
    assert_same(stdout, recorded(f"bowling_scores/{case}.out") + b"\n")
    assert (stderr, status) == (b"", 0)


@pytest.mark.skipif(
    not hasattr(sys, "get_int_max_str_digits"),
    reason="int() has no digit limit in this Python",
)
@pytest.mark.parametrize("digits", [4301, 1_000_000])
def test_overlong_score_is_not_a_whole_number(digits):
    answers = b"1" * digits + b"\n" + recorded("bowling_scores/bad_entries.in")
    expected = recorded("bowling_scores/bad_entries.out")
    refusal = expected.splitlines(keepends=True)[0]
    result = run_piped("bowling_scores.py", answers)
    assert result == (refusal + expected, b"", 0)


@needs_terminal
def test_ctrl_d_message_starts_on_a_fresh_line():
    # The name ends as a prompt does, which must not confuse the driver.
    result = run_on_terminal(ROOT / "bowling.py", [b"Who? "])
    assert result == (b"Enter your name: Who? \nEnter Game 1: " + ENDED, 1)


@needs_terminal
@pytest.mark.parametrize("script", ["bowling.py", "bowling_scores.py"])
def test_ctrl_c_on_a_terminal(script):
    with spawn(ROOT / script) as child:
        child.expect_exact(": ")
        time.sleep(0.2)  # Python can lose a Ctrl-C sent with the prompt.
        child.sendintr()
        child.expect(pexpect.EOF)
    assert (child.before, child.exitstatus) == (b"^C\r\n", 130)
