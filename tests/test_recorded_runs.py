"""Our scripts against every transcript, and the README against its three."""

import io
import re
import shutil

import pexpect
import pytest
from cases import SAMPLES, SCRIPTS, Case, assert_same, case_names
from support import ROOT, needs_terminal, run_piped
from transcript import run_on_terminal, spawn

CASES = [(script, name) for script in SCRIPTS for name in case_names(script)]


@needs_terminal
@pytest.mark.parametrize("script, name", CASES)
def test_on_a_terminal(script, name):
    case = Case(script, name)
    answers = iter(case.answers)
    screen, status = run_on_terminal(ROOT / f"{script}.py", answers, case.args)
    assert_same(screen, case.screen, status)
    assert not any(answers), "the script left answers unread"


@pytest.mark.parametrize("script, name", CASES)
def test_through_a_pipe_alone_in_a_folder(script, name, tmp_path):
    case = Case(script, name)
    shutil.copy(ROOT / f"{script}.py", tmp_path)
    args = [f"{script}.py", *case.args]
    # -S keeps installed packages out of reach.
    stdout, stderr, status = run_piped("-S", case.stdin, args, tmp_path)
    assert_same(stderr, b"")
    assert_same(stdout, case.stdout, status)
    assert len(list(tmp_path.iterdir())) == 1


@needs_terminal
@pytest.mark.parametrize("script", SCRIPTS)
def test_on_a_terminal_with_nothing_loaded(script):
    case = Case(script, SAMPLES[script])
    rest = expected = case.screen.replace(b"\n", b"\r\n")
    with spawn(ROOT / f"{script}.py", case.args) as child:
        screen = child.logfile_read = io.BytesIO()
        for answer in case.answers:
            prompt, rest = rest.split(answer + b"\r\n", 1)
            child.expect_exact(prompt)
            child.sendline(answer)
        child.expect(pexpect.EOF)
    assert_same(screen.getvalue(), expected, child.exitstatus)


@pytest.mark.parametrize("script", SCRIPTS)
def test_readme_shows_the_sample(script):
    case = Case(script, SAMPLES[script])
    command = " ".join([f"{script}.py", *case.args]).encode()
    readme = (ROOT / "README.md").read_bytes()
    samples = dict(re.findall(rb"\n\$ python (.*?)\n(.*?)```", readme, re.S))
    assert_same(samples[command], case.screen)
