"""Serves the pages' styles, script, fonts and pictures."""

import hashlib
import io
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from litestar import Request, Response, get
from litestar.exceptions import NotFoundException
from litestar.params import FromPath
from PIL import ImageFont

from cabinet.hall.pages import scenery
from cabinet.hall.worker import hall_of

FONTS = {
    "FredokaOne-Regular.ttf": "font_fredoka_one",
    "ChakraPetch-Medium.ttf": "fontpkg_chakra_petch",
    "ChakraPetch-Bold.ttf": "fontpkg_chakra_petch",
}
LAST_LATIN = "ÿ"
MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".ttf": "font/ttf"}

ASSETS = {
    **{path.name: path.read_bytes() for path in sorted((Path(__file__).parent / "static").iterdir())},
    **{name: (files(package) / "files" / name).read_bytes() for name, package in FONTS.items()},
    **{name: picture.encode() for name, picture in scenery.pictures().items()},
}
VERSION = hashlib.sha256(b"".join(ASSETS.values())).hexdigest()[:12]
"""This is part of each asset's address, so that a browser can keep it, and still gets the new one after an upgrade."""
KEEP = {"Cache-Control": "max-age=86400"}
MEASURING_SIZE = 100


@cache
def width_in_ems(title: str) -> float:
    """Measures text in the sign's font. A letter that the font lacks is drawn by another, and may be one em wide."""
    font = ImageFont.truetype(io.BytesIO(ASSETS["FredokaOne-Regular.ttf"]), MEASURING_SIZE)
    return sum(font.getlength(letter) / MEASURING_SIZE if letter <= LAST_LATIN else 1 for letter in title)


@get("/assets/{version:str}/{name:str}")
async def asset(name: FromPath[str]) -> Response[bytes]:
    if name not in ASSETS:
        raise NotFoundException
    return Response(ASSETS[name], media_type=MEDIA_TYPES[Path(name).suffix], headers=KEEP)


@get("/emblems/{game_id:str}")
async def emblem(request: Request[Any, Any, Any], game_id: FromPath[str]) -> Response[bytes]:
    """A game that has no icon gets a star."""
    game = hall_of(request).games.get(game_id)
    picture = game.icon.encode() if game and game.icon else ASSETS["star.svg"]
    return Response(picture, media_type=MEDIA_TYPES[".svg"], headers=KEEP)
