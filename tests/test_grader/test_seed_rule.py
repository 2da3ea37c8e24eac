"""The rule for seeds, compared with plain random on many arrangements.

There are too many to start a process for each, so these tests apply the rule
to pytest's own random module, and then put that back.
"""

import importlib
import itertools
import random
import time
from typing import NamedTuple, Optional
from unittest import mock

import pytest

CASE_SEED = 481
GENERATORS = ["module", "one", "other"]
ROLLS = 3
LARGEST_ROLL = 10**18  # So that two rolls are never equal by chance.


class Arrangement(NamedTuple):
    seeds: dict  # Each generator's seed, in the order of seeding.
    rollers: tuple  # The generator of each roll.
    seeds_before_each_roll: bool
    # A stray draw is one that is no roll.
    strays_before_seeding: bool = False  # The module makes this one.
    strays_before_each_roll: Optional[str] = None  # Which generator, if any.


def arrangements_of(seeds):
    """Yield each way to give out some seeds and roll, with no stray draw."""
    for order, chosen_seeds, rollers, seeds_again in itertools.product(
        itertools.permutations(GENERATORS),
        itertools.product(seeds, repeat=len(GENERATORS)),
        itertools.product(GENERATORS, repeat=ROLLS),
        [False, True],
    ):
        yield Arrangement(dict(zip(order, chosen_seeds)), rollers, seeds_again)


def with_stray_draws(arrangements):
    """Yield each arrangement as it is, and with each mix of stray draws."""
    for arrangement, before_seeding, before_each_roll in itertools.product(
        arrangements, [False, True], [None, *GENERATORS]
    ):
        yield arrangement._replace(
            strays_before_seeding=before_seeding,
            strays_before_each_roll=before_each_roll,
        )


def rolls_of(arrangement):
    """Return what a script would roll from random as it now stands."""
    if arrangement.strays_before_seeding:
        random.random()
    generators = {}
    for name, seed in arrangement.seeds.items():
        if name == "module":
            random.seed(seed)
            generators[name] = random
        else:
            generators[name] = random.Random(seed)
    rolls = []
    for name in arrangement.rollers:
        if arrangement.strays_before_each_roll:
            generators[arrangement.strays_before_each_roll].random()
        if arrangement.seeds_before_each_roll:
            generators[name].seed(arrangement.seeds[name])
        rolls.append(generators[name].randint(0, LARGEST_ROLL))
    return rolls


def cases_rolls():
    stream = random.Random(CASE_SEED)
    return [stream.randint(0, LARGEST_ROLL) for _ in range(ROLLS)]


@pytest.fixture
def graded_rolls_of(monkeypatch):
    """A function that returns an arrangement's rolls under the rule."""
    monkeypatch.setenv("GRADER_SEED", str(CASE_SEED))
    with mock.patch.dict(vars(random)):  # The import applies the rule too.
        rule = importlib.import_module("grader.startup._grader_rolls")

    def rolls_under_the_rule(arrangement):
        with mock.patch.dict(vars(random)):
            rule.fix_rolls(CASE_SEED)
            return rolls_of(arrangement)

    return rolls_under_the_rule


@pytest.fixture(autouse=True)
def own_state():
    """Put back the state of pytest's generator, which plain random seeds."""
    state = random.getstate()
    yield
    random.setstate(state)


def test_rolls_are_the_cases_unless_they_would_repeat(graded_rolls_of):
    now = int(time.time())
    expected = cases_rolls()
    wrongly_passed = []
    wrongly_failed = []
    for arrangement in arrangements_of([None, now, now + 0.5]):
        is_right = len(set(rolls_of(arrangement))) == ROLLS
        passes = graded_rolls_of(arrangement) == expected
        if passes and not is_right:
            wrongly_passed.append(arrangement)
        if is_right and not passes:
            wrongly_failed.append(arrangement)
    assert not wrongly_passed
    assert not wrongly_failed


def test_rolls_are_the_cases_whenever_they_are_by_hand(graded_rolls_of):
    seeds = [None, CASE_SEED, int(time.time())]
    expected = cases_rolls()
    right_by_hand = [
        arrangement
        for arrangement in with_stray_draws(arrangements_of(seeds))
        if rolls_of(arrangement) == expected
    ]
    wrongly_failed = [
        arrangement
        for arrangement in right_by_hand
        if graded_rolls_of(arrangement) != expected
    ]
    assert right_by_hand
    assert not wrongly_failed
