"""Grading never holds all of an output's numbers at once."""

import sys
import tracemalloc
from decimal import Decimal

import pytest
from grader.submission import diff_for, grade_run
from grader.verdicts import Standard, Verdict
from helpers import run_showing

# No two are alike, so a set or a count of them is no smaller than a list.
NUMBERS = range(1000, 11_000)
ONE_LONG_LINE = " ".join(str(number) for number in NUMBERS).encode()
BYTES_TO_HOLD_THEM = len(NUMBERS) * sys.getsizeof(Decimal(1000))


@pytest.fixture
def traced_memory():
    tracemalloc.start()
    yield
    tracemalloc.stop()


@pytest.mark.parametrize(
    "last_line, verdict",
    [(b"Score: 40", Verdict.WORDING), (b"No score", Verdict.NUMBERS)],
)
def test_line_and_diff_take_less_memory_than_the_numbers(
    last_line, verdict, make_case, traced_memory
):
    case = make_case({".results": b"40"})
    standard = Standard(case, run_showing(b"Score: 40"), case.results)
    grade = grade_run(run_showing(ONE_LONG_LINE + b"\n" + last_line), standard)
    diff_for([grade])
    _, peak_bytes = tracemalloc.get_traced_memory()
    assert grade.verdict == verdict
    assert peak_bytes < BYTES_TO_HOLD_THEM
