"""The verdict on a run."""

from dataclasses import dataclass
from decimal import Decimal
from enum import IntEnum
from typing import Optional

from grader.cases import Case
from grader.results import fault_in_numbers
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

    def fault_in(self, printed: bytes) -> Optional[str]:
        """Say where a submission's numbers go wrong, if they do."""
        return fault_in_numbers(printed, self.results, self.run.printed)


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
