"""The rules of the verdicts that the example submissions do not show."""

from unittest.mock import Mock

import pytest
from grader import verdicts
from grader.cases import Case
from grader.runner import Run
from grader.verdicts import Standard, Verdict, grade_run, grades_of, worst_of

SCREEN = b"Score: 44\n"
MIKE = Case("bowling", "mike")


def run_showing(screen, status=0, reads=0, limit_passed=None):
    return Run(screen, screen, reads, status, limit_passed)


STANDARD = Standard(MIKE, run_showing(SCREEN), results=[44])

# From the best to the worst.
RUNS = {
    Verdict.MATCH: run_showing(SCREEN),
    Verdict.SPACING: run_showing(b"Score: 44"),
    Verdict.WORDING: run_showing(b"score: 44\n"),
    Verdict.NUMBERS: run_showing(b"Score: 45\n"),
    Verdict.CRASHED: run_showing(SCREEN, status=3),
    Verdict.HUNG: run_showing(SCREEN, status=None, limit_passed="too slow"),
}


def grade_of_runs(runs, monkeypatch):
    """Grade a file whose cases, named 0, 1 and so on, go as these runs do."""
    monkeypatch.setattr(verdicts, "run_case", Mock(side_effect=runs))
    standards = [
        Standard(Case("bowling", str(number)), STANDARD.run, results=[44])
        for number in range(len(runs))
    ]
    return worst_of(grades_of("submission.py", standards))


@pytest.mark.parametrize(
    "screen", [b"Score: 44\r\n", b"Score:\t44\n", "Score:\xa044\n".encode()]
)
def test_any_white_space_is_a_matter_of_spacing(screen):
    assert grade_run(run_showing(screen), STANDARD).verdict == Verdict.SPACING


def test_colour_excuses_no_wrong_number():
    run = run_showing(b"Score: \x1b[44m45\x1b[0m\n")
    assert grade_run(run, STANDARD).verdict == Verdict.NUMBERS


def test_typed_answer_is_no_printed_number():
    run = Run(SCREEN, b"Score: \n", reads=1, status=0, limit_passed=None)
    assert grade_run(run, STANDARD).verdict == Verdict.NUMBERS


def test_white_space_alone_is_nothing_printed():
    grade = grade_run(run_showing(b" \n"), STANDARD)
    assert grade.reason == "mike: printed nothing"


def test_file_gets_the_worst_verdict_of_its_cases(monkeypatch):
    better_runs = []
    for verdict, run in RUNS.items():
        runs = [*better_runs, run, *better_runs]
        assert grade_of_runs(runs, monkeypatch).verdict == verdict
        better_runs.append(run)


def test_first_of_equal_cases_is_named(monkeypatch):
    runs = [RUNS[Verdict.MATCH], RUNS[Verdict.WORDING], RUNS[Verdict.WORDING]]
    assert grade_of_runs(runs, monkeypatch).reason == "1"


def test_no_case_is_run_after_a_hang(monkeypatch):
    grade_of_runs([RUNS[Verdict.HUNG], RUNS[Verdict.MATCH]], monkeypatch)
    assert verdicts.run_case.call_count == 1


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


def test_case_with_no_numbers_has_none_to_be_right():
    standard = Standard(MIKE, run_showing(b"Hello\n"), results=[])
    reason = grade_run(run_showing(b"", status=3), standard).reason
    assert reason == "mike: exited with status 3"
