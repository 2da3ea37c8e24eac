"""A module with a standard name is the student's own, or hides nothing."""

import pytest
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
'''

PRINTS_A_MEAN = "from statistics import mean; print(mean([1, 3]))"


@pytest.mark.parametrize("file", ["statistics.py", "statistics/__init__.py"])
def test_definitions_alone_are_its_own(file, write_script, run):
    write_script(DEFINITIONS, file)
    assert run(PRINTS_A_MEAN).screen == b"its own\n"


def test_its_own_package_may_start_with_an_empty_file(write_script, run):
    write_script("", "statistics/__init__.py")
    write_script("print('its own')", "statistics/games.py")
    assert run("import statistics.games").screen == b"its own\n"


@pytest.mark.parametrize(
    "file, source",
    [
        ("statistics.py", f"{DEFINITIONS}\nprint(mean([]))"),
        ("statistics.py", f"{DEFINITIONS}\nif __name__ == '__main__': pass"),
        ("statistics.py", "def mean(scores)"),
        ("statistics.py", '"""I ran out of time."""'),
        ("statistics.py", ""),
        ("statistics/__init__.py", "print('a classmate')"),
        ("fractions.py", "print('a classmate')"),  # statistics imports these.
        ("math.py", "print('a classmate')"),
    ],
)
def test_classmates_program_hides_nothing(file, source, write_script, run):
    write_script(source, file)
    quotes_it = f"NAME = {file!r}"
    assert run(f"{quotes_it}; {PRINTS_A_MEAN}").screen == b"2\n"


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
