"""Run a script on a real terminal, type its answers, and print the screen."""

import os
import sys

from grader import terminal
from grader.cases import answers_in
from grader.process import python

USAGE = "usage: transcript.py SCRIPT [ARGUMENT ...] < ANSWERS"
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
    if not terminal.HAS_TERMINAL:
        sys.exit("transcript.py: pexpect has no terminal on this system")
    answers = answers_in(sys.stdin.buffer)
    try:
        run = terminal.run_on_terminal(python(script, *args), answers)
    except UnicodeError as error:
        sys.exit(f"transcript.py: {error}")
    except KeyboardInterrupt:
        sys.exit(CTRL_C_STATUS)
    if run.status is None:
        text = run.screen[-BYTES_SHOWN_AFTER_A_HANG:].decode(errors="replace")
        sys.exit(f"transcript.py: The script hung. The screen so far:\n{text}")
    sys.stdout.buffer.write(run.screen)
    sys.exit(run.status)


if __name__ == "__main__":
    main()
