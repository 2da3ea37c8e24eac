"""Run a script on a real terminal, and type an answer each time it reads.

This serves transcript.py and the tests of our scripts. Grading never uses it.
"""

from __future__ import annotations

import os
import select
import signal
import sys
import time
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Optional

from grader import process
from grader.process import READ_MARK, Command

try:
    import pexpect
except ModuleNotFoundError:
    HAS_TERMINAL = False
else:
    HAS_TERMINAL = sys.platform != "win32"

MACOS_EOF_ECHO = b"^D\b\b"  # Linux echoes nothing for the end of input.
CHUNK_BYTES = 65_536
OUTPUT_WAIT_SECONDS = 0.05  # The limits are checked at least this often.
EXIT_WAIT_SECONDS = 0.0005


@dataclass(frozen=True)
class TerminalRun:
    """What the terminal showed, and how the script ended."""

    screen: bytes
    status: Optional[int]  # None if it hung.


def spawn(command: Command) -> pexpect.spawn[bytes]:
    """Start a command on a terminal of its own."""

    def set_up_child() -> None:
        # The child of a background job would ignore Ctrl-C.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        # Not pexpect's cwd, whose error would never reach this process.
        if command.folder is not None:
            os.chdir(command.folder)

    program, *args = command.words
    child: pexpect.spawn[bytes] = pexpect.spawn(
        program,
        args,
        env=command.variables,
        timeout=process.MAX_SECONDS,
        preexec_fn=set_up_child,
    )
    # Nothing is typed before the script is ready, so no delay is needed.
    child.delaybeforesend = None
    # Closing would sleep for 0.1 s, which is longer than a whole run takes.
    # That setting belongs to ptyproc, the object that pexpect wraps.
    child.ptyproc.delayafterclose = 0  # type: ignore[attr-defined]
    return child


class Session:
    """A script on a terminal, with all that was shown and typed so far."""

    def __init__(self, command: Command, answers: Iterable[bytes]) -> None:
        self.answers = iter(answers)
        self.input_has_ended = False
        self.shown = bytearray()
        self.answered_up_to = 0  # Marks before here have had their reply.
        self.restart_limits()
        self.child = spawn(command)

    def restart_limits(self) -> None:
        """Count time and output from now."""
        self.limits_start_time = time.monotonic()
        self.limits_start_size = len(self.shown)

    def has_hung(self) -> bool:
        """Return whether the script has passed a limit."""
        seconds = time.monotonic() - self.limits_start_time
        output_bytes = len(self.shown) - self.limits_start_size
        return process.limit_passed(seconds, output_bytes) is not None

    def collect_output(self, wait_seconds: float) -> bool:
        """Add any new output to what was shown. Return whether any came."""
        # pexpect's own reading takes a closed terminal for an ended script,
        # and then waits for that script with no limit.
        terminal = self.child.child_fd
        ready, _, _ = select.select([terminal], [], [], wait_seconds)
        if not ready:
            return False
        try:
            output = os.read(terminal, CHUNK_BYTES)
        except OSError:  # This is how Linux says that the terminal is closed.
            output = b""
        self.shown += output
        return len(output) > 0

    def reply_to_reads(self) -> None:
        """Reply once to each read mark that has had no reply."""
        while (mark := self.shown.find(READ_MARK, self.answered_up_to)) >= 0:
            self.answered_up_to = mark + len(READ_MARK)
            self.reply()

    def reply(self) -> None:
        """Type the next answer, or the end of input if there is none."""
        if not self.input_has_ended:
            answer = next(self.answers, None)
            # The wait for that answer was none of the script's doing.
            self.restart_limits()
            if answer is not None:
                self.child.sendline(answer)
                return
            self.input_has_ended = True
        # Not sendeof(), which sends the key of the grader's own terminal.
        self.child.sendcontrol("d")

    def run_to_the_end(self) -> Optional[int]:
        """Answer the script to its end. Return its status, or None if hung."""
        while self.child.isalive():
            if not self.collect_output(OUTPUT_WAIT_SECONDS):
                time.sleep(EXIT_WAIT_SECONDS)  # It may be about to exit.
            if self.has_hung():
                return None
            self.reply_to_reads()
        # A process that it left behind may hold the terminal open, so take
        # the output that is there, and wait for no more.
        while self.collect_output(wait_seconds=0):
            if self.has_hung():
                return None
        if self.child.signalstatus is not None:
            return process.status_after_signal(self.child.signalstatus)
        return self.child.exitstatus

    def close(self) -> None:
        """End the script and what it started, and close the terminal."""
        if self.child.pid is not None:
            process.kill_group(self.child.pid)
        self.child.close(force=True)

    def screen(self) -> bytes:
        """Return what was shown, without the marks and the terminal's CRs."""
        shown = bytes(self.shown).replace(b"\r\n", b"\n")
        shown = shown.replace(READ_MARK + MACOS_EOF_ECHO, READ_MARK)
        return shown.replace(READ_MARK, b"")


def run_on_terminal(
    command: Command, answers: Iterable[bytes] = ()
) -> TerminalRun:
    """Run a Python command. After its answers, it gets the end of input."""
    with process.prepared(command) as prepared_command:
        session = Session(prepared_command, answers)
        try:
            status = session.run_to_the_end()
        finally:
            session.close()
    return TerminalRun(session.screen(), status)
