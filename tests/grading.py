"""The verdict on a submission, one test a case."""

import re

import transcript
from cases import Case, assert_same
from support import run_piped


def grade(file, case):
    """Fail unless the file shows the case's text and exits 0."""
    env = {**transcript.ENV, "PYTHONPATH": transcript.STARTUP}
    if seed := re.search(r"--seed[ =](\S+)", " ".join(case.args)):
        env["TRANSCRIPT_SEED"] = seed[1]
    setting = {"args": case.args, "cwd": file.parent, "env": env}
    if transcript.HAS_TERMINAL:
        run = transcript.run_on_terminal
        screen, status = run(file, case.answers, **setting)
        assert_same(screen, case.screen, status)
    else:
        stdout, stderr, status = run_piped(file, case.stdin, **setting)
        assert_same(stdout + stderr, case.stdout, status)


def test_case(name, pytestconfig):
    option = pytestconfig.option
    grade(option.submission.absolute(), Case(option.script, name))
