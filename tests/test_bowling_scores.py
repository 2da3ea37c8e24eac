"""The rules of bowling_scores.py, against exact fractions and tables."""

import random
from fractions import Fraction
from itertools import permutations

import pytest
from support import run_main

import bowling_scores

NOT_WHOLE = (
    "Scores must be numeric, whole numbers only, no decimals. "
    "Please try again.\n"
)
OUT_OF_RANGE = "Score must be between 0 and 300. Please try again.\n"
ASK_AGAIN = (
    "\nPlease enter 'Y' or 'N'. "
    "Would you like to process another set of bowler scores? "
)
REPORT = """
============================================================================
Game 1: {}  Game 2: {}  Game 3: {}  Game 4: {}  Game 5: {}  Game 6: {}
============================================================================

Average Score for Bowler: {}
High Score for Bowler: {}
Low Score for Bowler: {}

Would you like to process another set of bowler scores?
Please enter 'Y' to continue or 'N' to exit: """

GOOD = {"0": 0, "300": 300, "+150": 150, "007": 7, "-0": 0, "١٥٠": 150}
BAD = {
    **dict.fromkeys(["-1", "301", "-5", "1000"], OUT_OF_RANGE),
    **dict.fromkeys(["", "abc", "150.0", "1e2", "0x10", "n"], NOT_WHOLE),
    **dict.fromkeys(["1_0", "1_000", "5-10", "--5", "1 0", "²"], NOT_WHOLE),
}
SCORES = [101, 102, 103, 104, 105, 106]


def prompt(game):
    return f"Please enter the score for Game {game}: "


def report(scores):
    whole, part = divmod(Fraction(sum(scores), 6), 1)
    average = whole + 1 if part >= Fraction(1, 2) else whole
    low, *_, high = sorted(scores)
    return REPORT.format(*scores, average, high, low)


def clean_run(scores):
    return "".join(prompt(game) for game in range(1, 7)) + report(scores)


def run(*answers):
    return run_main(bowling_scores, answers)


def test_every_total_from_0_to_1800():
    for total in range(1801):
        scores = [(total + game) // 6 for game in range(6)]
        assert sum(scores) == total
        assert run(*scores, "n") == clean_run(scores)


def test_high_and_low_in_every_position():
    for high, low in permutations(range(6), 2):
        scores = SCORES.copy()
        scores[high], scores[low] = 250, 9
        assert run(*scores, "n") == clean_run(scores)


@pytest.mark.parametrize("entry", GOOD)
def test_accepted_entry(entry):
    assert run(*[entry] * 6, "n") == clean_run([GOOD[entry]] * 6)


@pytest.mark.parametrize("entry", BAD)
def test_refused_entry_asks_for_the_same_game(entry):
    refusal = prompt(1) + BAD[entry]
    assert run(entry, *SCORES, "n") == refusal + clean_run(SCORES)


def test_random_mix_reports_just_the_good_entries_in_order():
    dice = random.Random(4)
    for _ in range(200):
        scores = [dice.randint(0, 300) for _ in range(6)]
        answers, expected = [], ""
        for game, score in enumerate(scores, start=1):
            for entry in dice.choices(list(BAD), k=dice.randint(0, 3)):
                answers.append(entry)
                expected += prompt(game) + BAD[entry]
            answers.append(score)
            expected += prompt(game)
        assert run(*answers, "n") == expected + report(scores)


@pytest.mark.parametrize("yes", ["y", "Y", "yes", "YES", "yEs"])
def test_yes_starts_afresh_with_nothing_carried_over(yes):
    extremes = [0, 300, 300, 300, 300, 300]
    expected = clean_run(extremes) + "\n" + clean_run(SCORES)
    assert run(*extremes, yes, *SCORES, "n") == expected


@pytest.mark.parametrize("no", ["N", "no", "NO", "nO"])
def test_no_ends_in_silence(no):
    assert run(*SCORES, no) == clean_run(SCORES)


def test_any_other_answer_is_asked_again_each_time():
    others = ["", "ye", "yess", "yn", "nope", "o", "150"]
    expected = clean_run(SCORES) + ASK_AGAIN * 7 + "\n" + clean_run(SCORES)
    assert run(*SCORES, *others, "YES", *SCORES, "n") == expected


def test_more_bowlers_than_recursion_would_allow():
    answers = [*SCORES, "y"] * 1500 + [*SCORES, "n"]
    assert run(*answers).count(report(SCORES)) == 1501
