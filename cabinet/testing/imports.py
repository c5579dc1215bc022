"""Finds a game's imports of anything that the cabinet has not declared public."""

import ast
from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

OWN_PACKAGES = ("cabinet", "games", "sfx", "shaders")
PUBLIC_AREAS = (
    "cabinet.contract",
    "cabinet.gfx",
    "cabinet.input.keys",
    "cabinet.language",
    "cabinet.presentation",
    "cabinet.testing",
    "cabinet.ui",
    "sfx",
)
"""A name is public if it is in the `__all__` of a module in one of these."""


def public_names(module: str) -> list[str]:
    if not any(_is_within(module, area) for area in PUBLIC_AREAS):
        return []
    try:
        return list(getattr(import_module(module), "__all__", ()))
    except ModuleNotFoundError:
        return []


def private_imports(package: str) -> list[str]:
    """Returns the file, line and name of each private thing that the package's source uses."""
    spec = find_spec(package)
    assert spec is not None
    folders = spec.submodule_search_locations
    files = [file for folder in folders for file in Path(folder).rglob("*.py")] if folders else [Path(str(spec.origin))]
    return [
        f"{file}:{line}: {name}"
        for file in sorted(files)
        for line, name in _outside_names(ast.parse(file.read_bytes()))
        if name.partition(".")[0] in OWN_PACKAGES and not _is_within(name, package) and not _is_public(name)
    ]


def _outside_names(tree: ast.AST) -> Iterator[tuple[int, str]]:
    """Yields the full name of each import, and of each attribute that is read from an imported module."""
    imported = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{'.' * node.level}{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for alias in node.names:
                imported[alias.asname or alias.name] = prefix + alias.name
                yield node.lineno, prefix + alias.name
    modules = {local: name for local, name in imported.items() if public_names(name)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and (module := modules.get(ast.unparse(node.value))):
            yield node.lineno, f"{module}.{node.attr}"


def _is_public(name: str) -> bool:
    module, _, member = name.rpartition(".")
    return member in public_names(module) or bool(public_names(name))


def _is_within(name: str, package: str) -> bool:
    return f"{name}.".startswith(f"{package}.")
