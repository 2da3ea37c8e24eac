"""Pick out the commands that only manage a console.

Another system's shell would complain of them, and the student be blamed. A
line is skipped if each of its parts, between &, | and ;, starts with one of
these commands, in any letter case. It shows a form feed, which is white space,
if a part clears or pauses the screen, and otherwise nothing.
"""

import re
from typing import Optional

FORM_FEED_COMMANDS = {"cls", "clear", "pause"}
SILENT_COMMANDS = {"title", "color", "mode", "chcp", "timeout", "sleep"}

SEPARATOR = r"[|;\n]|(?<![<>])&(?!>)"  # The & of 2>&1 or &>nul is none.
# On Windows, an @ in front only keeps a command from being echoed.
FIRST_WORD = r"""[\s@]*(?:cmd(?:\.exe)?\s+/c[\s@"']*)?(\w*)"""


def commands_in(line: str) -> set[str]:
    """Return the first word of each part, as in "cls && title Lab 3"."""
    parts = re.split(SEPARATOR, line.lower())
    return {re.findall(FIRST_WORD, part)[0] for part in parts if part.strip()}


def shown_instead(line: str) -> Optional[bytes]:
    """Return what a skipped line shows, or None for a line that must run."""
    commands = commands_in(line)
    if commands and commands.issubset(FORM_FEED_COMMANDS | SILENT_COMMANDS):
        return b"\f" if commands.intersection(FORM_FEED_COMMANDS) else b""
    return None
