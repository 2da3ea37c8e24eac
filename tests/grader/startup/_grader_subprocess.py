"""Have subprocess, and with it os.popen(), skip the console commands."""

import os
import subprocess
import sys

from _grader_commands import shown_instead

TYPE_CHECKING = False  # True for mypy alone.
if TYPE_CHECKING:
    from typing import Any

# This runs in the place of a skipped command, so that the form feed goes where
# the command's output would.
STAND_IN = """
import os
try:
    os.write(1, {shown!r})
except OSError:
    pass  # The script has closed the pipe unread.
"""


def start(
    process: "Any", args: "Any", *others: "Any", **options: "Any"
) -> None:
    """Start a command, or the stand-in if it only manages a console."""
    if isinstance(args, (str, bytes, os.PathLike)):
        line = os.fsdecode(args)
    else:
        args = list(args)
        line = " ".join(map(os.fsdecode, args))
    shown = shown_instead(line)
    if shown is None:
        really_start(process, args, *others, **options)
        return
    for name in ["shell", "executable", "env"]:
        options.pop(name, None)
    stand_in = [sys.executable, "-I", "-S", "-c", STAND_IN.format(shown=shown)]
    really_start(process, stand_in, *others, **options)
    process.args = args


if hasattr(subprocess, "Popen"):  # Or it is a module of the student's own.
    really_start = subprocess.Popen.__init__
    subprocess.Popen.__init__ = start  # type: ignore[method-assign, assignment]
