"""The rules of bowling.py, against exact fractions."""

import re
from fractions import Fraction
from math import floor

import pytest
from support import run_main, run_piped

import bowling


def check(answers, total):
    average = floor(Fraction(total, 3))
    handicap = floor((200 - average) * Fraction(4, 5))
    output = run_main(bowling, answers)
    assert f"{answers[0]}'s average is: {average}\n" in output
    assert f"{answers[0]}'s handicap is: {handicap}\n" in output


def test_every_total_from_minus_900_to_900():
    for total in range(-900, 901):
        first, second = total // 3, total // 4
        check(["Ana", first, second, total - first - second], total)


@pytest.mark.parametrize("entry", ["+150", "007", "1_0", "١٥٠", "9" * 40])
def test_any_integer_is_a_score(entry):
    check(["Ana", entry, entry, entry], 3 * int(entry))


@pytest.mark.parametrize("name", ["", "de  la O'Neil", "李娜", "%s", "{}"])
def test_name_is_printed_as_typed(name):
    check([name, 100, 100, 101], 301)


@pytest.mark.parametrize("game, entry", [(1, "abc"), (2, "150.0"), (3, "")])
def test_non_integer_crashes_at_once(game, entry):
    stdin = "Ana\n" + "100\n" * (game - 1) + f"{entry}\n"
    stdout, stderr, status = run_piped("bowling.py", stdin.encode())
    assert stdout.endswith(f"Game {game}: ".encode())
    assert re.search(rf"\nValueError: .*'{entry}'\n\Z", stderr.decode())
    assert status == 1
