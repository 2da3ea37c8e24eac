"""Check what the options were given, and pick a submission's script."""

import os
import re
from pathlib import Path

import pytest
from grader.cases import ROOT, SCRIPTS

OUR_TEST_PATHS = [ROOT, ROOT / "tests"]
NO_SCRIPT = (
    "--record takes no script, as it records our three. "
    "Run: python -m pytest tests --record"
)
ONE_FILE_ONLY = (
    "--submission takes one file. "
    "To grade a class, run: python tests/grade.py SOLUTION PATH..."
)


def other_paths(test_paths):
    """Return the paths that do more than tell pytest where this project is."""
    return [
        path
        for path in test_paths
        if Path(path).resolve() not in OUR_TEST_PATHS
    ]


def submitted_file(submissions, test_paths):
    """Return the one file to grade, or raise a usage error."""
    first, *others = submissions
    # pytest takes the rest of "--submission class/*.py" for paths to test.
    others += other_paths(test_paths)
    # The shell expands neither ~ nor * after an equals sign.
    file = Path(os.path.expanduser(first))
    is_pattern = "*" in first and not os.path.exists(file)
    if others or is_pattern or file.is_dir():
        raise pytest.UsageError(ONE_FILE_ONLY)
    if not file.is_file():
        raise pytest.UsageError(f"no such file: {file}")
    return file


def letters_of(name):
    return re.sub("[^a-z]", "", name.lower())


def script_for(file):
    """Return the longest of the scripts' names that a file's name holds."""
    for script in sorted(SCRIPTS, key=len, reverse=True):
        if letters_of(script) in letters_of(file.name):
            return script
    names = ", ".join(SCRIPTS)
    raise pytest.UsageError(f"{file.name} has none of the names {names}")
