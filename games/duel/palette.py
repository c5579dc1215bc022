"""The pit's colours, shared by the scene and the HUD."""

from typing import NamedTuple

from games.duel.rules import MOON, SUN


class Colors(NamedTuple):
    pale: str
    main: str
    neon: str
    deep: str


SIDES = {
    SUN: Colors(pale="#fff0b8", main="#ffbe3c", neon="#ff8a1e", deep="#7a1c10"),
    MOON: Colors(pale="#e6f6ff", main="#7fd0ff", neon="#46a8ff", deep="#251f86"),
}
MAGENTA = "#ff48c8"
LILAC = "#c9a2ff"
NIGHT = "#0c0620"
