"""The report on a class: lines on the screen, and rows for a spreadsheet."""

import csv
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from grader.diffs import counted, escaped
from grader.verdicts import Standard, Verdict

SKIPPED = "skipped"
LABELS = [verdict.label for verdict in Verdict] + [SKIPPED]
LABEL_WIDTH = max(len(label) for label in LABELS)
DIFF_INDENT = "    "

ENCODING = "utf-8-sig"  # Its byte-order mark tells Excel that it is UTF-8.
FORMULA_STARTS = ("=", "+", "-", "@")  # A spreadsheet would run such a cell.


class ReportError(Exception):
    """The report cannot be written to this file."""


@dataclass(frozen=True)
class Line:
    """What the report says about one entry."""

    path: Path
    label: str
    reason: str
    diff: tuple[str, ...] = ()
    case_labels: tuple[str, ...] = ()  # For the cases that were run, in order.


def show_heading(solution: str, standards: list[Standard]) -> None:
    """Print what the class is compared with."""
    cases = counted(len(standards), "case")
    print(f"Comparing with {escaped(solution)} on {cases}.", flush=True)


def show_line(line: Line, with_diff: bool) -> None:
    """Print an entry's line, and perhaps its diff, at once."""
    columns = [line.label.ljust(LABEL_WIDTH), str(line.path)]
    if line.reason:
        columns.append(line.reason)
    print(escaped("  ".join(columns)))
    if with_diff:
        for diff_line in line.diff:
            print(DIFF_INDENT + diff_line)
    sys.stdout.flush()


def show_totals(totals: Counter[str]) -> None:
    """Print how many files got each label."""
    files = counted(sum(totals.values()), "file")
    counts = [f"{totals[label]} {label}" for label in LABELS if totals[label]]
    print(f"{files}: {', '.join(counts)}", flush=True)


class Spreadsheet:
    """A CSV file with a heading, which then grows by a row for each line."""

    def __init__(self, path: str, standards: list[Standard]) -> None:
        if not path.lower().endswith(".csv"):
            raise ReportError(f"the FILE of --csv must end in .csv: {path}")
        self.path = path
        self.case_names = [standard.case.name for standard in standards]
        self.write(["file", "verdict", "reason", *self.case_names], mode="w")

    def add(self, line: Line) -> None:
        """Write a line's row. A case that was not run gets a blank."""
        cells = [str(line.path), line.label, line.reason, *line.case_labels]
        blanks = [""] * (len(self.case_names) - len(line.case_labels))
        self.write(cells + blanks, mode="a")

    def write(self, cells: list[str], mode: str) -> None:
        """Write one row, in which every cell is text."""
        row = [
            escaped(f"'{cell}" if cell.startswith(FORMULA_STARTS) else cell)
            for cell in cells
        ]
        try:
            with open(self.path, mode, encoding=ENCODING, newline="") as file:
                csv.writer(file).writerow(row)
        except OSError as error:
            problem = f"cannot write {self.path}: {error.strerror}"
            raise ReportError(problem) from None
