"""What a source names in its imports and strings, as Python reads them."""

import ast
import re
import symtable
import threading
import warnings
from dataclasses import dataclass, field
from typing import Optional

from grader.text import decoded

# catch_warnings() is unsafe in threads, as is the parser of some 3.11s.
one_parser = threading.Lock()


@dataclass
class Names:
    """What may lie beside a script."""

    modules: set[str] = field(default_factory=set)  # Such as lane.rules.
    files: set[str] = field(default_factory=set)  # Folders too.


def parsed(source: bytes) -> Optional[ast.Module]:
    """Return a source's tree, or None if Python cannot parse it."""
    with one_parser, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            # This refuses a tree so deep that it would crash Python 3.9.
            symtable.symtable(source, "", "exec")  # type: ignore[arg-type]
            return ast.parse(source)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return None


def is_docstring(node: ast.AST) -> bool:
    """Return whether a node is a string, or a constant, standing alone."""
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def add_string(text: str, names: Names) -> None:
    """Add the names that one string may hold."""
    if all(part.isidentifier() for part in text.split(".")):
        names.modules.add(text)  # As in import_module("helper").
    for part in re.split(r"[/\\]", text):
        names.files.add(part)
        # A command can name a file, as in "cat a.txt" or "cat 'a b.txt'".
        words = part.split() + re.split("[\"']", part)
        names.files.update(word for word in words if "." in word)


def names_in(source: bytes) -> Names:
    """Return what a source names. One that does not parse names nothing."""
    names = Names()
    tree = parsed(source)
    nodes: list[ast.AST] = [tree] if tree else []
    while nodes:
        node = nodes.pop()
        if isinstance(node, ast.alias):  # One module of an "import a, b".
            names.modules.add(node.name.partition(".")[0])
        elif isinstance(node, ast.ImportFrom):
            if node.module and node.level == 0:  # Not "from .rules".
                names.modules.add(node.module.partition(".")[0])
        elif isinstance(node, ast.Constant):
            if isinstance(node.value, str):
                add_string(node.value, names)
            elif isinstance(node.value, bytes):
                add_string(decoded(node.value), names)
        elif not is_docstring(node):
            nodes.extend(ast.iter_child_nodes(node))
    return names
