"""What a script's code names comes with it, and nothing else does."""

import os
import py_compile

import pytest
from grader.folders import copy_script
from helpers import needs_linux, run_tool


@pytest.mark.parametrize(
    "expression",
    [
        "open('pins.txt').read()",
        'open("./pins.txt").read()',
        "open('data/deep/pins.txt').read()",
        "open(os.path.join('data', 'deep', 'pins' + '.txt')).read()",
        "open(f'{os.path.dirname(__file__)}/pins.txt').read()",
        "{\"it's\": open('pins.txt')}[\"it's\"].read()",
        'open("Zoë\'s pins.txt").read()',
        r"open('Zo\xeb\'s pins.txt').read()",
        "open('pi' 'ns.txt').read()",
        "open(b'pins.txt').read()",
        "open('type pins.txt'.split()[1]).read()",
        """open('type "all pins.txt"'.split('"')[1]).read()""",
    ],
)
def test_file_that_it_names_comes_with_it(expression, write_script, run):
    for name in ["pins", "data/deep/pins", "Zoë's pins", "all pins"]:
        write_script("10", f"{name}.txt")
    assert run(f"import os; print({expression})").screen == b"10\n"


@pytest.mark.parametrize(
    "line",
    [
        "import os, rules as league",
        "from \\\n    rules import *",
        "from lane.rules import *",
        "import lane.rules",
        "__import__('rules')",
        "import importlib; importlib.import_module('lane.rules')",
    ],
)
def test_file_that_its_module_names_comes_too(line, write_script, run):
    write_script("10", "pins.txt")
    write_script("print(open('pins.txt').read())", "rules.py")
    write_script("import rules", "lane/rules.py")
    assert run(line).screen == b"10\n"


@pytest.mark.parametrize(
    "module, file",
    [
        ("3-rules", "3-rules.py"),
        ("my helper", "my helper.py"),
        ("lab 3.my-rules", "lab 3/my-rules.py"),
    ],
)
def test_modules_name_need_be_no_identifier(module, file, write_script, run):
    write_script("print(10)", file)
    assert run(f"__import__({module!r})").screen == b"10\n"


def test_title_that_spells_its_module_otherwise_is_harmless(write_script, run):
    write_script("print(10)", "scores.py")
    assert run("import scores; TITLE = 'Scores'").screen == b"10\n"


@pytest.mark.parametrize(
    "name, file",
    [
        ("Scores", "scores.py"),
        ("scores", "Scores.PY"),
        ("PINS.txt", "Pins.TXT"),
        ("Data/pins.txt", "data/pins.txt"),
        ("Lane.Rules", "lane/rules.py"),
        pytest.param("Zo\xeb.txt", "Zoe\u0308.txt", id="one letter for two"),
        pytest.param("ZOE\u0308.txt", "Zo\xeb.txt", id="two letters for one"),
    ],
)
def test_copy_has_the_real_name(name, file, write_script, tmp_path):
    write_script("", f"class/{file}")
    script = write_script(f"NAME = {name!r}", "class/a.py")
    copy_script(script, tmp_path / "run")
    assert set(os.listdir(tmp_path / "run")) == set(os.listdir(script.parent))


@needs_linux
def test_every_entry_that_fits_comes(write_script, run):
    write_script("print(9)", "Scores.py")
    write_script("print(10)", "scores.py")
    assert run("import scores, Scores").screen == b"10\n9\n"


def test_module_in_capitals_names_files_too(write_script, tmp_path):
    write_script("10", "class/pins.txt")
    write_script("open('pins.txt')", "class/rules.PY")  # Windows imports it.
    copy_script(write_script("import rules", "class/a.py"), tmp_path / "run")
    assert (tmp_path / "run" / "pins.txt").exists()


@pytest.mark.parametrize("size, comes", [(500_000, True), (500_001, False)])
@pytest.mark.parametrize(
    "long_file, wanted",
    [
        ("a.py", "pins.txt"),
        ("helper.py", "pins.txt"),
        ("statistics.py", "statistics.py"),
    ],
)
def test_source_over_500_kb_is_not_parsed(
    long_file, wanted, size, comes, write_script, tmp_path
):
    script = write_script("import helper; from statistics import mean", "a.py")
    write_script("10", "pins.txt")
    (tmp_path / long_file).write_bytes(b"mean = 'pins.txt' #".ljust(size))
    copy_script(script, tmp_path / "run")
    assert (tmp_path / "run" / wanted).exists() == comes


def test_compiled_module_comes_too(write_script, run, tmp_path):
    source = write_script("print(10)", "office/rules.py")
    py_compile.compile(source, tmp_path / "rules.pyc")
    assert run("import rules").screen == b"10\n"


def test_module_whose_name_is_pieced_together_is_not_found(write_script, run):
    write_script("print(10)", "rules.py")
    screen = run("__import__('ru' + 'les')").screen
    assert screen.endswith(b"No module named 'rules'\n")


def test_source_is_read_in_the_encoding_that_it_names(write_script, tmp_path):
    write_script("10", "class/Zoë.txt")
    script = tmp_path / "class" / "a.py"
    script.write_bytes("# coding: latin-1\nopen('Zoë.txt')".encode("latin-1"))
    copy_script(script, tmp_path / "run")
    assert (tmp_path / "run" / "Zoë.txt").read_text() == "10"


@pytest.mark.parametrize(
    "source",
    [
        "# run this from the data",
        "# import data, or open('data')",
        '"""data"""',
        'def main():\n    """data/pins.txt"""',
        'pins = 10\n"""data/pins.txt"""',
        "print('taken from the data')",
        "open('data.txt')",
        "from os import data",
        "from .data import pins",
        "import data\n1 = 2",
    ],
)
def test_this_names_no_folder(source, write_script, tmp_path):
    write_script("10", "class/data/pins.txt")
    copy_script(write_script(source, "class/a.py"), tmp_path / "run")
    assert os.listdir(tmp_path / "run") == ["a.py"]


UNPARSABLE_SOURCES = [
    b"1 = 2",
    b"# coding: none such",
    b"name = '\xff'",
    "pins = 10".encode("utf-16"),
    b"-" * 200_000 + b"1",
    b"pins" + b"+1" * 200_000,
]


def test_source_that_troubles_the_parser_stops_nobody(checkout, write_script):
    solution = write_script("print(144, 44)", "ours/bowling.py")
    write_script(r"pattern = '\d'; print(144, 44)", "class/warns.py")
    for number, source in enumerate(UNPARSABLE_SOURCES):
        (checkout.parent / "class" / f"{number}.py").write_bytes(source)
    words = ["-W", "always", checkout / "tests" / "grade.py"]
    run = run_tool(*words, solution, "class", folder=checkout.parent)
    _heading, *lines, _totals = run.stdout.splitlines()
    verdicts = [line.split()[0] for line in lines]
    assert verdicts == ["crashed"] * len(UNPARSABLE_SOURCES) + ["match"]
