"""The reason for a verdict: a few words that say where to look."""

from collections import Counter
from collections.abc import Iterable
from decimal import Decimal

from grader.cases import Case
from grader.diffs import TRACEBACK_START
from grader.prompts import outside_prompts, prompts_in
from grader.results import (
    figures_in,
    has_results,
    listed,
    numbers_in,
    results_found,
    wrong_line_in,
)
from grader.runner import Run
from grader.screens import screen_reason
from grader.text import counted, plain_line, quoted
from grader.verdicts import Standard, Verdict

PRINTED_NOTHING = "printed nothing"
TOO_MANY_READS = "asked for more answers than the case has"


def error_of(run: Run) -> str:
    """Return the last line of the error that ended a run.

    That is Python's own message, so it can differ between versions.
    """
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
    return bool(standard.results) and standard.has_right_numbers(printed)


def last_read(run: Run, case: Case) -> str:
    """Return an ending that quotes the last answer taken, if there was one."""
    answers_taken = case.answers[: run.reads]
    if not answers_taken:
        return ""
    ending = f"; it last read {quoted(answers_taken[-1].strip())}"
    prompts = list(prompts_in(run).values())
    if prompts:
        ending += f" at {quoted(prompts[-1].strip())}"
    return ending


def left_unread(run: Run, case: Case) -> str:
    """Return how many answers a run left unread, and where it stopped."""
    unread = counted(len(case.answers) - run.reads, "answer")
    return f"left {unread} unread{last_read(run, case)}"


def crash_reason(run: Run, standard: Standard) -> str:
    """Return why a run hung or crashed, and how far it had got."""
    reason = why_it_failed(run, standard.case)
    if had_right_numbers(run, standard):
        reason += "; this case's numbers were right"
    if run.reads > len(standard.case.answers):
        reason += last_read(run, standard.case)
    return reason


def has_all_numbers(output: bytes, numbers: Iterable[Decimal]) -> bool:
    """Return whether some output has each number often enough."""
    wanted = Counter(numbers)
    # Counting the others too would hold each number of a flood.
    shown = Counter(value for value in numbers_in(output) if value in wanted)
    too_few = wanted - shown
    return not too_few


def is_only_out_of_order(run: Run, standard: Standard) -> bool:
    """Return whether every result is there, and not thanks to a prompt."""
    shown = outside_prompts(run)
    if standard.case.results is not None:
        return has_all_numbers(shown, standard.results)
    # With no .results, the numbers in SOLUTION's prompts are results too.
    # Those alone may be in the run's prompts.
    if not has_all_numbers(run.printed, standard.results):
        return False
    return has_all_numbers(shown, numbers_in(outside_prompts(standard.run)))


def printed_instead(run: Run, results_before: list[Decimal]) -> str:
    """Return an ending that quotes what follows some results, if anything."""
    shown = outside_prompts(run)
    # A prompt may hold a result, but its "(0-300)" may only look like one.
    # So the prompts are searched only if the other lines are not enough.
    searched = shown if has_results(shown, results_before) else run.printed
    found = results_found(searched, results_before)
    for figure in figures_in(shown):
        if not found or figure.place > found[-1].place:
            return f"; it printed {quoted(figure.line.strip())}"
    return ""


def missing_result(run: Run, standard: Standard) -> str:
    """Return the first result that a run lacks, and both sides' lines.

    Both that result and the run's line may be right. An echoed score, or the
    2 of "Roll 2", can be taken for an earlier result, and the line is only
    that of the next number.
    """
    results = standard.results
    found = len(results_found(run.printed, results))
    after = f" after {results[found - 1]}" if found else ""
    solutions_line = results_found(standard.run.printed, results)[found].line
    return (
        f"found no {results[found]}{after}, "
        f"where SOLUTION printed {quoted(solutions_line.strip())}"
        f"{printed_instead(run, results[:found])}"
    )


def numbers_fault(run: Run, standard: Standard) -> str:
    """Return where a run's numbers go wrong."""
    wrong_line = wrong_line_in(run.printed, standard.run.printed)
    if run.reads < len(standard.case.answers):
        fault = left_unread(run, standard.case)
        if wrong_line:  # It may show a bad score that the script took.
            fault += f"; printed {quoted(wrong_line.strip())}"
        return fault
    if wrong_line:
        return f"printed {quoted(wrong_line.strip())}"
    if is_only_out_of_order(run, standard):
        return "found them in another order"
    return missing_result(run, standard)


def what_was_left_out(run: Run) -> str:
    """Return an ending that names each entry taken for a classmate's.

    That is a guess, so the entry may be the script's own, and why it failed.
    """
    return "".join(f"; {name} was left out" for name in run.left_out)


def reason_for(verdict: Verdict, run: Run, standard: Standard) -> str:
    """Return what to look at in a run that does not match."""
    if verdict in (Verdict.HUNG, Verdict.CRASHED):
        return crash_reason(run, standard)
    if not run.printed.strip():
        return PRINTED_NOTHING
    if verdict == Verdict.NUMBERS:
        fault = numbers_fault(run, standard)
        return f"expected {listed(standard.results)}; {fault}"
    return screen_reason(verdict, run.screen, standard.run.screen)
