"""Work on all cores, and stop cleanly on a signal."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import TypeVar

from grader.process import status_after_signal, stop_request

Result = TypeVar("Result")

WAKE_SECONDS = 0.1  # Windows notices no Ctrl-C during a wait.

signals_received: list[int] = []


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, SIGTERM or SIGHUP has arrived."""

    def __init__(self, signal_number: int) -> None:
        self.status = status_after_signal(signal_number)


def interrupt(number: int, frame: object) -> None:
    """Raise an exception for the first signal that arrives."""
    if not signals_received:  # A second one would cut the clean-up short.
        signals_received.append(number)
        raise Interrupted(number)


def interrupt_on_signals() -> None:
    """Have SIGTERM and SIGHUP raise an exception, as Ctrl-C does.

    A script in a session of its own gets none of the grader's signals, so
    the grader must live long enough to end it.
    """
    numbers = [signal.SIGINT, signal.SIGTERM]
    if sys.platform != "win32":
        is_under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        if not is_under_nohup:
            numbers.append(signal.SIGHUP)
    for number in numbers:
        signal.signal(number, interrupt)


def usable_cores() -> int:
    """Return how many cores this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def workers() -> Iterator[ThreadPoolExecutor]:
    """Give a thread for each core. Afterwards, end any run still going."""
    pool = ThreadPoolExecutor(usable_cores())
    try:
        yield pool
    finally:
        stop_request.set()
        pool.shutdown(cancel_futures=True)
        # After a signal the request stands: the pool does not wait for a
        # thread that it was just starting, which may not have seen it yet.
        if not signals_received:
            stop_request.clear()


def result_of(job: Future[Result]) -> Result:
    """Wait for a worker's job, and return its result."""
    while not job.done():
        wait([job], timeout=WAKE_SECONDS)
    return job.result()


def on_a_worker(task: Callable[[], Result]) -> Result:
    """Do a task that runs scripts on another thread, and return its result.

    A signal raises its exception in the main thread. If that thread were
    just starting a script, nothing would be left to end it.
    """
    with workers() as pool:
        return result_of(pool.submit(task))
