"""What both runners take and give back: a command, and a run."""

import os
import signal
import sys
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Optional, Union

# Python needs these to start. The rest of the grader's environment is left
# behind, so that it cannot change what a script shows.
INHERITED_VARIABLES = ["PATH", "LD_LIBRARY_PATH", "SYSTEMROOT"]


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
class Run:
    """What a script did when it was given its answers."""

    screen: bytes  # All that was shown. Only a terminal shows the answers.
    printed: bytes  # The script's own output, with a line end at each read.
    reads: int  # How many times it asked for a line.
    status: Optional[int]  # None if it hung.
    limit_passed: Optional[str]  # Which limit, if it hung.


def python(*words: Union[str, Path], folder: Optional[Path] = None) -> Command:
    """Return a command that runs this Python in a clean environment."""
    variables = {"PYTHONIOENCODING": "utf-8", "PYTHON_COLORS": "0"}
    for name in INHERITED_VARIABLES:
        if name in os.environ:
            variables[name] = os.environ[name]
    return Command([sys.executable, *map(str, words)], folder, variables)


def status_after_signal(number: int) -> int:
    """Return the status that a shell gives a process that a signal ended."""
    return 128 + number


def kill_group(leader: int) -> None:
    """Kill a process that a runner started, and those that it started."""
    if sys.platform != "win32":
        # The group may be gone. macOS says so with a PermissionError.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)
