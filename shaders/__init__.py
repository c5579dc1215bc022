"""GLSL files and their loader. Every file is valid as both GLSL 330 and 140; the loader adds the version line."""

import re
from pathlib import Path

FOLDER = Path(__file__).parent
INCLUDE = re.compile(r'^#include "(.+)"$', re.MULTILINE)


def source(name: str, version: int, defines: tuple[str, ...] = ()) -> str:
    """A shader with each `#include "name"` spliced in, once. Names start from this folder, unless absolute."""
    header = [f"#version {version}", *(f"#define {define}" for define in defines)]
    return "\n".join([*header, _spliced(name, set())])


def _spliced(name: str, seen: set[str]) -> str:
    if name in seen:
        return ""
    seen.add(name)
    return INCLUDE.sub(lambda include: _spliced(include[1], seen), (FOLDER / name).read_text(encoding="utf-8"))
