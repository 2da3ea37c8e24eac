"""pytest's --submission option."""

import shutil
from pathlib import Path

import pytest
from grader.cases import ROOT
from helpers import run_pytest
from pytest_options.arguments import script_for, submitted_file
from pytest_options.grading import failure_of


def test_right_file_passes_in_an_awkward_folder(checkout, tmp_path):
    shutil.copy(ROOT / "bowling_scores.py", tmp_path / "Lab4_BowlingScores.py")
    run = run_pytest(
        "tests",
        "--submission=~/Lab4_BowlingScores.py",
        "-k",
        "not choice",
        folder=checkout,
        HOME=str(tmp_path),
        USERPROFILE=str(tmp_path),  # The home folder, on Windows.
    )
    header = "Lab4_BowlingScores.py on the transcripts of bowling_scores.py.\n"
    assert header in run.stdout
    assert "::test_case[one_bowler] PASSED" in run.stdout
    assert "choice_any_case" not in run.stdout
    assert run.returncode == 0


def test_empty_file_fails_even_on_an_empty_transcript(checkout):
    (checkout / "tests/transcripts/bowling/empty.screen").write_bytes(b"")
    (checkout / "a_bowling.py").write_bytes(b"")
    run = run_pytest("--submission", "a_bowling.py", "tests", folder=checkout)
    assert "is empty, so an empty script would pass." in run.stdout
    assert "The output differs.\n--- expected\n" in run.stdout
    assert "= 2 failed in " in run.stdout
    assert run.returncode == 1


@pytest.mark.parametrize(
    "args",
    [
        ["--submission", "bowling.py", "first_frame.py"],
        ["--submission=bowling.py", "--submission=first_frame.py"],
    ],
)
def test_second_file_is_a_usage_error(args, monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    assert pytest.main(["tests", *args]) == pytest.ExitCode.USAGE_ERROR
    assert "python tests/grade.py" in capsys.readouterr().err


@pytest.mark.parametrize(
    "file, paths, message",
    [
        ("tests", [], "tests/grade.py"),
        ("class/*.py", [], "tests/grade.py"),
        ("bowling.py", ["tests", "tests/test_grader"], "tests/grade.py"),
        ("gone_bowling.py", [], "^no such file: gone_bowling.py$"),
    ],
)
def test_anything_but_one_file_is_refused(file, paths, message, monkeypatch):
    monkeypatch.chdir(ROOT)
    with pytest.raises(pytest.UsageError, match=message):
        submitted_file([file], paths)


@pytest.mark.parametrize("path", [".", "tests/"])
def test_path_to_our_tests_is_no_second_file(path, monkeypatch):
    monkeypatch.chdir(ROOT)
    assert submitted_file(["bowling.py"], [path]) == Path("bowling.py")


@pytest.mark.parametrize(
    "name, script",
    [
        ("bowling_scores/doe_Bowling-1.py", "bowling"),
        ("Lab4_BowlingScores.py", "bowling_scores"),
        ("Lab 4 Bowling Scores.py", "bowling_scores"),
        ("FirstFrame.py", "first_frame"),
        ("bowling-first-frame.py", "first_frame"),
    ],
)
def test_script_is_picked_by_the_letters_of_the_name(name, script):
    assert script_for(Path(name)) == script


def test_name_that_fits_no_script_is_refused():
    message = "^lab4.py has none of the names bowling, bowling_scores, first_"
    with pytest.raises(pytest.UsageError, match=message):
        script_for(Path("bowling/lab4.py"))


def test_case_passes_only_on_its_transcript(make_case, write_script):
    case = make_case({".in": b"a\n", ".screen": b"? a\n"})
    assert failure_of(write_script("input('? ')"), case) is None
    wrong = failure_of(write_script("input('? '); input('Bye')"), case)
    assert wrong.startswith("The output differs.")


def test_transcript_may_show_the_end_of_input(make_case, write_script):
    case = make_case({".in": b"a\n", ".screen": b"a\n1\n"})
    script = write_script("import sys; print(len(sys.stdin.readlines()))")
    assert failure_of(script, case) is None
