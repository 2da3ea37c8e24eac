"""Answers, which are kept one a line and typed one at a time."""

import codecs
import io
from collections.abc import Iterable, Iterator
from typing import BinaryIO

UTF16_STARTS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def is_utf16(text: bytes) -> bool:
    """Return whether a file's bytes look like UTF-16."""
    return text.startswith(UTF16_STARTS) or b"\0" in text


def answers_in(file: BinaryIO) -> Iterator[bytes]:
    """Yield a file's lines, reading none until it is wanted."""
    # Latin-1 keeps every byte, and text mode splits at LF, CRLF and CR.
    for line in io.TextIOWrapper(file, "latin-1"):
        answer = line.removesuffix("\n").encode("latin-1")
        if is_utf16(answer):
            raise UnicodeError("The answers are UTF-16. Save them as UTF-8.")
        yield answer.removeprefix(codecs.BOM_UTF8)


def as_lines(answers: Iterable[bytes]) -> bytes:
    """Return answers as a pipe carries them."""
    return b"".join(answer + b"\n" for answer in answers)
