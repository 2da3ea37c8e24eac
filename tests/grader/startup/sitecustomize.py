"""Prepare a script's own process, before the script starts.

Python runs this file when its folder is on PYTHONPATH. The script can import
the modules beside it too, so they have names that no student would choose.
They import little, because every run pays for that.
"""

import os
import sys

from _grader_commands import skip_in_os_system, skip_in_subprocess
from _grader_imports import patch_on_import, put_standard_library_first
from _grader_limits import limit_files, limit_memory
from _grader_reads import mark_reads
from _grader_sleep import shorten_sleeps
from _grader_terminal import STDIN, STDOUT, imitate_terminal, imitate_termios


def skip_console_commands() -> None:
    """Skip them in whichever way the script runs them."""
    skip_in_os_system()
    patch_on_import("subprocess", skip_in_subprocess)


def main() -> None:
    """Prepare for the terminal or for the runner, whichever started us."""
    limit_memory()
    if "GRADER_SEED" in os.environ:
        from _grader_rolls import fix_rolls

        fix_rolls(int(os.environ["GRADER_SEED"]))
    # A Python that the script starts comes here too. If it reads or writes
    # a pipe of the script's, that must carry no marks.
    if os.isatty(STDIN):
        mark_reads(show_on=STDIN)
        skip_console_commands()
    elif os.path.isfile(STDIN) and os.path.isfile(STDOUT):
        mark_reads(show_on=STDOUT)
        limit_files()
        imitate_terminal()
        patch_on_import("termios", imitate_termios)
        shorten_sleeps()
        skip_console_commands()
        sys.addaudithook(put_standard_library_first)


main()
