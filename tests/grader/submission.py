"""Grade one submission: run it on each case, and make its line."""

from dataclasses import dataclass
from pathlib import Path

from grader.any_screen import any_screen_fault, is_stuck_on_one_screen
from grader.diffs import crash_diff_lines, diff_lines
from grader.further import further_lines
from grader.machine import is_about_submission
from grader.reasons import reason_for, what_was_left_out
from grader.report import SKIPPED, Line
from grader.roster import Entry
from grader.runner import Run, run_case
from grader.verdicts import Standard, Verdict, verdict_on


@dataclass(frozen=True)
class Grade:
    """The verdict on a run, and what to look at."""

    verdict: Verdict
    reason: str  # Such as "mike: expected 144 44".
    run: Run
    standard: Standard


def failure(
    verdict: Verdict, reason: str, run: Run, standard: Standard
) -> Grade:
    """Return the grade of a run that does not match."""
    reason = f"{standard.case.name}: {reason}"
    if verdict in (Verdict.HUNG, Verdict.CRASHED, Verdict.NUMBERS):
        reason += what_was_left_out(run)
    return Grade(verdict, reason, run, standard)


def grade_run(
    run: Run, standard: Standard, *, is_stuck: bool = False
) -> Grade:
    """Return the grade of one run, whose script may be stuck on one screen."""
    # A hang or an error is judged in the same way on every case.
    if standard.case.takes_any_screen and run.status == 0:
        fault = any_screen_fault(run, standard.case, is_stuck=is_stuck)
        if fault:
            return failure(fault.verdict, fault.reason, run, standard)
        return Grade(Verdict.MATCH, "", run, standard)
    verdict = verdict_on(run, standard)
    if verdict == Verdict.MATCH:
        return Grade(verdict, "", run, standard)
    return failure(verdict, reason_for(verdict, run, standard), run, standard)


def grades_of(file: Path, standards: list[Standard]) -> list[Grade]:
    """Return a file's grade on each case, up to the first hang."""
    runs = []
    for standard in standards:
        run = run_case(file, standard.case)
        runs.append(run)
        if run.limit_passed:
            break  # Each further case could take as long.
    is_stuck = is_stuck_on_one_screen(runs, standards)
    return [
        grade_run(run, standard, is_stuck=is_stuck)
        for run, standard in zip(runs, standards)
    ]


def worst_of(grades: list[Grade]) -> Grade:
    """Return the worst of a file's grades: among equals, the first."""
    return max(grades, key=lambda grade: grade.verdict)


def diff_for(grades: list[Grade]) -> list[str]:
    """Return what --diff shows under a file's line."""
    # A match adds nothing, even where an any_screen case lets it differ.
    failures = [grade for grade in grades if grade.verdict != Verdict.MATCH]
    if not failures:
        return []
    worst = worst_of(failures)
    expected, actual = worst.standard.run.screen, worst.run.screen
    if worst.verdict == Verdict.CRASHED:
        return crash_diff_lines(expected, actual)
    lines = diff_lines(expected, actual)
    if worst.verdict in (Verdict.SPACING, Verdict.WORDING):
        runs = [(grade.run, grade.standard) for grade in failures]
        lines += further_lines((worst.run, worst.standard), runs)
    return lines


def line_for(
    entry: Entry, solution: Path, standards: list[Standard], with_diff: bool
) -> Line:
    """Grade an entry, if it can be graded, and return its line."""
    path, crashed = entry.path, Verdict.CRASHED.label
    if entry.skipped:
        return Line(path, SKIPPED, entry.skipped)
    if entry.unreadable:
        return Line(path, crashed, f"cannot be read: {entry.unreadable}")
    try:
        is_solution = path.samefile(solution)
        grades = grades_of(path, standards)
    except OSError as error:
        if is_about_submission(error, path):  # It has gone, say.
            return Line(path, crashed, f"cannot be run: {error.strerror}")
        raise
    worst = worst_of(grades)
    reasons = [worst.reason] if worst.reason else []
    if is_solution:
        reasons.append("is SOLUTION itself")
    case_labels = tuple(grade.verdict.label for grade in grades)
    reason = "; ".join(reasons)
    diff = tuple(diff_for(grades)) if with_diff else ()
    return Line(path, worst.verdict.label, reason, diff, case_labels)
