"""The command tests/transcript.py."""

import codecs
import sys
from subprocess import PIPE, Popen
from unittest.mock import Mock

import pytest
import transcript
from support import needs_terminal, run_piped

pytestmark = needs_terminal
COMMAND = transcript.__file__
USAGE = b"usage: transcript.py SCRIPT [ARGUMENT ...] < ANSWERS\n"
UTF16 = b"transcript.py: The answers are UTF-16. Save them as UTF-8.\n"
# Off macOS, a script imitates the way that macOS echoes the end of input.
ECHO = "" if sys.platform == "darwin" else "^D\b\b"
RUNS = [
    # A script, the screen when its answers are a and b, and the status.
    ("print('1: ', end='', flush=True); time.sleep(0.1); print()", "1: \n", 0),
    ("input('?'); sys.stdin.readline()", "?a\nb\n", 0),
    ("print(sys.stdin.read().split())", "a\nb\n['a', 'b']\n", 0),
    ("print(sys.stdin.isatty(), sys.argv[1:])", "True ['--help']\n", 0),
    ("print('a \\r'); sys.exit(7)", "a \r\n", 7),
    ("os.kill(os.getpid(), 9)", "", 137),
    (f"sys.stdin.read(); print('{ECHO}^D\b\b')", "a\nb\n^D\b\b\n", 0),
]


@pytest.fixture
def script(tmp_path):
    return tmp_path / "script.py"


@pytest.mark.parametrize("source, screen, status", RUNS)
def test_screen_and_status(script, source, screen, status):
    script.write_text(f"import os, sys, time; {source}")
    result = run_piped(COMMAND, b"a\nb\n", [script, "--help"])
    assert result == (screen.encode(), b"", status)


def test_answers_with_any_line_ends(script):
    script.write_text("import sys; sys.stdin.read()")
    result = run_piped(COMMAND, codecs.BOM_UTF8 + b"a \r\n\rb\nc", [script])
    assert result == (b"a \n\nb\nc\n", b"", 0)


@pytest.mark.parametrize(
    "stdin, args, result",
    [
        (b"", ["--help"], (USAGE, b"", 0)),
        (b"", [], (b"", USAGE, 1)),
        (b"", ["x.py"], (b"", b"transcript.py: no such script: x.py\n", 1)),
        ("李娜".encode("utf-16"), ["bowling.py"], (b"", UTF16, 1)),
        ("Ana".encode("utf-16-be"), ["bowling.py"], (b"", UTF16, 1)),
    ],
)
def test_one_line_messages(stdin, args, result):
    assert run_piped(COMMAND, stdin, args) == result


def test_reads_no_answer_until_the_script_does(script):
    script.touch()
    with Popen([sys.executable, COMMAND, script], stdin=PIPE) as command:
        assert command.wait(transcript.TIMEOUT) == 0


def test_limits_count_from_the_last_answer(script, monkeypatch):
    monkeypatch.setattr(transcript, "TIMEOUT", 0.9)
    monkeypatch.setattr(transcript, "MAX_OUTPUT", 100)
    script.write_text("import time\nwhile input('?' * 50): time.sleep(0.2)")
    assert transcript.run_on_terminal(script, [b"a"] * 5 + [b""])[1] == 0
    script.write_text("print('?' * 50_000)")
    assert transcript.run_on_terminal(script)[1] is None


@pytest.mark.parametrize(
    "run, message",
    [
        (Mock(return_value=(b"a", None)), "hung. The screen so far:\na$"),
        (Mock(side_effect=KeyboardInterrupt), "^130$"),
    ],
)
def test_hang_and_ctrl_c(run, message, monkeypatch):
    monkeypatch.setattr(transcript, "run_on_terminal", run)
    monkeypatch.setattr(sys, "argv", [COMMAND, COMMAND])
    with pytest.raises((SystemExit, KeyboardInterrupt), match=message):
        transcript.main()
