"""The options --submission and --record, which each replace the tests."""

import pytest
from grader.workers import interrupt_on_signals
from pytest_options.arguments import (
    NO_SCRIPT,
    other_paths,
    script_for,
    submitted_file,
)


def pytest_addoption(parser):
    parser.addoption(
        "--submission",
        action="append",  # So that a second one is noticed.
        metavar="FILE",
        help="run one script's transcripts on FILE, and no other test",
    )
    parser.addoption(
        "--record",
        action="store_true",
        help="write every .screen and .out from our three scripts, "
        "and run no other test",
    )


def pytest_configure(config):
    option = config.option
    if option.record and option.submission:
        raise pytest.UsageError("--record and --submission do not go together")
    if option.record:
        if other_paths(option.file_or_dir):
            raise pytest.UsageError(NO_SCRIPT)
        run_only("pytest_options.recording", config)
    if option.submission:
        file = submitted_file(option.submission, option.file_or_dir)
        option.submitted_file = file
        option.script = script_for(file)
        run_only("pytest_options.grading", config)


def pytest_report_header(config):
    if config.option.submission:
        file, script = config.option.submitted_file, config.option.script
        return f"Grading {file} on the transcripts of {script}.py."
    return None


def run_only(module, config):
    """Run the tests of one module, whatever paths were given."""
    # By name, because pytest would split a path at a "[" in a folder's name.
    config.option.pyargs = True
    config.args = [module]
    config.option.verbose += 1  # Name the cases that pass, too.
    interrupt_on_signals()
