"""The verdict on a run. any_screen.py has the rules of its own cases."""

from dataclasses import dataclass
from decimal import Decimal
from enum import IntEnum

from grader.cases import Case
from grader.results import has_results, wrong_line_in
from grader.runner import Run
from grader.text import wording_of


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

    def has_right_numbers(self, printed: bytes) -> bool:
        """Return whether some output has the results, and no wrong line."""
        if wrong_line_in(printed, self.run.printed):
            return False
        return has_results(printed, self.results)


def verdict_on(run: Run, standard: Standard) -> Verdict:
    """Return the first verdict that fits a run."""
    if run == standard.run:  # There is no need to read its numbers.
        return Verdict.MATCH
    if run.limit_passed:
        return Verdict.HUNG
    if run.status != 0:
        return Verdict.CRASHED
    if not standard.has_right_numbers(run.printed):
        return Verdict.NUMBERS
    expected = standard.run.screen
    if wording_of(run.screen) != wording_of(expected):
        return Verdict.WORDING
    if run.screen != expected:
        return Verdict.SPACING
    return Verdict.MATCH
