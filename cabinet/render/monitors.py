"""Lists the monitors, and keeps their numbers while some are switched off."""

from collections.abc import Hashable
from typing import NamedTuple

import pygame

from cabinet.render import sdl
from cabinet.render.x11 import XServer

FITTED_SHARE = 0.9
"""A window that is too big shrinks to this fraction of its monitor, which leaves room for a title bar and a panel."""


class Monitor(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def holds(self, point: tuple[int, int]) -> bool:
        return pygame.Rect(self).collidepoint(point)

    def fitted(self, size: tuple[int, int]) -> tuple[int, int]:
        scale = min(self.width / size[0], self.height / size[1])
        return size if scale >= 1 else (round(size[0] * scale * FITTED_SHARE), round(size[1] * scale * FITTED_SHARE))

    def centred(self, size: tuple[int, int]) -> tuple[int, int]:
        """Returns the top left corner of a window in the middle."""
        return self.x + max(0, self.width - size[0]) // 2, self.y + max(0, self.height - size[1]) // 2


class Monitors:
    def __init__(self, x_server: XServer | None) -> None:
        self._x_server = x_server
        self._numbered: list[Hashable] = []
        self._on: dict[Hashable, Monitor] = {}
        self.refresh()

    @property
    def on(self) -> tuple[Monitor, ...]:
        return tuple(self._on[name] for name in self._numbered if name in self._on)

    def refresh(self) -> None:
        """The numbers change only when a new monitor appears, because one that returns may be listed last."""
        self._on = self._list()
        if not self._on.keys() <= set(self._numbered):
            self._numbered = list(self._on)

    def numbered(self, number: int) -> Monitor | None:
        """Returns the last monitor while the chosen one is off, and None if they all are."""
        name = self._numbered[number - 1] if number <= len(self._numbered) else None
        return self._on.get(name) or next(reversed(self.on), None)

    def at(self, point: tuple[int, int]) -> Monitor | None:
        return next((monitor for monitor in self.on if monitor.holds(point)), None)

    def _list(self) -> dict[Hashable, Monitor]:
        if self._x_server and self._x_server.lists_monitors:
            return {name: Monitor(*bounds) for name, bounds in self._x_server.monitors().items()}
        try:
            sizes = pygame.display.get_desktop_sizes()
        except pygame.error:  # A monitor was unplugged while they were being listed.
            return {}
        # Monitors of one model share a name, so they are known by their place.
        origins = map(sdl.display_origin, range(len(sizes)))
        return {origin: Monitor(*origin, *size) for origin, size in zip(origins, sizes, strict=True)}
