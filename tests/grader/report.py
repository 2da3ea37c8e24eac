"""The report on a class, as lines on the screen."""

import os
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

from grader.text import counted, escaped
from grader.verdicts import Standard, Verdict

SKIPPED = "skipped"
LABELS = [verdict.label for verdict in Verdict] + [SKIPPED]
LABEL_WIDTH = max(len(label) for label in LABELS)
DIFF_INDENT = "    "


class ReportError(Exception):
    """The report cannot be written."""


@dataclass(frozen=True)
class Line:
    """What the report says about one entry."""

    path: Path
    label: str
    reason: str
    diff: tuple[str, ...] = ()
    case_labels: tuple[str, ...] = ()  # For the cases that were run, in order.


def drop_unwritten(stream: TextIO) -> None:
    """Keep Python from failing or waiting as it flushes a stream to exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def show(text: str) -> None:
    """Print a part of the report at once."""
    if sys.stdout is None:  # print() would drop the text without a word.
        problem = "cannot write the report: there is no standard output"
        raise ReportError(problem)
    try:
        print(text, flush=True)
    except BrokenPipeError:
        raise  # Its reader has seen enough, which is no failure.
    except OSError as error:
        drop_unwritten(sys.stdout)
        problem = f"cannot write the report: {error.strerror}"
        raise ReportError(problem) from None


def show_heading(solution: str, standards: list[Standard]) -> None:
    """Print what the class is compared with."""
    cases = counted(len(standards), "case")
    show(f"Comparing with {escaped(solution)} on {cases}.")


def show_line(line: Line) -> None:
    """Print an entry's line, and its diff if it has one."""
    columns = [line.label.ljust(LABEL_WIDTH), str(line.path)]
    if line.reason:
        columns.append(line.reason)
    show(escaped("  ".join(columns)))
    for diff_line in line.diff:
        show(DIFF_INDENT + diff_line)


def show_totals(totals: Counter[str]) -> None:
    """Print how many files got each label."""
    files = counted(sum(totals.values()), "file")
    counts = [f"{totals[label]} {label}" for label in LABELS if totals[label]]
    show(f"{files}: {', '.join(counts)}")
