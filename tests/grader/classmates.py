"""Tell a student's own statistics.py from a classmate's program.

The first must hide the standard module, as it does by hand. The second must
not, so it is left out of the copy. A module with a standard name is the
student's own if the code takes from it a name that it defines, and its top
level holds nothing but the statements below.
"""

import ast
import os
import sys
from functools import cache
from importlib.machinery import PathFinder, all_suffixes
from pathlib import Path

from grader.listings import listing_of
from grader.sources import is_docstring, parsed, source_in
from grader.uses import NAMED_DEFINITIONS, names_taken_from

STANDARD_FOLDERS = [
    os.path.dirname(os.__file__),
    os.path.join(os.path.dirname(os.__file__), "lib-dynload"),
    os.path.join(sys.base_exec_prefix, "DLLs"),  # On Windows.
]
MODULE_STATEMENTS = (
    *NAMED_DEFINITIONS,
    ast.Assign,
    ast.AnnAssign,
    ast.AugAssign,
    ast.Import,
    ast.ImportFrom,
    ast.If,
    ast.Try,
)


def is_standard(name: str) -> bool:
    """Return whether Python comes with a module of this name."""
    if name in sys.builtin_module_names:
        return True
    return PathFinder.find_spec(name, STANDARD_FOLDERS) is not None


def is_main_guard(statement: ast.If) -> bool:
    """Return whether an "if" asks about __name__."""
    return any(
        isinstance(node, ast.Name) and node.id == "__name__"
        for node in ast.walk(statement.test)
    )


def names_defined_by(module: str, tree: ast.Module) -> set[str]:
    """Return the names that a module's code has to offer, once imported."""
    defined = set()
    nodes: list[ast.AST] = [tree]
    while nodes:
        node = nodes.pop()
        if isinstance(node, NAMED_DEFINITIONS):
            defined.add(node.name)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            defined.add(node.id)
        elif isinstance(node, ast.ImportFrom):
            # A math.py with "from math import floor" has no floor of its own.
            if node.module != module or node.level > 0:
                for alias in node.names:
                    defined.add(alias.asname or alias.name)
        elif isinstance(node, ast.If) and is_main_guard(node):
            nodes.extend(node.orelse)  # An import does not run its body.
        else:
            nodes.extend(ast.iter_child_nodes(node))
    return defined


@cache  # A whole class may import math, beside one math.py.
def names_offered_by(module: str, file: Path) -> set[str]:
    """Return what a file defines, or nothing if it is a program."""
    try:
        tree = parsed(source_in(file))
    except (FileNotFoundError, PermissionError):
        return set()
    for statement in tree.body:
        is_allowed = isinstance(statement, MODULE_STATEMENTS)
        if not is_allowed and not is_docstring(statement):
            return set()
    defined = names_defined_by(module, tree)
    if file.name == "__init__.py":  # A package defines its modules.
        for entries in listing_of(file.parent).values():
            defined.update(entry.stem for entry in entries)
    return defined


def is_classmates(entry: Path, code: ast.Module) -> bool:
    """Return whether this would hide a standard module that the code wants."""
    module, _, suffix = entry.name.partition(".")
    is_package = not suffix
    file = entry / "__init__.py" if is_package else entry
    # Windows would import a math.PY.
    is_module = is_package or f".{suffix.lower()}" in all_suffixes()
    if not (is_module and os.path.isfile(file) and is_standard(module)):
        return False
    taken = names_taken_from(module, code)
    offered = names_offered_by(module, file)
    if is_package and "*" in offered:  # "from .games import *" may give any.
        return not taken
    return taken.isdisjoint(offered)
