"""Run a script on a case, in the same way on every system.

There is no terminal. The script reads a file of answers, and writes to another
file, where each read leaves a mark. Putting the answers in the place of the
marks gives the screen that a terminal would show.
"""

import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Optional

from grader import process
from grader.cases import ANY_SCREEN, Case, as_lines
from grader.floods import cut_at_limit, without_unfinished_mark
from grader.folders import copy_script, temporary_folder
from grader.machine import check_free_space
from grader.process import READ_MARK, Command, prepared
from grader.scrubbing import without_addresses, without_folders

ENTER = b""  # For a script that ends with "Press Enter to exit".
CHUNK_BYTES = 100_000
LOOK_SECONDS = 0.05  # The limits are checked this often.
LONGEST_GAP_SECONDS = 1  # A longer one means that the grader was suspended.


@dataclass(frozen=True)
class Run:
    """What a script did when it was given its answers."""

    screen: bytes  # What a terminal would show, typed answers included.
    printed: bytes  # The script's own output, with a line end at each read.
    reads: int  # How many times it asked for a line.
    status: Optional[int]  # None if it hung.
    limit_passed: Optional[str]  # Which limit, if it hung.
    # For each of the case's answers that it took, its output since the last.
    before_answers: Sequence[bytes] = ()
    left_out: Sequence[str] = ()  # What it named, but did not get a copy of.


@contextmanager
def started(
    command: Command, answers: list[bytes], stdout: IO[bytes]
) -> Iterator[subprocess.Popen[bytes]]:
    """Give a running script. Afterwards, end it and all that it started."""
    with tempfile.TemporaryFile() as stdin:
        stdin.write(as_lines(answers))
        stdin.seek(0)
        child = subprocess.Popen(
            command.words,
            cwd=command.folder,
            env=command.variables,
            stdin=stdin,
            stdout=stdout,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        try:
            yield child
        finally:
            process.kill_group(child.pid)
            child.kill()  # Windows has no groups.
            child.wait()


def watch(
    child: subprocess.Popen[bytes], reader: IO[bytes], answer_count: int
) -> tuple[bytes, Optional[str]]:
    """Return a script's output at its end, and the limit if it passed one."""
    # Joining this thread returns the moment that the script ends, which
    # child.wait() with a timeout does not.
    waiter = threading.Thread(target=child.wait)
    waiter.start()
    output = b""
    stretches = [output]  # The output before and after each answer taken.
    seconds_since_answer = 0.0
    last_look = time.perf_counter()
    while True:
        process.check_for_stop()
        has_ended = not waiter.is_alive()
        this_look = time.perf_counter()
        reader.seek(len(output))  # Or Wine would stay at the end of file.
        more = reader.read(CHUNK_BYTES)
        if more:
            output += more
            stretches_before = len(stretches)
            # A chunk may end within a mark, which is no text of the script's.
            so_far = without_unfinished_mark(output)
            stretches = so_far.split(READ_MARK, maxsplit=answer_count)
            if len(stretches) > stretches_before:
                seconds_since_answer = 0
        # The gap in which it took the answer counts too, so that a wait as
        # long as the limit always passes it.
        seconds_since_answer += min(this_look - last_look, LONGEST_GAP_SECONDS)
        last_look = this_look
        longest_stretch = max(len(stretch) for stretch in stretches)
        limit = process.limit_passed(seconds_since_answer, longest_stretch)
        if limit:
            return process.with_lf_ends(cut_at_limit(stretches)), limit
        is_all_read = len(more) < CHUNK_BYTES
        if has_ended and is_all_read:
            return process.with_lf_ends(output), None
        if is_all_read:
            waiter.join(LOOK_SECONDS)


def screen_of(output: bytes, answers: list[bytes]) -> bytes:
    """Return marked output with each answer where the script read it."""
    for answer in answers:
        output = output.replace(READ_MARK, answer + b"\n", 1)
    return output.replace(READ_MARK, b"")  # The end of input shows nothing.


def command_for(copy: Path, case: Case) -> Command:
    """Return the command that runs the copy of a file on a case."""
    args = [] if case.takes_any_screen else case.args
    command = process.python(copy, *args, folder=copy.parent)
    seed = case.seed()
    if seed is None:
        return command
    # No handout asks for --seed, so the rolls are fixed from outside.
    return command.with_variables(GRADER_SEED=str(seed))


def run_case(file: Path, case: Case, *, last_enter: bool = True) -> Run:
    """Run a copy of a file on a case."""
    check_free_space()
    answers = [*case.answers, ENTER] if last_enter else case.answers
    name = case.name.removeprefix(ANY_SCREEN)
    # What the script saves in ".." lands in this folder.
    with temporary_folder() as above:
        output_file = above / f"{name}.output"
        copy = copy_script(file, above / name)
        with (
            prepared(command_for(copy.file, case)) as command,
            open(output_file, "wb") as writer,
            open(output_file, "rb", buffering=0) as reader,
            started(command, answers, writer) as child,
        ):
            output, limit = watch(child, reader, len(answers))
    output = without_addresses(without_folders(output, copy.file.parent))
    status = child.returncode
    if status < 0:
        status = process.status_after_signal(-status)
    *before_answers, _ = output.split(READ_MARK, maxsplit=len(case.answers))
    return Run(
        screen=screen_of(output, answers),
        printed=output.replace(READ_MARK, b"\n"),
        reads=output.count(READ_MARK),
        status=None if limit else status,
        limit_passed=limit,
        before_answers=before_answers,
        left_out=copy.left_out,
    )
