"""A five by seven font for dot-matrix signs."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from cabinet.language import tr

MOST_LETTERS = 8
_SHEETS = {
    "0123456789–": """
        .###. ..#.. .###. ####. ...#. ##### .###. ##### .###. .###. .....
        #...# .##.. #...# ....# ..##. #.... #.... ....# #...# #...# .....
        #...# ..#.. ....# ....# .#.#. ####. #.... ...#. #...# #...# .....
        #...# ..#.. ..##. .###. #..#. ....# ####. ..#.. .###. .#### .###.
        #...# ..#.. .#... ....# ##### ....# #...# ..#.. #...# ....# .....
        #...# ..#.. #.... ....# ...#. #...# #...# ..#.. #...# ....# .....
        .###. .###. ##### ####. ...#. .###. .###. ..#.. .###. .###. .....
    """,
    "ABCDEIKLMN": """
        .###. ####. .###. ####. ##### .###. #...# #.... #...# #...#
        #...# #...# #...# #...# #.... ..#.. #..#. #.... ##.## ##..#
        #...# #...# #.... #...# #.... ..#.. #.#.. #.... #.#.# ##..#
        ##### ####. #.... #...# ####. ..#.. ##... #.... #.#.# #.#.#
        #...# #...# #.... #...# #.... ..#.. #.#.. #.... #...# #..##
        #...# #...# #...# #...# #.... ..#.. #..#. #.... #...# #..##
        #...# ####. .###. ####. ##### .###. #...# ##### #...# #...#
    """,
    "ORSTUVWY. ": """
        .###. ####. .#### ##### #...# #...# #...# #...# ..... .....
        #...# #...# #.... ..#.. #...# #...# #...# #...# ..... .....
        #...# #...# #.... ..#.. #...# #...# #...# .#.#. ..... .....
        #...# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..... .....
        #...# #.#.. ....# ..#.. #...# .#.#. #.#.# ..#.. ..... .....
        #...# #..#. ....# ..#.. #...# .#.#. ##.## ..#.. .##.. .....
        .###. #...# ####. ..#.. .###. ..#.. #...# ..#.. .##.. .....
    """,
    "FGHJPQXZ!": """
        ##### .###. #...# ..### ####. .###. #...# ##### ..#..
        #.... #...# #...# ...#. #...# #...# #...# ....# ..#..
        #.... #.... #...# ...#. #...# #...# .#.#. ...#. ..#..
        ####. #.### ##### ...#. ####. #...# ..#.. ..#.. ..#..
        #.... #...# #...# ...#. #.... #.#.# .#.#. .#... ..#..
        #.... #...# #...# #..#. #.... #..#. #...# #.... .....
        #.... .###. #...# .##.. #.... .##.# #...# ##### ..#..
    """,
}
_GLYPHS = {
    letter: np.array([[dot == "#" for dot in row.split()[place]] for row in sheet.strip().splitlines()])
    for letters, sheet in _SHEETS.items()
    for place, letter in enumerate(letters)
}
_GAP = np.zeros((len(_GLYPHS[" "]), 1), np.bool_)


def translated(english: str) -> str:
    """The English is used if the signs lack a translation's letters, or have no room for it."""
    text = tr(english).upper()
    return text if set(text) <= _GLYPHS.keys() and len(text) <= MOST_LETTERS else english


@lru_cache(maxsize=128)
def dots(text: str, scale: int = 1) -> NDArray[np.bool_]:
    """Return which dots are lit, top row first. Each dot of the font becomes a square of side `scale`."""
    spaced = np.hstack([part for letter in text for part in (_GLYPHS[letter], _GAP)])
    return spaced[:, :-1].repeat(scale, 0).repeat(scale, 1)
