"""What a source names in its imports and strings, as Python reads them."""

import ast
import re
from dataclasses import dataclass, field

from grader.sources import is_docstring
from grader.text import decoded


@dataclass
class Names:
    """What may lie beside a script."""

    modules: set[str] = field(default_factory=set)  # Such as lane.rules.
    files: set[str] = field(default_factory=set)  # Folders too.


def add_string(text: str, names: Names) -> None:
    """Add the names that one string may hold."""
    names.modules.add(text)  # As in import_module("my helper").
    for part in re.split(r"[/\\]", text):
        names.files.add(part)
        # A command can name a file, as in "cat a.txt" or "cat 'a b.txt'".
        words = part.split() + re.split("[\"']", part)
        names.files.update(word for word in words if "." in word)


def names_in(code: ast.Module) -> Names:
    """Return what some code names."""
    names = Names()
    nodes: list[ast.AST] = [code]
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
