"""Set up the standard streams: mark each read, and act as a terminal.

A script can go around these streams. Answers that it reads through open(0) do
not show on the screen, and hang transcript.py. If it opens /dev/stdout or
/dev/stderr for writing, it can lose its earlier output.
"""

import io
import os
import sys

TYPE_CHECKING = False  # True for mypy alone. Importing typing is slow.
if TYPE_CHECKING:
    from typing import Any

STDIN = 0
STDOUT = 1
TERMINAL_SIZE = os.terminal_size((80, 24))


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


class Terminal:
    """What a script is told when it asks about its terminal."""

    def __init__(self, descriptors: set[int]) -> None:
        self.descriptors = descriptors

    def is_there(self) -> bool:
        """Act as a standard stream's isatty()."""
        return True

    def has(self, descriptor: int) -> bool:
        """Act as os.isatty()."""
        return descriptor in self.descriptors

    def size(self, descriptor: int = STDOUT) -> os.terminal_size:
        """Act as os.get_terminal_size()."""
        return TERMINAL_SIZE


def imitate_terminal() -> None:
    """Make the standard streams, which are files, act as a terminal's."""
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    streams = [sys.stdin, sys.stdout, sys.stderr]
    terminal = Terminal({STDIN} | {stream.fileno() for stream in streams})
    for stream in streams:
        stream.isatty = terminal.is_there  # type: ignore[method-assign]
    os.isatty = terminal.has
    os.get_terminal_size = terminal.size
