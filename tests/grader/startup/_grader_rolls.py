"""Give a frame the rolls of a case."""

TYPE_CHECKING = False  # True for mypy alone. Importing typing is slow.
if TYPE_CHECKING:
    from typing import Any


def fix_rolls(seed: int) -> None:
    """Seed random, and keep a script that names no seed on that stream."""
    import random

    reseed = random.seed

    class Seeder:
        def seed(self, a: "Any" = None, version: int = 2) -> None:
            """Act as random.seed(), but do nothing without a seed."""
            if a is not None:
                reseed(a, version)

    class SharedRandom(random.Random):
        """A generator that draws from the module's, until it gets a seed."""

        has_own_seed = False

        def seed(self, a: "Any" = None, version: int = 2) -> None:
            if a is not None:
                self.has_own_seed = True
                super().seed(a, version)

        # Every other method of a generator draws through these two.

        def getrandbits(self, bits: int) -> int:
            if self.has_own_seed:
                return super().getrandbits(bits)
            return random.getrandbits(bits)

        def random(self) -> float:
            if self.has_own_seed:
                return super().random()
            return random.random()

    random.seed(seed)
    random.seed = Seeder().seed
    random.Random = SharedRandom  # type: ignore[misc]
