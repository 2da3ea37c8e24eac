"""Waiting and managing the console cost nothing, and hide nothing."""

import os
import shutil
import time

import pytest
from grader import process
from grader.cases import ROOT, Case
from grader.solution import standard_for
from grader.submission import grades_of
from grader.terminal import run_on_terminal
from helpers import SIX_LINES, needs_posix

needs_tput = pytest.mark.skipif(
    not shutil.which("tput"), reason="this system has no tput"
)

ANY_KEY = """
import termios, tty
settings = termios.tcgetattr(sys.stdin)
tty.setraw(sys.stdin.fileno())
tty.setcbreak(sys.stdin)
sys.stdin.read(1)
termios.tcsetattr(sys.stdin, termios.TCSADRAIN, settings)
termios.tcdrain(sys.stdout)
"""

PROGRESS_BAR = """
end = time.time() + 30
while time.time() < end:
    print("#" * 180, end="\\r")
    time.sleep(0.1)
"""


@pytest.mark.parametrize(
    "last_line, verdict",
    [
        ("time.sleep(30)", "match"),
        ("from time import sleep; sleep(30.5)", "match"),
        ("for letter in range(200): time.sleep(0.05)", "match"),
        pytest.param(PROGRESS_BAR, "wording", id="progress bar"),
        ('os.system("timeout /t 3 >nul")', "match"),
        ('subprocess.run(["sleep", "30"], check=True)', "match"),
        ('subprocess.run("cls", shell=True)', "spacing"),
        ('subprocess.run(["cmd", "/c", "cls"])', "spacing"),
        ('print(os.popen("clear").read(), end="")', "spacing"),
        ('os.system("clear 2>&1")', "spacing"),
        pytest.param('os.system("tput clear")', "spacing", marks=needs_tput),
        pytest.param(
            "import termios; termios.tcflush(sys.stdin, termios.TCIFLUSH)",
            "match",
            marks=needs_posix,
        ),
        pytest.param(ANY_KEY, "spacing", marks=needs_posix, id="any key"),
        ('print("Mike\'s handicap is: 45"); time.sleep(30)', "numbers"),
        ('time.sleep("2")', "crashed"),
        ('subprocess.run(["no_such_program"])', "crashed"),
    ],
)
def test_verdict_on_a_right_script_with_one_more_line(
    last_line, verdict, write_script
):
    imports = "import os, subprocess, sys, time"
    script = write_script(f"{imports}\n{SIX_LINES.read_text()}\n{last_line}")
    standard = standard_for(SIX_LINES, Case("bowling", "mike"))
    [grade] = grades_of(script, [standard])
    assert grade.verdict.label == verdict


def test_frame_may_sleep_before_each_roll(write_script):
    solution = ROOT / "first_frame.py"
    roll = "random.randint("
    assert roll in solution.read_text()
    slowly = f"__import__('time').sleep(2) or {roll}"
    script = write_script(solution.read_text().replace(roll, slowly))
    standard = standard_for(solution, Case("first_frame", "strike"))
    [grade] = grades_of(script, [standard])
    assert grade.verdict.label == "match"


def test_endless_sleeping_is_a_hang(run, monkeypatch):
    monkeypatch.setattr(process, "MAX_SECONDS", 0.2)
    result = run("import time\nwhile True: time.sleep(1)")
    assert result.limit_passed == "passed the time limit"


@pytest.mark.parametrize(
    "seconds", ["'2'", "None", "-1", "float('nan')", "float('inf')", "10**10"]
)
def test_bad_sleep_fails_as_in_python(seconds, run):
    with pytest.raises((TypeError, ValueError, OverflowError)) as error:
        time.sleep(eval(seconds))
    result = run(f"import time; time.sleep({seconds})")
    assert result.screen.decode().endswith(f"{error.exconly()}\n")


def test_time_moves_on_by_what_was_skipped(run):
    source = """
        from time import sleep, time
        start = time()
        sleep(3600)
        sleep(0)
        sleep(1800.5)
        print((time() - start) // 60)
    """
    assert run(source).screen == b"90.0\n"


@pytest.mark.parametrize(
    "function, arguments",
    [
        ("time.sleep", "0.1"),
        ("time.time", ""),
        ("os.system", "'title Lab 3'"),
        ("os.isatty", "1"),
        ("os.get_terminal_size", "1"),
        ("sys.stdout.isatty", ""),
        ("random.seed", "7, 2"),
        pytest.param("termios.tcgetattr", "0", marks=needs_posix),
    ],
)
def test_stand_in_does_not_become_a_method(function, arguments, run):
    source = f"""
        import {function.split(".")[0]}
        class Lane:
            call = {function}
        Lane().call({arguments})
    """
    result = run(source, args=b"--seed 1")
    assert (result.status, result.screen) == (0, b"")


def test_sleep_sets_off_no_timer_and_moves_no_other_clock(run):
    source = """
        import threading, time
        start = time.monotonic()
        timer = threading.Thread(target=time.sleep, args=[60], daemon=True)
        timer.start()
        time.sleep(120)
        timer.join(0.1)
        print(timer.is_alive(), time.monotonic() - start < 60)
    """
    assert run(source).screen == b"True True\n"


@needs_posix
def test_real_terminal_really_waits(write_script):
    source = """
        import time
        start = time.monotonic()
        time.sleep(0.2)
        print(time.monotonic() - start > 0.1)
    """
    command = process.python(write_script(source))
    assert run_on_terminal(command).screen == b"True\n"


WAYS_TO_RUN = [
    "os.system(command)",
    "subprocess.call(command, shell=True, env={'PATH': os.environ['PATH']})",
    "print(os.popen(command).read(), end='', flush=True) or 0",
]


@pytest.mark.parametrize("way", WAYS_TO_RUN)
@pytest.mark.parametrize(
    "commands, shown",
    [
        (["cls", "clear", "PAUSE", "@pause>nul", "cls||clear;"], b"\f"),
        (["cls && title Lab 3", "color 0A & pause"], b"\f"),
        (["cls >nul 2>&1", "cls &>nul", 'CMD.EXE /C "cls & pause"'], b"\f"),
        (["title Lab 3", "COLOR 0A", "mode con: cols=100"], b""),
        (["chcp 65001", "timeout /t 30", "sleep 30", "cmd /c mode 80"], b""),
        (["title Clear to pause"], b""),
        (["echo clear"], b"clear\n"),
    ],
)
def test_console_command_shows_a_form_feed_at_most(way, commands, shown, run):
    source = f"""
        import os, subprocess
        for command in {commands}:
            assert ({way}) == 0
    """
    assert run(source).screen == shown * len(commands)


@pytest.mark.parametrize("way", WAYS_TO_RUN)
@pytest.mark.parametrize(
    "command",
    [
        "title Lab 3 & echo ran",
        "title Lab 3 | echo ran",
        "title Lab 3 2>&1 && echo ran || echo ran",
        pytest.param("sleep 0\necho ran", marks=needs_posix),
        pytest.param("clear; echo ran", marks=needs_posix),
        "cmd /c echo ran",
        "colors ran",
        "clear_scores",
    ],
)
def test_any_other_command_still_runs(way, command, run):
    result = run(f"import os, subprocess; command = {command!r}; {way}")
    assert result.status == 0
    assert result.screen.strip()  # Its output, or the shell's complaint.


def test_command_that_really_ran_keeps_its_status(run):
    source = "import os; print(os.system('exit 3'))"
    assert int(run(source).screen) == os.system("exit 3") != 0


def test_skipped_command_writes_where_the_real_one_would(run):
    source = """
        import os, subprocess
        subprocess.run("cls", stdout=subprocess.DEVNULL)
        print(os.popen("cls").close())  # This closes the pipe unread.
        result = subprocess.run(["clear"], capture_output=True)
        print(result.args, result.stdout)
    """
    assert run(source).screen == b"None\n['clear'] b'\\x0c'\n"


def test_subprocess_is_patched_however_it_is_imported(run):
    source = """
        import importlib
        importlib.import_module("subprocess").run("cls")
    """
    assert run(source).screen == b"\f"


def test_start_up_loads_no_slow_module(run):
    slow = {"re", "typing", "random", "subprocess", "termios"}
    source = f"import sys; print(sorted({slow} & set(sys.modules)))"
    # An installed package may load some of them into every Python.
    ungraded = process.run_piped(process.python("-c", source))
    assert run(source).screen == ungraded.stdout
