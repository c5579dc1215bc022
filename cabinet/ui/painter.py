"""Turns widget trees into the quads of one draw call."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from cabinet.contract.intents import Point, Verb
from cabinet.contract.money import amount_text
from cabinet.gfx.motion import ease_out
from cabinet.gfx.space import Floats
from cabinet.input.keys import Keys
from cabinet.ui.animation import Animation
from cabinet.ui.atlas import Atlas, AtlasFullError
from cabinet.ui.buttons import dress
from cabinet.ui.quads import CENTRE, COLORS, HALF_SIZE, NO_QUADS, Quads
from cabinet.ui.theme import Theme
from cabinet.ui.widgets import Button, Counter, Group, Readout, Widget

ENTRANCE_SECONDS = 0.22
ENTRANCE_RISE = 14
PRESS_SQUASH = 0.06
COMPOSITE = (Group, Button, Counter, Readout)
REMEMBERED_WIDGETS = 2048
ATLAS_SIDE = 2048
LARGE_ATLAS_FROM = 1.6
"""Pixels a unit, from which the atlas's side is doubled."""


@dataclass(frozen=True, slots=True)
class Layer:
    """One screen's tree, and all else that is needed to paint it."""

    widgets: Sequence[Widget]
    theme: Theme
    keys: Keys
    animation: Animation
    opacity: float = 1.0


def key_hint(button: Button, keys: Keys, focused: bool) -> str:
    if not button.enabled:
        return ""
    if button.shortcut:
        return keys.hint(button.shortcut)
    return keys.hint(Verb.PRESS) if (focused or button.cap) and not keys.pointing else ""


class Painter:
    """A widget that has been on screen lately is not worked out again."""

    def __init__(self, pixels_per_unit: float) -> None:
        self.pixels_per_unit = pixels_per_unit
        self._start_atlas()

    def paint(self, layers: Sequence[Layer]) -> Floats:
        try:
            return _joined(self._layer(layer) for layer in layers)
        except AtlasFullError:
            # Most of it is text long gone from the screen.
            self._start_atlas()
            return _joined(self._layer(layer) for layer in layers)

    def _start_atlas(self) -> None:
        self.atlas = Atlas(ATLAS_SIDE * (2 if self.pixels_per_unit >= LARGE_ATLAS_FROM else 1))
        self._quads_of = lru_cache(maxsize=REMEMBERED_WIDGETS)(Quads(self.atlas, self.pixels_per_unit).of)

    def _layer(self, layer: Layer) -> Floats:
        return self._group(Group(tuple(layer.widgets), opacity=layer.opacity), layer)

    def _one(self, widget: Widget, layer: Layer) -> Floats:
        if not isinstance(widget, COMPOSITE):
            return self._quads_of(widget, layer.theme)
        if isinstance(widget, Group):
            return self._group(widget, layer)
        if isinstance(widget, Button):
            return self._button(widget, layer)
        if isinstance(widget, Counter):
            shown = amount_text(layer.animation.counters[widget.id].shown)
            return self._quads_of(replace(widget.label, text=shown), layer.theme)
        return NO_QUADS

    def _group(self, group: Group, layer: Layer) -> Floats:
        arrived = ease_out(layer.animation.ages[group.id] / ENTRANCE_SECONDS) if group.id else 1.0
        quads = _joined([self._one(child, layer) for child in group.children])
        if arrived < 1:
            quads[:, 1] += (1 - arrived) * ENTRANCE_RISE * self.pixels_per_unit
        if (opacity := group.opacity * arrived) < 1:
            quads[:, COLORS] *= max(0.0, opacity)
        return self._zoomed(quads, group.zoom, group.pivot)

    def _button(self, button: Button, layer: Layer) -> Floats:
        state = layer.animation.buttons[button.id]
        focused = state.focus > 0.5
        key = key_hint(button, layer.keys.of(button.seat or (state.seat if focused else None)), focused)
        dressed = dress(button, layer.theme, key, focus=state.focus, lit=state.lit, seat=state.seat)
        return self._zoomed(self._group(dressed, layer), 1 - PRESS_SQUASH * state.pressed**2, button.rect.centre)

    def _zoomed(self, quads: Floats, zoom: float, pivot: Point) -> Floats:
        if zoom != 1:
            still = np.multiply(pivot, self.pixels_per_unit)
            quads[:, CENTRE] = still + (quads[:, CENTRE] - still) * zoom
            quads[:, HALF_SIZE] *= zoom
        return quads


def _joined(parts: Iterable[Floats]) -> Floats:
    """Always a new array, which the caller may change."""
    return np.concatenate([NO_QUADS, *parts])
