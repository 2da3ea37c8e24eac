"""How a submission runs, on a terminal and through a pipe."""

import os
import random
import signal
import sys

import pytest
from grader import limits, pipe
from grader.submission import run_submission
from helpers import comes_true, has_ended
from support import needs_posix

through_a_pipe_only = pytest.mark.parametrize("way", ["pipe"], indirect=True)


@pytest.fixture
def run(way, write_script, make_case):
    """A function that runs some source on a case, and returns the run."""

    def run_source(source, answers=b"", args=b""):
        case = make_case({".in": answers, ".args": args})
        return run_submission(write_script(source), case)

    return run_source


def test_runs_as_main_in_its_own_folder(run, way):
    source = """
        import os, sys
        print(__name__, os.listdir().count("script.py"), sys.argv[1:])
        print(sys.stdin.isatty())
    """
    assert run(source, args=b"-v").screen.decode().splitlines() == [
        "__main__ 1 ['-v']",
        str(way == "terminal"),
    ]


def test_gets_its_answers_then_one_enter_then_the_end(run):
    result = run("import sys; print(list(sys.stdin))", answers=b"a\n\nb\n")
    assert result.printed.strip() == rb"['a\n', '\n', 'b\n', '\n']"
    assert result.reads == 5  # Three answers, the Enter and the end.


def test_only_a_terminal_shows_the_answers(run, way):
    result = run("input('Game 1'); print(44)", answers=b"143\n")
    screens = {"terminal": b"Game 1143\n44\n", "pipe": b"Game 144\n"}
    assert result.screen == screens[way]
    assert result.printed == b"Game 1\n44\n"


def test_errors_keep_their_place_in_the_output(run):
    source = """
        import sys
        print("one")
        print("two", file=sys.stderr)
        print("three")
        sys.exit(7)
    """
    result = run(source)
    assert result.screen == b"one\ntwo\nthree\n"
    assert result.status == 7


def test_warnings_are_off(run):
    assert run("import warnings; warnings.warn('old')").screen == b""


def test_graders_environment_is_left_behind(run, monkeypatch):
    monkeypatch.setenv("PYTHONVERBOSE", "1")
    assert run("pass").screen == b""


@needs_posix
def test_death_by_a_signal_has_a_shells_status(run):
    assert run("import os; os.kill(os.getpid(), 9)").status == 137


@through_a_pipe_only  # A terminal run is seeded by the same code.
def test_generators_with_no_seed_share_the_cases_stream(run):
    source = """
        import random
        print(random.randint(0, 999))
        random.seed()
        print(random.randrange(1000))
        print(random.Random().randint(0, 999))
        generator = random.Random(None)
        generator.seed()
        print(generator.random())
    """
    stream = random.Random(0)
    draws = [stream.randint(0, 999) for _ in range(3)] + [stream.random()]
    result = run(source, args=b"--seed 0")
    assert result.screen.decode().split() == [str(draw) for draw in draws]


@through_a_pipe_only
def test_seed_that_the_script_names_is_kept(run):
    source = """
        import random
        print(random.Random(0).randint(0, 999), random.Random(0).random())
        random.seed(0)
        print(random.randint(0, 999), random.Random(0).random())
    """
    line = f"{random.Random(0).randint(0, 999)} {random.Random(0).random()}"
    result = run(source, args=b"--seed 5")
    assert result.screen.decode().splitlines() == [line, line]


@pytest.mark.parametrize(
    "source",
    [
        pytest.param(
            """
            import time
            for _ in range(500):
                print(".", flush=True)
                time.sleep(0.01)
            """,
            id="keeps printing slowly",
        ),
        pytest.param(
            """
            import sys, time
            for _ in range(500):
                sys.stdin.read()
                time.sleep(0.01)
            """,
            id="keeps reading past the end",
        ),
        pytest.param(
            """
            import os, time
            os.closerange(0, 100)
            time.sleep(5)
            """,
            id="closes its streams and stays",
        ),
    ],
)
def test_time_limit(source, run, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SECONDS", 0.1)
    result = run(source)
    assert result.limit_passed == "passed the time limit"
    assert result.status is None


@through_a_pipe_only
def test_pauses_between_prompts_do_not_add_up(run, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SECONDS", 0.6)
    source = """
        import time
        while input("? "):
            time.sleep(0.17)
    """
    assert run(source, answers=b"a\n" * 4).status == 0


def test_endless_output_is_cut_off_after_2_mb(run):
    result = run("while True: print('?' * 9999)")
    assert result.limit_passed == "passed the output limit"
    assert 1_999_000 < len(result.screen) < 2_100_000


def test_flood_that_ends_by_itself_passes_the_limit_too(run, monkeypatch):
    monkeypatch.setattr(limits, "MAX_OUTPUT_BYTES", 100)
    result = run("import os; os.write(1, b'?' * 101); os._exit(0)")
    assert result.limit_passed == "passed the output limit"


def test_only_a_terminal_counts_output_from_the_last_answer(
    run, way, monkeypatch
):
    monkeypatch.setattr(limits, "MAX_OUTPUT_BYTES", 100)
    result = run("while input('?' * 50): pass", answers=b"a\n" * 5)
    assert result.status == {"terminal": 0, "pipe": None}[way]


@pytest.mark.skipif(sys.platform != "linux", reason="it has no such limit")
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
    import signal, subprocess
    signal.signal(signal.SIGHUP, signal.SIG_IGN)
    print(subprocess.Popen(["sleep", "60"], start_new_session={apart}).pid)
"""


@needs_posix
def test_leftover_process_is_ended(run):
    result = run(LEAVES_A_CHILD.format(apart=False))
    assert result.status == 0
    assert comes_true(lambda: has_ended(int(result.screen)))


@needs_posix
def test_leftover_process_out_of_reach_is_not_waited_for(run, monkeypatch):
    monkeypatch.setattr(pipe, "LAST_OUTPUT_WAIT_SECONDS", 0.1)
    result = run(LEAVES_A_CHILD.format(apart=True))
    os.kill(int(result.screen), signal.SIGKILL)
    assert result.status == 0
