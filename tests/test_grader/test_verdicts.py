"""The rules of the verdicts that the example submissions do not show."""

from unittest.mock import Mock

import pytest
from grader import submission
from grader.cases import Case
from grader.runner import Run
from grader.submission import grade_run, grades_of, worst_of
from grader.verdicts import Standard, Verdict
from helpers import run_showing

SCREEN = b"Score: 44\n"
MIKE = Case("bowling", "mike")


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
    monkeypatch.setattr(submission, "run_case", Mock(side_effect=runs))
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


def test_typed_answer_is_no_part_of_the_solutions_line():
    solution = Run(
        screen=b"Game: 143\nScore: 44\n",
        printed=b"Game: \nScore: 44\n",
        reads=1,
        status=0,
        limit_passed=None,
    )
    standard = Standard(MIKE, solution, results=[44])
    run = run_showing(b"Game: 1\nScore: 44\n")
    assert grade_run(run, standard).verdict == Verdict.WORDING


def test_file_gets_the_worst_verdict_of_its_cases(monkeypatch):
    better_runs = []
    for verdict, run in RUNS.items():
        runs = [*better_runs, run, *better_runs]
        assert grade_of_runs(runs, monkeypatch).verdict == verdict
        better_runs.append(run)


def test_first_of_equal_cases_is_named(monkeypatch):
    runs = [RUNS[Verdict.MATCH], RUNS[Verdict.WORDING], RUNS[Verdict.WORDING]]
    assert grade_of_runs(runs, monkeypatch).reason.startswith("1: ")


def test_no_case_is_run_after_a_hang(monkeypatch):
    grade_of_runs([RUNS[Verdict.HUNG], RUNS[Verdict.MATCH]], monkeypatch)
    assert submission.run_case.call_count == 1
