"""Tell a failure of the grader's own machine from a student's."""

import errno
import shutil
import tempfile
from pathlib import Path

MIN_FREE_MB = 10

# Python raises a RuntimeError when it cannot start a thread.
MACHINE_ERRORS = (MemoryError, OSError, RuntimeError)
# These name whichever file was being opened, though it is not to blame.
SHORTAGES = [errno.EMFILE, errno.ENFILE, errno.ENOMEM]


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
    """Return whether an error says that a submission cannot be read."""
    if not isinstance(error, OSError) or error.errno in SHORTAGES:
        return False
    return str(error.filename) == str(file)


def machine_failure(error: Exception) -> str:
    """Return the one line that says why the grading cannot go on."""
    cause = "out of memory" if isinstance(error, MemoryError) else error
    return f"this machine cannot go on grading: {cause}"
