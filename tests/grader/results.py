"""The numbers in a script's output, and whether the right ones are there."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Optional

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


def has_results(output: bytes, results: Iterable[Decimal]) -> bool:
    """Return whether the results appear, in order, among those numbers."""
    numbers = numbers_in(output)
    # Each search goes on from the number where the last one stopped.
    return all(result in numbers for result in results)


def words_of(line: bytes) -> str:
    """Return a line with 0 for each number, and no white space or capitals."""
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


def listed(results: Iterable[Decimal]) -> str:
    """Return results as a report shows them."""
    return " ".join(str(result) for result in results)
