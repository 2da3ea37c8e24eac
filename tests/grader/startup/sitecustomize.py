"""Prepare a script's own process, before the script starts.

Python runs this file when its folder is on PYTHONPATH. It imports little,
because every run pays for that.

A script can go around the streams that are set up here. Answers that it reads
through open(0) do not show on the screen, and hang transcript.py. If it opens
/dev/stdout or /dev/stderr for writing, it can lose its earlier output.
"""

import io
import os
import sys

TYPE_CHECKING = False  # True for mypy alone. Importing typing is slow.
if TYPE_CHECKING:
    from typing import Any

STDIN = 0
STDOUT = 1
TERMINAL_SIZE = os.terminal_size((80, 24))

# This counts memory that is reserved but never used. Only Linux enforces it.
MAX_MEMORY_BYTES = 512 * 1024 * 1024
# This stops a flood of output from filling the disk if the grader is killed.
MAX_FILE_BYTES = 100_000_000

# Commands that only manage a console. Most of them exist only on Windows.
FORM_FEED_COMMANDS = {"cls", "clear", "pause"}
SILENT_COMMANDS = {"title", "color", "mode", "chcp"}


class MarkedInput(io.FileIO):
    """Standard input, a line at a time, with a mark shown before each."""

    def __init__(self, show_on: int) -> None:
        # input() reads through sys.stdin only if that is not descriptor 0.
        super().__init__(os.dup(STDIN))
        self.unmarked = io.FileIO(self.fileno(), closefd=False)
        self.mark = os.environ["GRADER_READ_MARK"].encode()
        self.show_on = os.dup(show_on)

    # FileIO's own versions of these two would go around readinto().
    read = io.RawIOBase.read  # type: ignore[assignment]
    readall = io.RawIOBase.readall

    def readinto(self, buffer: "Any") -> int:
        """Show the mark, then put the next line into the buffer."""
        os.write(self.show_on, self.mark)
        line = self.unmarked.readline(len(buffer))
        buffer[: len(line)] = line
        return len(line)


def mark_reads(show_on: int) -> None:
    """Put a MarkedInput in the place of standard input."""
    marked = io.BufferedReader(MarkedInput(show_on))
    sys.stdin = io.TextIOWrapper(marked, "utf-8")
    sys.__stdin__ = sys.stdin  # type: ignore[misc]


def set_limit(name: str, max_bytes: int) -> None:
    """Limit one resource of this process, where the system can do that."""
    if sys.platform != "win32":
        import resource

        try:
            resource.setrlimit(getattr(resource, name), (max_bytes, max_bytes))
        except (ValueError, OSError):
            pass  # The system refuses, or has a lower limit already.


def imitate_terminal() -> None:
    """Make the standard streams, which are files, act as a terminal's."""
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    streams = [sys.stdin, sys.stdout, sys.stderr]
    for stream in streams:
        stream.isatty = lambda: True  # type: ignore[method-assign]
    descriptors = {STDIN} | {stream.fileno() for stream in streams}
    os.isatty = lambda descriptor: descriptor in descriptors
    os.get_terminal_size = lambda descriptor=STDOUT: TERMINAL_SIZE


def commands_in(line: str) -> set[str]:
    """Return the first word of each part, as in "cls && title Lab 3"."""
    import re

    # On Windows, an @ in front only keeps a command from being echoed.
    parts = [part.strip("@ \t\n") for part in re.split("[&|;]", line.lower())]
    return {re.split(r"\W", part)[0] for part in parts if part}


def skip_console_commands() -> None:
    """Have os.system() run no line that only manages a console.

    Another system's shell would complain, and the student be blamed. Each part
    of such a line, between &, | and ;, starts with a console command, in any
    letter case. The line shows a form feed, which is white space, if a part
    clears or pauses the screen, and otherwise nothing.
    """
    run_in_shell = os.system

    def system(command: "Any") -> int:
        commands = commands_in(os.fsdecode(command))
        if not commands.issubset(FORM_FEED_COMMANDS | SILENT_COMMANDS):
            return run_in_shell(command)
        if commands.intersection(FORM_FEED_COMMANDS):
            os.write(STDOUT, b"\f")
        return 0

    os.system = system


def put_standard_library_first(event: str, details: object) -> None:
    """Import from the script's folder only what the standard library lacks.

    This waits for the event of the script's start. Only then has Python put
    the folder first, in a spelling that on macOS may not be the one typed.
    """
    if event != "cpython.run_file":
        return
    folder = sys.path[0]
    # Python now finds nothing there, but it can still search the folder
    # under another spelling.
    sys.path_importer_cache[folder] = None
    sys.path.append(os.path.join(folder, ""))
    # Installed packages stay behind it, since our own scripts may be there.
    sys.path.sort(key=lambda entry: entry.endswith("-packages"))


def fix_rolls(seed: int) -> None:
    """Seed random, and keep a script that names no seed on that stream."""
    import random

    reseed = random.seed

    def seed_if_given(a: "Any" = None, version: int = 2) -> None:
        """Act as random.seed(), but do nothing without a seed."""
        if a is not None:
            reseed(a, version)

    class SharedRandom(random.Random):
        """A generator that draws from the module's, until it gets a seed."""

        has_own_seed = False

        def seed(self, a: "Any" = None, version: int = 2) -> None:
            if a is not None:
                self.has_own_seed = True
                super().seed(a, version)

        # Every other method of a generator draws through these two.

        def getrandbits(self, bits: int) -> int:
            if self.has_own_seed:
                return super().getrandbits(bits)
            return random.getrandbits(bits)

        def random(self) -> float:
            if self.has_own_seed:
                return super().random()
            return random.random()

    random.seed(seed)
    random.seed = seed_if_given
    random.Random = SharedRandom  # type: ignore[misc]


def main() -> None:
    """Prepare for the terminal or for the runner, whichever started us."""
    set_limit("RLIMIT_AS", MAX_MEMORY_BYTES)
    # A Python that the script starts comes here too. If it reads or writes
    # a pipe of the script's, that must carry no marks.
    if os.isatty(STDIN):
        mark_reads(show_on=STDIN)
        skip_console_commands()
    elif os.path.isfile(STDIN) and os.path.isfile(STDOUT):
        mark_reads(show_on=STDOUT)
        set_limit("RLIMIT_FSIZE", MAX_FILE_BYTES)
        imitate_terminal()
        skip_console_commands()
        sys.addaudithook(put_standard_library_first)
    if "GRADER_SEED" in os.environ:
        fix_rolls(int(os.environ["GRADER_SEED"]))


main()
