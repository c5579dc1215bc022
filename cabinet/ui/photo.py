"""A picture from one of the exhibitor's files. It is too large for the atlas, so it has a texture of its own."""

from dataclasses import dataclass

import pygame

from cabinet.gfx.layout import Rect
from cabinet.ui.widgets import Readout


@dataclass(frozen=True, eq=False)
class Picture:
    name: str
    surface: pygame.Surface
    """Its colours are premultiplied by its alpha."""
    needs_dark_ground: bool
    """Whether it is pale on a clear background, and so would be lost on white."""

    @property
    def aspect(self) -> float:
        return self.surface.width / self.surface.height

    def fitted(self, room: Rect) -> Rect:
        return room.place(min(room.w, room.h * self.aspect), min(room.h, room.w / self.aspect))


@dataclass(frozen=True)
class ShowPictures:
    logo: Picture | None = None
    cards: tuple[Picture, ...] = ()
    problems: tuple[str, ...] = ()


class Photo(Readout, frozen=True):
    """It must be at the top of its tree, outside any group, and is drawn over the rest of that tree."""

    rect: Rect
    picture: Picture
