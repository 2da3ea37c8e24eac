"""Grade a class: compare each submission's screens with a solution's."""

import argparse
import io
import os
import sys
from collections import Counter
from pathlib import Path
from typing import Optional

from grader.cases import CaseError
from grader.diffs import counted, escaped
from grader.roster import Entry, RosterError, roster_of
from grader.solution import SolutionError, standards_of
from grader.verdicts import Grade, Standard, Verdict, grade_file
from grader.workers import (
    Interrupted,
    interrupt_on_signals,
    result_of,
    workers,
)

ALL_MATCH_STATUS = 0
MISMATCH_STATUS = 1
CANNOT_GRADE_STATUS = 2
CLOSED_OUTPUT_STATUS = 141  # As a shell reports for a command before | head.

SKIPPED = "skipped"
LABELS = [verdict.name.lower() for verdict in Verdict] + [SKIPPED]
LABEL_WIDTH = max(len(label) for label in LABELS)
DIFF_INDENT = "    "


def parse_arguments(arguments: list[str]) -> argparse.Namespace:
    """Return the command's options, or exit with its usage."""
    parser = argparse.ArgumentParser(
        prog="grade.py", description=__doc__, allow_abbrev=False
    )
    parser.add_argument(
        "solution",
        metavar="SOLUTION",
        help="bowling.py, bowling_scores.py or first_frame.py: "
        "ours, or your own under that name",
    )
    parser.add_argument(
        "paths",
        metavar="PATH",
        nargs="+",
        help="a submission of any name, or a folder to search for .py files",
    )
    parser.add_argument(
        "--diff",
        action="store_true",
        help="under each line, show how that case's screens differ",
    )
    return parser.parse_intermixed_args(arguments)


def label_of(grade: Optional[Grade]) -> str:
    """Return the word that starts a file's line."""
    return SKIPPED if grade is None else grade.verdict.name.lower()


def show_grade(entry: Entry, grade: Optional[Grade], with_diff: bool) -> None:
    """Print a file's line, and perhaps its diff, at once."""
    columns = [label_of(grade).ljust(LABEL_WIDTH), str(entry.path)]
    if grade and grade.reason:
        columns.append(grade.reason)
    print(escaped("  ".join(columns)))
    if grade and with_diff:
        for line in grade.diff:
            print(DIFF_INDENT + line)
    sys.stdout.flush()


def show_totals(totals: Counter[str]) -> None:
    """Print how many files got each label."""
    files = counted(sum(totals.values()), "file")
    counts = [f"{totals[label]} {label}" for label in LABELS if totals[label]]
    print(f"{files}: {', '.join(counts)}", flush=True)


def grade_entry(entry: Entry, standards: list[Standard]) -> Optional[Grade]:
    """Return an entry's grade, or None if it is skipped."""
    if entry.is_skipped:
        return None
    if entry.unreadable:
        return Grade(Verdict.CRASHED, f"cannot be read: {entry.unreadable}")
    try:
        return grade_file(entry.path, standards)
    except OSError as error:  # Its folder has gone since, say.
        return Grade(Verdict.CRASHED, f"cannot be run: {error}")


def grade_class(solution: str, paths: list[str], with_diff: bool) -> int:
    """Print the report on a class, and return the exit status."""
    roster = roster_of(paths)
    standards = standards_of(Path(solution))
    cases = counted(len(standards), "case")
    print(f"Comparing with {escaped(solution)} on {cases}.", flush=True)
    totals: Counter[str] = Counter()
    status = ALL_MATCH_STATUS
    with workers() as pool:
        jobs = [pool.submit(grade_entry, entry, standards) for entry in roster]
        for entry, job in zip(roster, jobs):
            grade = result_of(job)
            show_grade(entry, grade, with_diff)
            totals[label_of(grade)] += 1
            if grade and grade.verdict != Verdict.MATCH:
                status = MISMATCH_STATUS
    show_totals(totals)
    return status


def drop_unwritten_output() -> None:
    """Keep Python from failing or waiting as it flushes stdout to exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def main(arguments: list[str]) -> int:
    """Run the command, and return its exit status."""
    options = parse_arguments(arguments)
    try:
        return grade_class(options.solution, options.paths, options.diff)
    except (CaseError, RosterError, SolutionError) as error:
        print(f"grade.py: {escaped(str(error))}", file=sys.stderr)
        return CANNOT_GRADE_STATUS
    except Interrupted as interruption:
        drop_unwritten_output()
        return interruption.status
    except BrokenPipeError:
        drop_unwritten_output()
        return CLOSED_OUTPUT_STATUS


if __name__ == "__main__":
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name or an error may hold a letter that the console lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    interrupt_on_signals()
    sys.exit(main(sys.argv[1:]))
