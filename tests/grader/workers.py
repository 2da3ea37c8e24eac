"""Grade the files of a class on all cores.

The workers are processes, as forking a terminal from threads is unsafe. They
are asked to stop and never killed, so that each ends its own script first.
"""

import ctypes
import multiprocessing
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Optional

from grader import limits
from grader.roster import Entry
from grader.verdicts import Grade, Standard, Verdict, grade_file

# A forked worker is ready for Ctrl-C from its first instant.
START_METHOD = "spawn" if sys.platform == "win32" else "fork"


def stop_on_ctrl_c(stop_request: ctypes.c_bool) -> None:
    """Have this process heed a shared stop request, and Ctrl-C make one."""

    def request_stop(signal_number: int, frame: object) -> None:
        stop_request.value = True

    limits.stop_request = stop_request
    signal.signal(signal.SIGINT, request_stop)


def grade_entry(entry: Entry, standards: list[Standard]) -> Optional[Grade]:
    """Return an entry's grade, or None if it is skipped."""
    if limits.stop_request.value:
        raise limits.StoppedError
    if entry.is_skipped:
        return None
    if entry.unreadable:
        return Grade(Verdict.CRASHED, f"cannot be read: {entry.unreadable}")
    try:
        return grade_file(entry.path, standards)
    except OSError as error:  # Its folder has gone since, say.
        return Grade(Verdict.CRASHED, f"cannot be run: {error}")


@contextmanager
def grades_of(
    roster: list[Entry], standards: list[Standard]
) -> Iterator[Iterator[Optional[Grade]]]:
    """Give the grades in order, each as soon as it is known.

    After Ctrl-C, asking for the next grade raises limits.StoppedError.
    """
    usual_request = limits.stop_request
    usual_handler = signal.getsignal(signal.SIGINT)
    context = multiprocessing.get_context(START_METHOD)
    stop_request = context.RawValue(ctypes.c_bool, False)
    stop_on_ctrl_c(stop_request)
    pool = context.Pool(
        processes=min(multiprocessing.cpu_count(), len(roster)),
        initializer=stop_on_ctrl_c,
        initargs=[stop_request],
    )
    try:
        yield pool.imap(partial(grade_entry, standards=standards), roster)
    finally:
        stop_request.value = True
        pool.close()
        pool.join()
        limits.stop_request = usual_request
        signal.signal(signal.SIGINT, usual_handler)
