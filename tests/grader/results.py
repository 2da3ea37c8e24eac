"""The numbers in a script's output, and whether the right ones are there.

Typed answers and terminal codes are no part of that output.

Numbers compare by value, so 44.0 is 44. The dash in "is-80" is no minus sign.

A mark may stand for a result, in the solution too:
- X is 10, if no other letter is beside it. XXX is three of them.
- / makes 10 with the result before it, unless that was 10. Right after a
  letter, as in N/A, it is no mark.
- A dash is never 0, since rules and boxes are drawn with it.

A wrong line has the words of a line of the solution's, with numbers that the
solution never gave those words. It is wrong even if the right number appears
elsewhere. White space and letter case do not count. A line with no letter is
never wrong, and nor is one whose words the solution prints with a mark. Nor is
one with which a line of the solution's begins, in words and numbers, such as
"Ball 2: 6" for "Ball 2: 6 /".
"""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import NamedTuple, Optional

from grader.text import text_of

NUMBER = re.compile(
    r"""
    (
        (?<![^\W_])  # A dash after a letter or a digit,
        (?<!-)       # or after another dash,
        -            # is no minus sign.
    )?
    \d+
    (\.\d+)?
    """,
    re.VERBOSE,
)

# A score sheet's marks, which may stand for a result.
PINS = 10
STRIKE = "X"
SPARE = "/"
LETTER = r"[^\W\d_]"  # A character of a word, but no digit or underscore.
MARKS = re.compile(
    rf"""
    (?<!{LETTER}) X+ (?!{LETTER})  # X or XXX, with no other letter beside it,
    | (?<!{LETTER}) /              # or a slash, but not the one in N/A.
    """,
    re.VERBOSE,
)
NUMBER_OR_MARKS = re.compile(f"{NUMBER.pattern}|{MARKS.pattern}", re.VERBOSE)


class Figure(NamedTuple):
    """A number or a mark in some output."""

    written: str  # Such as "44.0" or "X".
    line: bytes
    place: tuple[int, int]  # Which line it is on, and which figure there.


def values_in(text: str) -> Iterator[Decimal]:
    """Yield the value of each number in a text.

    A script may print millions, and each takes 100 bytes while it is held.
    """
    for number in NUMBER.finditer(text):
        yield Decimal(number.group())


def numbers_in(output: bytes) -> Iterator[Decimal]:
    """Yield the value of each number in some output."""
    return values_in(text_of(output))


def numbers_and_marks_in(line: bytes) -> Iterator[str]:
    """Yield each number and each mark on a line, as it is written."""
    for match in NUMBER_OR_MARKS.finditer(text_of(line)):
        written = match.group()
        if written.startswith(STRIKE):
            yield from written  # XXX is three marks.
        else:
            yield written


def figures_in(output: bytes) -> Iterator[Figure]:
    """Yield each number and each mark in some output, with its place."""
    for row, line in enumerate(output.splitlines()):
        for position, written in enumerate(numbers_and_marks_in(line)):
            yield Figure(written, line, place=(row, position))


def stands_for(
    written: str, result: Decimal, result_before: Optional[Decimal]
) -> bool:
    """Return whether a number or a mark shows a result."""
    if written == STRIKE:
        return result == PINS
    if written == SPARE:
        # A strike and a miss make ten too, but they are no spare.
        if result_before is None or result_before == PINS:
            return False
        return result_before + result == PINS
    return Decimal(written) == result


def results_found(output: bytes, results: list[Decimal]) -> list[Figure]:
    """Return the figure that shows each result, until one is missing."""
    found: list[Figure] = []
    result_before = None
    for figure in figures_in(output):
        if len(found) == len(results):
            break
        result = results[len(found)]
        if stands_for(figure.written, result, result_before):
            found.append(figure)
            result_before = result
    return found


def has_results(output: bytes, results: list[Decimal]) -> bool:
    """Return whether all the results appear in some output, in order."""
    return len(results_found(output, results)) == len(results)


def words_of(line: str) -> str:
    """Return a line's words, so that "Game 1: 150" gives "game0:0"."""
    # Each number leaves a 0, to keep that line apart from a prompt "Game 1: ".
    return "".join(NUMBER.sub("0", line).casefold().split())


class Content(NamedTuple):
    """What a line says, whatever its white space and letter case."""

    words: str
    numbers: list[Decimal]

    def begins_with(self, start: "Content") -> bool:
        """Return whether another line is this one, or the start of it."""
        first_numbers = self.numbers[: len(start.numbers)]
        has_words = self.words.startswith(start.words)
        return has_words and first_numbers == start.numbers


def content_of(line: bytes) -> Content:
    """Return a line's words and numbers."""
    return Content(words_of(text_of(line)), list(numbers_in(line)))


def labels_in(solution_output: bytes) -> set[str]:
    """Return the words of those lines that a script can get wrong."""
    labels = set()
    labels_of_marks = set()
    for line in solution_output.splitlines():
        words = words_of(text_of(line))
        if any(character.isalpha() for character in words):
            labels.add(words)
        with_numbers, mark_count = MARKS.subn("0", text_of(line))
        if mark_count:
            labels_of_marks.add(words_of(with_numbers))
    # Where the solution shows "Ball: X", a script may show "Ball: 10". So a
    # label that the solution gives to a mark says nothing about its numbers.
    return labels - labels_of_marks


def wrong_line_in(output: bytes, solution_output: bytes) -> Optional[bytes]:
    """Return the first line with the solution's words but other numbers."""
    labels = labels_in(solution_output)
    right_lines = [content_of(line) for line in solution_output.splitlines()]
    for line in output.splitlines():
        if words_of(text_of(line)) in labels:
            content = content_of(line)
            if not any(right.begins_with(content) for right in right_lines):
                return line
    return None


def listed(results: Iterable[Decimal]) -> str:
    """Return results as a report shows them."""
    return " ".join(str(result) for result in results)
