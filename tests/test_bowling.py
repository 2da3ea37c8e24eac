"""The rules of bowling.py, against exact fractions."""

from fractions import Fraction
from math import floor

import pytest
from support import run_main, run_piped

import bowling

PROMPTS = "Enter your name: Enter Game 1: Enter Game 2: Enter Game 3: "


def output(name, total):
    average = floor(Fraction(total, 3))
    handicap = floor((200 - average) * Fraction(4, 5))
    return (
        f"{PROMPTS}{name}'s average is: {average}\n"
        f"{name}'s handicap is: {handicap}\n"
    )


def test_every_total_from_minus_900_to_900():
    for total in range(-900, 901):
        first, second = total // 3, total // 4
        answers = ["Ana", first, second, total - first - second]
        assert run_main(bowling, answers) == output("Ana", total)


@pytest.mark.parametrize(
    "entry, score",
    [
        ("+150", 150),
        ("007", 7),
        ("1_0", 10),
        ("١٥٠", 150),
        pytest.param("9" * 4300, 10**4300 - 1, id="longest"),
        pytest.param("-" + "9" * 4300, 1 - 10**4300, id="longest negative"),
    ],
)
def test_any_integer_is_a_score(entry, score):
    answers = ["Ana", entry, entry, entry]
    assert run_main(bowling, answers) == output("Ana", 3 * score)


@pytest.mark.parametrize("name", ["", "de  la O'Neil", "李娜", "%s", "{}"])
def test_name_is_printed_as_typed(name):
    assert run_main(bowling, [name, 100, 100, 101]) == output(name, 301)


@pytest.mark.parametrize("game, entry", [(1, "abc"), (2, "150.0"), (3, "")])
def test_non_integer_crashes_at_once(game, entry):
    answers = ["Ana", "100", "100", "100", ""]
    answers[game] = entry
    result = run_piped("bowling.py", "\n".join(answers).encode())
    stdout, stderr, status = result
    assert stdout.endswith(f"Enter Game {game}: ".encode())
    assert stderr.startswith(b"Traceback")
    last_line = stderr.decode().splitlines()[-1]
    assert last_line.startswith("ValueError: ")
    assert last_line.endswith(repr(entry))
    assert status == 1
