"""The handouts' rules for the source of each script."""

import ast

import pytest
from cases import SCRIPTS
from support import ROOT

HEADER = """\
# File: {}.py
# Description: {}
# Assignment Number: {}
#
# Name: Reference Solution
# EID: none
# Email: none
# Grader: unassigned
# Slip days used this assignment: 0
#
# On my honor, Reference Solution, this programming assignment is my own work
# and I have not provided this code to any other student.
"""
FIELDS = {
    "bowling": (
        "Calculates a bowler's average and handicap after three games.",
        3,
    ),
    "bowling_scores": (
        "Reports a bowler's average, high and low score for six games.",
        4,
    ),
    "first_frame": (
        "Rolls the first frame of a game at random and scores it.",
        3,
    ),
}


def source(script):
    return (ROOT / f"{script}.py").read_text(encoding="utf-8")


def nodes(script, *kinds):
    tree = ast.parse(source(script))
    return [node for node in ast.walk(tree) if isinstance(node, kinds)]


@pytest.mark.parametrize("script", SCRIPTS)
def test_starts_with_its_header(script):
    assert source(script).startswith(HEADER.format(script, *FIELDS[script]))


@pytest.mark.parametrize("script", SCRIPTS)
def test_has_documented_functions_and_no_class(script):
    for function in nodes(script, ast.FunctionDef):
        assert ast.get_docstring(function), function.name
    assert not nodes(script, ast.ClassDef)


def test_bowling_scores_carries_its_plan():
    assert "\nPlan:\n" in ast.get_docstring(
        *nodes("bowling_scores", ast.Module)
    )


def test_first_frame_has_no_loop_and_no_input():
    assert not nodes("first_frame", ast.For, ast.While, ast.comprehension)
    names = {node.id for node in nodes("first_frame", ast.Name)}
    names |= {node.attr for node in nodes("first_frame", ast.Attribute)}
    assert not names & {"input", "stdin"}


def test_first_frame_has_no_recursion():
    """Each function uses only functions above it, so none comes round."""
    functions = nodes("first_frame", ast.FunctionDef)
    for index, function in enumerate(functions):
        used = {n.id for n in ast.walk(function) if isinstance(n, ast.Name)}
        assert not used & {later.name for later in functions[index:]}
