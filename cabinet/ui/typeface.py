"""Measuring, breaking and rasterising text."""

import unicodedata
from functools import cache, lru_cache

import numpy as np
import pygame

from cabinet.gfx.canvas import surface_pixels
from cabinet.gfx.space import Floats
from cabinet.language.switching import same_in_every_language
from cabinet.ui.font_files import fallback_glyph, fallback_has, fallback_width, font_path, has_letter
from cabinet.ui.theme import Font, Theme
from cabinet.ui.widgets import SMALLEST_TEXT, Label

__all__ = ["glyph", "letter_positions", "text_width"]

MEASURING_PIXELS = 500
"""Text is measured once, this large, so that a line breaks in the same place at every resolution."""
CAP_HEIGHT = 0.7
LINE_PITCH = 1.32
DIGITS = "0123456789"
UNDRAWABLE = "?"
MISSING_KERNING = {(Font.FREDOKA, "FA"): -0.075}
OVERSAMPLING, OVERSAMPLED_BELOW = 3, 36
"""Small text is rasterised larger and shrunk, so that hinting does not bend it."""
INK_GAMMA = 0.85
"""Thickens thin strokes a little, which light text on dark needs."""


@same_in_every_language
@lru_cache(maxsize=24)
def _opened(font: Font, pixels: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(font_path(*font.value), pixels)


@same_in_every_language
@lru_cache(maxsize=4096)
def _own_letter(font: Font, letter: str) -> str | None:
    """Returns what the font itself draws for a letter, or None if the fallback font draws it."""
    if unicodedata.category(letter) == "Zs":
        return " "
    if has_letter(font, letter):
        return letter
    return None if fallback_has(letter) else UNDRAWABLE


@same_in_every_language
@lru_cache(maxsize=8192)
def _width(font: Font, letters: str) -> float:
    """The letters are measured between two bars, so that ink which overhangs the ends does not count."""
    opened = _opened(font, MEASURING_PIXELS)
    own = "".join(_own_letter(font, letter) or "" for letter in letters)
    borrowed = sum(fallback_width(font, letter) for letter in letters if not _own_letter(font, letter))
    return (opened.size(f"|{own}|")[0] - opened.size("||")[0]) / MEASURING_PIXELS + borrowed


@cache
def _digit_width(font: Font) -> float:
    return max(_width(font, digit) for digit in DIGITS)


@same_in_every_language
@lru_cache(maxsize=2048)
def letter_positions(font: Font, text: str, spacing: float = 0.0) -> tuple[tuple[float, ...], float]:
    """Where each letter starts and how long the line is, in multiples of the size."""
    starts, pen = [], 0.0
    for letter, following in zip(text, f"{text} "[1:], strict=True):
        if letter in DIGITS:
            starts.append(pen + (_digit_width(font) - _width(font, letter)) / 2)
            pen += _digit_width(font)
        else:
            starts.append(pen)
            kerned = following not in DIGITS
            pen += _width(font, letter + following) - _width(font, following) if kerned else _width(font, letter)
        pen += spacing + MISSING_KERNING.get((font, letter + following), 0.0)
    return tuple(starts), max(0.0, pen - spacing)


def text_width(font: Font, text: str, size: float, spacing: float = 0.0) -> float:
    return letter_positions(font, text, spacing)[1] * size


@lru_cache(maxsize=512)
def wrapped(font: Font, text: str, size: float, width: float) -> tuple[str, ...]:
    """Breaks text into lines between words, and inside any word that is longer than a line."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if line and text_width(font, longer, size) > width:
                lines.append(line)
                longer = word
            while len(longer) > 1 and (length := text_width(font, longer, size)) > width:
                fitting = max(1, int(len(longer) * width / length) - 1)
                lines.append(longer[:fitting])
                longer = longer[fitting:]
            line = longer
        lines.append(line)
    return tuple(lines)


def typeset(label: Label, theme: Theme) -> tuple[Font, float, list[tuple[str, float, float]]]:
    """The font and size that a label is drawn in, and each of its lines with its left end and its baseline."""
    font, size, rect = label.font or (theme.bold if label.bold else theme.font), label.size, label.rect
    lines = wrapped(font, label.text, size, rect.w) if label.wrap else label.text.split("\n")
    lengths = [letter_positions(font, line, label.spacing)[1] for line in lines]
    if max(lengths) * size > rect.w:
        size = min(size, max(SMALLEST_TEXT, int(rect.w / max(lengths))))
    height = size * (CAP_HEIGHT + LINE_PITCH * (len(lines) - 1))
    baseline = rect.y + (rect.h - height) * label.down + size * CAP_HEIGHT
    placed = [
        (line, rect.x + (rect.w - length * size) * label.align, baseline + row * size * LINE_PITCH)
        for row, (line, length) in enumerate(zip(lines, lengths, strict=True))
    ]
    return font, size, placed


def glyph(font: Font, letter: str, pixels: int) -> tuple[Floats, int, int]:
    """Returns a letter's opacity from 0 to 1, and the offset of its top left corner from the pen position."""
    fine = OVERSAMPLING if pixels < OVERSAMPLED_BELOW else 1
    own = _own_letter(font, letter)
    cover, left, top = _rasterised(font, own, pixels * fine) if own else fallback_glyph(font, letter, pixels * fine)
    if fine == 1:
        return cover, left, top
    (left, spare_left), (top, spare_top) = divmod(left, fine), divmod(top, fine)
    high, wide = cover.shape
    cover = np.pad(cover, ((spare_top, -(spare_top + high) % fine), (spare_left, -(spare_left + wide) % fine)))
    shrunk = cover.reshape(len(cover) // fine, fine, cover.shape[1] // fine, fine).mean(axis=(1, 3))
    return shrunk**INK_GAMMA, left, top


def _rasterised(font: Font, letter: str, pixels: int) -> tuple[Floats, int, int]:
    opened = _opened(font, pixels)
    # Spaces on both sides keep overhanging ink from moving the pen's place in the picture.
    picture = opened.render(f" {letter} ", True, "white")
    ink = picture.get_bounding_rect()
    cover = surface_pixels(picture)[ink.top : ink.bottom, ink.left : ink.right, 3] / 255
    metrics = opened.metrics(letter)[0]
    above_baseline = max(opened.get_ascent(), metrics[3] if metrics else 0)
    return cover, ink.left - opened.size(" ")[0], ink.top - above_baseline
