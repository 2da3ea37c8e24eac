"""Run a script through pipes, which every system has.

This is not subprocess.run(), which keeps endless output in memory, has one
time limit for the whole run, and waits for any process that the script left
holding a pipe. Threads do the reading, as Windows cannot select() on a pipe.
"""

import os
import subprocess
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import IO, Optional

from grader import limits
from grader.answers import as_lines
from grader.preparation import READ_MARK, prepared
from grader.process import Command, Run, kill_group, status_after_signal

CHUNK_BYTES = 65_536
POLL_SECONDS = 0.002
LAST_OUTPUT_WAIT_SECONDS = 0.5  # In case a leftover process holds a pipe.


@dataclass(frozen=True)
class PipedRun:
    """What a command wrote, with LF line ends, and how it ended."""

    stdout: bytes
    stderr: bytes
    status: Optional[int]  # None if it hung.
    limit_passed: Optional[str] = None  # Which limit, if it hung.


class Collector(threading.Thread):
    """Reads a pipe until it closes, or its output passes the limit."""

    def __init__(self, pipe: Optional[IO[bytes]]) -> None:
        super().__init__(daemon=True)
        self.pipe = pipe
        self.output = bytearray()
        self.last_output_time = time.monotonic()
        self.start()

    def run(self) -> None:
        """Collect the output."""
        if self.pipe is None:  # Merged into stdout, stderr has no pipe.
            return
        with self.pipe:
            while chunk := self.pipe.read(CHUNK_BYTES):
                self.output += chunk
                self.last_output_time = time.monotonic()
                if len(self.output) > limits.MAX_OUTPUT_BYTES:
                    break

    def text(self) -> bytes:
        """Return the output, with this system's line ends made LF."""
        return bytes(self.output).replace(os.linesep.encode(), b"\n")


def send(pipe: IO[bytes], stdin: bytes) -> None:
    """Write to a pipe and close it. The script need not read it all."""
    with suppress(OSError), pipe:
        pipe.write(stdin)


def check_limits(collectors: list[Collector]) -> None:
    """Raise an error if the script must stop."""
    last_output_time = max(each.last_output_time for each in collectors)
    limits.check(
        seconds=time.monotonic() - last_output_time,
        output_bytes=sum(len(each.output) for each in collectors),
    )


def run_piped(
    command: Command, stdin: bytes = b"", *, merge_stderr: bool = False
) -> PipedRun:
    """Run a command just as it is, with these bytes as its input."""
    # Overall, it gets as long as a terminal could allow for these answers.
    overall_seconds = limits.MAX_SECONDS * (len(stdin.splitlines()) + 1)
    deadline = time.monotonic() + overall_seconds
    child = subprocess.Popen(
        command.words,
        cwd=command.folder,
        env=command.variables,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT if merge_stderr else subprocess.PIPE,
        bufsize=0,
        start_new_session=True,  # This gives kill_group() a group.
    )
    stdout = Collector(child.stdout)
    stderr = Collector(child.stderr)
    threading.Thread(
        target=send, args=(child.stdin, stdin), daemon=True
    ).start()
    try:
        status = wait_for(child, [stdout, stderr], deadline)
    except limits.LimitError as limit:
        return PipedRun(stdout.text(), stderr.text(), None, str(limit))
    return PipedRun(stdout.text(), stderr.text(), status)


def wait_for(
    child: "subprocess.Popen[bytes]",
    collectors: list[Collector],
    deadline: float,
) -> int:
    """Return a child's status, once it and what it started have ended."""
    try:
        while child.poll() is None:
            check_limits(collectors)
            if time.monotonic() > deadline:
                raise limits.LimitError(limits.TOO_SLOW)
            time.sleep(POLL_SECONDS)
    finally:
        kill_group(child.pid)
        child.kill()  # Windows has no groups.
        child.wait()
        for collector in collectors:
            collector.join(LAST_OUTPUT_WAIT_SECONDS)
    # A flood can end the script, by the closed pipe, before it is noticed.
    output_bytes = sum(len(each.output) for each in collectors)
    limits.check(seconds=0, output_bytes=output_bytes)
    if child.returncode < 0:
        return status_after_signal(-child.returncode)
    return child.returncode


def run_through_pipe(command: Command, answers: Iterable[bytes] = ()) -> Run:
    """Run a Python command as run_on_terminal() does, but with no echo."""
    # Unbuffered, so that output, errors and marks arrive in their order.
    command = command.with_variables(GRADER_PIPE="yes", PYTHONUNBUFFERED="1")
    with prepared(command) as prepared_command:
        run = run_piped(prepared_command, as_lines(answers), merge_stderr=True)
    return Run(
        screen=run.stdout.replace(READ_MARK, b""),
        printed=run.stdout.replace(READ_MARK, b"\n"),
        reads=run.stdout.count(READ_MARK),
        status=run.status,
        limit_passed=run.limit_passed,
    )
