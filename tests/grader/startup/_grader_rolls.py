"""Give a frame the rolls of a case, once it imports random."""

import os
import random
import time

TYPE_CHECKING = False  # True for mypy alone. Importing typing is slow.
if TYPE_CHECKING:
    from typing import Any

HOUR = 3600  # In seconds.


def is_fixed(seed: "Any") -> bool:
    """Return whether a seed is a chosen one, and not the clock's."""
    if isinstance(seed, (int, float)):
        now = time.time()
        return not now - HOUR <= seed <= now + HOUR
    return seed is not None


def fix_rolls(case_seed: int) -> None:
    """Put the module and every generator under one rule for seeds."""
    global Random  # Or an error would call it fix_rolls.<locals>.Random.
    rolls = random.Random(case_seed)
    checker = random.Random()  # It refuses a bad call before anything changes.
    used_seeds: set[float] = set()

    class Random(random.Random):
        """A generator that draws the case's rolls, unless it has its own."""

        has_own_rolls = False
        saved_state = None  # Its latest getstate(), if of the case's rolls.
        new_seed = None  # The latest seed, until the first draw after it.

        def seed(self, a: "Any" = None, version: int = 2) -> None:
            super().seed(a, version)  # This refuses a bad seed.
            self.has_own_rolls = is_fixed(a)
            self.new_seed = a

        def _source(self) -> "Any":
            """Return the plain generator to draw from, ready for a draw."""
            if self.has_own_rolls:
                return super()  # Itself, as an ordinary random.Random.
            if self.new_seed in used_seeds:  # By hand, the rolls would repeat.
                rolls.seed(case_seed)
            elif self.new_seed is not None:
                used_seeds.add(self.new_seed)
            self.new_seed = None
            return rolls

        # Every other method of a generator works through these four.

        def getrandbits(self, *args: "Any", **keywords: "Any") -> "Any":
            checker.getrandbits(*args, **keywords)
            return self._source().getrandbits(*args)

        def random(self, *args: "Any", **keywords: "Any") -> "Any":
            checker.random(*args, **keywords)
            return self._source().random()

        def getstate(self) -> "Any":
            state = self._source().getstate()
            self.saved_state = None if self.has_own_rolls else state
            return state

        def setstate(self, state: "Any") -> None:
            checker.setstate(state)
            if state is not self.saved_state:  # It goes on alone from there.
                self.has_own_rolls = True
            self._source().setstate(state)

    # The module's functions are the methods of one generator.
    generator = Random()
    for name in random.__all__:
        if hasattr(generator, name):
            setattr(random, name, getattr(generator, name))
    random.Random = Random  # type: ignore[misc]


if hasattr(random, "SystemRandom"):  # Or it is a module of the student's own.
    fix_rolls(int(os.environ["GRADER_SEED"]))
