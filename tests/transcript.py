"""Run a script on a real terminal, type its answers, and print the screen."""

import io
import os
import sys
from importlib.util import find_spec

from grader.process import python

USAGE = "usage: transcript.py SCRIPT [ARGUMENT ...] < ANSWERS"
NO_PEXPECT = (
    "pexpect is missing. Use .venv/bin/python, "
    "which the test command in README.md sets up."
)
CTRL_C_STATUS = 130
BYTES_SHOWN_AFTER_A_HANG = 10_000


def main() -> None:
    """Print the screen of the script named on the command line."""
    if len(sys.argv) < 2:
        sys.exit(USAGE)
    script, *args = sys.argv[1:]
    if script == "--help":
        print(USAGE)
        return
    if not os.path.isfile(script):
        sys.exit(f"transcript.py: no such script: {script}")
    if os.name == "nt":
        sys.exit("transcript.py: pexpect has no terminal on Windows")
    if find_spec("pexpect") is None:
        sys.exit(f"transcript.py: {NO_PEXPECT}")
    from grader.terminal import run_on_terminal  # This imports pexpect.

    # No answer is read until the script wants it.
    lines = io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig")
    answers = (line.removesuffix("\n").encode() for line in lines)
    try:
        run = run_on_terminal(python(script, *args), answers)
    except UnicodeError:
        sys.exit("transcript.py: the input is not UTF-8. Save it as UTF-8.")
    except KeyboardInterrupt:
        sys.exit(CTRL_C_STATUS)
    if run.status is None:
        text = run.screen[-BYTES_SHOWN_AFTER_A_HANG:].decode(errors="replace")
        sys.exit(f"transcript.py: The script hung. The screen so far:\n{text}")
    sys.stdout.buffer.write(run.screen)
    sys.exit(run.status)


if __name__ == "__main__":
    main()
