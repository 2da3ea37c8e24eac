"""Let a script believe that it is on a terminal.

Its output is a file all the same. So if it opens /dev/stdout or /dev/stderr
for writing, it can lose its earlier output.
"""

import os
import sys

TYPE_CHECKING = False  # True for mypy alone. Importing typing is slow.
if TYPE_CHECKING:
    from typing import Any

STDIN = 0
STDOUT = 1
TERMINAL_SIZE = os.terminal_size((80, 24))


def imitate_terminal() -> None:
    """Make the standard streams, which are files, act as a terminal's."""
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    streams = [sys.stdin, sys.stdout, sys.stderr]
    for stream in streams:
        stream.isatty = lambda: True  # type: ignore[method-assign]
    descriptors = {STDIN} | {stream.fileno() for stream in streams}
    os.isatty = lambda descriptor: descriptor in descriptors
    os.get_terminal_size = lambda descriptor=STDOUT: TERMINAL_SIZE


def imitate_termios(termios: "Any") -> None:
    """Have the calls that set a terminal up succeed, and change nothing."""

    def tcgetattr(descriptor: "Any") -> "list[Any]":
        # The input, output, control and local modes, as tty expects them.
        modes = [0, 0, 0, termios.ECHO | termios.ICANON]
        speeds = [termios.B38400, termios.B38400]
        special_keys = [b"\0"] * termios.NCCS
        return [*modes, *speeds, special_keys]

    termios.tcgetattr = tcgetattr
    termios.tcsetattr = lambda descriptor, when, attributes: None
    termios.tcflush = lambda descriptor, queue: None
    termios.tcdrain = lambda descriptor: None
