"""Set a command up so that a runner can see its script read.

No text tells a prompt from other output: only the script knows when it is
waiting. So Python is made to load startup/sitecustomize.py before the script.
That file replaces sys.stdin with a stream that writes READ_MARK to the output
just before it reads each line. A runner watches for the marks, and takes them
out of the screen afterwards.
"""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from grader import limits
from grader.process import Command

READ_MARK = b"\x1freading\x1f"
STARTUP = Path(__file__).resolve().parent / "startup"


@contextmanager
def startup_folder() -> Iterator[str]:
    """Give a folder that holds sitecustomize.py and fits in PYTHONPATH."""
    if os.pathsep not in str(STARTUP):
        yield str(STARTUP)
        return
    # PYTHONPATH would split this path in two, so it gets a copy.
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(STARTUP / "sitecustomize.py", folder)
        yield folder


@contextmanager
def prepared(command: Command) -> Iterator[Command]:
    """Give the command with marked reads, limited memory and no warnings."""
    with startup_folder() as folder:
        yield command.with_variables(
            PYTHONPATH=folder,
            PYTHONWARNINGS="ignore",
            GRADER_READ_MARK=READ_MARK.decode(),
            GRADER_MAX_MEMORY=str(limits.MAX_MEMORY_BYTES),
        )
