"""Look a name up in a folder, by the same rule on every system.

A name fits in any letter case and either Unicode form, since some disks allow
that. But such a disk says that Scores.py exists when it holds scores.py, and
an import needs the real spelling. Only a listing gives that.
"""

import os
import unicodedata
from contextlib import suppress
from functools import cache
from importlib.machinery import all_suffixes
from pathlib import Path


def folded(name: str) -> str:
    """Return a name in one letter case and one Unicode form."""
    return unicodedata.normalize("NFD", name).casefold()


@cache  # A whole class may share one folder.
def listing_of(folder: Path) -> dict[str, list[Path]]:
    """Return a folder's entries by their folded names, if it can be listed."""
    listing: dict[str, list[Path]] = {}
    with suppress(FileNotFoundError, PermissionError):
        for name in sorted(os.listdir(folder)):
            listing.setdefault(folded(name), []).append(folder / name)
    return listing


def entries_called(name: str, folder: Path) -> list[Path]:
    """Return each entry of a folder that a name fits."""
    return listing_of(folder).get(folded(name), [])


def entries_of_module(module: str, folder: Path) -> list[Path]:
    """Return each entry of a folder that may be a module, or may hold it."""
    name, dot, rest = module.partition(".")
    if dot:  # "lane.rules" names the folder lane only if rules is in there.
        return [
            entry
            for entry in entries_called(name, folder)
            if os.path.isdir(entry) and entries_of_module(rest, entry)
        ]
    entries = []
    for suffix in ["", *all_suffixes()]:  # A package has no suffix.
        entries += entries_called(name + suffix, folder)
    return entries
