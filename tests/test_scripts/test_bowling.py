"""The rules of bowling.py, against exact fractions."""

from fractions import Fraction
from functools import cache
from math import floor

import pytest
from driver import (
    answers_of,
    command_for,
    dialogue,
    output_of,
    sample_case,
    unspaced,
    with_results,
)
from grader.process import run_piped

SAMPLE = sample_case("bowling")
NAME, *SCORES = answers_of(SAMPLE)


@cache
def sample_output():
    return output_of("bowling", [NAME, *SCORES])


def assert_reports_on(entries, total):
    average = floor(Fraction(total, 3))
    handicap = floor((200 - average) * Fraction(80, 100))
    results = [average, handicap]
    expected = with_results(sample_output(), SAMPLE.results, results)
    output = output_of("bowling", [NAME, *entries])
    assert unspaced(output) == unspaced(expected)


def test_every_total_from_minus_900_to_900():
    for total in range(-900, 901):
        first, second = total // 3, total // 4
        assert_reports_on([first, second, total - first - second], total)


@pytest.mark.parametrize("entry", ["+150", "007", "1_0", "١٥٠", "9" * 40])
def test_any_integer_is_a_score(entry):
    assert_reports_on([entry, entry, entry], total=3 * int(entry))


@pytest.mark.parametrize("name", ["", "de  la O'Neil", "李娜", "%s", "{}"])
def test_name_is_printed_as_typed(name):
    expected = sample_output().replace(NAME, name)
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
