"""Our scripts against every transcript, and the README against its three."""

import re
import shutil

import pytest
from driver import (
    needs_terminal,
    run_on_plain_terminal,
    sample_case,
)
from grader.cases import ROOT, SCRIPTS, Case, as_lines, case_names
from grader.diffs import mismatch
from grader.process import python, run_piped
from grader.recorder import screen_to_keep
from grader.results import has_results
from grader.runner import run_case

CASES = [(script, name) for script in SCRIPTS for name in case_names(script)]

# In a console block: the command after "$ python", then what it shows.
README_SAMPLE = re.compile(
    r"^\$ python (?P<command>[^\n]*)\n(?P<screen>.*?)^```",
    re.DOTALL | re.MULTILINE,
)


def assert_same(expected, actual, status=0):
    failure = mismatch(expected, actual, status)
    if failure:
        pytest.fail(failure, pytrace=False)


@needs_terminal
@pytest.mark.parametrize("script, name", CASES)
def test_on_a_terminal(script, name):
    case = Case(script, name)
    run = run_on_plain_terminal(case)
    assert_same(case.screen(), run.screen, run.status)


@needs_terminal
def test_case_whose_input_ends_early_passes_as_it_is_recorded():
    case = sample_case("bowling_scores")
    case.answers.pop()  # Its N.
    recorded = screen_to_keep(ROOT / "bowling_scores.py", case)
    run = run_on_plain_terminal(case)
    assert_same(recorded, run.screen, run.status)


@pytest.mark.parametrize("script, name", CASES)
def test_runner_shows_the_same_screen(script, name):
    case = Case(script, name)
    run = run_case(ROOT / f"{script}.py", case, last_enter=False)
    assert_same(case.screen(), run.screen, run.status)
    assert run.reads >= len(case.answers), "the script left answers unread"
    assert has_results(run.printed, case.results or [])


@pytest.mark.parametrize("script, name", CASES)
def test_through_a_pipe_alone_in_a_folder(script, name, tmp_path):
    case = Case(script, name)
    copy = tmp_path / f"{script}.py"
    shutil.copy(ROOT / copy.name, copy)
    # -S keeps installed packages out of reach.
    command = python("-S", copy, *case.args, folder=tmp_path)
    run = run_piped(command, as_lines(case.answers))
    assert run.stderr == b""
    assert_same(case.stdout(), run.stdout, run.status)
    assert list(tmp_path.iterdir()) == [copy]


@needs_terminal
@pytest.mark.parametrize("script", SCRIPTS)
def test_transcript_command_shows_the_sample(script):
    case = sample_case(script)
    words = ["tests/transcript.py", f"{script}.py", *case.args]
    run = run_piped(python(*words, folder=ROOT), as_lines(case.answers))
    assert_same(case.screen(), run.stdout, run.status)


@pytest.mark.parametrize("script", SCRIPTS)
def test_readme_shows_the_sample(script):
    case = sample_case(script)
    readme = (ROOT / "README.md").read_text(encoding="utf-8-sig")
    screens = {
        sample["command"]: sample["screen"]
        for sample in README_SAMPLE.finditer(readme)
    }
    command = " ".join([f"{script}.py", *case.args])
    assert_same(case.screen(), screens[command].encode())
