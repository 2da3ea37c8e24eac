"""The ways that autograders run a script, other than a pipe or a terminal."""

import importlib
import random
import runpy
import sys
from unittest.mock import patch

import pytest
from cases import SCRIPTS, recorded
from support import ROOT

CASES = {
    "bowling": "bowling/mike",
    "bowling_scores": "bowling_scores/bad_entries",
    "first_frame": "first_frame/strike",
}


@pytest.fixture
def grader(script, monkeypatch):
    """Act as a grader's program would, and return the expected stdout."""
    case = CASES[script]
    importlib.import_module(script)  # So it cannot keep the patched input.
    answers = []
    if script != "first_frame":
        answers = recorded(f"{case}.in").decode().splitlines()

    def type_answer(prompt):
        print(prompt + answers[0])
        return answers.pop(0)

    monkeypatch.setattr("builtins.input", type_answer)
    monkeypatch.setattr(sys, "argv", ["grader", "-q", "tests"])
    random.seed(481)
    return recorded(f"{case}.screen").decode()


def run_as_main(script):
    runpy.run_path(str(ROOT / f"{script}.py"), run_name="__main__")


@pytest.mark.parametrize("script", SCRIPTS)
def test_import_is_silent(script, capsys):
    for name in (script, "Submission"):
        runpy.run_path(str(ROOT / f"{script}.py"), run_name=name)
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize("script", SCRIPTS)
def test_main_runs_once_without_the_command_line(script, grader, capsys):
    with patch("sys.argv", None):
        assert importlib.import_module(script).main() is None
    assert capsys.readouterr() == (grader, "")


@pytest.mark.parametrize("script", SCRIPTS)
def test_runpy_with_the_graders_arguments(script, grader, capsys):
    run_as_main(script)
    warning = "Ignoring unknown arguments: -q tests\n"
    stderr = warning if script == "first_frame" else ""
    assert capsys.readouterr() == (grader, stderr)


@pytest.mark.parametrize("script", SCRIPTS)
def test_pasted_below_code_that_swaps_the_streams(script, grader):
    pasted = (
        "import io, sys\n"
        "sys.stdin, sys.stderr = io.StringIO(), io.StringIO()\n"
        "sys.stdout = io.StringIO()\n"
    )
    source = (ROOT / f"{script}.py").read_text(encoding="utf-8")
    with patch("sys.stdin"), patch("sys.stdout"), patch("sys.stderr"):
        exec(pasted + source, {"__name__": "__main__"})
        assert sys.stdout.getvalue() == grader


@pytest.mark.parametrize(
    "script, answers",
    [
        ("bowling", ["Ana", "1", "2"]),
        ("bowling_scores", ["abc", "1", "2", "3", "4", "5", "6", "?", "y"]),
    ],
)
def test_ctrl_c_at_every_prompt(script, answers, capsys):
    def typing(count):
        yield from answers[:count]
        print("^C", end="")
        raise KeyboardInterrupt

    for count in range(len(answers) + 1):
        with patch("builtins.input", side_effect=typing(count)):
            with pytest.raises((SystemExit, KeyboardInterrupt)) as ended:
                run_as_main(script)
        assert ended.value.args == (130,)
        stdout, stderr = capsys.readouterr()
        assert stdout.endswith("^C\n")
        assert stderr == ""
