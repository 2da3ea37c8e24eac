"""A module with a standard name is the student's own, or hides nothing."""

import pytest
from grader.folders import copy_script
from grader.process import python, run_piped

DEFINITIONS = '''
"""My own statistics."""
import sys
from os import path

GAMES = 3
PINS: int = 9
PINS += 1

class Lane:
    pass

async def wait():
    pass

def mean(scores):
    return "its own"

try:
    import tkinter_extras
except ImportError:
    pass

if __name__ == "__main__":
    print(mean([]))
'''

PRINTS_A_MEAN = "from statistics import mean; print(mean([1, 3]))"


@pytest.mark.parametrize("file", ["statistics.py", "statistics/__init__.py"])
def test_module_that_defines_what_is_taken_is_its_own(file, write_script, run):
    write_script(DEFINITIONS, file)
    assert run(PRINTS_A_MEAN).screen == b"its own\n"


@pytest.fixture
def is_copied(write_script, tmp_path):
    """A function that says whether a module comes with a script."""

    def check(module, script, file="statistics.py"):
        write_script(module, f"class/{file}")
        copy_script(write_script(script, "class/a.py"), tmp_path / "run")
        return (tmp_path / "run" / file).exists()

    return check


@pytest.mark.parametrize(
    "script",
    [
        "import statistics; statistics.average",
        "import os, statistics as st; st.average",
        "from statistics import mean, average as mine",
        "from statistics import *; print(average)",
        "__import__('statistics').average",
        "st = importlib.import_module('statistics'); st.average",
    ],
)
def test_this_takes_a_name(script, is_copied):
    assert is_copied("def average(): pass", script)


@pytest.mark.parametrize(
    "script",
    [
        "import statistics",
        "import statistics; print(average)",
        "import statistics, lane; lane.average",
        "import statistics; __import__('lane').average",
        "import statistics; from lane import average",
        "import statistics; from .statistics import average",
        "from statistics import mean as average",
        "from statistics import *; round(1)",
        "from statistics import *; average = 1; average",
        "from statistics import *; lambda average: average",
        "from statistics import *; from lane import average; average",
        "from statistics import *\ndef average(): average",
        "from statistics import *\ntry: 1\nexcept E as average: average",
    ],
)
def test_this_takes_no_name_of_the_modules(script, is_copied):
    module = "from graphics import *\ndef average(): pass\ndef round(): pass"
    assert not is_copied(module, script)


@pytest.mark.parametrize(
    "module",
    [
        "class mean: pass",
        "low, mean = 1, 2",
        "from helper import average as mean",
        "if True:\n    mean = 1",
        "try:\n    import numpy\nexcept ImportError:\n    def mean(): pass",
        "if __name__ == '__main__':\n    pass\nelse:\n    mean = 1",
    ],
)
def test_this_defines_the_name(module, is_copied):
    assert is_copied(module, PRINTS_A_MEAN)


@pytest.mark.parametrize(
    "module",
    [
        "def main():\n    mean = 144",
        "class Bowler:\n    mean = 144",
        "average = mean",
        "if __name__ == '__main__':\n    mean = 144",
        "from statistics import mean",
        "from graphics import *",
        "import mean",
    ],
)
def test_this_does_not_define_the_name(module, is_copied):
    assert not is_copied(module, PRINTS_A_MEAN)


@pytest.mark.parametrize(
    "start, script",
    [
        ("", "import statistics.games"),
        ("", "from statistics import games"),
        ("", "from statistics.games import average"),
        ("", "__import__('statistics.games')"),
        ("from .games import average", "from statistics import average"),
        ("from .statistics import average", "from statistics import average"),
        ("from .games import *", "from statistics import average"),
    ],
)
def test_package_defines_its_modules(start, script, write_script, is_copied):
    write_script("def average(): pass", "class/statistics/games.py")
    assert is_copied(start, script, "statistics/__init__.py")


def test_its_helper_may_take_the_name(write_script, run):
    write_script(DEFINITIONS, "statistics.py")
    write_script(PRINTS_A_MEAN, "helper.py")
    assert run("import statistics, helper").screen == b"its own\n"


@pytest.mark.parametrize(
    "file, source",
    [
        ("statistics.py", f"{DEFINITIONS}\nprint(mean([]))"),
        ("statistics.py", "def mean(scores)"),
        ("statistics.py", '"""I ran out of time."""'),
        ("statistics.py", ""),
        ("statistics/__init__.py", "print('a classmate')"),
        ("statistics/__init__.py", ""),
        ("fractions.py", "print('a classmate')"),  # statistics imports these.
        ("math.py", "print('a classmate')"),
    ],
)
def test_classmates_program_hides_nothing(file, source, write_script, run):
    write_script(source, file)
    quotes_it = f"NAME = {file!r}"
    assert run(f"{quotes_it}; {PRINTS_A_MEAN}").screen == b"2\n"


def test_classmate_who_never_calls_main_crashes_nobody(write_script, run):
    write_script("def main():\n    print(144)", "math.py")
    assert run("import math; print(math.floor(1.5))").screen == b"1\n"


@pytest.mark.parametrize("file", ["math.PY", "time.py"])
def test_rule_is_the_same_on_every_system(file, is_copied):
    # Only Windows imports a .PY, and what is built in varies with the system.
    assert not is_copied("def main(): pass", "import math, time", file)


@pytest.mark.parametrize("file", ["statistics.txt", "statistics/a.py", "code"])
def test_data_with_a_standard_name_still_comes(file, write_script, run):
    write_script("print(10)", file)
    assert run(f"exec(open({file!r}).read())").screen == b"10\n"


@pytest.mark.parametrize(
    "name", ["typing", "re", "enum", "threading", "subprocess"]
)
def test_its_own_module_upsets_no_stand_in(name, write_script, run):
    write_script("PINS = 10", f"{name}.py")
    source = f"""
        import os, time
        time.sleep(30)
        os.system("title Lab 3")
        import {name}
        print({name}.PINS)
    """
    # An installed package may load it into every Python, by hand too.
    by_hand = write_script(f"import {name}; print({name}.PINS)", "plain.py")
    expected = run_piped(python(by_hand))
    result = run(source)
    assert result.status == expected.status
    assert result.screen.startswith(expected.stdout)
