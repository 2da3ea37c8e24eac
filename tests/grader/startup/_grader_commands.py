"""Skip the commands that only manage a console."""

import os

TYPE_CHECKING = False  # True for mypy alone. Importing typing is slow.
if TYPE_CHECKING:
    from typing import Any

STDOUT = 1

# Commands that only manage a console. Most of them exist only on Windows.
FORM_FEED_COMMANDS = {"cls", "clear", "pause"}
SILENT_COMMANDS = {"title", "color", "mode", "chcp"}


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
