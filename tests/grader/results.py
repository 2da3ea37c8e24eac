"""The numbers in a script's output, and whether the right ones are there."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal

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


def numbers_in(output: bytes) -> Iterator[Decimal]:
    """Yield the value of each number in some output."""
    text = TERMINAL_CODE.sub("", output.decode(errors="replace"))
    for number in NUMBER.finditer(text):
        yield Decimal(number.group())


def has_results(output: bytes, results: Iterable[Decimal]) -> bool:
    """Return whether the results appear, in order, among those numbers."""
    numbers = numbers_in(output)
    # Each search goes on from the number where the last one stopped.
    return all(result in numbers for result in results)


def listed(results: Iterable[Decimal]) -> str:
    """Return results as a report shows them."""
    return " ".join(str(result) for result in results)
