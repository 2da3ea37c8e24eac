"""Give a frame the rolls of a case, once it imports random."""

import os
import random
import time

TYPE_CHECKING = False  # True for mypy alone. Importing typing is slow.
if TYPE_CHECKING:
    from typing import Any

HOUR = 3600  # In seconds.


def is_fixed(seed: "Any") -> bool:
    """Return whether a seed is the script's choice, and not the clock's."""
    if isinstance(seed, (int, float)):
        now = time.time()
        return not now - HOUR <= seed <= now + HOUR
    return seed is not None


def fix_rolls(case_seed: int) -> None:
    """Seed random, and keep a script with no fixed seed on that stream."""
    reseed = random.seed
    clock_seeds: set[float] = set()

    def is_repeated(clock_seed: "Any") -> bool:
        """Note a seed, and return whether any generator has had it before.

        By hand that repeats the rolls, so the case's must start again.
        """
        if clock_seed in clock_seeds:
            return True
        if clock_seed is not None:
            clock_seeds.add(clock_seed)
        return False

    class Seeder:
        def seed(self, a: "Any" = None, version: int = 2) -> None:
            """Act as random.seed(), but only for a fixed or repeated seed."""
            if is_fixed(a):
                reseed(a, version)
            elif is_repeated(a):
                reseed(case_seed)

    class SharedRandom(random.Random):
        """A generator that draws from the module's, until a fixed seed."""

        has_own_seed = False

        def seed(self, a: "Any" = None, version: int = 2) -> None:
            if is_fixed(a):
                self.has_own_seed = True
                super().seed(a, version)
            elif is_repeated(a):
                self.has_own_seed = False
                reseed(case_seed)

        # Every other method of a generator draws through these two.

        def getrandbits(self, bits: int) -> int:
            if self.has_own_seed:
                return super().getrandbits(bits)
            return random.getrandbits(bits)

        def random(self) -> float:
            if self.has_own_seed:
                return super().random()
            return random.random()

    random.seed(case_seed)
    random.seed = Seeder().seed
    random.Random = SharedRandom  # type: ignore[misc]


if hasattr(random, "SystemRandom"):  # Or it is a module of the student's own.
    fix_rolls(int(os.environ["GRADER_SEED"]))
