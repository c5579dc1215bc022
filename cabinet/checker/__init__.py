"""Joins the receipt checker's sources into one HTML page that needs nothing else.

The scripts share one scope. A game's `checker` folder adds its own scripts, styles and messages.
"""

import base64
import hashlib
import json
from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Any

from cabinet.contract.game import Game

SOURCE = Path(__file__).parent / "source"
HALL_SOURCE = SOURCE / "hall"
FONTS = {
    "Fredoka One": ("font_fredoka_one", "FredokaOne-Regular.ttf"),
    "Chakra Petch": ("fontpkg_chakra_petch", "ChakraPetch-Medium.ttf"),
}


def checker_page(games: Iterable[Game[Any]], *, for_hall: bool = False) -> str:
    """The page carries its own content security policy, so a server needs to add no header.

    Only the hall's copy can make a request. It does so where the browser withholds its cryptography.
    """
    folders = [SOURCE, *([HALL_SOURCE] if for_hall else []), *(game.checker for game in games if game.checker)]
    script = '"use strict";\n' + _joined(folders, "*.js")
    style = "".join(_font_face(name, *place) for name, place in FONTS.items()) + _joined(folders, "*.css")
    messages: dict[str, Any] = {}
    for folder in folders:
        messages |= json.loads(_joined([folder], "messages.json"))
    policy = (
        f"default-src 'none'; script-src {_hash_of(script)}; style-src {_hash_of(style)}; font-src data:; "
        "img-src data:; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
    )
    if for_hall:
        policy += "; connect-src 'self'"
    return Template(_joined([SOURCE], "page.html")).substitute(
        policy=policy, style=style, script=script, messages=json.dumps(messages).replace("<", "\\u003c")
    )


def _joined(folders: Iterable[Path], pattern: str) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for folder in folders for path in sorted(folder.glob(pattern)))


def _font_face(name: str, package: str, file: str) -> str:
    data = base64.b64encode((files(package) / "files" / file).read_bytes()).decode()
    return f'@font-face {{ font-family: "{name}"; src: url(data:font/ttf;base64,{data}); }}\n'


def _hash_of(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
