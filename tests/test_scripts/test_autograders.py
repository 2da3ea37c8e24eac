"""The ways that autograders run a script, other than a pipe or a terminal."""

import importlib
import io
import random
import runpy
import sys
from unittest.mock import patch

import pytest
from driver import answers_of, sample_case
from grader.cases import ROOT, SCRIPTS, as_lines

pytestmark = pytest.mark.parametrize("script", SCRIPTS)


@pytest.fixture
def case(script, monkeypatch):
    """The sample case, with a grader's command line and its rolls fixed."""
    case = sample_case(script)
    monkeypatch.setattr(sys, "argv", ["grader", "-q", "tests"])
    if case.seed() is not None:
        random.seed(case.seed())
    return case


def patched_input(case):
    """Stand in for input(): echo each answer, and give scores as numbers."""
    answers = iter(answers_of(case))

    def type_answer(prompt):
        answer = next(answers)
        print(prompt + answer)
        return int(answer) if answer.isdigit() else answer

    return patch("builtins.input", type_answer)


@pytest.mark.parametrize("module_name", ["Submission", "submission"])
def test_import_is_silent(script, module_name, capsys):
    runpy.run_path(str(ROOT / f"{script}.py"), run_name=module_name)
    captured = capsys.readouterr()
    assert captured.out == ""
    assert captured.err == ""


def test_main_needs_no_command_line(script, case, capsys):
    module = importlib.import_module(script)  # Before input is patched.
    with patched_input(case), patch("sys.argv", None):
        assert module.main() is None
    captured = capsys.readouterr()
    assert captured.out == case.screen().decode()
    assert captured.err == ""


def test_runpy_with_the_graders_arguments(script, case, capsys):
    with patched_input(case):
        runpy.run_path(str(ROOT / f"{script}.py"), run_name="__main__")
    captured = capsys.readouterr()
    assert captured.out == case.screen().decode()
    warning = "Ignoring unknown arguments: -q tests\n"
    assert captured.err == (warning if script == "first_frame" else "")


def test_pasted_below_other_code_with_swapped_streams(
    script, case, monkeypatch
):
    stdin = io.StringIO(as_lines(case.answers).decode())
    monkeypatch.setattr(sys, "stdin", stdin)
    monkeypatch.setattr(sys, "stdout", io.StringIO())
    monkeypatch.setattr(sys, "stderr", io.StringIO())
    source = (ROOT / f"{script}.py").read_bytes()
    exec(b"import io\n" + source, {"__name__": "__main__"})
    assert sys.stdout.getvalue() == case.stdout().decode()
