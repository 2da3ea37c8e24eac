"""The cases in tests/transcripts/, and the files that make up each one."""

import argparse
import shlex
from collections.abc import Iterable
from decimal import Decimal
from pathlib import Path
from typing import Optional

from grader.results import NUMBER

ROOT = Path(__file__).resolve().parent.parent.parent
TRANSCRIPTS = ROOT / "tests" / "transcripts"
SCRIPTS = ["bowling", "bowling_scores", "first_frame"]
SUFFIXES = [".in", ".args", ".results", ".screen", ".out"]
# The cases in this folder are no transcripts. any_screen.py has their rules.
ANY_SCREEN = "any_screen/"

SEED_PARSER = argparse.ArgumentParser(
    add_help=False, allow_abbrev=False, exit_on_error=False
)
SEED_PARSER.add_argument("--seed", type=int)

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
        "typing_slips",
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
        "spare_then_miss",
    ],
}


class CaseError(Exception):
    """A file of a case is missing, or cannot be used."""


class Case:
    """One run of a script: what it is given, and what it must show."""

    def __init__(self, script: str, name: str) -> None:
        self.script = script
        self.name = name
        self.takes_any_screen = name.startswith(ANY_SCREEN)
        self.answers = answers_from(self.file(".in"))
        self.args = args_from(self.file(".args"))
        self.results: Optional[list[Decimal]] = []
        if not self.takes_any_screen:
            self.results = results_from(self.file(".results"))

    def file(self, suffix: str) -> Path:
        """Return the path of one of this case's files."""
        return TRANSCRIPTS / self.script / f"{self.name}{suffix}"

    def seed(self) -> Optional[int]:
        """Return the N of a --seed N or --seed=N among the arguments."""
        try:
            options, _ = SEED_PARSER.parse_known_args(self.args)
        except argparse.ArgumentError as error:
            raise CaseError(f"{self.file('.args')}: {error}") from None
        seed: Optional[int] = options.seed
        return seed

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


def names_in_folder(folder: Path) -> set[str]:
    """Return the names of the cases that have a file in a folder."""
    # Any one file names a case, so that a case that lacks a file is noticed.
    files = folder.glob("[!.]*")  # All but the hidden ones.
    return {file.stem for file in files if file.suffix in SUFFIXES}


def case_names(script: str) -> list[str]:
    """Return the names of a script's transcripts, the most ordinary first."""
    names = names_in_folder(TRANSCRIPTS / script)
    ordinary = [name for name in ORDINARY_CASES[script] if name in names]
    return ordinary + sorted(names.difference(ordinary))


def any_screen_names(script: str) -> list[str]:
    """Return the names of a script's cases that take any screen."""
    names = names_in_folder(TRANSCRIPTS / script / ANY_SCREEN)
    return [ANY_SCREEN + name for name in sorted(names)]


def text_in(file: Path) -> str:
    """Return a file's text, without a byte-order mark and with LF ends."""
    try:
        # Text mode would hide a stray CR, which a screen may hold.
        return file.read_bytes().decode("utf-8-sig").replace("\r\n", "\n")
    except OSError as error:
        raise CaseError(f"{file}: {error.strerror}") from None
    except UnicodeError:
        raise CaseError(f"{file} is not UTF-8. Save it as UTF-8.") from None


def as_lines(answers: Iterable[bytes]) -> bytes:
    """Return answers as a file or a pipe carries them."""
    return b"".join(answer + b"\n" for answer in answers)


def answers_from(file: Path) -> list[bytes]:
    """Return the answers in a .in file, if there is one."""
    if not file.exists():
        return []
    return text_in(file).encode().splitlines()


def args_from(file: Path) -> list[str]:
    """Return the arguments in a .args file, if there is one."""
    if not file.exists():
        return []
    try:
        return shlex.split(text_in(file))
    except ValueError as error:
        raise CaseError(f"{file}: {error}") from None


def results_from(file: Path) -> Optional[list[Decimal]]:
    """Return the numbers in a .results file, or None if there is no file."""
    if not file.exists():
        return None
    words = text_in(file).split()
    for word in words:
        if not NUMBER.fullmatch(word):
            raise CaseError(f"{file}: {word!r} is not a number")
    return [Decimal(word) for word in words]


def transcript_from(file: Path) -> bytes:
    """Return the text in a .screen or .out file."""
    transcript = text_in(file).encode()
    if not transcript:
        raise CaseError(f"{file} is empty, so an empty script would pass.")
    return transcript
