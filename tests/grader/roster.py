"""Find the files of a class."""

import os
import stat
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

PASSED_OVER = ["__MACOSX", "__pycache__"]  # As are hidden entries.


class RosterError(Exception):
    """The paths give no class to grade."""


@dataclass(frozen=True)
class Entry:
    """A file that gets a line in the report."""

    path: Path
    is_skipped: bool = False
    unreadable: Optional[str] = None  # Why, if it cannot be run at all.


def entry_to_grade(file: Path) -> Entry:
    """Return the entry of a file, noting whether it can be read."""
    try:
        # Opening a named pipe, say, would wait for ever.
        if not stat.S_ISREG(file.stat().st_mode):
            return Entry(file, unreadable="Not a regular file")
        file.open("rb").close()
    except OSError as error:
        return Entry(file, unreadable=error.strerror)
    return Entry(file)


def entries_in(folder: Path, above: tuple[Path, ...] = ()) -> Iterator[Entry]:
    """Yield the entries of a folder, at every depth and in sorted order."""
    if folder.resolve() in above:  # A link leads back up.
        yield Entry(folder, is_skipped=True)
        return
    try:
        names = sorted(os.listdir(folder))
    except OSError as error:
        yield Entry(folder, unreadable=error.strerror)
        return
    for name in names:
        path = folder / name
        if name.startswith(".") or name in PASSED_OVER:
            continue
        if os.path.isdir(path):
            yield from entries_in(path, above=(*above, folder.resolve()))
        elif name.lower().endswith(".py"):
            yield entry_to_grade(path)
        else:
            yield Entry(path, is_skipped=True)


def entries_at(path: str) -> list[Entry]:
    """Return the entries of one PATH: a file of any name, or a folder."""
    if not path:
        raise RosterError("a PATH is empty")
    if not os.path.lexists(path):  # A broken link does exist.
        raise RosterError(f"no such file or folder: {path}")
    if not os.path.isdir(path):
        return [entry_to_grade(Path(path))]
    entries = list(entries_in(Path(path)))
    if not entries:
        raise RosterError(f"the folder holds no file: {path}")
    return entries


def roster_of(paths: list[str]) -> list[Entry]:
    """Return the entries of all the paths, in the order given."""
    roster = [entry for path in paths for entry in entries_at(path)]
    if all(entry.is_skipped for entry in roster):
        raise RosterError(f"no .py file to grade in {', '.join(paths)}")
    return roster
