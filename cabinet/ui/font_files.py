"""Opens the bundled fonts, and uses Noto Sans for the letters that a theme's font lacks."""

import unicodedata
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pygame.freetype

from cabinet.gfx.space import Floats
from cabinet.ui.theme import Font

FALLBACK = "fontpkg_noto_sans", "NotoSans[wdth,wght].ttf"
"""It covers Latin, Greek and Cyrillic."""
MEDIUM, BOLD, EXTRA_BOLD = 5, 7, 8
"""The numbers of the variable font's named weights."""
FALLBACK_WEIGHTS = {Font.CHAKRA: MEDIUM, Font.PLEX_MONO: MEDIUM, Font.FREDOKA: EXTRA_BOLD}
PROBE_PIXELS, PROBE_LINES = 500, 10


def font_path(package: str, file: str) -> Path:
    spec = find_spec(package)
    assert spec is not None
    assert spec.origin is not None
    return Path(spec.origin).parent / "files" / file


def has_letter(font: Font, letter: str) -> bool:
    return _draws(_face(font.value), letter)


def fallback_has(letter: str) -> bool:
    return _draws(_face(FALLBACK), letter)


def undrawable(text: str) -> str:
    """The letters of the text that will be shown as a question mark, once each."""
    return "".join(letter for letter in dict.fromkeys(text) if not letter.isspace() and not fallback_has(letter))


def fallback_width(font: Font, letter: str) -> float:
    """The letter's advance, as a share of the text's size."""
    return _metrics(_fallback_for(font), letter)[4] / PROBE_PIXELS


def fallback_glyph(font: Font, letter: str, pixels: int) -> tuple[Floats, int, int]:
    """Returns the letter's opacity, and the offset of its top left corner from the pen."""
    face = _fallback_for(font)
    ink, (width, height) = face.render_raw(letter, size=pixels)
    box = face.get_rect(letter, size=pixels)
    return np.frombuffer(ink, np.uint8).reshape(height, width) / 255, box.x, -box.y


def _fallback_for(font: Font) -> pygame.freetype.Font:
    return _face(FALLBACK, FALLBACK_WEIGHTS.get(font, BOLD))


@cache
def _face(file: tuple[str, str], weight: int = 0) -> pygame.freetype.Font:
    """FreeType takes a named weight in the upper half of the face's index."""
    pygame.freetype.init()
    return pygame.freetype.Font(font_path(*file), font_index=weight << 16)


def _draws(face: pygame.freetype.Font, letter: str) -> bool:
    """A letter needs ink and an advance. Some fonts list letters that they leave blank."""
    if unicodedata.category(letter)[0] == "C":
        return False
    metrics = _metrics(face, letter)
    return metrics is not None and metrics[0] != metrics[1] and metrics[4] > 0


def _metrics(face: pygame.freetype.Font, letter: str) -> tuple[int, int, int, int, float, float]:
    """pygame keeps a picture of each letter that it measures. Only widths are needed, so the picture is made flat."""
    return face.get_metrics(letter, size=(PROBE_PIXELS, PROBE_LINES))[0]  # type: ignore[arg-type]
