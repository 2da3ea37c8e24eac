"""Run a script on a real terminal, type its answers, and print the screen."""

import codecs
import io
import os
import signal
import sys
import time

import pexpect

USAGE = "usage: transcript.py SCRIPT [ARGUMENT ...] < ANSWERS"
PROMPT = rb"[:?] \Z"
TIMEOUT = 5  # Seconds from one answer to the next prompt, or to the end.
HAS_TERMINAL = hasattr(pexpect, "spawn")

# A clean environment that decodes input as strictly as en_US.UTF-8 does.
NEEDED = os.environ.keys() & {"PATH", "LD_LIBRARY_PATH", "SYSTEMROOT"}
ENV = {name: os.environ[name] for name in NEEDED}
ENV["PYTHONIOENCODING"] = "utf-8"


def hung(screen):
    """Return the error for a hang. Endless output is cut to its end."""
    text = screen[-10_000:].decode(errors="replace").replace("\r\n", "\n")
    return TimeoutError(f"The script hung. The screen so far:\n{text}")


def spawn(script, args=()):
    """Start a script on a terminal of its own."""
    child = pexpect.spawn(
        sys.executable,
        [str(script), *args],
        env=ENV,
        timeout=TIMEOUT,
        # The child of a background job would ignore Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    child.delaybeforesend = None
    child.ptyproc.delayafterclose = 0
    return child


def run_on_terminal(script, answers, args=()):
    """Return the screen and the exit status, given a binary file to type."""
    child = spawn(script, args)
    screen = child.logfile_read = io.BytesIO()
    deadline = time.monotonic() + TIMEOUT
    try:
        while child.expect([pexpect.EOF, PROMPT], deadline - time.monotonic()):
            line = answers.readline().removeprefix(codecs.BOM_UTF8)
            if line:
                child.sendline(line.rstrip(b"\r\n"))
                # Pass the echo, which could itself look like a prompt.
                child.expect_exact([b"\n", pexpect.EOF])
                deadline = time.monotonic() + TIMEOUT
            else:
                child.sendeof()
    except pexpect.TIMEOUT:
        raise hung(screen.getvalue()) from None
    finally:
        child.close(force=True)
    status = child.exitstatus
    if status is None:
        status = 128 + child.signalstatus
    return screen.getvalue().replace(b"\r\n", b"\n"), status


def main():
    """Print the screen of the script named on the command line."""
    if len(sys.argv) < 2:
        sys.exit(USAGE)
    script, *args = sys.argv[1:]
    if not os.path.isfile(script):
        sys.exit(f"transcript.py: no such script: {script}")
    if not HAS_TERMINAL:
        sys.exit("transcript.py: pexpect has no terminal on this system")
    try:
        screen, status = run_on_terminal(script, sys.stdin.buffer, args)
    except TimeoutError as error:
        sys.exit(f"transcript.py: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
    sys.stdout.buffer.write(screen)
    sys.exit(status)


if __name__ == "__main__":
    main()
