"""Hands a fragment shader its uniforms through the vertex shader.

Mesa's llvmpipe gathers a uniform afresh for each pixel, number by number, while a flat input is one load for eight
pixels. In a lit shader that is half of the work.
"""

import re

BLOCK = re.compile(r"^layout\(std140\) uniform \w+ \{$(.*?)^\};$", re.MULTILINE | re.DOTALL)
DECLARATION = r"(float|vec[234]|mat[234]) (\w+)(\[\w+\])?;"
MEMBER = re.compile(DECLARATION)
UNIFORM = re.compile(rf"^uniform {DECLARATION}", re.MULTILINE)
CONSTANT = re.compile(r"^const int (\w+) = (\d+);", re.MULTILINE)


def forwarded(vertex: str, fragment: str) -> tuple[str, str]:
    """The same program, as two whole sources. The linker drops whatever the fragment shader does not read."""
    constants = dict(CONSTANT.findall(fragment))
    known = {name for _, name, _ in _uniforms(vertex)}
    declarations, copies = [], []
    for kind, name, length in _uniforms(fragment):
        size = length and f"[{constants.get(length[1:-1], length[1:-1])}]"
        if name not in known:
            declarations.append(f"uniform {kind} {name}{size};")
        declarations.append(f"flat out {kind} forwarded_{name}{size};")
        copies.append(f"forwarded_{name} = {name};")

    vertex = vertex.replace("void main()", "void own_main()")
    vertex = "\n".join([vertex, *declarations, "void main() {", "own_main();", *copies, "}"])
    fragment = BLOCK.sub(lambda block: MEMBER.sub(_as_input, block[1]), fragment)
    return vertex, UNIFORM.sub(_as_input, fragment)


def _uniforms(source: str) -> list[tuple[str, str, str]]:
    return [member for block in BLOCK.findall(source) for member in MEMBER.findall(block)] + UNIFORM.findall(source)


def _as_input(declaration: re.Match[str]) -> str:
    kind, name, length = declaration.groups("")
    return f"flat in {kind} forwarded_{name}{length};\n#define {name} forwarded_{name}\n"
