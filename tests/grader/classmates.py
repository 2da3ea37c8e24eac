"""Tell a student's own statistics.py from a classmate's program.

The first must hide the standard module, as it does by hand. The second must
not, so it is left out of the copy.
"""

import ast
import os
import sys
from importlib.machinery import PathFinder, all_suffixes
from pathlib import Path

from grader.names import is_docstring, parsed

# Built-in modules are not in these, but no file can hide one.
STANDARD_FOLDERS = [
    os.path.dirname(os.__file__),
    os.path.join(os.path.dirname(os.__file__), "lib-dynload"),
    os.path.join(sys.base_exec_prefix, "DLLs"),  # On Windows.
]
DEFINITIONS = (
    ast.FunctionDef,
    ast.AsyncFunctionDef,
    ast.ClassDef,
    ast.Assign,
    ast.AnnAssign,
    ast.AugAssign,
    ast.Import,
    ast.ImportFrom,
)


def is_classmates(entry: Path) -> bool:
    """Return whether this would hide a standard module, and is a program."""
    name, _, suffix = entry.name.partition(".")
    is_package = not suffix
    module = entry / "__init__.py" if is_package else entry
    is_module = is_package or f".{suffix}" in all_suffixes()
    if not is_module or not os.path.isfile(module):
        return False
    if PathFinder.find_spec(name, STANDARD_FOLDERS) is None:
        return False
    try:
        tree = parsed(module.read_bytes())
    except PermissionError:
        return True
    if tree is None:
        return True
    code = [node for node in tree.body if not is_docstring(node)]
    if not code:
        # An empty file is a blank submission, unless it is an __init__.py.
        return not is_package
    return not all(isinstance(node, DEFINITIONS) for node in code)
