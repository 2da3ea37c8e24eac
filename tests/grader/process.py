"""How a script's process is started, limited and ended.

No text tells a prompt from other output: only the script knows when it is
waiting. So prepared() has Python load startup/sitecustomize.py first, which
shows READ_MARK just before the script reads each line. The runner and the
terminal watch for the marks, and take them out of the screen afterwards.
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Optional, Union

# Its two ends differ, or a whole mark would end like an unfinished one.
READ_MARK = b"\x1freading\x1e"
STARTUP = Path(__file__).resolve().parent / "startup"

# A script has hung if it passes either of these without taking an answer.
MAX_SECONDS: float = 5
MAX_OUTPUT_BYTES = 2_000_000
TOO_SLOW = "passed the time limit"
TOO_MUCH_OUTPUT = "passed the output limit"

# The rest of the grader's environment is left behind, so that it cannot
# change what a script shows.
INHERITED_VARIABLES = [
    # Python needs these to start.
    "PATH",
    "LD_LIBRARY_PATH",
    "SYSTEMROOT",
    # These lead to the user's home folder, and to "pip install --user".
    "HOME",
    "PYTHONUSERBASE",
    "APPDATA",
    "USERPROFILE",
    "USERNAME",
]

# Set to end the runs of every thread, when nobody wants them any more.
stop_request = threading.Event()


class StoppedError(Exception):
    """A run was given up, on request."""


@dataclass(frozen=True)
class Command:
    """A program with its arguments, and where and how to start it."""

    words: list[str]
    folder: Optional[Path]
    variables: dict[str, str]

    def with_variables(self, **variables: str) -> "Command":
        """Return this command with more environment variables."""
        return replace(self, variables={**self.variables, **variables})


@dataclass(frozen=True)
class PipedRun:
    """What a command wrote, with LF line ends, and how it ended."""

    stdout: bytes
    stderr: bytes
    status: int


def python(*words: Union[str, Path], folder: Optional[Path] = None) -> Command:
    """Return a command that runs this Python in a clean environment."""
    variables = {"PYTHONIOENCODING": "utf-8", "PYTHON_COLORS": "0"}
    for name in INHERITED_VARIABLES:
        if name in os.environ:
            variables[name] = os.environ[name]
    return Command([sys.executable, *map(str, words)], folder, variables)


@contextmanager
def prepared(command: Command) -> Iterator[Command]:
    """Give the command with the modules of startup/ on its path."""
    command = command.with_variables(
        GRADER_READ_MARK=READ_MARK.decode(),
        PYTHONHASHSEED="0",  # A set prints in the same order on every run.
        TERM="xterm",  # Without it, tput and its kin complain.
        OPENBLAS_NUM_THREADS="1",  # Or numpy reserves 40 MB for each core.
    )
    if os.pathsep not in str(STARTUP):
        yield command.with_variables(PYTHONPATH=str(STARTUP))
        return
    # PYTHONPATH would split this folder's path in two, so it gets a copy.
    with tempfile.TemporaryDirectory() as folder:
        for module in STARTUP.glob("*.py"):
            shutil.copy(module, folder)
        yield command.with_variables(PYTHONPATH=folder)


def check_for_stop() -> None:
    """Raise a StoppedError if the runs are to end."""
    if stop_request.is_set():
        raise StoppedError


def limit_passed(seconds: float, output_bytes: int) -> Optional[str]:
    """Return the limit, if any, that this much time or output passes."""
    if output_bytes > MAX_OUTPUT_BYTES:
        return TOO_MUCH_OUTPUT
    if seconds > MAX_SECONDS:
        return TOO_SLOW
    return None


def with_lf_ends(output: bytes) -> bytes:
    """Return output with this system's line ends made LF."""
    return output.replace(os.linesep.encode(), b"\n")


def run_piped(command: Command, stdin: bytes = b"") -> PipedRun:
    """Run one of our own scripts as a shell's < and > would."""
    run = subprocess.run(
        command.words,
        cwd=command.folder,
        env=command.variables,
        input=stdin,
        capture_output=True,
        timeout=MAX_SECONDS * (len(stdin.splitlines()) + 1),
    )
    stdout, stderr = with_lf_ends(run.stdout), with_lf_ends(run.stderr)
    return PipedRun(stdout, stderr, run.returncode)


def status_after_signal(number: int) -> int:
    """Return the status that a shell gives a process that a signal ended."""
    return 128 + number


def kill_group(leader: int) -> None:
    """Kill a script in a session of its own, and the processes it started."""
    if sys.platform != "win32":
        # The group may be gone. macOS says so with a PermissionError.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)
