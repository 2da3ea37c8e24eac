"""The cases in transcripts/, and how a run is compared with one."""

import difflib
import io
import shlex
from pathlib import Path

import pytest
from transcript import answers_in

TRANSCRIPTS = Path(__file__).resolve().parent / "transcripts"
SCRIPTS = ["bowling", "bowling_scores", "first_frame"]
SAMPLES = dict(zip(SCRIPTS, ["mike", "one_bowler", "strike"]))


class Case:
    """The files of one transcript."""

    def __init__(self, script, name):
        self.stem = TRANSCRIPTS / script / name
        self.answers = list(answers_in(io.BytesIO(self.optional(".in"))))
        self.stdin = b"".join(answer + b"\n" for answer in self.answers)
        self.args = shlex.split(self.optional(".args").decode())
        self.screen = self.file(".screen").read_bytes()
        reads = self.file(".in").exists() or self.file(".out").exists()
        self.stdout = self.file(".out").read_bytes() if reads else self.screen

    def file(self, suffix):
        return Path(f"{self.stem}{suffix}")

    def optional(self, suffix):
        file = self.file(suffix)
        return file.read_bytes() if file.exists() else b""


def case_names(script):
    """Any one file names a case, so a transcript that lacks a file fails."""
    suffixes = (".in", ".args", ".screen", ".out")
    files = (TRANSCRIPTS / script).glob("*")
    return sorted({file.stem for file in files if file.suffix in suffixes})


def quoted(lines):
    return [repr(line.decode(errors="surrogateescape")) for line in lines]


def assert_same(actual, expected, status=0):
    """Fail with a short diff, unless the bytes match and the status is 0."""
    if actual == expected and status == 0:
        return
    problems = {0: "The output differs.", None: "The script hung."}
    problem = problems.get(status, f"The exit status is {status}.")
    # Of a flood, keep the start, and the end, where a traceback would be.
    room = len(expected) + 10_000
    actual = actual[:room] + actual[room:][-10_000:]
    old, new = expected.splitlines(True), actual.splitlines(True)
    if len(new) > len(old) + 20:
        new[len(old) + 5 : -15] = [b"[lines left out]"]
    width = max(map(len, old), default=0) + 200
    old, new = quoted(old), quoted(line[:width] for line in new)
    diff = difflib.unified_diff(old, new, "expected", "actual", lineterm="")
    pytest.fail("\n".join([problem, *diff]), pytrace=False)
