"""Give each run a folder of its own, with copies of what the script needs.

What a script saves there reaches no classmate, no later run and no file of
the grader's. This is no sandbox: a full path still leads anywhere.
"""

import os
import re
import shutil
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path

from grader.process import check_for_stop
from grader.text import decoded

# Group 1 is the "games" of "from games import x", or the "a, b" of
# "import a, b".
IMPORT = re.compile(r"\b(?:from|import)[ \t]+([\w., \t]+)")


@contextmanager
def temporary_folder() -> Iterator[Path]:
    """Give a new folder, by the path that a script in it would see."""
    folder = os.path.realpath(tempfile.mkdtemp())
    try:
        yield Path(folder)
    finally:
        # On Windows, a process that the script left may hold a file open.
        shutil.rmtree(folder, ignore_errors=True)


def empty(folder: Path) -> None:
    """Remove all that can be removed from a temporary folder."""
    for entry in list(folder.glob("*")):
        shutil.rmtree(entry, ignore_errors=True)  # If it is a folder.
        with suppress(OSError):
            entry.unlink()  # If it is a file or a link.


def quoted_names(source: str) -> set[str]:
    """Return each name of a file or folder that may stand in quotes."""
    names = set()
    for line in source.splitlines():
        # This takes the code between two strings too, which does no harm.
        for text in line.split('"')[1:-1] + line.split("'")[1:-1]:
            for part in re.split(r"[/\\]", text):
                names.add(part)
                # A command can name a file, as in "cat banner.txt".
                names.update(word for word in part.split() if "." in word)
    return names


def imported_names(source: str) -> set[str]:
    """Return each name that an imported module or package may have."""
    words = re.findall(r"\w+", " ".join(IMPORT.findall(source)))
    return {*words, *(f"{word}.py" for word in words)}


def is_plain(name: str) -> bool:
    """Return whether a name stays within its folder, unlike .. or C:."""
    return bool(name.strip(". ")) and os.path.basename(name) == name


@lru_cache  # Each of a script's cases asks again.
def names_in(source: bytes) -> list[str]:
    """Return each name that a source may use for something beside it."""
    text = decoded(source)
    return sorted(filter(is_plain, quoted_names(text) | imported_names(text)))


def copy_entry(original: Path, copy: Path, avoided: list[Path]) -> list[Path]:
    """Copy a file, or a folder not to be avoided. Return the files made.

    A link is copied as what it leads to, or writing to it would change that.
    """
    check_for_stop()
    files = []
    # What cannot be read is left out, for the script to miss if it needs it.
    with suppress(FileNotFoundError, PermissionError):
        if os.path.isfile(original):
            shutil.copyfile(original, copy)
            copy.chmod(stat.S_IMODE(original.stat().st_mode) | stat.S_IWUSR)
            files.append(copy)
        elif os.path.isdir(original) and original.resolve() not in avoided:
            copy.mkdir()
            avoided = [*avoided, original.resolve()]  # A link may loop.
            for entry in original.iterdir():
                files += copy_entry(entry, copy / entry.name, avoided)
    return files


def copy_named(source: bytes, home: Path, folder: Path) -> None:
    """Copy what a source names from its home, and what that names in turn.

    The home is never listed, so a large class in one folder costs no more.
    """
    for name in names_in(source):
        is_there = os.path.exists(os.path.join(home, name))
        if is_there and not os.path.exists(folder / name):
            # A link must not lead the copying up to the class, or into the
            # folders of the runs.
            avoided = [home.resolve(), Path(tempfile.gettempdir()).resolve()]
            for file in copy_entry(home / name, folder / name, avoided):
                if file.suffix == ".py":
                    copy_named(file.read_bytes(), home, folder)


def copy_script(file: Path, folder: Path) -> Path:
    """Copy a script to a new folder, with what it names. Return the copy."""
    source = file.read_bytes()
    folder.mkdir(parents=True)  # An earlier run may have removed the parent.
    (folder / file.name).write_bytes(source)
    copy_named(source, file.parent, folder)
    if file.is_symlink():  # Its modules are beside what it leads to.
        copy_named(source, file.resolve().parent, folder)
    return folder / file.name
