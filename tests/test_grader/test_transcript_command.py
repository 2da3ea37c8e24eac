"""The command tests/transcript.py."""

import codecs
import io
import subprocess
import sys
import time
from typing import NamedTuple
from unittest.mock import Mock

import pexpect
import pytest
import transcript
from grader import process, terminal
from grader.cases import ROOT, Case, as_lines
from grader.process import PipedRun, python, run_piped
from helpers import PATIENCE_SECONDS, needs_posix

pytestmark = needs_posix

COMMAND = ROOT / "tests" / "transcript.py"
USAGE = "usage: transcript.py SCRIPT [ARGUMENT ...] < ANSWERS"


class Ending(NamedTuple):
    stdout: bytes
    code: object  # For sys.exit(): a status, or a message that means status 1.


@pytest.fixture
def run_main(monkeypatch, capsysbinary):
    """A function that runs the command in this process, which is quicker."""

    def run(*args, stdin=b""):
        monkeypatch.setattr(sys, "argv", ["transcript.py", *map(str, args)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        # A KeyboardInterrupt that got through would end pytest itself.
        with pytest.raises(BaseException) as ending:
            transcript.main()
        assert ending.type is SystemExit
        return Ending(capsysbinary.readouterr().out, ending.value.code)

    return run


def test_passes_on_arguments_and_status_and_keeps_every_byte(
    run_main, write_script
):
    source = r"""
        import sys
        print(sys.stdin.isatty(), sys.argv[1:], "\r")
        sys.exit(7)
    """
    ending = run_main(write_script(source), "--help")
    assert ending == Ending(b"True ['--help'] \r\n", code=7)


def test_types_when_the_script_reads_and_at_no_other_time(
    run_main, write_script
):
    source = """
        import sys, time
        print("Not a prompt: ", end="", flush=True)
        time.sleep(0.1)
        input("Name: ")
        sys.stdin.readline()
    """
    ending = run_main(write_script(source), stdin=b"a\nb\nc\n")
    assert ending.stdout == b"Not a prompt: Name: a\nb\n"


def test_answers_may_have_any_line_ends_and_get_no_extra_enter(
    run_main, write_script
):
    script = write_script("import sys; sys.stdin.read()")
    ending = run_main(script, stdin=codecs.BOM_UTF8 + b"a \r\n\rb\nc")
    assert ending == Ending(b"a \n\nb\nc\n", code=0)


def test_only_macos_echo_of_the_end_of_input_is_taken_out(
    run_main, write_script
):
    source = r"""
        import sys
        sys.stdin.read()
        if sys.platform != "darwin":
            print("^D\b\b", end="")  # As its terminal would.
        print("^D\b\b")
    """
    assert run_main(write_script(source)).stdout == b"^D\b\b\n"


def test_help():
    run = run_piped(python(COMMAND, "--help"))
    assert run == PipedRun(f"{USAGE}\n".encode(), stderr=b"", status=0)


def test_missing_pexpect_is_named():
    # -S keeps installed packages out of reach.
    run = run_piped(python("-S", COMMAND, ROOT / "bowling.py"))
    [line] = run.stderr.splitlines()
    assert line.startswith(b"transcript.py: pexpect is missing. Use .venv/")
    assert run.status == 1


def test_no_script(run_main):
    assert run_main() == Ending(b"", USAGE)
    message = "transcript.py: no such script: x.py"
    assert run_main("x.py") == Ending(b"", message)


@pytest.mark.parametrize("saved_as", ["latin-1", "utf-16"])
def test_answers_that_are_not_utf_8_are_refused(saved_as, run_main):
    stdin = "Zoë\n".encode(saved_as)
    message = "transcript.py: the input is not UTF-8. Save it as UTF-8."
    assert run_main(ROOT / "bowling.py", stdin=stdin) == Ending(b"", message)


def test_hang_shows_the_end_of_the_screen(
    run_main, write_script, low_output_limit
):
    ending = run_main(write_script("while True: print('?' * 9999, end='')"))
    message = "transcript.py: The script hung. The screen so far:\n"
    assert ending == Ending(b"", message + "?" * 10_000)


def test_reads_no_answer_until_the_script_does(write_script):
    words = [sys.executable, COMMAND, write_script("pass")]
    with subprocess.Popen(words, stdin=subprocess.PIPE) as command:
        assert command.wait(PATIENCE_SECONDS) == 0


def test_waiting_for_answers_is_no_hang(write_script, monkeypatch):
    real_clock = time.monotonic
    waits = []
    monkeypatch.setattr(time, "monotonic", lambda: real_clock() + sum(waits))

    def slow_answers():
        waits.append(process.MAX_SECONDS + 1)
        yield b"a"
        waits.append(process.MAX_SECONDS + 1)  # The end of input is late too.

    command = python(write_script("import sys; sys.stdin.read()"))
    assert terminal.run_on_terminal(command, slow_answers()).status == 0


def test_callers_own_end_of_input_key_does_not_matter(write_script):
    script = write_script("import sys; print(len(sys.stdin.read()), 'read')")
    line = 'stty eof ^X; "$0" "$1" "$2" < /dev/null'
    args = ["-c", line, sys.executable, str(COMMAND), str(script)]
    with pexpect.spawn("sh", args, timeout=PATIENCE_SECONDS) as shell:
        assert shell.read() == b"0 read\r\n"


def test_ctrl_c_exits_130(run_main, monkeypatch):
    interrupted = Mock(side_effect=KeyboardInterrupt)
    monkeypatch.setattr(terminal, "run_on_terminal", interrupted)
    assert run_main(COMMAND) == Ending(b"", code=130)


def test_works_in_an_awkward_folder(checkout):
    case = Case("bowling", "mike")
    command = python("tests/transcript.py", "bowling.py", folder=checkout)
    run = run_piped(command, as_lines(case.answers))
    assert run == PipedRun(case.screen(), stderr=b"", status=0)


@pytest.mark.parametrize(
    "source",
    [
        "import sys, time\nwhile True: sys.stdin.read(); time.sleep(0.01)",
        "import os, time; os.closerange(0, 100); time.sleep(60)",
    ],
)
def test_time_limit(source, write_script, monkeypatch):
    monkeypatch.setattr(process, "MAX_SECONDS", 0.1)
    run = terminal.run_on_terminal(python(write_script(source)))
    assert run.status is None
