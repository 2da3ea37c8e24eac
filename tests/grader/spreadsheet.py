"""The report on a class, as rows in a CSV file."""

import csv
import itertools
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Optional

from grader.report import Line, ReportError
from grader.text import escaped
from grader.verdicts import Standard

ENCODING = "utf-8-sig"  # Its byte-order mark tells Excel that it is UTF-8.
FORMULA_STARTS = ("=", "+", "-", "@")  # A spreadsheet would run such a cell.


def free_name_for(path: str) -> str:
    """Return grades.1.csv for grades.csv, or the first number that is free."""
    stem, _, suffix = path.rpartition(".")
    names = (f"{stem}.{number}.{suffix}" for number in itertools.count(1))
    return next(name for name in names if not os.path.lexists(name))


def copy_aside(path: str) -> str:
    """Copy a sheet to a free name beside it, and return that name."""
    copy = free_name_for(path)
    try:
        Path(copy).touch(mode=0o600)  # It is private until it has its mode.
        shutil.copyfile(path, copy)
    except OSError as error:
        with suppress(OSError):
            os.remove(copy)  # Half a sheet must not pass for the whole.
        problem = f"cannot keep {path} as {copy}: {error.strerror}"
        raise ReportError(problem) from None
    # A network share or a FAT drive may refuse the mode, the times or both.
    with suppress(OSError):
        shutil.copymode(path, copy)
    with suppress(OSError):
        shutil.copystat(path, copy)
    return copy


class Spreadsheet:
    """A CSV file with a heading, which then grows by a row for each line."""

    def __init__(self, path: str, standards: list[Standard]) -> None:
        # A slip of the hand must not overwrite a student's script.
        if not path.lower().endswith(".csv"):
            raise ReportError(f"the FILE of --csv must end in .csv: {path}")
        self.path = path
        self.case_names = [standard.case.name for standard in standards]
        # It stays open, as Windows refuses a second opening once Excel has it.
        # Mode "a" refuses a file that cannot be written, and empties none.
        with self.named_in_errors():
            self.file = open(path, "a", encoding=ENCODING, newline="")
        # LibreOffice splits at a semicolon too, unless it is within quotes.
        self.writer = csv.writer(self.file, quoting=csv.QUOTE_ALL)

    @contextmanager
    def named_in_errors(self) -> Iterator[None]:
        """Turn an error of the system's into one that names this file."""
        try:
            yield
        except OSError as error:
            problem = f"cannot write {self.path}: {error.strerror}"
            raise ReportError(problem) from None

    def set_earlier_sheet_aside(self) -> Optional[str]:
        """Empty the file. If it held anything, return the name of its copy.

        A grader may have typed marks into it.
        """
        with self.named_in_errors():
            if os.path.getsize(self.path) == 0:
                return None
            copy = copy_aside(self.path)
            self.file.seek(0)  # This brings the byte-order mark back too.
            self.file.truncate()
        return copy

    def add_heading(self) -> None:
        """Write the names of the columns."""
        self.write(["file", "verdict", "reason", *self.case_names])

    def add(self, line: Line) -> None:
        """Write a line's row. A case that was not run gets a blank."""
        cells = [str(line.path), line.label, line.reason, *line.case_labels]
        blanks = [""] * (len(self.case_names) - len(line.case_labels))
        self.write(cells + blanks)

    def write(self, cells: list[str]) -> None:
        """Write one row at once, in which every cell is text."""
        row = [
            escaped(f"'{cell}" if cell.startswith(FORMULA_STARTS) else cell)
            for cell in cells
        ]
        with self.named_in_errors():
            self.writer.writerow(row)
            self.file.flush()

    def close(self) -> None:
        """Close the file."""
        with self.named_in_errors():
            self.file.close()
