"""Give a frame the rolls of a case, once it imports random."""

import os
import random
import time

TYPE_CHECKING = False  # True for mypy alone. Importing typing is slow.
if TYPE_CHECKING:
    from typing import Any

HOUR = 3600  # In seconds.
PINS = 10
MOST_ROLLS = 3  # A first frame needs two rolls, or three.


def fraction_for(pins: int, standing: int) -> float:
    """Return a fraction that a right frame turns into this many pins."""
    # A range that is too wide shows only at its ends.
    if pins == 0:
        return 0.001
    if pins == standing:
        return 0.999
    # Of the fractions that int(fraction * (standing + 1)) turns into these
    # pins, this is the middle one. round(fraction * standing) turns it into
    # the same pins.
    return (pins + 0.5) / (standing + 1)


class Stream:
    """The case's rolls, whether they are drawn as integers or fractions."""

    def __init__(self, case_seed: int) -> None:
        self.case_seed = case_seed
        self.plain = random.Random()
        # For each state given out: the pins standing, and the rolls left.
        self.saved_frames: dict[object, tuple[int, int]] = {}
        self.start()

    def start(self) -> None:
        """Start from the first roll."""
        self.plain.seed(self.case_seed)
        self.standing = PINS
        self.rolls_left = MOST_ROLLS

    def getrandbits(self, count: int) -> int:
        """Return plain bits, from which randint() makes the case's rolls."""
        return self.plain.getrandbits(count)

    def random(self) -> float:
        """Return a fraction that a right frame turns into the next roll."""
        if self.rolls_left == 0:  # So that a loop on random() can end.
            return self.plain.random()
        pins = self.plain.randint(0, self.standing)
        fraction = fraction_for(pins, self.standing)
        self.standing -= pins
        if self.standing == 0:
            self.standing = PINS
        self.rolls_left -= 1
        return fraction

    def getstate(self) -> "Any":
        """Return a plain state, and note how far the frame had got."""
        state = self.plain.getstate()
        self.saved_frames[state] = (self.standing, self.rolls_left)
        return state

    def setstate(self, state: "Any") -> None:
        """Go back to a state that getstate() gave out."""
        self.plain.setstate(state)
        self.standing, self.rolls_left = self.saved_frames[state]


def is_fixed(seed: "Any") -> bool:
    """Return whether a seed is a chosen one, and not the clock's."""
    if isinstance(seed, (int, float)):
        now = time.time()
        return not now - HOUR <= seed <= now + HOUR
    return seed is not None


def fix_rolls(case_seed: int) -> None:
    """Put the module and every generator under one rule for seeds."""
    global Random  # Or an error would call it fix_rolls.<locals>.Random.
    rolls = Stream(case_seed)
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
            """Return what to draw from, ready for a draw."""
            if self.has_own_rolls:
                return super()  # Itself, as an ordinary random.Random.
            if self.new_seed in used_seeds:  # By hand, the rolls would repeat.
                rolls.start()
            elif self.new_seed is not None:
                used_seeds.add(self.new_seed)
            self.new_seed = None
            return rolls

        def _randbelow(self, count: int) -> "Any":
            """Pick one of count outcomes, for randint() and its kin."""
            # A ball with no pins to hit, as after a strike, is no roll.
            if count == 1 and not self.has_own_rolls:
                return 0
            return super()._randbelow(count)  # type: ignore[misc]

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
