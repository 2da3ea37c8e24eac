"""Finding the right numbers in a script's output."""

from decimal import Decimal

import pytest
from grader.results import (
    has_results,
    numbers_in,
    wrong_line_in,
)


@pytest.mark.parametrize(
    "output, numbers",
    [
        ("average 144, handicap:44.", [144, 44]),
        ("44.0 044 44.50", [44, 44, Decimal("44.5")]),
        ("-80 is -80 (-80) =-80", [-80, -80, -80, -80]),
        ("Game-1 é-2 0-300 ---4", [1, 2, 0, 300, 4]),
        ("- 80", [80]),
        ("\x1b[1;31m-80\x1b[0m", [-80]),
        ("\x1bc-80", [-80]),
        ("X /", []),
    ],
)
def test_numbers_in(output, numbers):
    assert list(numbers_in(output.encode())) == numbers


@pytest.mark.parametrize(
    "output, results",
    [
        (b"4 / 8 18", [4, 6, 8, 18]),
        (b"[X] [7] [/] 20", [10, 7, 3, 20]),
        (b"X7/ 20", [10, 7, 3, 20]),
        (b"4/X 20", [4, 6, 10, 20]),
        (b"XXX 30", [10, 10, 10, 30]),
        (b"X 0 / 20", [10, 0, 10, 20]),
        (b"\x1b[31mX\x1b[0m", [10]),
    ],
)
def test_mark_stands_for_a_result(output, results):
    assert has_results(output, results)


@pytest.mark.parametrize(
    "output, results",
    [
        pytest.param(b"2 / 6", [2, 4, 6], id="open frame"),
        pytest.param(b"X / 8 18", [10, 0, 8, 18], id="strike and miss"),
        pytest.param(b"/", [10], id="no result before"),
        pytest.param("4 N/A é/b".encode(), [4, 6], id="slash after a letter"),
        pytest.param(b"X", [9], id="not ten"),
        pytest.param(b"XX 30", [10, 10, 10, 30], id="too few"),
        pytest.param("MAX XXL éX x".encode(), [10], id="other letters"),
        pytest.param(b"- - 0", [0, 0, 0], id="dash"),
    ],
)
def test_mark_stands_for_no_other_result(output, results):
    assert not has_results(output, results)


def test_other_numbers_may_lie_between_the_results():
    assert has_results(b"3 games: 144, 80% of 56 is 44", [144, 44])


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


def test_number_in_the_place_of_the_solutions_mark_is_no_wrong_line():
    solution_output = b"Ball: X\nBall: 7\nBall: /\nScore: 20\n"
    output = b"Ball: 10\nBall: 7\nBall: 3\nScore: 21\n"
    assert wrong_line_in(output, solution_output) == b"Score: 21"


NUMBERED_LABELS = b"Ball 1: 10 X\nBall 2: 4\nBall 3: 6 /\nScore 2: 5\n"


@pytest.mark.parametrize("line", [b"Ball 1: 10", b"ball 3 : 6.0"])
def test_start_of_a_solutions_line_is_not_wrong(line):
    assert wrong_line_in(line, NUMBERED_LABELS) is None


@pytest.mark.parametrize(
    "line",
    [
        pytest.param(b"Ball 1: 1", id="the start of a number"),
        pytest.param(b"Ball 3: 5", id="another number"),
        pytest.param(b"Ball 2: 6", id="the number of another ball"),
        pytest.param(b"Ball 2: 5", id="the numbers of other words"),
    ],
)
def test_start_must_fit_in_words_and_numbers(line):
    assert wrong_line_in(line, NUMBERED_LABELS) == line


def test_end_of_a_solutions_line_is_no_start_of_it():
    solution_output = b"High Score: 201\nScore: 20\n"
    assert wrong_line_in(b"Score: 201", solution_output) == b"Score: 201"
