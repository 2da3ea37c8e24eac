"""Which names some code takes from one module."""

import ast
import builtins

NAMED_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def is_call_for(module: str, node: ast.AST) -> bool:
    """Return whether a node is a call such as import_module("statistics")."""
    if not isinstance(node, ast.Call) or not node.args:
        return False
    argument = node.args[0]
    return isinstance(argument, ast.Constant) and argument.value == module


def variables_for(module: str, code: ast.Module) -> set[str]:
    """Return what the code calls a module, as in "import statistics as st"."""
    variables = set()
    for node in ast.walk(code):
        if isinstance(node, ast.Import):
            for alias in node.names:
                if alias.name == module:
                    variables.add(alias.asname or module)
        elif isinstance(node, ast.Assign) and is_call_for(module, node.value):
            for target in node.targets:
                if isinstance(target, ast.Name):
                    variables.add(target.id)
    return variables


def attributes_of(module: str, code: ast.Module) -> set[str]:
    """Return each name that follows a module, as in statistics.average."""
    variables = variables_for(module, code)
    attributes = set()
    for node in ast.walk(code):
        if isinstance(node, ast.Attribute):
            owner = node.value
            is_variable = isinstance(owner, ast.Name) and owner.id in variables
            if is_variable or is_call_for(module, owner):
                attributes.add(node.attr)
    return attributes


def imports_from(module: str, code: ast.Module) -> set[str]:
    """Return each name that is imported from a module, or from a package."""
    paths = []  # Such as statistics.games.average.
    for node in ast.walk(code):
        if isinstance(node, ast.Import):
            paths += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.level == 0:
            paths += [f"{node.module}.{alias.name}" for alias in node.names]
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            paths.append(node.value)  # As in import_module("lane.rules").
    return {
        path.split(".")[1] for path in paths if path.startswith(f"{module}.")
    }


def undefined_names(code: ast.Module) -> set[str]:
    """Return the names that only an "import *" can have given the code."""
    used = set()
    defined = set(dir(builtins))
    for node in ast.walk(code):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
            used.add(node.id)
        elif isinstance(node, ast.Name):
            defined.add(node.id)
        elif isinstance(node, ast.arg):
            defined.add(node.arg)
        elif isinstance(node, ast.alias):
            defined.add(node.asname or node.name.partition(".")[0])
        elif isinstance(node, NAMED_DEFINITIONS):
            defined.add(node.name)
        elif isinstance(node, ast.ExceptHandler) and node.name:
            defined.add(node.name)
    return used - defined


def names_taken_from(module: str, code: ast.Module) -> set[str]:
    """Return the names that the code expects a module to define."""
    taken = attributes_of(module, code) | imports_from(module, code)
    if "*" in taken:
        taken.remove("*")
        taken |= undefined_names(code)
    return taken
