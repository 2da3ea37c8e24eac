"""What a line that does not match says to look at."""

import pytest
from grader.cases import Case
from grader.runner import Run
from grader.submission import grade_run
from grader.verdicts import Standard
from helpers import run_showing

MIKE = Case("bowling", "mike")
STANDARD = Standard(MIKE, run_showing(b"Hi\n\nScore: 44\nBye\n"), results=[44])


def report_on(screen):
    grade = grade_run(run_showing(screen), STANDARD)
    return grade.verdict.label, grade.reason.removeprefix("mike: ")


@pytest.mark.parametrize(
    "screen, reason",
    [
        (b"Hi\nScore: 44.0\nEnd\n", 'showed "Score: 44.0" for "Score: 44"'),
        (b"Hi\nScore: 44\nBye\nEnter \n", 'showed "Enter " after the end'),
        (b"Hi\nScore: 44\n\n", 'ended before "Bye"'),
        # White space and codes make no pair differ, and no line of their own.
        (b"\f\n\x1b[2J\n H i\nScore:44\nbye\n", 'showed "bye" for "Bye"'),
        (b"Hi\rScore: 44!\nBye\n", r'showed "Hi\rScore: 44!" for "Hi"'),
        (b"\x1b[1mH\xef\nScore: 44\n", r'showed "\x1b[1mH\udcef" for "Hi"'),
    ],
)
def test_wording_quotes_the_first_other_words(screen, reason):
    assert report_on(screen) == ("wording", reason)


@pytest.mark.parametrize(
    "screen, reason",
    [
        (b"Hi\nScore:\n44\nBye!\n", 'showed "Bye!" for "Bye"'),
        (b"Hi Score: 44\nBye!\n", 'showed "Bye!" for "Bye"'),
        (b"Hi Score:\n44\nBye!\n", 'showed "Bye!" for "Bye"'),
        (b"H\ni\nscore:\n44\nBye\n", 'showed "score:" for "Score: 44"'),
        (b"Hi\nScore:\n44\n", 'ended before "Bye"'),
        (b"Hi Score: 44 Bye\nEnter\n", 'showed "Enter" after the end'),
        # Nothing is passed over after a line that differs.
        (b"Welcome\nHi\nScore: 44\nBye\n", 'showed "Welcome" for "Hi"'),
        # A line that stops short does not say the same.
        (b"Hi\nScore\n44\nBye\n", 'showed "Score" for "Score: 44"'),
    ],
)
def test_wording_passes_over_lines_that_only_break_elsewhere(screen, reason):
    assert report_on(screen) == ("wording", reason)


@pytest.mark.parametrize(
    "screen, reason",
    [
        (b"Hi\nScore:44\n Bye", 'showed "Score:44" for "Score: 44"'),
        (b"Hi \n\nScore: 44\nBye\n", 'showed "Hi " for "Hi"'),
        (b"Hi\r\n\nScore: 44\nBye\n", r'showed "Hi\r" for "Hi"'),
        (b"\x1bcHi\n\nScore: 44\nBye\n", r'showed "\x1bcHi" for "Hi"'),
        (b"Hi\n\nScore: 44\nBye\n\f", r'showed "\x0c" after the end'),
        (b"Hi\n\nScore: 44\nBye", "no newline at the end"),
        (b"Hi\nScore: 44\nBye\n", "only blank lines differ"),
        (b"Hi\n \t\nScore: 44\nBye\n", "only blank lines differ"),
    ],
)
def test_spacing_quotes_the_first_difference_of_any_kind(screen, reason):
    assert report_on(screen) == ("spacing", reason)


def test_very_long_line_is_cut():
    _, reason = report_on(b"44" + b"?" * 100_000)
    assert reason.startswith('showed "44???')
    assert reason.endswith('???" for "Hi"')
    assert len(reason) < 300


def test_white_space_alone_is_nothing_printed():
    grade = grade_run(run_showing(b" \n"), STANDARD)
    assert grade.reason == "mike: printed nothing"


def test_typed_answers_are_nothing_printed():
    run = Run(b"Mike\n", printed=b"\n", reads=1, status=0, limit_passed=None)
    assert grade_run(run, STANDARD).reason == "mike: printed nothing"


@pytest.mark.parametrize(
    "screen, reason",
    [
        (b"", "mike: exited with status 3"),
        (
            b"Hello\nBad \x07\n\n",
            r"mike: exited with status 3 after: Bad \x07",
        ),
        (b'  File "a.py"\nSyntaxError: why\n', "mike: SyntaxError: why"),
    ],
)
def test_crash_ends_with_the_last_line(screen, reason):
    run = run_showing(screen, status=3, reads=len(MIKE.answers))
    assert grade_run(run, STANDARD).reason == reason


def test_crash_on_the_extra_enter_asked_for_too_much():
    run = run_showing(b"", status=1, reads=len(MIKE.answers) + 1)
    assert "asked for more answers" in grade_run(run, STANDARD).reason


def test_numbers_in_a_traceback_are_not_results():
    run = run_showing(b'  File "a.py", line 44\nSyntaxError: why\n', status=1)
    assert grade_run(run, STANDARD).reason == "mike: SyntaxError: why"


def test_wrong_line_before_a_crash_is_no_right_numbers():
    run = run_showing(b"Score: 45\nTotal: 44\n", status=3)
    reason = grade_run(run, STANDARD).reason
    assert reason == "mike: exited with status 3 after: Total: 44"


def test_case_with_no_numbers_has_none_to_be_right():
    standard = Standard(MIKE, run_showing(b"Hello\n"), results=[])
    reason = grade_run(run_showing(b"", status=3), standard).reason
    assert reason == "mike: exited with status 3"
