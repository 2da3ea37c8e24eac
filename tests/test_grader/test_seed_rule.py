"""The rule for seeds agrees with plain random on whether rolls repeat.

There are too many arrangements to start a process for each, so this test
applies the rule to pytest's own random module, and then puts that back.
"""

import importlib
import itertools
import random
import time
from typing import NamedTuple
from unittest import mock

CASE_SEED = 481
GENERATORS = ["module", "one", "other"]
DRAWS = 3
LARGEST_DRAW = 10**18  # So that two draws are never equal by chance.


class Arrangement(NamedTuple):
    seeds: dict  # Each generator's seed, in the order of seeding.
    drawers: tuple  # The generator of each draw.
    seeds_before_each_draw: bool


def arrangements():
    now = int(time.time())
    seeds = [None, CASE_SEED, now, now + 0.5]
    for order, chosen_seeds, drawers, seeds_again in itertools.product(
        itertools.permutations(GENERATORS),
        itertools.product(seeds, repeat=len(GENERATORS)),
        itertools.product(GENERATORS, repeat=DRAWS),
        [False, True],
    ):
        yield Arrangement(dict(zip(order, chosen_seeds)), drawers, seeds_again)


def draws_of(arrangement):
    """Return what a script would draw from random as it now stands."""
    generators = {}
    for name, seed in arrangement.seeds.items():
        if name == "module":
            random.seed(seed)
            generators[name] = random
        else:
            generators[name] = random.Random(seed)
    draws = []
    for name in arrangement.drawers:
        if arrangement.seeds_before_each_draw:
            generators[name].seed(arrangement.seeds[name])
        draws.append(generators[name].randint(0, LARGEST_DRAW))
    return draws


def test_draws_are_the_cases_unless_they_would_repeat(monkeypatch):
    monkeypatch.setenv("GRADER_SEED", str(CASE_SEED))
    with mock.patch.dict(vars(random)):  # The import applies the rule too.
        rule = importlib.import_module("grader.startup._grader_rolls")
    stream = random.Random(CASE_SEED)
    cases_draws = [stream.randint(0, LARGEST_DRAW) for _ in range(DRAWS)]

    wrongly_passed = []
    wrongly_failed = []
    for arrangement in arrangements():
        is_right = len(set(draws_of(arrangement))) == DRAWS
        with mock.patch.dict(vars(random)):
            rule.fix_rolls(CASE_SEED)
            passes = draws_of(arrangement) == cases_draws
        if passes and not is_right:
            wrongly_passed.append(arrangement)
        if is_right and not passes:
            wrongly_failed.append(arrangement)
    assert not wrongly_passed
    assert not wrongly_failed
