"""The --submission option, which runs grading.py in place of the tests."""

from pathlib import Path

import pytest
from cases import SCRIPTS, case_names


def script_for(file):
    """Return the longest of the scripts' names that a file's name holds."""
    fits = [script for script in SCRIPTS if script in file.name.lower()]
    if not fits:
        names = ", ".join(SCRIPTS)
        raise pytest.UsageError(f"{file.name} has none of the names {names}")
    return max(fits, key=len)


def pytest_addoption(parser):
    purpose = "run one script's transcripts on FILE, and no other test"
    parser.addoption("--submission", type=Path, metavar="FILE", help=purpose)


def pytest_configure(config):
    if file := config.option.submission:
        if not file.is_file():
            raise pytest.UsageError(f"no such file: {file}")
        config.option.script = script_for(file)
        config.option.verbose += 1  # Name the cases that pass, too.
        config.args = [str(Path(__file__).with_name("grading.py"))]


def pytest_generate_tests(metafunc):
    if metafunc.config.option.submission:
        metafunc.parametrize("name", case_names(metafunc.config.option.script))
