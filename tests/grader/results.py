"""The numbers in a script's output, and whether the right ones are there."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Optional

from grader.diffs import plain_line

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

# Such as ESC[31m, which turns the text red. It shows no number.
TERMINAL_CODE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


def text_of(output: bytes) -> str:
    """Return output as text, without the codes that style it."""
    return TERMINAL_CODE.sub("", output.decode(errors="replace"))


def numbers_in(output: bytes) -> Iterator[Decimal]:
    """Yield the value of each number in some output."""
    for number in NUMBER.finditer(text_of(output)):
        yield Decimal(number.group())


def missing_result(output: bytes, results: list[Decimal]) -> Optional[str]:
    """Say which result is the first not to appear in its order, if any."""
    numbers = numbers_in(output)
    after = ""
    for result in results:
        # Each search goes on from the number where the last one stopped.
        if result not in numbers:
            return f"found no {result}{after}"
        after = f" after {result}"
    return None


def words_of(line: bytes) -> str:
    """Return a line's words, so that "Game 1: 150" gives "game0:0"."""
    # Each number leaves a 0, to keep that line apart from a prompt "Game 1: ".
    return "".join(NUMBER.sub("0", text_of(line)).casefold().split())


def wrong_line_in(output: bytes, solution_output: bytes) -> Optional[bytes]:
    """Return the first line with the solution's words but other numbers."""
    right_numbers: dict[str, list[list[Decimal]]] = {}
    for line in solution_output.splitlines():
        words = words_of(line)
        if any(character.isalpha() for character in words):
            right_numbers.setdefault(words, []).append(list(numbers_in(line)))
    for line in output.splitlines():
        choices = right_numbers.get(words_of(line))
        if choices and list(numbers_in(line)) not in choices:
            return line
    return None


def fault_in_numbers(
    output: bytes, results: list[Decimal], solution_output: bytes
) -> Optional[str]:
    """Say where some output's numbers go wrong, or None if they are right."""
    wrong_line = wrong_line_in(output, solution_output)
    if wrong_line:
        return f'printed "{plain_line(wrong_line.strip())}"'
    missing = missing_result(output, results)
    if missing is None:
        return None
    too_few = Counter(results) - Counter(numbers_in(output))
    return missing if too_few else "found them in another order"


def listed(results: Iterable[Decimal]) -> str:
    """Return results as a report shows them."""
    return " ".join(str(result) for result in results)
