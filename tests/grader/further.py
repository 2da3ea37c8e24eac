"""The differences that the named case's diff has not shown, each once.

A difference is a run of changed lines between two answers, blank lines aside.
Where both sides have equally many lines, each pair is one of its own.

Two differences are the same if they differ only in white space, typed answers
and numbers, unless one has the same numbers on both of its sides and the other
has not. A sheet's marks are treated as numbers are. Where the sides have
unequally many lines, punctuation does not count either.
"""

import difflib
import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from grader.diffs import (
    SPARE_FIRST_LINES,
    first_and_last,
    quoted_line,
    width_for,
)
from grader.results import LETTER, MARKS, NUMBER, values_in
from grader.runner import Run
from grader.text import decoded, escaped, text_of
from grader.verdicts import Standard

FLOOD_LINES = 1000  # Comparing the rest of a flood would take minutes.
MISS = re.compile(r"(?<![^\s|])-(?![^\s|])")  # A dash alone in a sheet's box.


class ScreenLine(NamedTuple):
    """A line of a screen, and the part of it that the script printed."""

    shown: bytes
    printed: bytes


class Difference(NamedTuple):
    """Some lines of SOLUTION's, and the student's lines in their place."""

    expected: list[ScreenLine]
    actual: list[ScreenLine]


class Likeness(NamedTuple):
    """What two differences have in common if they are the same."""

    expected_text: str
    actual_text: str
    has_same_marks: bool
    has_same_numbers: bool
    # A prompt such as "Game 2 (0-300): " never has the same numbers as ours.
    # This still tells the right game from a wrong one.
    loses_a_number: bool


def lines_in(output: bytes) -> list[ScreenLine]:
    """Return the lines of some output, less the blank ones."""
    lines = first_and_last(output.splitlines(keepends=True), FLOOD_LINES)
    return [ScreenLine(line, line) for line in lines if line.strip()]


def stretches_of(run: Run, answers: list[bytes]) -> Iterator[list[ScreenLine]]:
    """Yield a screen's lines up to each answer in turn, and then the rest."""
    position = 0
    for output, answer in zip(run.before_answers, answers):
        before, newline, prompt = output.rpartition(b"\n")
        lines = lines_in(before + newline)
        if (prompt + answer).strip():
            lines.append(ScreenLine(prompt + answer + b"\n", printed=prompt))
        yield lines
        position += len(output + answer + b"\n")
    yield lines_in(run.screen[position:])


def differences_between(
    expected: list[ScreenLine], actual: list[ScreenLine]
) -> Iterator[Difference]:
    """Yield each run of changed lines, or each pair in an even run."""
    matcher = difflib.SequenceMatcher(None, expected, actual)
    for change, start, end, actual_start, actual_end in matcher.get_opcodes():
        if change == "equal":
            continue
        removed, added = expected[start:end], actual[actual_start:actual_end]
        if len(removed) == len(added):
            for removed_line, added_line in zip(removed, added):
                yield Difference([removed_line], [added_line])
        else:
            yield Difference(removed, added)


def differences_in(run: Run, standard: Standard) -> Iterator[Difference]:
    """Yield the differences between a run's screen and SOLUTION's."""
    # A script in its own words has no line in common with SOLUTION. Without
    # the answers to keep the two in step, its whole screen would be one run.
    both_took = min(len(run.before_answers), len(standard.run.before_answers))
    answers = standard.case.answers[:both_took]
    for expected, actual in zip(
        stretches_of(standard.run, answers), stretches_of(run, answers)
    ):
        yield from differences_between(expected, actual)


def text_without(answers: list[str], lines: list[ScreenLine]) -> str:
    """Return what a script printed, less the answers that it repeated."""
    text = text_of(b"".join(line.printed for line in lines))
    for answer in sorted(answers, key=len, reverse=True):
        repeated = f"{re.escape(answer)}|{re.escape(answer.upper())}"
        text = re.sub(rf"(?<!\w)({repeated})(?!\w)", "", text)
    return text


def fixed_part(text: str, is_pair: bool) -> str:
    """Return what counts in a text, once its numbers and marks are gone."""
    for figure in [MISS, MARKS, NUMBER]:
        text = figure.sub("", text)
    counts = r"\S+" if is_pair else f"{LETTER}+"
    return "".join(re.findall(counts, text))


def marks_in(text: str) -> str:
    """Return each X and / of a sheet in a text."""
    return "".join(MARKS.findall(text))


def numbers_agree(expected: str, actual: str) -> bool:
    """Return whether two texts have the same numbers, in the same order."""
    pairs = zip_longest(values_in(expected), values_in(actual))
    return all(expected_value == value for expected_value, value in pairs)


def likeness_of(difference: Difference, answers: list[str]) -> Likeness:
    """Return what counts in a difference, with some answers left out."""
    expected = text_without(answers, difference.expected)
    actual = text_without(answers, difference.actual)
    lost_numbers = set(values_in(expected)).difference(values_in(actual))
    is_pair = len(difference.expected) == len(difference.actual)
    return Likeness(
        expected_text=fixed_part(expected, is_pair),
        actual_text=fixed_part(actual, is_pair),
        has_same_marks=marks_in(expected) == marks_in(actual),
        has_same_numbers=numbers_agree(expected, actual),
        loses_a_number=is_pair and bool(lost_numbers),
    )


def new_differences(
    run: Run, standard: Standard, seen: set[Likeness]
) -> list[Difference]:
    """Return a run's differences that are not yet seen, and note them."""
    answers = [decoded(answer).strip() for answer in standard.case.answers]
    words = [word for word in answers if word and not NUMBER.fullmatch(word)]
    # An answer of one letter may be repeated, or just be the Y of a "(Y/N)".
    long_words = [word for word in words if len(word) > 1]
    new = []
    for difference in differences_in(run, standard):
        likenesses = {
            likeness_of(difference, words),
            likeness_of(difference, long_words),
        }
        if seen.isdisjoint(likenesses):
            new.append(difference)
        seen.update(likenesses)
    return new


def lines_of(difference: Difference, width: int) -> list[str]:
    """Return the lines that show a difference, cut as a diff's are."""
    expected = [line.shown for line in difference.expected]
    actual = [line.shown for line in difference.actual]
    actual = first_and_last(actual, len(expected) + SPARE_FIRST_LINES)
    # Beside SOLUTION's other lines, its rules and borders only take up room.
    with_text = [line for line in expected if re.search(r"\w", text_of(line))]
    removed = [
        f"-{quoted_line(line, width)}" for line in with_text or expected
    ]
    return removed + [f"+{quoted_line(line, width)}" for line in actual]


def also_in(standard: Standard, differences: list[Difference]) -> list[str]:
    """Return a case's name and its differences, without a long middle."""
    screen = standard.run.screen
    lines = []
    for difference in differences:
        lines += lines_of(difference, width_for(screen))
    # Each of SOLUTION's lines may be there, with one of the student's.
    first_lines = 2 * len(screen.splitlines()) + SPARE_FIRST_LINES
    kept = first_and_last([line.encode() for line in lines], first_lines)
    return [f"also in {escaped(standard.case.name)}:", *map(decoded, kept)]


def further_lines(
    named: tuple[Run, Standard], runs: list[tuple[Run, Standard]]
) -> list[str]:
    """Return what follows the diff of a file's named case."""
    seen: set[Likeness] = set()
    new_differences(*named, seen)
    lines = []
    for run, standard in runs:
        new = new_differences(run, standard, seen)
        if new:
            lines += also_in(standard, new)
    return lines
