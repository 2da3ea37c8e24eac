"""Where the examples are, and ways to watch the grader's processes."""

import csv
import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import grade
import pytest
from grader.cases import Case, any_screen_names
from grader.process import python
from grader.runner import Run
from grader.solution import standard_for
from grader.submission import grades_of

HERE = Path(__file__).resolve().parent
SUBMISSIONS = HERE / "submissions"
SIX_LINES = HERE / "solutions" / "six_lines" / "bowling.py"
BLANK_LINES = HERE / "solutions" / "blank_lines" / "bowling.py"
OWN_WORDS = SUBMISSIONS / "bowling_scores" / "wording" / "own_words.py"

needs_posix = pytest.mark.skipif(
    sys.platform == "win32",
    reason="Windows has other files, processes and terminals",
)
needs_linux = pytest.mark.skipif(
    sys.platform != "linux", reason="only Linux is known to have it"
)

PATIENCE_SECONDS = 30  # Only a failing test waits this long.

# A tiny assignment: read a number, and print ten times as much.
RIGHT = "print('Score:', int(input('Game: ')) * 10)"

# Grading skips time.sleep(), so a script that must take its time uses this.
WAIT = "__import__('threading').Event().wait"


def signs_in(folder):
    """Return a script that leaves a file, named for its process, there."""
    return f"import os; open({str(folder)!r} + f'/{{os.getpid()}}.pid', 'w')"


def stays(folder):
    """Return a script that signs in to a folder, and then does not end."""
    return f"{signs_in(folder)}; {WAIT}(60)"


def run_showing(screen, status=0, reads=0, limit_passed=None):
    return Run(screen, screen, reads, status, limit_passed)


def grade_on(case_name, file, solution):
    """Return a file's grade on one case of a solution's."""
    script = solution.stem
    together = any_screen_names(script)  # Each one's verdict needs the others.
    names = together if case_name in together else [case_name]
    standards = [standard_for(solution, Case(script, name)) for name in names]
    return grades_of(file, standards)[names.index(case_name)]


def report_of(arguments, capsys):
    """Run the command here. Return its status, and its lines of output."""
    status = grade.main(arguments)
    captured = capsys.readouterr()
    assert captured.err == ""
    return status, captured.out.replace("class\\", "class/").splitlines()


def rows_in(file):
    with open(file, encoding="utf-8-sig", newline="") as opened:
        return list(csv.reader(opened))


def run_tool(*words, folder, **variables):
    """Run grade.py or pytest. Its errors are mixed into its stdout."""
    # A clean environment names no temporary folder. Windows would then fall
    # back on its own, which an ordinary user may not list.
    command = python(*words).with_variables(
        TMPDIR=tempfile.gettempdir(), **variables
    )
    return subprocess.run(
        command.words,
        cwd=folder,
        env=command.variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=PATIENCE_SECONDS,
    )


def run_pytest(*args, folder, **variables):
    # pytest starts sooner if it rewrites no asserts and looks for no plugins.
    words = ["-m", "pytest", "--assert=plain", *args]
    return run_tool(
        *words, folder=folder, PYTEST_DISABLE_PLUGIN_AUTOLOAD="1", **variables
    )


def heed_hang_up():
    """Undo the ignoring of SIGHUP that a child inherits under nohup."""
    signal.signal(signal.SIGHUP, signal.SIG_DFL)


def start_grading(checkout, *paths, wrapper=()):
    """Start the command, with its temporary files in the checkout."""
    command = python("tests/grade.py", "bowling.py", *paths)
    (checkout / "temporary").mkdir()
    command = command.with_variables(TMPDIR=str(checkout / "temporary"))
    return subprocess.Popen(
        [*wrapper, *command.words],
        cwd=checkout,
        env=command.variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=heed_hang_up,
    )


def comes_true(condition):
    """Return whether a condition holds, now or after a wait."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.01)
    return True


def started_scripts(folder):
    """Return the processes that have signed in to a folder."""
    return [int(file.stem) for file in folder.glob("*.pid")]


def has_ended(process_id):
    """Return whether a process is gone, or dead and waiting to be reaped."""
    try:
        os.kill(process_id, 0)  # Signal 0 only asks.
    except ProcessLookupError:
        return True
    try:
        return "zombie" in Path(f"/proc/{process_id}/status").read_text()
    except OSError:
        return False
