"""Prepare a script's own process, before the script starts.

Python runs this file when its folder is on PYTHONPATH. The script can import
the modules beside it too, so they have names that no student would choose.
Every run pays about 1% of its time for each module that is imported here.

Once the script has started, its own typing.py or enum.py would be taken for
the standard module. So the code that runs then imports no more than it must.

Each stand-in for a function is an object's method. A plain function would get
an extra argument where a class holds it, as in "class Lane: wait = sleep".
"""

import _warnings
import os
import sys

import _grader_hooks as hooks
from _grader_streams import STDIN, STDOUT, imitate_terminal, mark_reads

# This counts memory that is reserved but never used. Only Linux enforces it.
MAX_MEMORY_BYTES = 512 * 1024 * 1024
# This stops a flood of output from filling the disk if the grader is killed.
MAX_FILE_BYTES = 100_000_000


def set_limit(name: str, max_bytes: int) -> None:
    """Limit one resource of this process, where the system can do that."""
    if sys.platform != "win32":
        import resource

        try:
            resource.setrlimit(getattr(resource, name), (max_bytes, max_bytes))
        except (ValueError, OSError):
            pass  # The system refuses, or has a lower limit already.


def main() -> None:
    """Prepare for the terminal or for the runner, whichever started us."""
    set_limit("RLIMIT_AS", MAX_MEMORY_BYTES)
    # This is PYTHONWARNINGS=ignore, without its slow import of warnings.
    _warnings.filters.insert(0, ("ignore", None, Warning, None, 0))
    # A Python that the script starts comes here too. If it reads or writes
    # a pipe of the script's, that must carry no marks.
    if os.isatty(STDIN):
        mark_reads(show_on=STDIN)
        hooks.skip_console_commands()
    elif os.path.isfile(STDIN) and os.path.isfile(STDOUT):
        mark_reads(show_on=STDOUT)
        set_limit("RLIMIT_FSIZE", MAX_FILE_BYTES)
        imitate_terminal()
        if sys.platform != "win32":
            hooks.patch_on_import("termios", patch="_grader_termios")
        hooks.skip_console_commands()
        hooks.shorten_sleeps()
    if "GRADER_SEED" in os.environ:
        # To import it now would hide a random.py beside the script.
        hooks.patch_on_import("random", patch="_grader_rolls")


main()
