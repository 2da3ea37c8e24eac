"""Show a mark each time that the script reads a line.

A script can go around the stream that is set up here. Answers that it reads
through open(0) do not show on the screen, and hang transcript.py.
"""

import io
import os
import sys

TYPE_CHECKING = False  # True for mypy alone. Importing typing is slow.
if TYPE_CHECKING:
    from typing import Any

STDIN = 0


class MarkedInput(io.FileIO):
    """Standard input, a line at a time, with a mark shown before each."""

    def __init__(self, show_on: int) -> None:
        # input() reads through sys.stdin only if that is not descriptor 0.
        super().__init__(os.dup(STDIN))
        self.unmarked = io.FileIO(self.fileno(), closefd=False)
        self.mark = os.environ["GRADER_READ_MARK"].encode()
        self.show_on = os.dup(show_on)

    # FileIO's own versions of these two would go around readinto().
    read = io.RawIOBase.read  # type: ignore[assignment]
    readall = io.RawIOBase.readall

    def readinto(self, buffer: "Any") -> int:
        """Show the mark, then put the next line into the buffer."""
        os.write(self.show_on, self.mark)
        line = self.unmarked.readline(len(buffer))
        buffer[: len(line)] = line
        return len(line)


def mark_reads(show_on: int) -> None:
    """Put a MarkedInput in the place of standard input."""
    marked = io.BufferedReader(MarkedInput(show_on))
    sys.stdin = io.TextIOWrapper(marked, "utf-8")
    sys.__stdin__ = sys.stdin  # type: ignore[misc]
