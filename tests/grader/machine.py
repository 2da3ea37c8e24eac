"""Tell a failure of the grader's own machine from a student's."""

import shutil
import tempfile
from pathlib import Path

MIN_FREE_MB = 10

# Python raises a RuntimeError when it cannot start a thread.
MACHINE_ERRORS = (OSError, RuntimeError)


def check_free_space() -> None:
    """Raise an OSError if a script might have no room for its output."""
    folder = tempfile.gettempdir()
    disk = shutil.disk_usage(folder)
    has_limit = disk.total > 0  # ramfs, for one, reports no size at all.
    if has_limit and disk.free < MIN_FREE_MB * 1_000_000:
        raise OSError(
            f"the temporary folder has under {MIN_FREE_MB} MB free: {folder}"
        )


def is_about_submission(error: Exception, file: Path) -> bool:
    """Return whether an error is about a submission's own file or folder."""
    if not isinstance(error, OSError):
        return False
    if error.filename is None:
        # Windows names no folder when it cannot start a process in one.
        return isinstance(error, NotADirectoryError)
    return str(error.filename) in (str(file), str(file.absolute().parent))


def machine_failure(error: Exception) -> str:
    """Return the one line that says why the grading cannot go on."""
    return f"this machine cannot go on grading: {error}"
