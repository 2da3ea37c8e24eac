"""The terminal driver as a command, and how the tests report a failure."""

import codecs
import io
import subprocess
import sys
from unittest.mock import Mock

import pytest
import transcript
from support import ROOT, assert_same, needs_terminal, recorded, run_piped

DRIVER = "tests/transcript.py"


@pytest.fixture
def script(tmp_path):
    return tmp_path / "script.py"


@needs_terminal
def test_types_answers_saved_on_windows():
    answers = recorded("bowling/mike.in").replace(b"\n", b"\r\n")
    result = run_piped(DRIVER, codecs.BOM_UTF8 + answers, ["bowling.py"])
    assert result == (recorded("bowling/mike.screen"), b"", 0)


@needs_terminal
def test_passes_arguments_and_leaves_its_own_input_alone():
    with subprocess.Popen(
        [sys.executable, DRIVER, "first_frame.py", "--seed", "481"],
        stdin=subprocess.PIPE,  # Stays open, so a read would never return.
        stdout=subprocess.PIPE,
        cwd=ROOT,
    ) as driver:
        assert driver.wait(transcript.TIMEOUT) == 0
        assert driver.stdout.read() == recorded("first_frame/strike.screen")


@needs_terminal
@pytest.mark.parametrize(
    "source, screen, status",
    [
        ("print('a \\r'); raise SystemExit(7)", b"a \r\n", 7),
        ("import os; os.kill(os.getpid(), 9)", b"", 137),
    ],
)
def test_keeps_the_bytes_and_the_status(script, source, screen, status):
    script.write_text(source)
    assert run_piped(DRIVER, args=[script]) == (screen, b"", status)


@pytest.mark.parametrize(
    "args, error",
    [
        (["lost.py"], b"transcript.py: no such script: lost.py\n"),
        ([], b"usage: transcript.py SCRIPT [ARGUMENT ...] < ANSWERS\n"),
    ],
)
def test_a_missing_script_gets_one_line(args, error):
    assert run_piped(DRIVER, args=args) == (b"", error, 1)


@needs_terminal
@pytest.mark.parametrize(
    "source",
    [
        "input('so far')",
        "while True:\n try: input('so far: ')\n except EOFError: pass",
    ],
    ids=["no prompt", "asks for ever"],
)
def test_a_hang_on_a_terminal_shows_the_screen(script, source, monkeypatch):
    monkeypatch.setattr(transcript, "TIMEOUT", 0.7)
    script.write_text(source)
    monkeypatch.setattr(sys, "argv", [DRIVER, str(script)])
    monkeypatch.setattr(sys, "stdin", Mock(buffer=io.BytesIO()))
    with pytest.raises(SystemExit, match="screen so far:\n.*so far"):
        transcript.main()


@needs_terminal
def test_ctrl_c_while_waiting_for_an_answer(monkeypatch):
    stdin = Mock()
    stdin.buffer.readline.side_effect = KeyboardInterrupt
    monkeypatch.setattr(sys, "argv", [DRIVER, str(ROOT / "bowling.py")])
    monkeypatch.setattr(sys, "stdin", stdin)
    with pytest.raises((SystemExit, KeyboardInterrupt), match="^130$"):
        transcript.main()


def test_a_hang_in_a_pipe_shows_the_screen(script, monkeypatch):
    monkeypatch.setattr(transcript, "TIMEOUT", 0.7)
    script.write_text("import time; print('a', flush=True); time.sleep(60)")
    with pytest.raises(TimeoutError, match="screen so far:\na\n"):
        run_piped(script)


def test_a_mismatch_shows_a_trailing_space():
    with pytest.raises(pytest.fail.Exception) as failure:
        assert_same(b"one\ntwo \n", b"one\ntwo\n")
    assert str(failure.value).splitlines() == [
        "--- expected",
        "+++ actual",
        "@@ -1,2 +1,2 @@",
        r" 'one\n'",
        r"-'two\n'",
        r"+'two \n'",
    ]
