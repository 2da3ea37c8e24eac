"""Grade a class: compare each submission's screens with a solution's."""

import argparse
import io
import sys
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import Optional

from grader.cases import CaseError
from grader.machine import MACHINE_ERRORS, machine_failure
from grader.report import (
    SKIPPED,
    ReportError,
    drop_unwritten,
    show_heading,
    show_line,
    show_totals,
)
from grader.roster import Entry, RosterError, roster_of
from grader.solution import SolutionError, standards_of
from grader.spreadsheet import Spreadsheet
from grader.submission import line_for
from grader.text import escaped
from grader.verdicts import Standard, Verdict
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
        "--only",
        action="append",
        default=[],
        metavar="PATTERN",
        help="in a folder, grade only the .py files whose names fit, "
        'as in "*bowling.py"; repeat it to take other names too',
    )
    parser.add_argument(
        "--diff",
        action="store_true",
        help="under each line, show how that case's screens differ; "
        "for wording or spacing, also each other difference in any case, once",
    )
    parser.add_argument(
        "--csv",
        metavar="FILE",
        help="also write the report, with each case's verdict, to a .csv "
        "file; an earlier sheet is kept, as grades.1.csv for grades.csv",
    )
    return parser.parse_intermixed_args(arguments)


def grade_class(options: argparse.Namespace) -> int:
    """Check what the command was given, grade it, and return the status."""
    roster = roster_of(options.paths, options.only)
    standards = standards_of(Path(options.solution))
    if options.csv is None:
        return report_on(roster, standards, options)
    # This comes after every other check, as it overwrites the file.
    with closing(Spreadsheet(options.csv, standards)) as spreadsheet:
        copy = spreadsheet.set_earlier_sheet_aside()
        if copy:
            tell(f"the earlier {options.csv} is kept as {copy}")
        spreadsheet.add_heading()
        return report_on(roster, standards, options, spreadsheet)


def report_on(
    roster: list[Entry],
    standards: list[Standard],
    options: argparse.Namespace,
    spreadsheet: Optional[Spreadsheet] = None,
) -> int:
    """Print the report on a class, and return the exit status."""
    solution = Path(options.solution)
    show_heading(options.solution, standards)
    totals: Counter[str] = Counter()
    with workers() as pool:
        jobs = [
            pool.submit(line_for, entry, solution, standards, options.diff)
            for entry in roster
        ]
        for job in jobs:
            line = result_of(job)
            show_line(line)
            if spreadsheet:
                spreadsheet.add(line)
            totals[line.label] += 1
    show_totals(totals)
    if set(totals).issubset({Verdict.MATCH.label, SKIPPED}):
        return ALL_MATCH_STATUS
    return MISMATCH_STATUS


def tell(news: str) -> None:
    """Print one line on stderr, which is no part of the report."""
    try:
        print(f"grade.py: {escaped(news)}", file=sys.stderr)
    except OSError:  # The errors may go to the same full disk as the report.
        drop_unwritten(sys.stderr)


def main(arguments: list[str]) -> int:
    """Run the command, and return its exit status."""
    options = parse_arguments(arguments)
    try:
        interrupt_on_signals()
        return grade_class(options)
    except (CaseError, ReportError, RosterError, SolutionError) as error:
        tell(str(error))
        return CANNOT_GRADE_STATUS
    except Interrupted as interruption:
        drop_unwritten(sys.stdout)
        return interruption.status
    except BrokenPipeError:
        drop_unwritten(sys.stdout)
        return CLOSED_OUTPUT_STATUS
    except MACHINE_ERRORS as error:
        tell(machine_failure(error))
        return CANNOT_GRADE_STATUS


if __name__ == "__main__":
    for stream in [sys.stdout, sys.stderr]:
        if isinstance(stream, io.TextIOWrapper):
            # An argument may hold a byte that is not UTF-8.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    sys.exit(main(sys.argv[1:]))
