"""Fixtures for the tests of the grader."""

import os
import shutil
import textwrap

import grade
import pytest
from grader import cases, process
from grader.cases import ROOT, SCRIPTS
from grader.runner import run_case
from helpers import RIGHT

# A few cases are enough for a copy of the project, and keep its runs short.
CHECKOUT_CASES = ["mike", "one_bowler", "choice_any_case", "strike"]


@pytest.fixture(autouse=True)
def own_signals(monkeypatch):
    """Keep a grade.main() that runs in this process off pytest's signals."""
    monkeypatch.setattr(grade, "interrupt_on_signals", lambda: None)


@pytest.fixture
def low_output_limit(monkeypatch):
    """Let an endless print() stand for a hang, without the wait."""
    monkeypatch.setattr(process, "MAX_OUTPUT_BYTES", 20_000)


@pytest.fixture
def write_script(tmp_path):
    """A function that saves some source as a file, and returns its path."""

    def write(source, name="script.py"):
        file = tmp_path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(textwrap.dedent(source), encoding="utf-8")
        return file

    return write


@pytest.fixture
def make_case(tmp_path, monkeypatch):
    """A function that saves a case of bowling.py in place of the real ones.

    It takes the files' bytes by suffix, as in {".in": b"Mike\\n"}.
    """
    monkeypatch.setattr(cases, "TRANSCRIPTS", tmp_path / "transcripts")
    folder = tmp_path / "transcripts" / "bowling"
    folder.mkdir(parents=True)

    def make(files, name="made"):
        for suffix, content in files.items():
            (folder / f"{name}{suffix}").write_bytes(content)
        return cases.Case("bowling", name)

    return make


@pytest.fixture
def run(write_script, make_case):
    """A function that runs some source on a case, and returns the run."""

    def run_source(source, answers=b"", args=b""):
        case = make_case({".in": answers, ".args": args})
        return run_case(write_script(source), case)

    return run_source


@pytest.fixture
def checkout(tmp_path):
    """A copy of the project, in a folder whose name trips pytest and Python.

    pytest splits a path at "[", and PYTHONPATH splits one at os.pathsep.
    """
    copy = tmp_path / f"CS303E [Fall] 24{os.pathsep}25"
    left_out = shutil.ignore_patterns("test_*", "transcripts")
    shutil.copytree(ROOT / "tests", copy / "tests", ignore=left_out)
    for file in (ROOT / "tests" / "transcripts").glob("*/*"):
        if file.stem in CHECKOUT_CASES:
            folder = copy / file.parent.relative_to(ROOT)
            folder.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, folder)
    shutil.copy(ROOT / "pyproject.toml", copy)
    for script in SCRIPTS:
        shutil.copy(ROOT / f"{script}.py", copy)
    return copy


@pytest.fixture
def classroom(tmp_path, monkeypatch, make_case, write_script):
    """A working folder with a solution, bowling.py, and its one case."""
    monkeypatch.chdir(tmp_path)
    make_case({".in": b"4\n", ".results": b"40\n"})
    write_script(RIGHT, "bowling.py")
