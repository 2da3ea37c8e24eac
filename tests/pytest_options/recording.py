"""What --record runs: one test for each case, which writes its files."""

import pytest
from grader.cases import ROOT, SCRIPTS, Case, CaseError, case_names
from grader.recorder import RecordingError, record
from grader.solution import remedy_for

CASES = [(script, name) for script in SCRIPTS for name in case_names(script)]


@pytest.mark.parametrize("script, name", CASES)
def test_record(script, name):
    try:
        case = Case(script, name)
        record(ROOT / f"{script}.py", case)
        return
    except RecordingError as error:
        problem = f"{script}.py {error}; {remedy_for(case)}"
    except CaseError as error:
        problem = str(error)
    pytest.fail(f"{problem}\nIts files stay as they were.", pytrace=False)
