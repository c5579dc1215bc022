"""Turns widget trees into the quads of one draw call."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

import numpy as np
from msgspec.structs import replace

from cabinet.contract.intents import Point, Verb
from cabinet.contract.money import amount_text
from cabinet.gfx.motion import ease_out
from cabinet.gfx.space import Floats
from cabinet.input.keys import NO_CAP, Cap, Keys
from cabinet.language import current_language
from cabinet.ui.animation import Animation
from cabinet.ui.atlas import Atlas, AtlasFullError, resolution_for
from cabinet.ui.buttons import decorate
from cabinet.ui.quads import CENTRE, COLORS, HALF_SIZE, QUAD_FLOATS, Quads
from cabinet.ui.theme import Theme
from cabinet.ui.widgets import PARENTS, Button, Counter, Group, Label, QrCode, Readout, Sprites, Widget

ENTRANCE_SECONDS = 0.22
ENTRANCE_RISE = 14
PRESS_SQUASH = 0.06
CACHED_LABELS, CACHED_SHAPES = 1024, 2048


@dataclass(frozen=True, slots=True)
class Layer:
    """One screen's tree, and all else that is needed to paint it."""

    widgets: Sequence[Widget]
    theme: Theme
    keys: Keys
    animation: Animation
    opacity: float = 1.0
    still: bool = False
    """True under reduced motion, when groups fade but do not zoom or rise."""


def key_hint(button: Button, keys: Keys, focused: bool) -> Cap:
    pressable = (focused or button.cap) and not keys.pointing
    if button.enabled and (button.shortcut or pressable):
        return keys.cap(keys.hint(button.shortcut or Verb.PRESS))
    return NO_CAP


class Painter:
    """Reuses the quads of branches that are unchanged since the last frame, and of recently drawn leaves."""

    def __init__(self, pixels_per_unit: float) -> None:
        self.atlas = Atlas(resolution_for(pixels_per_unit))
        self._pixels_per_unit = pixels_per_unit
        self.layer_ends: list[int] = []
        """How many quads had been painted by the end of each layer of the last frame."""
        self._preloaded = False
        self._branches: dict[Hashable, bytes] = {}
        self._last_branches: dict[Hashable, bytes] = {}
        self._clear_caches()

    def scale_to(self, pixels_per_unit: float) -> None:
        if pixels_per_unit != self._pixels_per_unit:
            self._pixels_per_unit = pixels_per_unit
            if resolution_for(pixels_per_unit) != self.atlas.resolution:
                self._start_atlas()
            self._clear_caches()

    def preload(self) -> Iterator[float]:
        """Fills the atlas step by step with all that a HUD may show. Any later atlas is filled at once."""
        self._preloaded = True
        try:
            yield from self.atlas.preload()
        except AtlasFullError:
            self._start_atlas()

    def paint(self, layers: Sequence[Layer]) -> Floats:
        if self._language is not current_language():
            self._clear_caches()
        self._last_branches, self._branches = self._branches, {}
        try:
            return self._layers(layers)
        except AtlasFullError:
            # It is full of pictures for earlier window sizes and for text that is no longer shown.
            self._start_atlas()
        try:
            return self._layers(layers)
        except AtlasFullError:
            # This frame's large pictures do not fit beside all that was preloaded.
            self._start_atlas(empty=True)
            return self._layers(layers)

    def _start_atlas(self, *, empty: bool = False) -> None:
        self.atlas = Atlas(resolution_for(self._pixels_per_unit))
        self._clear_caches()
        if self._preloaded and not empty:
            for _ in self.atlas.preload():
                pass

    def _clear_caches(self) -> None:
        quads = Quads(self.atlas, self._pixels_per_unit)
        self._label = lru_cache(maxsize=CACHED_LABELS)(quads.label)
        self._shape = lru_cache(maxsize=CACHED_SHAPES)(quads.shape)
        self._qr_code = lru_cache(maxsize=1)(quads.qr_code)
        self._sprites = quads.sprites
        self._language = current_language()
        self._branches, self._last_branches = {}, {}

    def _layers(self, layers: Sequence[Layer]) -> Floats:
        painted = [self._moved(self._all(layer.widgets, layer), layer.opacity) for layer in layers]
        self.layer_ends = list(accumulate(len(_rows(quads)) for quads in painted))
        return _rows(b"".join(painted))

    def _all(self, widgets: Sequence[Widget], layer: Layer) -> bytes:
        theme, parts = layer.theme, []
        for widget in widgets:
            if isinstance(widget, Label):
                parts.append(self._label(widget, theme))
            elif isinstance(widget, PARENTS):
                parts.append(self._branch(widget, layer))
            elif isinstance(widget, Counter):
                shown = amount_text(layer.animation.counters[widget.id].shown)
                parts.append(self._label(replace(widget.label, text=shown), theme))
            elif isinstance(widget, Sprites):
                parts.append(self._sprites(widget))
            elif isinstance(widget, QrCode):
                parts.append(self._qr_code(widget, theme))
            elif not isinstance(widget, Readout):
                parts.append(self._shape(widget, theme))
        return b"".join(parts)

    def _branch(self, branch: Group | Button, layer: Layer) -> bytes:
        keys = [_animation_key(widget, layer) for widget in branch.inner_ids]
        look = branch, layer.theme, layer.still, branch.id and _animation_key(branch, layer), *keys
        if (quads := self._last_branches.get(look)) is None:
            quads = self._group(branch, layer) if isinstance(branch, Group) else self._button(branch, layer)
        self._branches[look] = quads
        return quads

    def _group(self, group: Group, layer: Layer) -> bytes:
        arrived = _entrance_progress(group, layer) if group.id else 1.0
        quads = self._all(group.children, layer)
        if layer.still:
            return self._moved(quads, group.opacity * arrived)
        return self._moved(quads, group.opacity * arrived, group.zoom, group.pivot, (1 - arrived) * ENTRANCE_RISE)

    def _button(self, button: Button, layer: Layer) -> bytes:
        state = layer.animation.buttons[button.id]
        decorated = decorate(
            button, layer.theme, _cap(button, layer), focus=state.focus, lit=state.lit, seat=state.seat
        )
        return self._moved(self._group(decorated, layer), 1, 1 - PRESS_SQUASH * state.pressed**2, button.rect.centre)

    def _moved(self, quads: bytes, opacity: float, zoom: float = 1, pivot: Point = (0, 0), drop: float = 0) -> bytes:
        if opacity >= 1 and zoom == 1 and not drop:
            return quads
        if opacity <= 0:
            return b""
        rows = _rows(quads).copy()
        if opacity < 1:
            rows[:, COLORS] *= opacity
        if zoom != 1 or drop:
            shift = pivot[0] * (1 - zoom), pivot[1] * (1 - zoom) + drop * zoom
            rows[:, CENTRE] = rows[:, CENTRE] * zoom + [units * self._pixels_per_unit for units in shift]
            rows[:, HALF_SIZE] *= zoom
        return rows.tobytes()


def _animation_key(widget: Button | Counter | Group, layer: Layer) -> Hashable:
    """Returns the animation state that affects how the widget looks, as a cache key."""
    if isinstance(widget, Button):
        state = layer.animation.buttons[widget.id]
        return _cap(widget, layer), state.focus, state.lit, state.pressed, state.seat
    return (
        layer.animation.counters[widget.id].shown if isinstance(widget, Counter) else _entrance_progress(widget, layer)
    )


def _cap(button: Button, layer: Layer) -> Cap:
    state = layer.animation.buttons[button.id]
    focused = state.focus > 0.5
    return key_hint(button, layer.keys.of(button.seat or (state.seat if focused else None)), focused)


def _entrance_progress(group: Group, layer: Layer) -> float:
    return ease_out(layer.animation.ages[group.id] / ENTRANCE_SECONDS)


def _rows(quads: bytes) -> Floats:
    return np.frombuffer(quads, np.float32).reshape(-1, QUAD_FLOATS)
