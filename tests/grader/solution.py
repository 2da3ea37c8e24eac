"""Check the solution that a class is compared with, and keep its screens."""

from concurrent.futures import Future
from pathlib import Path
from typing import Optional

from grader.any_screen import any_screen_fault
from grader.cases import (
    ANY_SCREEN,
    SCRIPTS,
    Case,
    any_screen_names,
    case_names,
)
from grader.reasons import PRINTED_NOTHING, what_was_left_out, why_it_failed
from grader.results import has_results, listed, numbers_in
from grader.runner import Run, run_case
from grader.verdicts import Standard
from grader.workers import result_of, workers

# These cases rest on a choice of ours, where the handout is silent or unclear.
OUR_CHOICE_PREFIX = "choice_"


class SolutionError(Exception):
    """A class cannot be compared with this file."""


class ResultsError(SolutionError):
    """The solution ran soundly on a case, but lacks its results."""


def cases_for(solution: Path) -> list[Case]:
    """Return the cases that a solution's name picks."""
    file_names = [f"{script}.py" for script in SCRIPTS]
    if solution.name not in file_names:
        raise SolutionError(
            f"SOLUTION must have one of the names {', '.join(file_names)}: "
            f"{solution}"
        )
    script = solution.stem
    cases = [
        Case(script, name)
        for name in case_names(script) + any_screen_names(script)
        if not name.removeprefix(ANY_SCREEN).startswith(OUR_CHOICE_PREFIX)
    ]
    if not cases:
        raise SolutionError(f"there is no case for {solution.name}")
    return cases


def lacks_only_results(run: Run, case: Case) -> bool:
    """Return whether a run printed and ended well, without its results."""
    if run.status != 0 or not run.printed.strip():
        return False
    return not has_results(run.printed, case.results or [])


def flaw_in(run: Run, case: Case) -> Optional[str]:
    """Return why a run cannot serve as a model, or None if it can."""
    if run.limit_passed:
        return f"hung on {case.name}: {why_it_failed(run, case)}"
    if run.status != 0:
        return f"crashed on {case.name}: {why_it_failed(run, case)}"
    if case.takes_any_screen:
        fault = any_screen_fault(run, case)
        if fault:
            return f"gets {fault.verdict.label} on {case.name}: {fault.reason}"
    if not run.printed.strip():
        return f"{PRINTED_NOTHING} on {case.name}"
    if case.results and lacks_only_results(run, case):
        return f"lacks the results of {case.name}: {listed(case.results)}"
    return None


def remedy_for(case: Case) -> str:
    """Return what to do about a case that a right solution does not fit."""
    files = [case.file(suffix) for suffix in [".results", ".in", ".args"]]
    to_edit = [str(file) for file in files if file.exists()]
    choices = " or ".join(to_edit or [str(case.file(".in"))])
    return f"if your handout differs, edit {choices}, or delete the case"


def standard_for(solution: Path, case: Case) -> Standard:
    """Run a solution on a case, and return what the class must show."""
    run = run_case(solution, case)
    flaw = flaw_in(run, case)
    if flaw:
        flaw += what_was_left_out(run)
        refusal = f"{solution} {flaw}; {remedy_for(case)}"
        if lacks_only_results(run, case):
            raise ResultsError(refusal)
        raise SolutionError(refusal)
    if case.results is None:
        return Standard(case, run, list(numbers_in(run.printed)))
    return Standard(case, run, case.results)


def is_refused_for_results(job: Future[Standard]) -> bool:
    """Wait for a case's job, and return whether only its results failed."""
    try:
        result_of(job)
    except SolutionError as error:
        return isinstance(error, ResultsError)
    return False


def standards_of(solution: Path) -> list[Standard]:
    """Return a standard for each case that a class is graded on."""
    cases = cases_for(solution)
    if not solution.is_file():
        raise SolutionError(f"no such file: {solution}")
    with workers() as pool:
        jobs = [pool.submit(standard_for, solution, case) for case in cases]
        try:
            return [result_of(job) for job in jobs]
        except ResultsError as error:
            # Another formula changes many cases, so this refusal alone waits
            # for the rest. The error has named the first.
            _, *others = [
                case.name
                for case, job in zip(cases, jobs)
                if is_refused_for_results(job)
            ]
            if not others:
                raise
            raise ResultsError(
                f"{error}; it also lacks the results of {', '.join(others)}"
            ) from None
