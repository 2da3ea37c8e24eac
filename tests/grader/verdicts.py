"""The verdict on a run, and on a whole file."""

from dataclasses import dataclass
from decimal import Decimal
from enum import IntEnum
from pathlib import Path
from typing import Optional

from grader.cases import Case
from grader.diffs import (
    TRACEBACK_START,
    counted,
    crash_diff_lines,
    diff_lines,
    plain_line,
)
from grader.results import fault_in_numbers, listed, text_of
from grader.runner import Run, run_case

PRINTED_NOTHING = "printed nothing"
TOO_MANY_READS = "asked for more answers than the case has"


class Verdict(IntEnum):
    """From the best to the worst. A file gets the worst of its cases'."""

    MATCH = 0
    SPACING = 1
    WORDING = 2
    NUMBERS = 3
    CRASHED = 4
    HUNG = 5

    @property
    def label(self) -> str:
        """Return the word that a report uses."""
        return self.name.lower()


@dataclass(frozen=True)
class Standard:
    """A case, with the solution's run and the numbers that it must show."""

    case: Case
    run: Run
    results: list[Decimal]

    def fault_in(self, printed: bytes) -> Optional[str]:
        """Say where a submission's numbers go wrong, if they do."""
        return fault_in_numbers(printed, self.results, self.run.printed)


@dataclass(frozen=True)
class Grade:
    """A verdict, and what to look at."""

    verdict: Verdict
    reason: str = ""  # Such as "mike: expected 144 44".
    diff: tuple[str, ...] = ()


def wording_of(screen: bytes) -> str:
    """Return a screen's text, without white space or terminal codes."""
    return "".join(text_of(screen).split())


def verdict_on(run: Run, standard: Standard) -> Verdict:
    """Return the first verdict that fits a run."""
    if run.limit_passed:
        return Verdict.HUNG
    if run.status != 0:
        return Verdict.CRASHED
    if standard.fault_in(run.printed):
        return Verdict.NUMBERS
    expected = standard.run.screen
    if wording_of(run.screen) != wording_of(expected):
        return Verdict.WORDING
    if run.screen != expected:
        return Verdict.SPACING
    return Verdict.MATCH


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


def reason_for(verdict: Verdict, run: Run, standard: Standard) -> str:
    """Return the case's name, with what went wrong if a few words can say."""
    case = standard.case
    if verdict in (Verdict.HUNG, Verdict.CRASHED):
        reason = f"{case.name}: {why_it_failed(run, case)}"
        if had_right_numbers(run, standard):
            return f"{reason}; this case's numbers were right"
        return reason
    if not run.printed.strip():
        return f"{case.name}: {PRINTED_NOTHING}"
    if verdict == Verdict.NUMBERS:
        reason = f"{case.name}: expected {listed(standard.results)}"
        unread = len(case.answers) - run.reads
        if unread > 0:
            return f"{reason}; left {counted(unread, 'answer')} unread"
        return f"{reason}; {standard.fault_in(run.printed)}"
    return case.name


def grade_run(run: Run, standard: Standard) -> Grade:
    """Return the grade of one run."""
    verdict = verdict_on(run, standard)
    if verdict == Verdict.MATCH:
        return Grade(verdict)
    if verdict == Verdict.CRASHED:
        diff = crash_diff_lines(standard.run.screen, run.screen)
    else:
        diff = diff_lines(standard.run.screen, run.screen)
    return Grade(verdict, reason_for(verdict, run, standard), tuple(diff))


def grades_of(file: Path, standards: list[Standard]) -> list[Grade]:
    """Return a file's grade on each case, up to the first hang."""
    grades = []
    for standard in standards:
        grades.append(grade_run(run_case(file, standard.case), standard))
        if grades[-1].verdict == Verdict.HUNG:
            break  # Each further case could take as long.
    return grades


def worst_of(grades: list[Grade]) -> Grade:
    """Return the worst of a file's grades: among equals, the first."""
    return max(grades, key=lambda grade: grade.verdict)
