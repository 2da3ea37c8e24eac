"""Run a script on a real terminal, and type an answer each time it reads.

This serves transcript.py and the tests of our scripts. Grading never uses it.
"""

from __future__ import annotations

import os
import select
import signal
import time
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain
from typing import Optional

import pexpect

from grader import process
from grader.floods import without_unfinished_mark
from grader.process import READ_MARK, Command

# Not sendeof(), which sends the key of the grader's own terminal.
CTRL_D = b"\x04"
MACOS_EOF_ECHO = b"^D\b\b"  # Linux echoes nothing for the end of input.
CHUNK_BYTES = 65_536
WAIT_SECONDS = 0.05  # The limits are checked at least this often.


@dataclass(frozen=True)
class TerminalRun:
    """What the terminal showed, and how the script ended."""

    screen: bytes
    status: Optional[int]  # None if it hung.


def heed_ctrl_c() -> None:
    """Undo the ignoring of Ctrl-C that a background job's child inherits."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def spawn(command: Command) -> pexpect.spawn[bytes]:
    """Start a command on a terminal of its own."""
    program, *args = command.words
    child: pexpect.spawn[bytes] = pexpect.spawn(
        program,
        args,
        env=command.variables,
        timeout=process.MAX_SECONDS,
        cwd=command.folder,
        preexec_fn=heed_ctrl_c,
    )
    # Nothing is typed before the script is ready, so no delay is needed.
    child.delaybeforesend = None
    # Closing would sleep for 0.1 s, which is longer than a whole run takes.
    # That setting belongs to ptyproc, the object that pexpect wraps.
    child.ptyproc.delayafterclose = 0  # type: ignore[attr-defined]
    return child


def next_output(child: pexpect.spawn[bytes]) -> bytes:
    """Return what the terminal shows next, or nothing after a short wait."""
    # pexpect's own reading takes a closed terminal for an ended script, and
    # then waits for that script with no limit.
    ready, _, _ = select.select([child.child_fd], [], [], WAIT_SECONDS)
    try:
        return os.read(child.child_fd, CHUNK_BYTES) if ready else b""
    except OSError:  # This is how Linux says that the terminal is closed.
        return b""


def converse(
    child: pexpect.spawn[bytes], answers: Iterable[bytes]
) -> tuple[bytes, Optional[int]]:
    """Answer a script to its end. Return its marked output and its status."""
    replies = chain((answer + b"\n" for answer in answers), [CTRL_D])
    shown = b""
    reads_answered = 0
    start_time, start_size = time.monotonic(), 0
    while True:
        has_ended = not child.isalive()
        output = next_output(child)
        shown += output
        seconds = time.monotonic() - start_time
        if process.limit_passed(seconds, len(shown) - start_size):
            return without_unfinished_mark(shown), None
        if has_ended and not output:
            break
        while reads_answered < shown.count(READ_MARK):
            reads_answered += 1
            reply = next(replies, None)
            if reply is None:  # Reading past the end restarts no limit.
                child.send(CTRL_D)
            else:
                child.send(reply)
                start_time, start_size = time.monotonic(), len(shown)
    if child.signalstatus is not None:
        return shown, process.status_after_signal(child.signalstatus)
    return shown, child.exitstatus


def run_on_terminal(
    command: Command, answers: Iterable[bytes] = ()
) -> TerminalRun:
    """Run a Python command. After its answers, it gets the end of input."""
    with process.prepared(command) as prepared_command:
        child = spawn(prepared_command)
        try:
            shown, status = converse(child, answers)
        finally:
            if child.pid is not None:
                process.kill_group(child.pid)
            child.close(force=True)
    shown = shown.replace(b"\r\n", b"\n")
    shown = shown.replace(READ_MARK + MACOS_EOF_ECHO, READ_MARK)
    return TerminalRun(shown.replace(READ_MARK, b""), status)
