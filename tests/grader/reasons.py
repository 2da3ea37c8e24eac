"""The reason for a verdict: a few words that say where to look."""

from grader.cases import Case
from grader.diffs import TRACEBACK_START
from grader.results import listed
from grader.runner import Run
from grader.screens import screen_reason
from grader.text import counted, plain_line
from grader.verdicts import Standard, Verdict

PRINTED_NOTHING = "printed nothing"
TOO_MANY_READS = "asked for more answers than the case has"


def error_of(run: Run) -> str:
    """Return the last line of the error that ended a run."""
    lines = run.printed.strip().splitlines()
    if not lines:
        return f"exited with status {run.status}"
    last_line = plain_line(lines[-1].strip())
    if last_line == "MemoryError":
        return f"passed the memory limit: {last_line}"
    if TRACEBACK_START.search(run.printed):
        return last_line
    return f"exited with status {run.status} after: {last_line}"


def why_it_failed(run: Run, case: Case) -> str:
    """Return why a run hung or crashed."""
    reason = run.limit_passed or error_of(run)
    if run.reads > len(case.answers):
        return f"{TOO_MANY_READS}: {reason}"
    return reason


def had_right_numbers(run: Run, standard: Standard) -> bool:
    """Return whether a run printed its results before it hung or crashed."""
    # A traceback's line numbers and source are no results.
    printed, *_ = TRACEBACK_START.split(run.printed, maxsplit=1)
    return bool(standard.results) and not standard.fault_in(printed)


def numbers_reason(run: Run, standard: Standard) -> str:
    """Return the results that a run should show, and where it goes wrong."""
    expected = f"expected {listed(standard.results)}"
    unread = len(standard.case.answers) - run.reads
    if unread > 0:
        return f"{expected}; left {counted(unread, 'answer')} unread"
    return f"{expected}; {standard.fault_in(run.printed)}"


def reason_for(verdict: Verdict, run: Run, standard: Standard) -> str:
    """Return what to look at in a run that does not match."""
    if verdict in (Verdict.HUNG, Verdict.CRASHED):
        reason = why_it_failed(run, standard.case)
        if had_right_numbers(run, standard):
            return f"{reason}; this case's numbers were right"
        return reason
    if not run.printed.strip():
        return PRINTED_NOTHING
    if verdict == Verdict.NUMBERS:
        return numbers_reason(run, standard)
    return screen_reason(verdict, run.screen, standard.run.screen)
