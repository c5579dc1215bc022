"""Measures rendered frames as WCAG 2.2 does: the contrast of text, flashes, and what colour blindness leaves."""

from collections import deque
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from msgspec import structs

from cabinet.contract.money import amount_text
from cabinet.gfx.layout import Rect
from cabinet.testing.player import render
from cabinet.ui.buttons import decorate
from cabinet.ui.painter import ENTRANCE_SECONDS, key_hint
from cabinet.ui.typeface import CAP_HEIGHT, text_width, typeset
from cabinet.ui.widgets import CLEAR, Button, Counter, Group, Label

LEAST_CONTRAST = 4.5
WORST_SHARE = 5
"""A line's contrast is the one that all but this percentage of its pixels reach."""
FULL_COVER = 0.95
AT_REST = 0.98

MOST_FLASHES = 3
LUMINANCE_STEP, DARKER_BELOW = 0.1, 0.8
SATURATED_RED, RED_SCALE, RED_STEP = 0.8, 320, 20
FIELD = 3
"""Ten degrees of the eye's field span a third of the screen's width and height."""
MOST_AREA = 0.25
CONCURRENT_MS = 66
"""Pixels flash together if they change within this time, whichever way each goes."""

_shares = np.arange(256, dtype=np.float32) / 255
LINEAR = np.where(_shares <= 0.04045, _shares / 12.92, ((_shares + 0.055) / 1.055) ** 2.4)
WEIGHTS = np.array((0.2126, 0.7152, 0.0722), np.float32)

# Machado, Oliveira and Fernandes (2009), at full severity, on linear light.
VISIONS = {
    "protanopia": ((0.152286, 1.052583, -0.204868), (0.114503, 0.786281, 0.099216), (-0.003882, -0.048116, 1.051998)),
    "deuteranopia": ((0.367322, 0.860646, -0.227968), (0.280085, 0.672501, 0.047413), (-0.01182, 0.04294, 0.968881)),
    "tritanopia": ((1.255528, -0.076749, -0.178779), (-0.078411, 0.930809, 0.147602), (0.004733, 0.691367, 0.3039)),
    "grey": (WEIGHTS,) * 3,
}


def luminance(picture):
    return LINEAR[picture] @ WEIGHTS


def seen_with(vision, picture):
    light = LINEAR[picture] @ np.array(VISIONS[vision], np.float32).T
    return np.searchsorted((LINEAR[1:] + LINEAR[:-1]) / 2, light).astype(np.uint8)


def text_contrasts(frame, display, quality="low"):
    """`(ratio, words)` for each line of text, worst first. Text that is fading or disabled is left out.

    The frame is drawn with and without its letters, and the two are compared wherever a letter covers a pixel.
    """
    layers = [replace(layer, widgets=tuple(_dressed(layer.widgets, layer))) for layer in frame.layers]

    def drawn(change, scene):
        changed = [replace(layer, widgets=_changed(layer.widgets, change)) for layer in layers]
        return render(replace(frame, scene=scene, layers=changed), display, quality)

    letters, ground = (luminance(drawn(change, frame.scene)) + 0.05 for change in (lambda same: same, _unlettered))
    ratios, cover = np.maximum(letters / ground, ground / letters), drawn(_stencil, None)[..., 0]
    found = []
    for words, rect in (line for layer in layers for line in _lines(layer.widgets, layer)):
        left, top, right, bottom = (
            max(0, round(edge * display.pixels_per_unit)) for edge in (rect.x, rect.y, rect.right, rect.bottom)
        )
        if (patch := cover[top:bottom, left:right]).any():
            inked = ratios[top:bottom, left:right][patch >= FULL_COVER * patch.max()]
            found.append((float(np.percentile(inked, WORST_SHARE)), words))
    return sorted(found)


def _dressed(widgets, layer):
    for widget in widgets:
        if isinstance(widget, Button):
            state = layer.animation.buttons[widget.id]
            key = key_hint(widget, layer.keys, state.focus > 0.5)
            yield from _dressed([decorate(widget, layer.theme, key, focus=state.focus, lit=state.lit)], layer)
        elif isinstance(widget, Counter):
            yield structs.replace(widget.label, text=amount_text(layer.animation.counters[widget.id].shown))
        elif isinstance(widget, Group):
            yield structs.replace(widget, children=tuple(_dressed(widget.children, layer)))
        else:
            yield widget


def _changed(widgets, change):
    return tuple(
        structs.replace(widget, children=_changed(widget.children, change))
        if isinstance(widget, Group)
        else change(widget)
        for widget in widgets
    )


def _unlettered(widget):
    """Removes the letters but keeps their outline or halo, which is their real background."""
    return structs.replace(widget, color=CLEAR, color_end=None) if isinstance(widget, Label) else widget


def _stencil(widget):
    if isinstance(widget, Label):
        return structs.replace(widget, color="#ffffff", color_end=None, halo=None, outline=None)
    return Group(())


def _lines(widgets, layer):
    for widget in widgets:
        if isinstance(widget, Label):
            font, size, lines = typeset(widget, layer.theme)
            for words, left, baseline in lines:
                width = text_width(font, words, size, widget.spacing)
                yield words, Rect(left, baseline - size * CAP_HEIGHT, width, size * CAP_HEIGHT)
        elif isinstance(widget, Group) and _at_rest(widget, layer):
            yield from ((words, _zoomed(rect, widget)) for words, rect in _lines(widget.children, layer))


def _at_rest(group, layer):
    return group.opacity >= AT_REST and (not group.id or layer.animation.ages[group.id] >= ENTRANCE_SECONDS)


def _zoomed(rect, group):
    (x, y), zoom = group.pivot, group.zoom
    return Rect(x + (rect.x - x) * zoom, y + (rect.y - y) * zoom, rect.w * zoom, rect.h * zoom)


class Flashing(NamedTuple):
    area: float
    """The largest share of any ten-degree field that was flashing at once, more than three times a second."""
    rate: float
    """The most flashes in one second over a quarter of such a field."""


def flashing(pictures, frame_ms):
    """Measures general and red flashes, pixel by pixel, over consecutive frames, and returns the worse."""
    meters = [_Swings(step, frame_ms) for step in (LUMINANCE_STEP, RED_STEP)]
    area, swings = 0.0, 0
    for picture in pictures:
        light = LINEAR[picture]
        red, green, blue = np.moveaxis(light, -1, 0)
        redness = np.maximum(0, red - green - blue) * RED_SCALE
        bright, saturated = light @ WEIGHTS, red >= SATURATED_RED * np.maximum(light.sum(axis=-1), 1e-6)
        for counts in (meters[0].count(bright, bright < DARKER_BELOW), meters[1].count(redness, saturated)):
            area = max(area, _densest(counts > 2 * MOST_FLASHES))
            while _densest(counts > swings) > MOST_AREA:
                swings += 1
    return Flashing(area, swings / 2)


class _Swings:
    """For each pixel that is changing now, counts its changes of direction in the last second. Two make a flash."""

    def __init__(self, step, frame_ms):
        self._step = step
        self._recent = deque(maxlen=round(1000 / frame_ms))
        self._together = deque(maxlen=round(CONCURRENT_MS / frame_ms))
        self._extremes = None

    def count(self, value, qualifies):
        """A swing counts if it is a whole step long and `qualifies` at either end."""
        if self._extremes is None:
            self._extremes = [[value, qualifies], [value, qualifies]]
            self._heading = np.zeros(value.shape, np.int8)
        (low, low_qualifies), (high, high_qualifies) = self._extremes
        rose = (self._heading <= 0) & (value - low >= self._step) & (qualifies | low_qualifies)
        fell = (self._heading >= 0) & (high - value >= self._step) & (qualifies | high_qualifies)
        self._heading[rose], self._heading[fell] = 1, -1
        for extreme, passed in zip(self._extremes, (fell | (value < low), rose | (value > high)), strict=True):
            extreme[:] = np.where(passed, value, extreme[0]), np.where(passed, qualifies, extreme[1])
        self._recent.append(rose | fell)
        self._together.append(rose | fell)
        return np.sum(self._recent, axis=0, dtype=np.uint8) * np.any(self._together, axis=0)


def _densest(marked):
    if not marked.any():
        return 0.0
    high, wide = (side // FIELD for side in marked.shape)
    sums = np.pad(marked.cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
    fields = sums[high:, wide:] - sums[:-high, wide:] - sums[high:, :-wide] + sums[:-high, :-wide]
    return float(fields.max() / (high * wide))
