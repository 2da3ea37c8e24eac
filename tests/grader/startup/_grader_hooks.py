"""Step in when the script starts, sleeps, runs a command or imports a module.

What to do then is in other modules, which most runs never have to load.
"""

import _thread
import os
import sys
import time

TYPE_CHECKING = False  # True for mypy alone. Importing typing is slow.
if TYPE_CHECKING:
    from typing import Any

STDOUT = 1


def shorten_sleeps() -> None:
    """Have time.sleep() return almost at once."""
    really_sleep = time.sleep
    main_thread = _thread.get_ident()

    def sleep(seconds: "Any", /) -> None:
        from _grader_sleep import shortened

        really_sleep(shortened(seconds, _thread.get_ident() == main_thread))

    time.sleep = sleep


def skip_console_commands() -> None:
    """Have neither os.system() nor subprocess run a console command."""
    run_in_shell = os.system

    def system(command: "Any") -> int:
        from _grader_commands import shown_instead

        shown = shown_instead(os.fsdecode(command))
        if shown is None:
            return run_in_shell(command)
        os.write(STDOUT, shown)
        return 0

    os.system = system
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
        from importlib.machinery import ModuleSpec

        return ModuleSpec(name, loader=self)  # type: ignore[arg-type]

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
