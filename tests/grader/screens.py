"""The first difference between two screens, in wording or in spacing."""

from itertools import accumulate, zip_longest

from grader.text import quoted, wording_of
from grader.verdicts import Verdict


def lines_to_compare(screen: bytes, verdict: Verdict) -> list[bytes]:
    """Return the lines of a screen that are not blank, for this verdict."""
    lines = screen.split(b"\n")
    if verdict == Verdict.WORDING:
        return [line for line in lines if wording_of(line)]
    return [line for line in lines if line.strip(b" \t")]


def lines_differ(line: bytes, expected: bytes, verdict: Verdict) -> bool:
    """Return whether two lines differ in the way that a verdict is about."""
    if verdict == Verdict.WORDING:
        return wording_of(line) != wording_of(expected)
    return line != expected


def after_same_words(
    lines: list[bytes], expected_lines: list[bytes]
) -> tuple[list[bytes], list[bytes]]:
    """Drop the leading lines that say the same, wherever they break."""
    expected_words = [wording_of(line) for line in expected_lines]
    expected_text = "".join(expected_words)
    # For "Hi" and "Bye", the text is "HiBye", and its lines end at 2 and 5.
    line_ends = accumulate(len(words) for words in expected_words)
    expected_count_at = {end: count for count, end in enumerate(line_ends, 1)}
    dropped = expected_dropped = 0
    position = 0  # How much of the expected text the lines have said so far.
    for count, line in enumerate(lines, start=1):
        words = wording_of(line)
        if not expected_text.startswith(words, position):
            break
        position += len(words)
        if position in expected_count_at:  # Both screens end a line here.
            dropped = count
            expected_dropped = expected_count_at[position]
    return lines[dropped:], expected_lines[expected_dropped:]


def screen_reason(
    verdict: Verdict, screen: bytes, solution_screen: bytes
) -> str:
    """Return the first difference in the wording, or in the spacing."""
    lines = lines_to_compare(screen, verdict)
    expected_lines = lines_to_compare(solution_screen, verdict)
    if verdict == Verdict.WORDING:
        lines, expected_lines = after_same_words(lines, expected_lines)
    for line, expected in zip_longest(lines, expected_lines):
        if line is None:
            return f"ended before {quoted(expected)}"
        if expected is None:
            return f"showed {quoted(line)} after the end"
        if lines_differ(line, expected, verdict):
            return f"showed {quoted(line)} for {quoted(expected)}"
    if solution_screen.endswith(b"\n") and not screen.endswith(b"\n"):
        return "no newline at the end"
    return "only blank lines differ"
