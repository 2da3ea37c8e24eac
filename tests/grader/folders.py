"""Give each run a folder of its own, with copies of what the script needs.

What a script saves there reaches no classmate, no later run and no file of
the grader's. This is no sandbox: a full path still leads anywhere.
"""

import os
import shutil
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib.machinery import all_suffixes
from pathlib import Path

from grader.classmates import is_classmates
from grader.names import names_in
from grader.process import check_for_stop


@contextmanager
def temporary_folder() -> Iterator[Path]:
    """Give a new folder, by the path that a script in it would see."""
    folder = os.path.realpath(tempfile.mkdtemp())
    try:
        yield Path(folder)
    finally:
        # On Windows, a process that the script left may hold a file open.
        shutil.rmtree(folder, ignore_errors=True)


def is_plain(name: str) -> bool:
    """Return whether a name stays within its folder, unlike .. or C:."""
    return bool(name.strip(". ")) and os.path.basename(name) == name


@cache  # Each of a script's cases asks again.
def entries_named(source: bytes, homes: tuple[Path, ...]) -> list[Path]:
    """Return what a source names. Its modules are in the last home alone.

    No home is listed, so a large class in one folder costs no more.
    """
    names = names_in(source)
    entries = []
    for module in names.modules:
        for suffix in ["", *all_suffixes()]:  # A package has no suffix.
            path = module.replace(".", "/") + suffix
            if os.path.exists(homes[-1] / path):
                entries.append(homes[-1] / path.partition("/")[0])
    for home in homes:
        for name in filter(is_plain, names.files):
            if os.path.exists(home / name):
                entries.append(home / name)
    return [entry for entry in entries if not is_classmates(entry)]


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
            mode = stat.S_IMODE(original.stat().st_mode)
            copy.chmod(mode | stat.S_IRUSR | stat.S_IWUSR)
            files.append(copy)
        elif os.path.isdir(original) and original.resolve() not in avoided:
            copy.mkdir()
            avoided = [*avoided, original.resolve()]  # A link may loop.
            for entry in original.iterdir():
                files += copy_entry(entry, copy / entry.name, avoided)
    return files


def copy_script(file: Path, folder: Path) -> Path:
    """Copy a script to a new folder, with what it names. Return the copy."""
    source = file.read_bytes()
    target, homes = file, [file.parent.absolute()]
    if file.is_symlink():  # Python imports from beside what it leads to.
        target = file.resolve()
        homes.append(target.parent)
    folder.mkdir()
    (folder / target.name).write_bytes(source)
    sources = [source]
    while sources:
        for entry in entries_named(sources.pop(), tuple(homes)):
            copy = folder / entry.name
            if os.path.exists(copy):
                continue
            # A link must not lead the copying up to the class, or into the
            # folders of the runs.
            temporary = Path(tempfile.gettempdir())
            avoided = [entry.parent.resolve(), temporary.resolve()]
            for made in copy_entry(entry, copy, avoided):
                if made.suffix == ".py":
                    sources.append(made.read_bytes())
    return folder / target.name
