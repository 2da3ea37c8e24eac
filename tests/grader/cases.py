"""The cases in tests/transcripts/, and the files that make up each one."""

import codecs
import io
import shlex
from collections.abc import Iterable, Iterator
from decimal import Decimal
from pathlib import Path
from typing import BinaryIO, Optional

from grader.results import NUMBER

ROOT = Path(__file__).resolve().parent.parent.parent
TRANSCRIPTS = ROOT / "tests" / "transcripts"
SCRIPTS = ["bowling", "bowling_scores", "first_frame"]
SUFFIXES = [".in", ".args", ".results", ".screen", ".out"]
UTF16_STARTS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)

# A fault is easiest to see in an everyday case, so a report names the first
# of these that shows it. A script's other cases follow, in order of name.
ORDINARY_CASES = {
    "bowling": ["mike", "average_rounds_down", "negative_handicap"],
    "bowling_scores": [
        "one_bowler",
        "rising_scores",
        "falling_scores",
        "two_bowlers",
        "three_bowlers",
        "bad_entries",
        "tied_scores",
    ],
    "first_frame": [
        "open",
        "spare",
        "strike",
        "strike_then_open",
        "double",
        "limit_after_double",
        "limit_after_spare",
        "limit_after_strike",
        "miss_then_spare",
        "three_strikes",
    ],
}

# These come last of all. A program may read a spreadsheet's columns by
# position, so any case that we add goes at the end of this list.
LAST_CASES = [
    "tied_games",
    "whole_average",
    "low_average",
    "high_average",
    "too_low_and_too_high",
    "two_misses",
    "strike_miss_spare",
    "punctuated_name",
    "typing_slips",
    "low_score_of_0",
    "miss_then_pins",
    "pins_then_miss",
    "miss_spare_miss",
    "miss_spare_pins",
    "ten_across_frames",
    "strike_two_misses",
    "sum_and_thousand",
]


class CaseError(Exception):
    """A file of a case is missing, or cannot be used."""


class Case:
    """One run of a script: what it is given, and what it must show."""

    def __init__(self, script: str, name: str) -> None:
        self.script = script
        self.name = name
        self.answers = answers_from(self.file(".in"))
        self.args = args_from(self.file(".args"))
        self.results = results_from(self.file(".results"))

    def file(self, suffix: str) -> Path:
        """Return the path of one of this case's files."""
        return TRANSCRIPTS / self.script / f"{self.name}{suffix}"

    def seed(self) -> Optional[int]:
        """Return the N of a --seed N or --seed=N among the arguments."""
        seed = None
        for position, argument in enumerate(self.args):
            if argument.startswith("--seed="):
                seed = argument.removeprefix("--seed=")
            elif position > 0 and self.args[position - 1] == "--seed":
                seed = argument
        try:
            return None if seed is None else int(seed)
        except ValueError:
            problem = f"the seed {seed!r} is no integer"
            raise CaseError(f"{self.file('.args')}: {problem}") from None

    def needs_out_file(self) -> bool:
        """Return whether piped output is kept apart from the screen."""
        return self.file(".in").exists() or self.file(".out").exists()

    def screen(self) -> bytes:
        """Return what a terminal must show."""
        return transcript_from(self.file(".screen"))

    def stdout(self) -> bytes:
        """Return what the script must print when its answers are piped."""
        if self.needs_out_file():
            return transcript_from(self.file(".out"))
        return self.screen()


def case_names(script: str) -> list[str]:
    """Return the names of a script's cases, the most ordinary first."""
    # Any one file names a case, so that a case that lacks a file is noticed.
    files = (TRANSCRIPTS / script).glob("[!.]*")  # All but the hidden ones.
    names = {file.stem for file in files if file.suffix in SUFFIXES}
    ordinary = [name for name in ORDINARY_CASES[script] if name in names]
    last = [name for name in LAST_CASES if name in names]
    return ordinary + sorted(names.difference(ordinary, last)) + last


def is_utf16(text: bytes) -> bool:
    """Return whether a file's bytes look like UTF-16."""
    return text.startswith(UTF16_STARTS) or b"\0" in text


def clean_bytes(file: Path) -> bytes:
    """Return a file's bytes, without a byte-order mark and with LF ends."""
    try:
        saved = file.read_bytes()
    except OSError as error:
        raise CaseError(f"{file}: {error.strerror}") from None
    if is_utf16(saved):
        raise CaseError(f"{file} is UTF-16. Save it as UTF-8.")
    return saved.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")


def answers_in(file: BinaryIO) -> Iterator[bytes]:
    """Yield a file's lines, reading none until it is wanted."""
    # Latin-1 keeps every byte, and text mode splits at LF, CRLF and CR.
    for line in io.TextIOWrapper(file, "latin-1"):
        answer = line.removesuffix("\n").encode("latin-1")
        if is_utf16(answer):
            raise UnicodeError("The answers are UTF-16. Save them as UTF-8.")
        yield answer.removeprefix(codecs.BOM_UTF8)


def as_lines(answers: Iterable[bytes]) -> bytes:
    """Return answers as a file or a pipe carries them."""
    return b"".join(answer + b"\n" for answer in answers)


def answers_from(file: Path) -> list[bytes]:
    """Return the answers in a .in file, if there is one."""
    if not file.exists():
        return []
    return list(answers_in(io.BytesIO(clean_bytes(file))))


def args_from(file: Path) -> list[str]:
    """Return the arguments in a .args file, if there is one."""
    if not file.exists():
        return []
    try:
        return shlex.split(clean_bytes(file).decode())
    except ValueError as error:
        raise CaseError(f"{file}: {error}") from None


def results_from(file: Path) -> Optional[list[Decimal]]:
    """Return the numbers in a .results file, or None if there is no file."""
    if not file.exists():
        return None
    words = clean_bytes(file).decode(errors="replace").split()
    for word in words:
        if not NUMBER.fullmatch(word):
            raise CaseError(f"{file}: {word!r} is not a number")
    return [Decimal(word) for word in words]


def transcript_from(file: Path) -> bytes:
    """Return the text in a .screen or .out file."""
    transcript = clean_bytes(file)
    if not transcript:
        raise CaseError(f"{file} is empty, so an empty script would pass.")
    return transcript
