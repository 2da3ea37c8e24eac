"""The rules of bowling.py, against the handout and exact fractions."""

from fractions import Fraction
from math import floor

import pytest
from driver import (
    answers_of,
    assert_shows,
    command_for,
    dialogue,
    output_of,
    sample_case,
)
from grader.process import run_piped

from bowling import floored_average, handicap

SAMPLE = sample_case("bowling")
NAME, *SCORES = answers_of(SAMPLE)


@pytest.mark.parametrize(
    "scores, average",
    [([143, 128, 162], 144), ([148, 148, 148, 148, 147], 147)],
)
def test_handouts_averages(scores, average):
    assert floored_average(scores) == average


@pytest.mark.parametrize(
    "average, expected",
    [(100, 80), (150, 40), (144, 44), (147, 42), (299, -80)],
)
def test_handouts_handicaps(average, expected):
    assert handicap(average) == expected


def test_every_total_from_minus_900_to_900():
    for total in range(-900, 901):
        first, second = total // 3, total // 4
        average = floored_average([first, second, total - first - second])
        assert average == floor(Fraction(total, 3))
        assert handicap(average) == floor((200 - average) * Fraction(80, 100))


@pytest.mark.parametrize(
    "entry, results",
    [
        ("+150", [150, 40]),
        ("007", [7, 154]),
        ("1_0", [10, 152]),
        ("١٥٠", [150, 40]),
        # A float would lose the last digits of these results.
        (10**40 + 5, [10**40 + 5, (200 - 10**40 - 5) * 4 // 5]),
    ],
)
def test_any_integer_is_a_score(entry, results):
    assert_shows(output_of("bowling", [NAME, entry, entry, entry]), results)


@pytest.mark.parametrize("name", ["", "de  la O'Neil", "李娜", "%s", "{}"])
def test_name_is_printed_as_typed(name):
    expected = output_of("bowling", [NAME, *SCORES]).replace(NAME, name)
    assert output_of("bowling", [name, *SCORES]) == expected


@pytest.mark.parametrize("game, entry", [(1, "abc"), (2, "150.0"), (3, "")])
def test_non_integer_crashes_at_once(game, entry):
    answers = [NAME, *SCORES[: game - 1], entry]
    stdin = "".join(f"{answer}\n" for answer in answers)
    run = run_piped(command_for("bowling"), stdin.encode())
    prompts = dialogue("bowling", [NAME, *SCORES])[: len(answers)]
    assert run.stdout.decode() == "".join(prompts)
    error = run.stderr.decode().splitlines()[-1]
    assert error.startswith("ValueError: ")
    assert error.endswith(f"'{entry}'")
    assert run.status == 1
