"""The ways that autograders run a script, other than a pipe or a terminal."""

import importlib
import io
import random
import runpy
import sys
from unittest.mock import patch

import pytest
from cases import SAMPLES, SCRIPTS, Case
from support import ROOT

pytestmark = pytest.mark.parametrize("script", SCRIPTS)


def act_as_grader(script, monkeypatch):
    """Patch input, fix the rolls, and return the screen to expect."""
    case = Case(script, SAMPLES[script])
    answers = iter(case.answers)

    def type_answer(prompt):
        answer = next(answers).decode()
        print(prompt + answer)
        return int(answer) if answer.isdigit() else answer

    monkeypatch.setattr("builtins.input", type_answer)
    monkeypatch.setattr(sys, "argv", ["grader", "-q", "tests"])
    random.seed(481)
    return case.screen.decode()


def test_import_is_silent(script, capsys):
    runpy.run_path(str(ROOT / f"{script}.py"), run_name="Submission")
    assert capsys.readouterr() == ("", "")


def test_main_needs_no_command_line(script, monkeypatch, capsys):
    module = importlib.import_module(script)  # Before input is patched.
    screen = act_as_grader(script, monkeypatch)
    with patch("sys.argv", None):
        assert module.main() is None
    assert capsys.readouterr() == (screen, "")


def test_runpy_with_the_graders_arguments(script, monkeypatch, capsys):
    screen = act_as_grader(script, monkeypatch)
    runpy.run_path(str(ROOT / f"{script}.py"), run_name="__main__")
    warning = "Ignoring unknown arguments: -q tests\n"
    stderr = warning if script == "first_frame" else ""
    assert capsys.readouterr() == (screen, stderr)


def test_pasted_below_other_code_with_swapped_streams(script, monkeypatch):
    screen = act_as_grader(script, monkeypatch)
    for stream in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, stream, io.StringIO())
    source = (ROOT / f"{script}.py").read_bytes()
    exec(b"import io\n" + source, {"__name__": "__main__"})
    assert sys.stdout.getvalue() == screen
