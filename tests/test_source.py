"""The handouts' rules for the source of each script."""

import ast
import re
from graphlib import TopologicalSorter

import pytest
from cases import SCRIPTS
from support import ROOT

HEADER = r"""# File: {script}\.py
# Description: \S.*(\n# .+)*
# Assignment Number: {number}
#
# Name: (?P<name>\S.*)
# EID: \S.*
# Email: \S.*
# Grader: \S.*
# Slip days used this assignment: \d+
#
(?P<honor>(# .+\n)+)"""
HONOR = (
    "On my honor, {}, this programming assignment is my own work "
    "and I have not provided this code to any other student."
)


def source(script):
    return (ROOT / f"{script}.py").read_text(encoding="utf-8")


def nodes(tree, *kinds):
    return [node for node in ast.walk(tree) if isinstance(node, kinds)]


@pytest.mark.parametrize("script, number", list(zip(SCRIPTS, [3, 4, 3])))
def test_header_is_filled_in(script, number):
    form = HEADER.format(script=script, number=number)
    header = re.match(form, source(script))
    assert header and not re.search("[<>]", header[0])
    words = header["honor"].replace("# ", "").split()
    assert words == HONOR.format(header["name"]).split()


@pytest.mark.parametrize("script", SCRIPTS)
def test_has_documented_functions_and_no_class(script):
    tree = ast.parse(source(script))
    assert all(map(ast.get_docstring, nodes(tree, ast.FunctionDef)))
    assert not nodes(tree, ast.ClassDef)


def test_first_frame_has_no_loop_input_or_recursion():
    tree = ast.parse(source("first_frame"))
    assert not nodes(tree, ast.For, ast.While, ast.comprehension)
    assert not re.search("'(input|stdin)'", ast.dump(tree))
    uses = {
        function.name: {name.id for name in nodes(function, ast.Name)}
        for function in nodes(tree, ast.FunctionDef)
    }
    TopologicalSorter(uses).prepare()  # Raises CycleError on recursion.
