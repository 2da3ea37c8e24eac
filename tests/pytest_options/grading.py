"""What --submission runs: one test for each of the script's cases."""

import pytest
from grader.cases import Case, CaseError, case_names
from grader.diffs import mismatch
from grader.machine import MACHINE_ERRORS, is_about_submission, machine_failure
from grader.runner import run_case
from grader.workers import on_a_worker


def pytest_generate_tests(metafunc):
    metafunc.parametrize("name", case_names(metafunc.config.option.script))


def failure_of(file, case):
    """Return why a file fails a case's transcript, or None if it passes."""
    expected = case.screen()
    run = run_case(file, case)
    failure = mismatch(expected, run.screen, run.status)
    if failure and not run.limit_passed and run.reads > len(case.answers):
        # A transcript is recorded with no Enter after its answers, and may
        # show what a script does when its input ends there.
        run = run_case(file, case, last_enter=False)
        if mismatch(expected, run.screen, run.status) is None:
            return None
    return failure


def test_case(name, pytestconfig):
    option = pytestconfig.option
    try:
        case = Case(option.script, name)
        failure = on_a_worker(lambda: failure_of(option.submitted_file, case))
    except CaseError as error:
        failure = str(error)
    except MACHINE_ERRORS as error:
        if not is_about_submission(error, option.submitted_file):
            pytest.exit(machine_failure(error), returncode=2)
        failure = f"It cannot be run: {error}"
    if failure:
        pytest.fail(failure, pytrace=False)
