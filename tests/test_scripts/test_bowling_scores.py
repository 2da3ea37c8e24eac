"""The rules of bowling_scores.py, against exact fractions and tables."""

import sys
from fractions import Fraction
from itertools import permutations

import pytest
from driver import (
    answers_of,
    assert_shows,
    dialogue,
    sample_case,
)

from bowling_scores import RANGE_ERROR, WHOLE_NUMBER_ERROR, rounded_average

GAMES = 6
SAMPLE = sample_case("bowling_scores")
SCORES = answers_of(SAMPLE)[:GAMES]

SCORE_OF_ENTRY = {
    "0": 0,
    "300": 300,
    "+150": 150,
    "007": 7,
    "-0": 0,
    "١٥٠": 150,
}
OUT_OF_RANGE = ["-1", "301", "-5", "1000"]
NOT_WHOLE = ["", "abc", "n", "150.0", "1e2", "0x10", "1_0", "1_000"]
NOT_WHOLE += ["5-10", "--5", "1 0", "²"]
if hasattr(sys, "get_int_max_str_digits"):  # Early 3.9 and 3.10 have none.
    NOT_WHOLE.append("1" * (sys.get_int_max_str_digits() + 1))
NEITHER_YES_NOR_NO = ["", "ye", "yess", "yn", "nope", "o", "150"]


def run(*answers):
    return dialogue("bowling_scores", answers)


def last_line(text):
    return text.splitlines()[-1]


@pytest.mark.parametrize(
    "scores, average",
    [
        pytest.param([150, 150, 150, 150, 150, 152], 150, id="below a half"),
        pytest.param([150, 150, 150, 150, 150, 153], 151, id="even and half"),
        pytest.param([151, 151, 151, 151, 151, 154], 152, id="odd and half"),
        pytest.param([150, 150, 150, 150, 150, 154], 151, id="above a half"),
    ],
)
def test_average_is_the_nearest_whole_number(scores, average):
    assert rounded_average(scores) == average


def test_every_total_from_0_to_1800():
    for total in range(1801):
        scores = [(total + game) // GAMES for game in range(GAMES)]
        whole, part = divmod(Fraction(total, GAMES), 1)
        average = whole + 1 if part >= Fraction(1, 2) else whole
        assert rounded_average(scores) == average


def test_high_and_low_in_every_position():
    for high_game, low_game in permutations(range(GAMES), 2):
        scores = [100] * GAMES
        scores[high_game] = 251
        scores[low_game] = 9
        report = run(*scores, "n")[GAMES]
        assert_shows(report, [*scores, 110, 251, 9])


@pytest.mark.parametrize("entry, score", SCORE_OF_ENTRY.items())
def test_whole_number_in_range_is_taken_for_every_game(entry, score):
    pieces = run(*[entry] * GAMES, "n")
    assert pieces == run(*[score] * GAMES, "n")
    # Each game, and then the average, the high and the low.
    assert_shows(pieces[GAMES], [score] * (GAMES + 3))


@pytest.mark.parametrize("games_before", range(GAMES))
@pytest.mark.parametrize(
    "entries, error, other_error",
    [
        pytest.param(NOT_WHOLE, WHOLE_NUMBER_ERROR, RANGE_ERROR, id="whole"),
        pytest.param(
            OUT_OF_RANGE, RANGE_ERROR, WHOLE_NUMBER_ERROR, id="range"
        ),
    ],
)
def test_refused_entry_is_asked_again_and_loses_no_score(
    entries, error, other_error, games_before
):
    clean = run(*SCORES, "n")
    pieces = run(*SCORES[:games_before], *entries, *SCORES[games_before:], "n")
    prompt = last_line(clean[games_before])
    for _ in entries:
        reply = pieces.pop(games_before + 1)
        assert error in reply
        assert other_error not in reply
        assert last_line(reply) == prompt
    assert pieces == clean


@pytest.mark.parametrize("yes, no", [("y", "n"), ("YES", "no"), ("yEs", "nO")])
def test_yes_and_no_in_any_letter_case(yes, no):
    assert run(*SCORES, yes, *SCORES, no) == run(*SCORES, "Y", *SCORES, "N")


def test_yes_or_no_is_asked_until_it_is_answered():
    *_, second_asking, _ending = run(*SCORES, "maybe", "N")
    pieces = run(*SCORES, *NEITHER_YES_NOR_NO, "Y", *SCORES, "N")
    for _ in NEITHER_YES_NOR_NO:
        assert pieces.pop(GAMES + 1) == second_asking
    assert pieces == run(*SCORES, "Y", *SCORES, "N")


def test_more_bowlers_than_recursion_would_allow():
    bowlers = sys.getrecursionlimit() + 1
    report = run(*SCORES, "n")[GAMES]
    answers = [*SCORES, "y"] * (bowlers - 1) + [*SCORES, "n"]
    assert run(*answers).count(report) == bowlers
