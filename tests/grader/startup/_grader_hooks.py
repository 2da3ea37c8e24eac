"""Step in when the script sleeps, runs a command or imports a module.

The rules for commands are in other modules, which most runs never load.
"""

import _thread
import os
import sys
import time

TYPE_CHECKING = False  # True for mypy alone. Importing typing is slow.
if TYPE_CHECKING:
    from typing import Any

STDOUT = 1
# This lets other threads run, and keeps a loop of sleeps from using a core.
SHORT_SECONDS = 0.0001
# Python counts nanoseconds in 64 bits, and refuses a longer sleep.
TOO_MANY_SECONDS = 2**63 / 1e9
MAIN_THREAD = _thread.get_ident()

# This is importlib's class. Importing it could run a student's types.py.
ModuleSpec: "Any" = type(sys.__spec__)

real_sleep = time.sleep
real_time = time.time
real_system = os.system


def is_duration(seconds: "Any") -> bool:
    """Return whether time.sleep() would take this without an error."""
    is_number = isinstance(seconds, float) or hasattr(seconds, "__index__")
    return is_number and bool(0 <= seconds < TOO_MANY_SECONDS)


class Clock:
    """A clock that jumps over each sleep."""

    skipped_seconds = 0.0

    def sleep(self, seconds: "Any", /) -> None:
        """Act as time.sleep(), but return almost at once."""
        # In another thread it may be a timer, which must not go off early.
        is_main = _thread.get_ident() == MAIN_THREAD
        if is_main and is_duration(seconds) and seconds > SHORT_SECONDS:
            # All of it counts, as a coarse clock may miss the short sleep.
            self.skipped_seconds += float(seconds)
            seconds = SHORT_SECONDS
        real_sleep(seconds)

    def time(self) -> float:
        """Act as time.time() would if no sleep had been cut short."""
        return real_time() + self.skipped_seconds


def shorten_sleeps() -> None:
    """Have time.sleep() move time.time() on, and not wait."""
    clock = Clock()
    time.sleep = clock.sleep
    # The other clocks are left alone, or subprocess would time out falsely.
    time.time = clock.time


class Shell:
    """A shell that skips the console commands."""

    def system(self, command: "Any") -> int:
        """Act as os.system() for any other command."""
        from _grader_commands import shown_instead

        shown = shown_instead(os.fsdecode(command))
        if shown is None:
            return real_system(command)
        os.write(STDOUT, shown)
        return 0


def skip_console_commands() -> None:
    """Have neither os.system() nor subprocess run a console command."""
    os.system = Shell().system
    patch_on_import("subprocess", patch="_grader_subprocess")


class Patcher:
    """An importer of one module, by way of another that patches it."""

    def __init__(self, name: str, patch: str) -> None:
        self.name = name
        self.patch = patch

    def find_spec(self, name: str, path: "Any", target: "Any" = None) -> "Any":
        """Offer to load the module, if it is the one that Python wants."""
        if name != self.name:
            return None
        return ModuleSpec(name, loader=self)

    def create_module(self, spec: "Any") -> None:
        """Leave it to Python to make an empty module."""

    def exec_module(self, empty_module: "Any") -> None:
        """Step aside, so that the patch imports the real module instead."""
        sys.meta_path.remove(self)
        del sys.modules[self.name]
        __import__(self.patch)


def patch_on_import(name: str, patch: str) -> None:
    """Import the module that patches another, once that one is imported."""
    if name in sys.modules:  # An installed package can load it at start-up.
        __import__(patch)
    else:
        # An audit hook would not do: Python 3.15 loads the module afresh.
        sys.meta_path.insert(0, Patcher(name, patch))
