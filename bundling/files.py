"""Runs the build's programs, and deletes and measures its files."""

import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path


def run(*command: str | Path, cwd: Path | None = None) -> None:
    subprocess.run(command, cwd=cwd, check=True)


def remove(folder: Path, patterns: Iterable[str]) -> None:
    for pattern in patterns:
        for path in sorted(folder.glob(pattern), reverse=True):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()


def megabytes(path: Path) -> float:
    return sum(each.stat().st_size for each in (path, *path.rglob("*")) if each.is_file()) / 1e6
