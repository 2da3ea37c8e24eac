"""Let a script sleep for effect, at no cost to its time limit.

The clocks are left alone. If they were moved on, subprocess would time out
falsely.
"""

TYPE_CHECKING = False  # True for mypy alone.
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


def shortened(seconds: "Any", is_main: bool) -> "Any":
    """Return what to give the real time.sleep() in the place of this."""
    # In another thread, a sleep may be a timer, which must not go off early.
    if is_main and is_duration(seconds):
        return min(seconds, SHORT_SECONDS)
    return seconds
