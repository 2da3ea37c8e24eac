"""Step in as a script imports its modules."""

import os
import sys

TYPE_CHECKING = False  # True for mypy alone. Importing typing is slow.
if TYPE_CHECKING:
    from typing import Any, Callable


def patch_on_import(name: str, patch: "Callable[[Any], None]") -> None:
    """Give a module to a function, if and when the script imports it.

    Importing subprocess for every run would double the time that one takes.
    """
    is_waiting = True

    def notice(event: str, details: "tuple[Any, ...]") -> None:
        nonlocal is_waiting
        if event == "import" and details[0] == name and is_waiting:
            is_waiting = False
            patch(__import__(name))

    if name in sys.modules:  # An installed package can load it at start-up.
        patch(sys.modules[name])
    else:
        sys.addaudithook(notice)


def put_standard_library_first(event: str, details: object) -> None:
    """Import from the script's folder only what the standard library lacks.

    This waits for the event of the script's start. Only then has Python put
    the folder first, in a spelling that on macOS may not be the one typed.
    """
    if event != "cpython.run_file":
        return
    folder = sys.path[0]
    # Python now finds nothing there, but it can still search the folder
    # under another spelling.
    sys.path_importer_cache[folder] = None
    sys.path.append(os.path.join(folder, ""))
    # A module whose name the script works out as it runs was not copied.
    sys.path.append(os.environ.get("GRADER_HANDED_IN", folder))
    sys.dont_write_bytecode = True
    # Installed packages stay behind them, since our own scripts may be there.
    sys.path.sort(key=lambda entry: entry.endswith("-packages"))
