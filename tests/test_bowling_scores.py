"""The rules of bowling_scores.py, against exact fractions and tables."""

import random
import re
import sys
from fractions import Fraction
from itertools import permutations

import pytest
from support import run_main

import bowling_scores

GOOD = {"0": 0, "300": 300, "+150": 150, "007": 7, "-0": 0, "١٥٠": 150}
BAD = {
    **dict.fromkeys(["-1", "301", "-5", "1000"], "between"),
    **dict.fromkeys(["", "abc", "150.0", "1e2", "0x10", "n"], "whole"),
    **dict.fromkeys(["1_0", "1_000", "5-10", "--5", "1 0", "²"], "whole"),
}
if hasattr(sys, "get_int_max_str_digits"):
    BAD["1" * 4301] = "whole"
SCORES = [101, 102, 103, 104, 105, 106]


def results(output):
    """Return the numbers reported: six scores, average, high and low."""
    return [int(number) for number in re.findall(r": (\d+)", output)]


def expected(scores):
    whole, part = divmod(Fraction(sum(scores), 6), 1)
    average = whole + 1 if part >= Fraction(1, 2) else whole
    low, *_, high = sorted(scores)
    return [*scores, average, high, low]


def run(*answers):
    return run_main(bowling_scores, answers)


def test_every_total_from_0_to_1800():
    for total in range(1801):
        scores = [(total + game) // 6 for game in range(6)]
        assert results(run(*scores, "n")) == expected(scores)


def test_high_and_low_in_every_position():
    for high, low in permutations(range(6), 2):
        scores = SCORES.copy()
        scores[high], scores[low] = 250, 9
        assert results(run(*scores, "n")) == expected(scores)


def test_random_mix_reports_just_the_good_entries_in_order():
    dice = random.Random(4)
    for _ in range(200):
        good = dice.choices(list(GOOD), k=6)
        answers, dialogue = [], []
        for game, entry in enumerate(good, start=1):
            for bad in dice.choices(list(BAD), k=dice.randint(0, 3)):
                answers.append(bad)
                dialogue += [f"for Game {game}", BAD[bad]]
            answers.append(entry)
            dialogue.append(f"for Game {game}")
        output = run(*answers, "n")
        assert re.findall(r"for Game \d|between|whole", output) == dialogue
        assert results(output) == expected([GOOD[entry] for entry in good])


@pytest.mark.parametrize("yes, no", [("y", "N"), ("YES", "no"), ("yEs", "nO")])
def test_yes_or_no_is_asked_until_it_is_answered(yes, no):
    others = ["", "ye", "yess", "yn", "nope", "o", "150"]
    output = run(*[0, 300] * 3, *others, yes, *SCORES, no)
    assert output.count("'Y' or 'N'") == len(others)
    assert results(output) == expected([0, 300] * 3) + expected(SCORES)


def test_more_bowlers_than_recursion_would_allow():
    answers = [*SCORES, "y"] * 1500 + [*SCORES, "n"]
    assert results(run(*answers)) == expected(SCORES) * 1501
