"""Find the files of a class, so that every student gets a line."""

import os
import stat
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Optional

PASSED_OVER = ["__MACOSX", "__pycache__"]  # As are hidden entries.

# Why an entry is skipped.
NO_FILE = "no file to grade"
NOT_PYTHON = "not a .py file"
ZIPPED = "unzip it first"
ENVIRONMENT = "a virtual environment"
LOOP = "a link to a folder above it"


class RosterError(Exception):
    """The paths give no class to grade."""


@dataclass(frozen=True)
class Entry:
    """A file or folder that gets a line in the report."""

    path: Path
    skipped: Optional[str] = None  # Why, if it is no submission.
    unreadable: Optional[str] = None  # Why, if it cannot be run at all.


def fits(path: Path, pattern: str) -> bool:
    """Return whether a path's last name fits a pattern, in any letter case."""
    return fnmatchcase(path.name.lower(), pattern.lower())


def file_entry(file: Path) -> Entry:
    """Return the entry of a file of any name."""
    if fits(file, "*.zip"):
        return Entry(file, skipped=ZIPPED)
    try:
        # Opening a named pipe, say, would wait for ever.
        if not stat.S_ISREG(file.stat().st_mode):
            return Entry(file, unreadable="Not a regular file")
        file.open("rb").close()
    except OSError as error:
        return Entry(file, unreadable=error.strerror)
    return Entry(file)


def entries_in(folder: Path, above: tuple[Path, ...] = ()) -> Iterator[Entry]:
    """Yield a folder's entries, at every depth and sorted: at least one."""
    if folder.resolve() in above:
        yield Entry(folder, skipped=LOOP)
        return
    try:
        names = sorted(os.listdir(folder))
    except OSError as error:
        yield Entry(folder, unreadable=error.strerror)
        return
    if "pyvenv.cfg" in names:
        yield Entry(folder, skipped=ENVIRONMENT)
        return
    paths = [
        folder / name
        for name in names
        if not name.startswith(".") and name not in PASSED_OVER
    ]
    if not paths:
        yield Entry(folder, skipped=NO_FILE)
    for path in paths:
        if os.path.isdir(path):
            yield from entries_in(path, above=(*above, folder.resolve()))
        elif fits(path, "*.py") or fits(path, "*.zip"):
            yield file_entry(path)
        else:
            yield Entry(path, skipped=NOT_PYTHON)


def is_wanted(entry: Entry, patterns: Sequence[str]) -> bool:
    """Return whether --only keeps an entry."""
    name_fits = any(fits(entry.path, pattern) for pattern in patterns)
    # A folder that cannot be read may hold a file that fits.
    could_fit = name_fits or os.path.isdir(entry.path)
    return could_fit and not entry.skipped


def narrowed(folder: Path, patterns: Sequence[str]) -> Iterator[Entry]:
    """Yield the entries that fit, and one for each student who has none."""
    entries_by_student: dict[Path, list[Entry]] = {}
    for entry in entries_in(folder):
        # A student is whatever lies directly inside the folder.
        names = entry.path.relative_to(folder).parts
        student = folder / names[0] if names else folder
        entries_by_student.setdefault(student, []).append(entry)
    for student, entries in entries_by_student.items():
        wanted = [entry for entry in entries if is_wanted(entry, patterns)]
        if wanted:
            yield from wanted
        elif entries[0].path == student and entries[0].skipped:
            yield entries[0]  # A zip or an empty folder, say, has its reason.
        else:
            reason = f"no .py file fits {' or '.join(patterns)}"
            yield Entry(student, skipped=reason)


def entries_at(path: str, patterns: Sequence[str]) -> list[Entry]:
    """Return the entries of one PATH: a file of any name, or a folder."""
    if not path:
        raise RosterError("a PATH is empty")
    if not os.path.lexists(path):  # A broken link does exist.
        raise RosterError(f"no such file or folder: {path}")
    if not os.path.isdir(path):
        return [file_entry(Path(path))]
    if not patterns:
        return list(entries_in(Path(path)))
    return list(narrowed(Path(path), patterns))


def roster_of(paths: list[str], patterns: Sequence[str] = ()) -> list[Entry]:
    """Return the entries of all the paths, in the order given."""
    roster = [entry for path in paths for entry in entries_at(path, patterns)]
    if not all(entry.skipped for entry in roster):
        return roster
    for path in paths:
        if Entry(Path(path), skipped=NO_FILE) in roster:
            raise RosterError(f"the folder holds no file: {path}")
    # No report is printed, so this one line must name the likely cause.
    problem = f"no .py file to grade in {', '.join(paths)}"
    for entry in roster:
        if entry.skipped not in (NO_FILE, NOT_PYTHON):
            raise RosterError(f"{problem}; {entry.path}: {entry.skipped}")
    raise RosterError(problem)
