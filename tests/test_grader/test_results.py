"""Finding the right numbers in a script's output."""

from decimal import Decimal

import pytest
from grader.results import has_results, numbers_in, wrong_line_in


@pytest.mark.parametrize(
    "output, numbers",
    [
        ("average 144, handicap:44.", [144, 44]),
        ("44.0 044 44.50", [44, 44, Decimal("44.5")]),
        ("-80 is -80 (-80) =-80", [-80, -80, -80, -80]),
        ("Game-1 é-2 0-300 ---4", [1, 2, 0, 300, 4]),
        ("- 80", [80]),
        ("\x1b[1;31m-80\x1b[0m", [-80]),
    ],
)
def test_numbers_in(output, numbers):
    assert list(numbers_in(output.encode())) == numbers


def test_other_numbers_may_lie_between_the_results():
    assert has_results(b"3 games: 144, 80% of 56 is 44", [144, 44])


@pytest.mark.parametrize(
    "output, results",
    [
        pytest.param(b"44 144", [144, 44], id="out of order"),
        pytest.param(b"144", [144, 44], id="inside another number"),
        pytest.param(b"144 44.8", [144, 44], id="not rounded"),
        pytest.param(b"299 80", [299, -80], id="wrong sign"),
        pytest.param(b"10 20", [10, 10, 20], id="once for twice"),
    ],
)
def test_results_are_missing(output, results):
    assert not has_results(output, results)


SOLUTION_OUTPUT = b"Game 1: 150\nGame 2: 201\nHigh Score: 201\n| 20 |\n"


@pytest.mark.parametrize(
    "line",
    [
        b"High Score: 99",
        b"  HIGH\tscore:-201 ",
        b"\x1b[1mHigh Score: 99\x1b[0m",
        b"Game 1: 201",
    ],
)
def test_solutions_words_with_other_numbers_are_a_wrong_line(line):
    output = SOLUTION_OUTPUT + line + b"\nHigh Score: 0\n"
    assert wrong_line_in(output, SOLUTION_OUTPUT) == line


@pytest.mark.parametrize(
    "line",
    [
        pytest.param(b"High Score: 201.0", id="same value"),
        pytest.param(b"Game 1: 150", id="either of two such lines"),
        pytest.param(b"Best: 99", id="its own words"),
        pytest.param(b"Game 1: ", id="a prompt"),
        pytest.param(b"| 21 |", id="no letter"),
    ],
)
def test_other_lines_are_not_wrong(line):
    assert wrong_line_in(line, SOLUTION_OUTPUT) is None
