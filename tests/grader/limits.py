"""When a running script is stopped."""

import ctypes

# A script has hung if it passes either of these without taking an answer.
MAX_SECONDS: float = 5
MAX_OUTPUT_BYTES = 2_000_000

MAX_MEMORY_BYTES = 512 * 1024 * 1024

TOO_SLOW = "passed the time limit"
TOO_MUCH_OUTPUT = "passed the output limit"

# Set to end every run early. workers.py puts a flag here that all of its
# processes share.
stop_request = ctypes.c_bool(False)


class LimitError(Exception):
    """The script has hung. The message says which limit it passed."""


class StoppedError(Exception):
    """The run was given up, because nobody wants its result any more."""


def check(seconds: float, output_bytes: int) -> None:
    """Raise an error if a script that has used this much must stop."""
    if stop_request.value:
        raise StoppedError
    if output_bytes > MAX_OUTPUT_BYTES:
        raise LimitError(TOO_MUCH_OUTPUT)
    if seconds > MAX_SECONDS:
        raise LimitError(TOO_SLOW)
