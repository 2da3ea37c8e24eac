"""pytest's --record option."""

import shutil

import pytest
from grader.cases import ROOT
from grader.recorder import RecordingError, record
from helpers import run_pytest

OLD_FILES = {
    ".in": b"4\n\n",  # The second answer is blank.
    ".results": b"40\n",
    ".screen": b"old screen\n",
    ".out": b"old stdout\n",
}


def files_in(folder):
    return {file: file.read_bytes() for file in folder.rglob("*.*")}


def test_records_all_three_scripts_and_keeps_a_failed_case(checkout):
    transcripts = checkout / "tests" / "transcripts"
    (transcripts / "bowling/crash.in").write_bytes(b"Ana\nabc\n")
    (transcripts / "bowling/crash.screen").write_bytes(b"old screen\n")
    (transcripts / "bowling/any_screen").mkdir()  # It is passed over.
    (transcripts / "bowling/any_screen/ana.in").write_bytes(b"Ana\n1\n2\n3\n")
    expected = files_in(transcripts)
    (transcripts / "bowling/mike.screen").write_bytes(b"")
    (transcripts / "bowling/mike.out").write_bytes(b"old stdout\n")
    (transcripts / "bowling_scores/one_bowler.screen").unlink()
    (transcripts / "bowling_scores/one_bowler.out").unlink()
    (transcripts / "first_frame/strike.screen").unlink()
    (checkout / "tests" / "test_other.py").write_text("def test(): 1 / 0")

    run = run_pytest("tests", "--record", folder=checkout)

    assert files_in(transcripts) == expected
    assert "bowling.py crashed on crash: ValueError" in run.stdout
    assert "= 1 failed, 4 passed in " in run.stdout
    assert run.returncode == 1


def test_case_that_does_not_fit_is_told_what_to_edit(checkout):
    mike = checkout / "tests" / "transcripts" / "bowling" / "mike"
    mike.with_suffix(".results").write_bytes(b"144 50\n")
    run = run_pytest("tests", "--record", "-k", "mike", folder=checkout)
    assert (
        "bowling.py lacks the results of mike: 144 50; if your handout "
        f"differs, edit {mike}.results or {mike}.in, or delete the case\n"
    ) in run.stdout


@pytest.mark.parametrize(
    "source, problem",
    [
        ("input(); print(40)", "left answers of made unread"),
        ("input(); input(); input(); print(40)", "asked for more answers"),
        # The rest are sound on a terminal, and fail only when piped.
        ("input(); input(); print(40, file=sys.stderr)", "wrote to stderr"),
        ("input(); input(); print(40); exit(is_piped)", "status 1"),
        ("input(); input(); is_piped or print(40)", "and printed nothing"),
    ],
)
def test_unsound_run_writes_nothing(source, problem, make_case, write_script):
    case = make_case(OLD_FILES)
    script = write_script(
        f"import sys; is_piped = not sys.stdin.isatty()\n{source}"
    )
    with pytest.raises(RecordingError, match=problem):
        record(script, case)
    for suffix, content in OLD_FILES.items():
        assert case.file(suffix).read_bytes() == content


def test_submission_is_never_recorded(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    # --collect-only keeps the transcripts safe, should the refusal be lost.
    args = ["tests", "--record", "--submission=bowling.py", "--collect-only"]
    assert pytest.main(args) == pytest.ExitCode.USAGE_ERROR
    assert "do not go together" in capsys.readouterr().err


@pytest.mark.parametrize("script", ["my/bowling.py", "bowling.py", "my"])
def test_script_is_refused_and_nothing_is_written(script, checkout):
    (checkout / "my").mkdir()
    shutil.copy(checkout / "bowling.py", checkout / "my")
    transcripts = checkout / "tests" / "transcripts"
    (transcripts / "bowling/mike.screen").write_bytes(b"old screen\n")
    before = files_in(transcripts)
    run = run_pytest("tests", "--record", script, folder=checkout)
    assert "--record takes no script" in run.stdout
    assert run.returncode == pytest.ExitCode.USAGE_ERROR
    assert files_in(transcripts) == before
