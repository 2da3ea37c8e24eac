"""A script's output as text: to compare, or to print safely in a report."""

import re

MAX_COLUMNS = 200  # A report shows this much of a line.

# A title stops at any other ESC. If it did not, each of a flood of unended
# titles would be searched to the end of the line.
TERMINAL_CODE = re.compile(
    r"""
    \x1b \[ [0-9:;?]* [A-Za-z]  # ESC[31m turns the text red, for one.
    | \x1b [c78]                # Clear the screen; save or restore the cursor.
    | \x1b \] [^\a\x1b\r\n]*    # A window's title, on one line,
      (\a | \x1b\\)             # up to a BEL or to ESC and a backslash.
    """,
    re.VERBOSE,
)

# Any other character may be part of a name, as U+3000 and U+200C are.
UNSAFE_IN_A_LINE = re.compile(
    r"""
    [\x00-\x1f\x7f-\x9f\u2028\u2029]  # Control codes and line breaks.
    | [\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]  # Changes of direction.
    | [\ud800-\udfff]  # A byte that is not UTF-8.
    """,
    re.VERBOSE,
)


def decoded(output: bytes) -> str:
    """Return output as text, keeping any byte that is not UTF-8."""
    return output.decode(errors="surrogateescape")


def text_of(output: bytes) -> str:
    """Return output as text, without its terminal codes."""
    return TERMINAL_CODE.sub("", decoded(output))


def wording_of(output: bytes) -> str:
    """Return output as text, without white space or terminal codes."""
    return "".join(text_of(output).split())


def spelt_out(character: str) -> str:
    """Return an unseen character as Python writes it, as in \\x1b."""
    return repr(character).strip("'")


def escaped(text: str) -> str:
    """Return text that is safe to print, with people's names as they are."""
    return UNSAFE_IN_A_LINE.sub(lambda unsafe: spelt_out(unsafe.group()), text)


def counted(count: int, noun: str) -> str:
    """Return a count with its noun, as in "1 file" and "2 files"."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def plain_line(line: bytes) -> str:
    """Return the start of a line of output, with every character visible."""
    return "".join(
        character if character.isprintable() else spelt_out(character)
        for character in decoded(line)[:MAX_COLUMNS]
    )


def quoted(line: bytes) -> str:
    """Return one line of output in double quotes, as a reason shows it."""
    return f'"{plain_line(line)}"'
