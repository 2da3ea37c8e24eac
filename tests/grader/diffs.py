"""A diff of two screens, brief enough to read even after a flood."""

import difflib
import re
from typing import Optional

from grader.text import decoded, plain_line

# A flood of output is cut down to the expected screen and this much more.
SPARE_BYTES = 10_000
SPARE_COLUMNS = 200
SPARE_FIRST_LINES = 5
LAST_LINES = 15  # An error would be among these.
LEFT_OUT = b"[lines left out]"

# A syntax error has no "Traceback" line, and may have no "File" line.
TRACEBACK_START = re.compile(
    rb"""
    Traceback\ \(most\ recent\ call\ last\):
    | ^\ \ File\ "
    | ^SyntaxError:
    """,
    re.VERBOSE | re.MULTILINE,
)


def start_and_end(output: bytes, start_bytes: int) -> bytes:
    """Return output without the middle of a flood."""
    start, rest = output[:start_bytes], output[start_bytes:]
    return start + rest[-SPARE_BYTES:]


def first_and_last(lines: list[bytes], first_lines: int) -> list[bytes]:
    """Return lines with a note in the place of a long middle."""
    if len(lines) <= first_lines + LAST_LINES:
        return lines
    return [*lines[:first_lines], LEFT_OUT, *lines[-LAST_LINES:]]


def width_for(expected: bytes) -> int:
    """Return how much of a line a diff shows, given the expected screen."""
    lines = expected.splitlines(keepends=True)
    return max(map(len, lines), default=0) + SPARE_COLUMNS


def quoted_line(line: bytes, width: int) -> str:
    """Return the start of a line in quotes, so that spaces and codes show."""
    return repr(decoded(line[:width]))


def diff_lines(expected: bytes, actual: bytes) -> list[str]:
    """Return a unified diff of two screens."""
    expected_lines = expected.splitlines(keepends=True)
    actual = start_and_end(actual, len(expected) + SPARE_BYTES)
    actual_lines = first_and_last(
        actual.splitlines(keepends=True),
        first_lines=len(expected_lines) + SPARE_FIRST_LINES,
    )
    width = width_for(expected)
    diff = difflib.unified_diff(
        [quoted_line(line, width) for line in expected_lines],
        [quoted_line(line, width) for line in actual_lines],
        fromfile="expected",
        tofile="actual",
        lineterm="",
    )
    return list(diff)


def crash_diff_lines(expected: bytes, actual: bytes) -> list[str]:
    """Return a diff of the screen up to any traceback, then that as text."""
    start = TRACEBACK_START.search(actual)
    if start is None:
        return diff_lines(expected, actual)
    before, traceback = actual[: start.start()], actual[start.start() :]
    lines = first_and_last(traceback.splitlines(), SPARE_FIRST_LINES)
    return diff_lines(expected, before) + [plain_line(line) for line in lines]


def mismatch(
    expected: bytes, actual: bytes, status: Optional[int]
) -> Optional[str]:
    """Return why a run fails its transcript, or None if it passes."""
    if status is None:
        problem = "The script hung."
    elif status != 0:
        problem = f"The exit status is {status}."
    elif actual != expected:
        problem = "The output differs."
    else:
        return None
    return "\n".join([problem, *diff_lines(expected, actual)])
