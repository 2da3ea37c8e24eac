"""How a submission runs."""

import itertools
import os
import signal
import subprocess
import sys
import threading
import time
from unittest.mock import Mock

import pytest
from grader import process, runner
from grader.runner import run_case
from grader.terminal import run_on_terminal
from helpers import WAIT, comes_true, has_ended, needs_linux, needs_posix

# Scripts whose screens depend on when they read, flush or ask about streams.
AWKWARD_SCRIPTS = {
    "prints every prompt before it reads": """
        print("Name: Game: ", end="")
        print(input(), input())
    """,
    "reads with its prompt unflushed": """
        import sys
        print("Name: ", end="")
        sys.stdin.readline()
    """,
    "reads part of a line, and then past the end": """
        import sys
        print(sys.stdin.read(1))
        print(repr(sys.stdin.read()))
    """,
    "mixes its output and its errors": """
        import sys
        print("one")
        print("held back", end="")
        print("two", file=sys.stderr)
    """,
    "leaves its last words to the clean-up": """
        class Lane:
            def __del__(self):
                print("Bye")
        lane: Lane = Lane()
        print(sorted(globals()), type(__builtins__))
    """,
    "asks about its terminal": """
        import os, shutil, sys
        print(sys.stdin.isatty(), sys.stdout.isatty(), os.isatty(0))
        print(os.get_terminal_size(), shutil.get_terminal_size())
    """,
    "asks whether a file is a terminal": """
        import os
        with open(__file__) as file:
            print(os.isatty(file.fileno()))
    """,
    "manages its console": """
        import os, subprocess
        os.system("title Lab 3")
        print("Welcome")
        os.system("clear")
        input("Name: ")
        subprocess.run("cls", shell=True)
        print(os.environ["TERM"])
    """,
    "has another Python read for it": """
        import subprocess, sys
        words = [sys.executable, "-c", "print(input('Name: '))"]
        subprocess.run(words)
        subprocess.run(words, input=b"piped")
        input("Game: ")
    """,
}


@needs_posix
@pytest.mark.parametrize("habit", AWKWARD_SCRIPTS)
def test_screen_is_a_real_terminals(habit, write_script, make_case):
    script = write_script(AWKWARD_SCRIPTS[habit])
    case = make_case({".in": "Zoë\n143\n".encode()})
    real = run_on_terminal(process.python(script), case.answers)
    result = run_case(script, case, last_enter=False)
    assert result.screen == real.screen
    assert result.status == real.status == 0


def test_output_that_is_flushed_at_the_exit_is_shown(run):
    source = """
        import sys
        write = sys.stdout.write
        sys.stdout.write = lambda text: write(text)
        out = open(1, "w", closefd=False)
        print("144 44", file=out)
    """
    assert run(source).screen == b"144 44\n"


def test_runs_as_main_in_its_own_folder_on_80_by_24(run):
    source = """
        import os, sys
        print(__name__, os.listdir().count("script.py"), sys.argv[1:])
        print(*os.get_terminal_size())
    """
    assert run(source, args=b"-v").screen == b"__main__ 1 ['-v']\n80 24\n"


def test_gets_its_answers_then_one_enter_then_the_end(run):
    result = run("import sys; print(list(sys.stdin))", answers=b"a\n\nb\n")
    assert result.printed.strip() == rb"['a\n', '\n', 'b\n', '\n']"
    assert result.reads == 5  # Three answers, the Enter and the end.


def test_answers_are_on_the_screen_but_not_printed(run):
    result = run("input('Game 1'); print(44)", answers=b"143\n")
    assert result.screen == b"Game 1143\n44\n"
    assert result.printed == b"Game 1\n44\n"


def test_its_folder_comes_before_installed_packages(run, write_script):
    write_script("print('its own')", "pytest.py")
    assert run("import pytest").screen == b"its own\n"


def test_warnings_are_off(run):
    assert run("import warnings; warnings.warn('old')").screen == b""


def test_set_prints_alike_on_every_run(run):
    source = "print(set('a perfect game of bowling'))"
    assert run(source).screen == run(source).screen


@pytest.mark.parametrize(
    "printed, shown",
    [
        ("total", "<function total>"),
        ("[map(total, []), total]", "[<map object>, <function total>]"),
        ("'143'.strip", "<built-in method strip of str object>"),
        ("total.__code__", '<code object total, file "./script.py", line 1>'),
        # This one is as Windows writes it.
        ("'<function total at 0x000001F4A2B3C4D0>'", "<function total>"),
        ("'Pins at 0x10 each', total", "Pins at 0x10 each <function total>"),
    ],
)
def test_object_loses_its_address(printed, shown, run):
    result = run(f"def total(): pass\nprint({printed})")
    assert result.screen.decode().replace("\\", "/") == f"{shown}\n"
    assert result.printed == result.screen


def test_graders_environment_is_left_behind(run, monkeypatch):
    monkeypatch.setenv("PYTHONVERBOSE", "1")
    assert run("pass").screen == b""


@pytest.mark.parametrize("user_base", ["", "elsewhere"])
def test_user_keeps_their_name_home_and_packages(
    user_base, run, monkeypatch, tmp_path
):
    for name in ["HOME", "APPDATA", "USERPROFILE", "USERNAME"]:
        monkeypatch.setenv(name, f"their_{name}")
    monkeypatch.setenv("PYTHONUSERBASE", user_base)
    source = (
        "import os, site; "
        "print(ascii(os.environ['USERNAME'])); "
        "print(ascii(os.path.expanduser('~'))); "
        "print(ascii(site.getusersitepackages()))"
    )
    # Each Python has its own place for packages, so ask this one.
    # HOME is a relative path here, and a Python may write a cache under it.
    command = [sys.executable, "-c", source]
    ungraded = subprocess.check_output(command, cwd=tmp_path)
    assert run(source).screen.splitlines() == ungraded.splitlines()


@pytest.mark.parametrize(
    "source",
    [
        pytest.param(
            f"""
            for _ in range(500):
                print(".", flush=True)
                {WAIT}(0.01)
            """,
            id="keeps printing slowly",
        ),
        pytest.param(
            f"""
            import sys
            for _ in range(500):
                sys.stdin.read()
                {WAIT}(0.01)
            """,
            id="keeps reading past the end",
        ),
        pytest.param(
            f"""
            import os
            os.closerange(0, 100)
            {WAIT}(5)
            """,
            id="closes its streams and stays",
        ),
    ],
)
def test_time_limit(source, run, monkeypatch):
    monkeypatch.setattr(process, "MAX_SECONDS", 0.1)
    result = run(source)
    assert result.limit_passed == "passed the time limit"
    assert result.status is None


def test_time_limit_is_5_seconds(run, monkeypatch):
    clock = itertools.count(step=0.125)  # It moves on whenever it is read.
    monkeypatch.setattr(time, "perf_counter", lambda: next(clock))
    monkeypatch.setattr(runner, "LOOK_SECONDS", 0)
    result = run(f"{WAIT}(60)")
    assert result.limit_passed == "passed the time limit"
    assert 5 < next(clock) < 5.5


def seconds_until_hung(outputs, monkeypatch):
    """Watch a stand-in that shows one output a second, and then stays."""
    clock = itertools.count()
    monkeypatch.setattr(time, "perf_counter", lambda: next(clock))
    monkeypatch.setattr(runner, "LOOK_SECONDS", 0)
    reader = Mock()
    reader.read.side_effect = itertools.chain(outputs, itertools.repeat(b""))
    ended = threading.Event()
    try:
        runner.watch(Mock(wait=ended.wait), reader, answer_count=3)
    finally:
        ended.set()
    return reader.read.call_count


def test_second_in_which_it_takes_an_answer_counts(monkeypatch):
    # Otherwise a wait for just the limit would pass it only now and then.
    assert seconds_until_hung([process.READ_MARK], monkeypatch) == 6


def test_pauses_between_prompts_do_not_add_up(monkeypatch):
    four_seconds = [process.READ_MARK, b"", b"", b""]
    outputs = [*four_seconds, *four_seconds, process.READ_MARK]
    assert seconds_until_hung(outputs, monkeypatch) == 4 + 4 + 6


def test_suspending_the_grader_hangs_no_script(run, monkeypatch):
    looks = iter([0])  # Every later look at the clock is a minute after it.
    monkeypatch.setattr(time, "perf_counter", lambda: next(looks, 60))
    assert run("pass").status == 0


def test_long_output_is_read_to_its_end(run, monkeypatch):
    # With so long between looks, the script ends before much has been read.
    monkeypatch.setattr(runner, "LOOK_SECONDS", 1)
    result = run("print('?' * 1_500_000 + 'The end')")
    assert len(result.screen) == 1_500_008
    assert result.screen.endswith(b"?The end\n")


@needs_linux
def test_flood_cannot_fill_the_disk(run):
    source = """
        with open("flood", "wb", buffering=0) as file:
            file.seek(100_000_000)
            file.write(b"?")
    """
    assert run(source).screen.endswith(b"File too large\n")


@needs_linux
def test_memory_limit(run):
    source = """
        for megabytes in [300, 513]:
            bytes(megabytes * 1024 * 1024)
            print(megabytes, "fit")
    """
    screen = run(source).screen
    assert screen.startswith(b"300 fit\nTraceback")
    assert screen.endswith(b"MemoryError\n")


LEAVES_A_CHILD = """
    import signal, subprocess, sys
    signal.signal(signal.SIGHUP, signal.SIG_IGN)
    words = [sys.executable, "-I", "-c", "import time; time.sleep(60)"]
    print(subprocess.Popen(words, start_new_session={apart}).pid)
"""


@needs_posix
def test_leftover_process_is_ended(run):
    result = run(LEAVES_A_CHILD.format(apart=False))
    assert result.status == 0
    assert comes_true(lambda: has_ended(int(result.screen)))


@needs_posix
def test_leftover_process_out_of_reach_is_not_waited_for(run):
    result = run(LEAVES_A_CHILD.format(apart=True))
    os.kill(int(result.screen), signal.SIGKILL)
    assert result.status == 0
