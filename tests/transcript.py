"""Run a script on a real terminal, type its answers, and print the screen."""

import codecs
import io
import os
import signal
import sys
import time
from pathlib import Path

import pexpect

USAGE = "usage: transcript.py SCRIPT [ARGUMENT ...] < ANSWERS"
HAS_TERMINAL = hasattr(pexpect, "spawn")
STARTUP = str(Path(__file__).resolve().parent / "startup")
MARK = b"\x1freading\x1f"  # Written by startup/sitecustomize.py.
MACOS_EOF_ECHO = b"^D\b\b"
UTF16_STARTS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)

# A script has hung if it passes either limit without taking an answer.
TIMEOUT = 5  # Seconds.
MAX_OUTPUT = 2_000_000  # Bytes.

# A clean environment, with strict decoding and no colour in tracebacks.
NEEDED = os.environ.keys() & {"PATH", "LD_LIBRARY_PATH", "SYSTEMROOT"}
ENV = {name: os.environ[name] for name in NEEDED}
ENV.update(PYTHONIOENCODING="utf-8", PYTHON_COLORS="0")


class Screen(io.BytesIO):
    """All that a terminal has shown. Endless output counts as a hang."""

    answered_at = 0

    def write(self, data):
        if self.tell() - self.answered_at > MAX_OUTPUT:
            raise pexpect.TIMEOUT("too much output")
        return super().write(data)


def answers_in(file):
    """Yield a binary file's lines, reading none until it is wanted."""
    # Latin-1 keeps every byte, and text mode splits at LF, CRLF and CR.
    for line in io.TextIOWrapper(file, "latin-1"):
        answer = line.removesuffix("\n").encode("latin-1")
        if answer.startswith(UTF16_STARTS) or b"\0" in answer:
            raise UnicodeError("The answers are UTF-16. Save them as UTF-8.")
        yield answer.removeprefix(codecs.BOM_UTF8)


def spawn(script, args=(), cwd=None, env=ENV):
    """Start a script on a terminal of its own."""
    child = pexpect.spawn(
        sys.executable,
        [str(script), *args],
        cwd=cwd,
        env=env,
        timeout=TIMEOUT,
        # The child of a background job would ignore Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    child.delaybeforesend = None
    child.ptyproc.delayafterclose = 0
    return child


def run_on_terminal(script, answers=(), args=(), cwd=None, env=ENV):
    """Return the screen and the exit status, which is None after a hang."""
    env = {**env, "PYTHONPATH": STARTUP, "TRANSCRIPT_MARK": MARK.decode()}
    child = spawn(script, args, cwd, env)
    screen = child.logfile_read = Screen()
    answers = iter(answers)
    end = time.monotonic() + TIMEOUT
    try:
        while child.expect_exact([pexpect.EOF, MARK], end - time.monotonic()):
            answer = next(answers, None)
            if answer is None:
                child.sendeof()
            else:
                child.sendline(answer)
                end = time.monotonic() + TIMEOUT
                screen.answered_at = screen.tell()
        child.wait()
        status = child.exitstatus
        if status is None:
            status = 128 + child.signalstatus
    except pexpect.TIMEOUT:
        status = None
    finally:
        child.close(force=True)
    shown = screen.getvalue().replace(MARK + MACOS_EOF_ECHO, b"")
    return shown.replace(MARK, b"").replace(b"\r\n", b"\n"), status


def main():
    """Print the screen of the script named on the command line."""
    if len(sys.argv) < 2:
        sys.exit(USAGE)
    script, *args = sys.argv[1:]
    if script == "--help":
        print(USAGE)
        return
    if not os.path.isfile(script):
        sys.exit(f"transcript.py: no such script: {script}")
    if not HAS_TERMINAL:
        sys.exit("transcript.py: pexpect has no terminal on this system")
    answers = answers_in(sys.stdin.buffer)
    try:
        screen, status = run_on_terminal(script, answers, args)
    except UnicodeError as error:
        sys.exit(f"transcript.py: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
    if status is None:
        text = screen[-10_000:].decode(errors="replace")
        sys.exit(f"transcript.py: The script hung. The screen so far:\n{text}")
    sys.stdout.buffer.write(screen)
    sys.exit(status)


if __name__ == "__main__":
    main()
