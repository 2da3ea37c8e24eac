"""A failing file's line names what was taken for a classmate's."""

import pytest
from grader.solution import SolutionError, standards_of
from helpers import RIGHT, report_of, rows_in

pytestmark = pytest.mark.usefixtures("classroom")

PROGRAM = "print('a classmate')"

# By hand these two are right. But the script assigns to mean, so its "*" does
# not seem to take that name, and it gets the standard mean.
OWN_MEAN = """
    def mean(scores):
        return sum(scores)
"""
USES_OWN_MEAN = """
    from statistics import *
    mean = mean([int(input('Game: '))] * 10)
    print('Score:', mean)
"""


@pytest.fixture
def line_of(write_script, capsys):
    """A function that grades some source, and returns its line."""

    def grade_source(source, name="a.py"):
        write_script(source, f"class/{name}")
        _, lines = report_of(["bowling.py", f"class/{name}"], capsys)
        return lines[1]

    return grade_source


def test_line_and_sheet_name_the_module(write_script, capsys):
    write_script(OWN_MEAN, "class/statistics.py")
    write_script(USES_OWN_MEAN, "class/a.py")
    arguments = ["bowling.py", "class/a.py", "--csv", "grades.csv"]
    _, lines = report_of(arguments, capsys)
    reason = (
        'made: expected 40; printed "Score: 4"; statistics.py was left out'
    )
    assert lines[1] == f"numbers  class/a.py  {reason}"
    assert rows_in("grades.csv")[1][1:] == ["numbers", reason, "numbers"]


@pytest.mark.parametrize(
    "source, verdict, is_named",
    [
        ("while True: print('?' * 9999)", "hung", True),
        ("1 / 0", "crashed", True),
        ("print(41)", "numbers", True),
        ("pass", "numbers", True),  # It printed nothing.
        (f"{RIGHT}; print('Bye')", "wording", False),
        (f"{RIGHT}; print()", "spacing", False),
        (RIGHT, "match", False),
    ],
)
def test_only_three_verdicts_name_it(
    source, verdict, is_named, write_script, line_of, low_output_limit
):
    write_script(PROGRAM, "class/math.py")
    line = line_of(f"import math\n{source}")
    assert line.startswith(verdict)
    assert line.endswith("; math.py was left out") == is_named


@pytest.mark.parametrize(
    "source, name",
    [
        ("import statistics; statistics.PINS", "statistics.py"),
        ("open('code/games.txt')", "code"),
    ],
)
def test_crash_names_its_cause(source, name, write_script, line_of):
    write_script("PINS = 10; assert PINS > 0", "class/statistics.py")
    write_script("", "class/code/__init__.py")
    write_script("143", "class/code/games.txt")
    line = line_of(f"{source}; {RIGHT}")
    assert line.startswith("crashed")
    assert line.endswith(f"; {name} was left out")


def test_each_entry_that_was_named_comes_once(write_script, line_of):
    for name in ["time.py", "string.py", "math.py", "code.py", "queue.py"]:
        write_script(PROGRAM, f"class/{name}")
    write_script("import math, code, time", "class/helper.py")
    assert line_of("import time, string, helper; 'time.py'") == (
        "numbers  class/a.py  made: printed nothing; code.py was left out; "
        "math.py was left out; string.py was left out; time.py was left out"
    )


@pytest.mark.parametrize(
    "source, helper",
    [
        ("import statistics, helper", "from statistics import mean"),
        ("from statistics import mean; import helper", "import statistics"),
    ],
)
def test_module_that_came_after_all_is_not_named(
    source, helper, write_script, line_of
):
    write_script(OWN_MEAN, "class/statistics.py")
    write_script(helper, "class/helper.py")
    assert line_of(source) == "numbers  class/a.py  made: printed nothing"


def test_script_itself_is_not_named(line_of):
    line = line_of("import statistics; print(end='')", "statistics.py")
    assert line == "numbers  class/statistics.py  made: printed nothing"


def test_refusal_of_a_solution_names_it_too(write_script):
    write_script(OWN_MEAN, "own/statistics.py")
    solution = write_script(USES_OWN_MEAN, "own/bowling.py")
    with pytest.raises(SolutionError, match="; statistics.py was left out; "):
        standards_of(solution)
