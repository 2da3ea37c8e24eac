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
    rolls = random.Random(case_seed)
    used_seeds: set[float] = set()

    class SharedRandom(random.Random):
        """A generator that draws the case's rolls, unless it has its own."""

        has_own_rolls = False
        saved_state = None  # What getstate() last returned.
        new_seed = None  # The latest seed, until the first draw after it.

        def seed(self, a: "Any" = None, version: int = 2) -> None:
            self.has_own_rolls = is_fixed(a) and a != case_seed
            self.new_seed = a
            if self.has_own_rolls:
                super().seed(a, version)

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

        def getrandbits(self, bits: int) -> "Any":
            return self._source().getrandbits(bits)

        def random(self) -> "Any":
            return self._source().random()

        def getstate(self) -> "Any":
            self.saved_state = self._source().getstate()
            return self.saved_state

        def setstate(self, state: "Any") -> None:
            if state is not self.saved_state:  # It is copying a generator.
                self.has_own_rolls = True
            self._source().setstate(state)

    # The module's functions are the methods of one generator.
    generator = SharedRandom()
    for name in random.__all__:
        if hasattr(generator, name):
            setattr(random, name, getattr(generator, name))
    random.Random = SharedRandom  # type: ignore[misc]


if hasattr(random, "SystemRandom"):  # Or it is a module of the student's own.
    fix_rolls(int(os.environ["GRADER_SEED"]))
