"""Ways to run a script without a terminal."""

import io
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stdout
from pathlib import Path
from subprocess import PIPE, Popen, TimeoutExpired
from unittest.mock import patch

import pytest
import transcript

ROOT = Path(__file__).resolve().parent.parent

needs_terminal = pytest.mark.skipif(
    sys.platform == "win32", reason="pexpect has no terminal on Windows"
)


def send(pipe, data):
    with pipe:
        pipe.write(data)


def receive(pipe):
    """Return a pipe's bytes with LF line ends. Past the limit it blocks."""
    return pipe.read(transcript.MAX_OUTPUT).replace(os.linesep.encode(), b"\n")


def run_piped(script, stdin=b"", args=(), cwd=ROOT, env=transcript.ENV):
    """Return stdout, stderr and the exit status, None after a hang."""
    command = [sys.executable, script, *args]
    pipes = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE}
    child = Popen(command, cwd=cwd, env=env, **pipes)
    with child, ThreadPoolExecutor() as threads:
        threads.submit(send, child.stdin, stdin)
        output = threads.map(receive, [child.stdout, child.stderr])
        try:
            status = child.wait(transcript.TIMEOUT)
        except TimeoutExpired:
            status = None
        finally:
            child.kill()
    return *output, status


def run_main(module, answers=()):
    """Return what main() prints on swapped streams, given its answers."""
    stdin = io.StringIO("".join(f"{answer}\n" for answer in answers))
    with patch("sys.stdin", stdin), redirect_stdout(io.StringIO()) as stdout:
        module.main()
    assert stdin.read() == "", "main() left answers unread"
    return stdout.getvalue()
