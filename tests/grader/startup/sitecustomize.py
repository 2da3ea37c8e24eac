"""Prepare a script's own process, as the GRADER_ variables ask.

Python runs this file before the script when its folder is on PYTHONPATH. It
imports little, because every run pays for that.
"""

from __future__ import annotations

import io
import os
import sys

TYPE_CHECKING = False  # True for mypy alone. Importing typing is slow.
if TYPE_CHECKING:
    from typing import Any

STDIN = 0
STDOUT = 1


class MarkedInput(io.FileIO):
    """Standard input, a line at a time, with a mark shown before each."""

    def __init__(self, mark: str, show_on: int) -> None:
        # input() reads through sys.stdin only if that is not descriptor 0.
        super().__init__(os.dup(STDIN))
        self.unmarked = io.FileIO(self.fileno(), closefd=False)
        self.mark = mark.encode()
        self.show_on = os.dup(show_on)

    # FileIO's own versions of these two would go around readinto().
    read = io.RawIOBase.read  # type: ignore[assignment]
    readall = io.RawIOBase.readall

    def readinto(self, buffer: Any) -> int:
        """Show the mark, then put the next line into the buffer."""
        os.write(self.show_on, self.mark)
        line = self.unmarked.readline(len(buffer))
        buffer[: len(line)] = line
        return len(line)


def mark_reads(mark: str, show_on: int) -> None:
    """Put a MarkedInput in the place of standard input."""
    marked = io.BufferedReader(MarkedInput(mark, show_on))
    sys.stdin = io.TextIOWrapper(marked, "utf-8")
    sys.__stdin__ = sys.stdin  # type: ignore[misc]


def limit_memory(max_bytes: int) -> None:
    """Limit this process's memory, where the system can enforce that."""
    if sys.platform != "win32":
        import resource

        try:
            resource.setrlimit(resource.RLIMIT_AS, (max_bytes, max_bytes))
        except (ValueError, OSError):
            pass  # The system refuses, or has a lower limit already.


def fix_rolls(seed: int) -> None:
    """Seed random, and keep a script that names no seed on that stream."""
    import random

    reseed = random.seed

    def seed_if_given(a: Any = None, version: int = 2) -> None:
        """Act as random.seed(), but do nothing without a seed."""
        if a is not None:
            reseed(a, version)

    class SharedRandom(random.Random):
        """A generator that draws from the module's, until it gets a seed."""

        has_own_seed = False

        def seed(self, a: Any = None, version: int = 2) -> None:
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
    random.seed = seed_if_given
    random.Random = SharedRandom  # type: ignore[misc]


def main() -> None:
    """Do what the variables ask."""
    limit_memory(int(os.environ["GRADER_MAX_MEMORY"]))
    # Taken out, because a pipe to a process that the script starts is not
    # the grader's, and must carry no marks.
    if os.environ.pop("GRADER_PIPE", None):
        mark_reads(os.environ["GRADER_READ_MARK"], show_on=STDOUT)
    elif os.isatty(STDIN):
        mark_reads(os.environ["GRADER_READ_MARK"], show_on=STDIN)
    if "GRADER_SEED" in os.environ:
        fix_rolls(int(os.environ["GRADER_SEED"]))


main()
