"""Ways to run a script without a terminal, and to compare what it shows."""

import difflib
import io
import os
import subprocess
import sys
from contextlib import redirect_stdout
from pathlib import Path
from unittest.mock import patch

import pytest
import transcript

ROOT = Path(__file__).resolve().parent.parent
TRANSCRIPTS = ROOT / "tests" / "transcripts"
SCRIPTS = ["bowling", "bowling_scores", "first_frame"]

needs_terminal = pytest.mark.skipif(
    not transcript.HAS_TERMINAL, reason="pexpect has no terminal here"
)


def recorded(name):
    """Return the bytes of a transcript file, such as bowling/mike.in."""
    return (TRANSCRIPTS / name).read_bytes()


def run_piped(script, answers=b"", args=(), cwd=None):
    """Return a script's stdout, stderr and exit status, through pipes."""
    try:
        run = subprocess.run(
            [sys.executable, script, *args],
            input=answers,
            capture_output=True,
            cwd=cwd or ROOT,
            env=transcript.ENV,
            timeout=transcript.TIMEOUT,
        )
    except subprocess.TimeoutExpired as error:
        raise transcript.hung(error.stdout or b"") from None
    newline = os.linesep.encode()  # Changes nothing, except on Windows.
    stdout = run.stdout.replace(newline, b"\n")
    stderr = run.stderr.replace(newline, b"\n")
    return stdout, stderr, run.returncode


def run_main(module, answers=()):
    """Return what main() prints on swapped streams, given its answers."""
    stdin = io.StringIO("".join(f"{answer}\n" for answer in answers))
    with patch("sys.stdin", stdin), redirect_stdout(io.StringIO()) as stdout:
        module.main()
    assert stdin.read() == "", "main() left answers unread"
    return stdout.getvalue()


def assert_same(actual, expected):
    """Fail with a unified diff whose quoted lines show every blank."""
    if actual != expected:
        old = [repr(line)[1:] for line in expected.splitlines(keepends=True)]
        new = [repr(line)[1:] for line in actual.splitlines(keepends=True)]
        diff = difflib.unified_diff(
            old, new, "expected", "actual", lineterm=""
        )
        pytest.fail("\n".join(diff), pytrace=False)
