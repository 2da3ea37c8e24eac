"""Pick out the commands that only manage a console.

Another system's shell would complain of them, and the student be blamed. A
line is skipped if each of its parts, between &, | and ;, starts with one of
these commands, in any letter case. It shows a form feed, which is white space,
if a part clears or pauses the screen, and otherwise nothing.
"""

FORM_FEED_COMMANDS = {"cls", "clear", "pause"}
SILENT_COMMANDS = {"title", "color", "mode", "chcp", "timeout", "sleep"}

REDIRECTIONS = ["&>", ">&", "<&"]  # The & of 2>&1 or &>nul parts nothing.
SEPARATORS = "&|;"
CMD_PREFIXES = ["cmd /c", "cmd.exe /c"]


def parts_of(line: str) -> list[str]:
    """Return each part of a line such as "cls && title Lab 3"."""
    for redirection in REDIRECTIONS:
        line = line.replace(redirection, ">")
    for separator in SEPARATORS:
        line = line.replace(separator, "\n")
    return [part for part in line.split("\n") if part.strip()]


def command_in(part: str) -> str:
    """Return a part's first word, after any "cmd /c", in lower case."""
    # On Windows, an @ in front only keeps a command from being echoed.
    part = " ".join(part.lower().split()).lstrip("@ ")
    for prefix in CMD_PREFIXES:
        if part.startswith(prefix):
            part = part.removeprefix(prefix).lstrip("@ \"'")
    word = ""
    for character in part:
        if not (character.isalnum() or character == "_"):
            break
        word += character
    return word


def shown_instead(line: str) -> "bytes | None":
    """Return what a skipped line shows, or None for a line that must run."""
    commands = {command_in(part) for part in parts_of(line)}
    if commands and commands.issubset(FORM_FEED_COMMANDS | SILENT_COMMANDS):
        return b"\f" if commands.intersection(FORM_FEED_COMMANDS) else b""
    return None
