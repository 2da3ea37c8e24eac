"""Skip the commands that only manage a console.

Another system's shell would complain of them, and the student be blamed. A
line is skipped if each of its parts, between &, | and ;, starts with one of
these commands, in any letter case. It shows a form feed, which is white space,
if a part clears or pauses the screen, and otherwise nothing.
"""

import os
import sys

TYPE_CHECKING = False  # True for mypy alone. Importing typing is slow.
if TYPE_CHECKING:
    from typing import Any

STDOUT = 1

FORM_FEED_COMMANDS = {"cls", "clear", "pause"}
SILENT_COMMANDS = {"title", "color", "mode", "chcp", "timeout", "sleep"}

SEPARATOR = r"[|;\n]|(?<![<>])&(?!>)"  # The & of 2>&1 or &>nul is none.
# On Windows, an @ in front only keeps a command from being echoed.
FIRST_WORD = r"""[\s@]*(?:cmd(?:\.exe)?\s+/c[\s@"']*)?(\w*)"""

# subprocess starts this in the place of a skipped command, so that the form
# feed goes where the command's output would.
STAND_IN = """
import os
try:
    os.write(1, {shown!r})
except OSError:
    pass  # The script has closed the pipe unread.
"""


def commands_in(line: str) -> set[str]:
    """Return the first word of each part, as in "cls && title Lab 3"."""
    import re

    parts = re.split(SEPARATOR, line.lower())
    return {re.findall(FIRST_WORD, part)[0] for part in parts if part.strip()}


def shown_instead(line: str) -> "bytes | None":
    """Return what a skipped line shows, or None for a line that must run."""
    commands = commands_in(line)
    if commands and commands.issubset(FORM_FEED_COMMANDS | SILENT_COMMANDS):
        return b"\f" if commands.intersection(FORM_FEED_COMMANDS) else b""
    return None


def skip_in_os_system() -> None:
    """Have os.system() run no console command."""
    run_in_shell = os.system

    def system(command: "Any") -> int:
        shown = shown_instead(os.fsdecode(command))
        if shown is None:
            return run_in_shell(command)
        os.write(STDOUT, shown)
        return 0

    os.system = system


def skip_in_subprocess(subprocess: "Any") -> None:
    """Have subprocess, and with it os.popen(), run no console command."""
    start = subprocess.Popen.__init__

    def start_or_skip(
        self: "Any", args: "Any", *others: "Any", **options: "Any"
    ) -> None:
        if isinstance(args, (str, bytes, os.PathLike)):
            line = os.fsdecode(args)
        else:
            args = list(args)
            line = " ".join(map(os.fsdecode, args))
        shown = shown_instead(line)
        if shown is None:
            start(self, args, *others, **options)
            return
        for name in ["shell", "executable", "env"]:
            options.pop(name, None)
        source = STAND_IN.format(shown=shown)
        stand_in = [sys.executable, "-I", "-S", "-c", source]
        start(self, stand_in, *others, **options)
        self.args = args

    subprocess.Popen.__init__ = start_or_skip
