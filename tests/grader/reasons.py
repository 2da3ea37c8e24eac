"""The reason for a verdict: a few words that say where to look."""

from itertools import zip_longest

from grader.cases import Case
from grader.diffs import TRACEBACK_START
from grader.results import listed
from grader.runner import Run
from grader.text import counted, plain_line, quoted, wording_of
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


def lines_to_compare(screen: bytes, verdict: Verdict) -> list[bytes]:
    """Return the lines of a screen that are not blank, for this verdict."""
    lines = screen.split(b"\n")
    if verdict == Verdict.WORDING:
        return [line for line in lines if wording_of(line)]
    return [line for line in lines if line.strip(b" \t")]


def lines_differ(line: bytes, expected: bytes, verdict: Verdict) -> bool:
    """Return whether two lines differ in the way that a verdict is about."""
    if verdict == Verdict.WORDING:
        return wording_of(line) != wording_of(expected)
    return line != expected


def screen_reason(
    verdict: Verdict, screen: bytes, solution_screen: bytes
) -> str:
    """Return the first difference in the wording, or in the spacing."""
    pairs = zip_longest(
        lines_to_compare(screen, verdict),
        lines_to_compare(solution_screen, verdict),
    )
    for line, expected in pairs:
        if line is None:
            return f"ended before {quoted(expected)}"
        if expected is None:
            return f"showed {quoted(line)} after the end"
        if lines_differ(line, expected, verdict):
            return f"showed {quoted(line)} for {quoted(expected)}"
    if solution_screen.endswith(b"\n") and not screen.endswith(b"\n"):
        return "no newline at the end"
    return "only blank lines differ"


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
