"""Parse a student's source, whatever it holds, without running it."""

import ast
import symtable
import warnings
from pathlib import Path

# A tree can take 400 times as much memory as its source.
MAX_SOURCE_BYTES = 500_000


def source_in(file: Path) -> bytes:
    """Return a file's source, or nothing if it is too long to parse."""
    if file.stat().st_size > MAX_SOURCE_BYTES:
        return b""
    return file.read_bytes()


def parsed(source: bytes) -> ast.Module:
    """Return a source's tree, which is empty if Python cannot parse it.

    Only one thread may be here at a time. catch_warnings() is unsafe in
    threads, as is the parser of some releases of Python 3.11.
    """
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            # This refuses a tree so deep that it would crash Python 3.9.
            symtable.symtable(source, "", "exec")  # type: ignore[arg-type]
            return ast.parse(source)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return ast.parse("")


def is_docstring(node: ast.AST) -> bool:
    """Return whether a node is a string, or a constant, standing alone."""
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
