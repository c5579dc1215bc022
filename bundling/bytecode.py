"""Compiles the bundle's Python beforehand, because its folder may be read-only."""

from pathlib import Path

from bundling.files import remove, run


def add_bytecode(python: Path, folder: Path, *flags: str) -> None:
    """The bytecode is not checked against its source, since copying a folder can change the files' times."""
    options = ("-q", "-j", "0", "--invalidation-mode", "unchecked-hash", "-s", str(folder))
    run(python, "-I", "-m", "compileall", *options, *flags, folder)


def replace_with_bytecode(python: Path, folder: Path) -> None:
    add_bytecode(python, folder, "-b")
    remove(folder, ["**/*.py"])
