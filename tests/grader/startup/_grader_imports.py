"""Decide where a script's imports come from."""

import os
import sys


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
