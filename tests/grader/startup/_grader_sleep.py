"""Let a script sleep for effect, at no cost to its time limit.

The clocks are left alone. If they were moved on, subprocess would time out
falsely.
"""

import _thread
import time

TYPE_CHECKING = False  # True for mypy alone. Importing typing is slow.
if TYPE_CHECKING:
    from typing import Any

# This lets other threads run, and keeps a loop of sleeps from using a core.
SHORT_SECONDS = 0.0001
# Python counts nanoseconds in 64 bits, and refuses a longer sleep.
TOO_MANY_SECONDS = 2**63 / 1e9


def is_duration(seconds: "Any") -> bool:
    """Return whether time.sleep() would take this without an error."""
    is_number = isinstance(seconds, float) or hasattr(seconds, "__index__")
    return is_number and bool(0 <= seconds < TOO_MANY_SECONDS)


def shorten_sleeps() -> None:
    """Have time.sleep() return almost at once, in the main thread alone.

    In another thread it may be a timer, which must not go off early.
    """
    really_sleep = time.sleep
    main_thread = _thread.get_ident()

    def sleep(seconds: "Any", /) -> None:
        if _thread.get_ident() == main_thread and is_duration(seconds):
            seconds = min(seconds, SHORT_SECONDS)
        really_sleep(seconds)

    time.sleep = sleep
