"""The handouts' rules for the source of each script."""

import ast
import re
from graphlib import CycleError, TopologicalSorter

import pytest
from grader.cases import ROOT, SCRIPTS

ASSIGNMENT_NUMBERS = {"bowling": 3, "bowling_scores": 4, "first_frame": 3}

# \S.* is a field that is filled in. The description and the statement of
# honor may wrap onto further comment lines.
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
    "On my honor, {name}, this programming assignment is my own work "
    "and I have not provided this code to any other student."
)


def source_of(script):
    return (ROOT / f"{script}.py").read_text(encoding="utf-8")


def tree_of(script):
    return ast.parse(source_of(script))


def nodes(tree, *kinds):
    return [node for node in ast.walk(tree) if isinstance(node, kinds)]


def names_in(tree):
    """Return the variables, attributes and imports that some code names."""
    variables = {node.id for node in nodes(tree, ast.Name)}
    attributes = {node.attr for node in nodes(tree, ast.Attribute)}
    imports = {node.name for node in nodes(tree, ast.alias)}
    return variables | attributes | imports


@pytest.mark.parametrize("script", SCRIPTS)
def test_header_is_filled_in(script):
    form = HEADER.format(script=script, number=ASSIGNMENT_NUMBERS[script])
    header = re.match(form, source_of(script))
    assert header, "the header lacks the handout's form"
    assert not re.search("[<>]", header.group()), "a <placeholder> is left"
    honor_words = header["honor"].replace("# ", "").split()
    assert honor_words == HONOR.format(name=header["name"]).split()


@pytest.mark.parametrize("script", SCRIPTS)
def test_has_no_class(script):
    assert nodes(tree_of(script), ast.ClassDef) == []


def test_first_frame_has_no_loop():
    tree = tree_of("first_frame")
    assert nodes(tree, ast.For, ast.While, ast.comprehension) == []


def test_first_frame_reads_no_input():
    assert names_in(tree_of("first_frame")).isdisjoint({"input", "stdin"})


def test_first_frame_has_no_recursion():
    names_by_function = {
        function.name: names_in(function)
        for function in nodes(tree_of("first_frame"), ast.FunctionDef)
    }
    try:
        TopologicalSorter(names_by_function).prepare()
    except CycleError as cycle:
        pytest.fail(f"functions call each other: {cycle}")
