"""Give each run a folder of its own, with copies of what the script needs.

What a script saves there reaches no classmate, no later run and no file of
the grader's. This is no sandbox: a full path still leads anywhere.
"""

import os
import shutil
import stat
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from grader.classmates import is_classmates
from grader.listings import entries_called, entries_of_module
from grader.names import names_in
from grader.process import check_for_stop
from grader.sources import parsed, source_in

# Parsing is unsafe in threads. Taking turns also keeps them from each holding
# a large tree, or from listing the same folder.
one_at_a_time = threading.Lock()


@dataclass(frozen=True)
class ScriptCopy:
    """A script in the folder of a run."""

    file: Path
    left_out: list[str]  # What it named, but was taken for a classmate's.


@contextmanager
def temporary_folder() -> Iterator[Path]:
    """Give a new folder, by the path that a script in it would see."""
    folder = os.path.realpath(tempfile.mkdtemp())
    try:
        yield Path(folder)
    finally:
        # On Windows, a process that the script left may hold a file open.
        shutil.rmtree(folder, ignore_errors=True)


@cache  # Each of a script's cases asks again.
def entries_named(
    source: bytes, homes: tuple[Path, ...]
) -> tuple[list[Path], list[Path]]:
    """Return what a source names: its own entries, and then classmates'.

    Its modules are in the last home alone.
    """
    code = parsed(source)
    names = names_in(code)
    entries = []
    for module in sorted(names.modules):
        entries += entries_of_module(module, homes[-1])
    for home in homes:
        for name in sorted(names.files):
            entries += entries_called(name, home)
    classmates = [entry for entry in entries if is_classmates(entry, code)]
    own = [entry for entry in entries if entry not in classmates]
    return own, classmates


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


def copy_script(file: Path, folder: Path) -> ScriptCopy:
    """Copy a script to a new folder, with what it names."""
    source = file.read_bytes()
    target, homes = file, [file.parent.absolute()]
    if file.is_symlink():  # Python imports from beside what it leads to.
        target = file.resolve()
        homes.append(target.parent)
    folder.mkdir()
    (folder / target.name).write_bytes(source)
    unread = [folder / target.name]
    refused: set[str] = set()
    while unread:
        with one_at_a_time:
            source = source_in(unread.pop())
            own, classmates = entries_named(source, tuple(homes))
        refused.update(entry.name for entry in classmates)
        for entry in own:
            copy = folder / entry.name
            if os.path.exists(copy):
                continue
            # A link must not lead the copying up to the class, or into the
            # folders of the runs.
            temporary = Path(tempfile.gettempdir())
            avoided = [entry.parent.resolve(), temporary.resolve()]
            for made in copy_entry(entry, copy, avoided):
                if made.suffix.lower() == ".py":
                    unread.append(made)
    # A refused entry is there after all if it is the script itself, or if
    # another of the script's modules takes a name from it.
    left_out = [name for name in refused if not os.path.exists(folder / name)]
    return ScriptCopy(folder / target.name, sorted(left_out))
