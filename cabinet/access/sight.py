"""What is on screen in one frame, kept cheaply until someone asks for it in words."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from cabinet.access.outline import Outline, outline_of
from cabinet.contract.intents import InputMode
from cabinet.input.keys import KEYBOARD, Keys
from cabinet.screens.screen import Screen
from cabinet.ui.widgets import Widget


@dataclass(frozen=True)
class Sight:
    screens: tuple[Screen, ...] = ()
    """From the place upward. Empty while one place gives way to another."""
    title: str = ""
    """Of the place."""
    widgets: Sequence[Widget] = ()
    focus: str = ""
    page: Hashable = None
    keys: Keys = KEYBOARD
    covered: Sight | None = None
    """The last sight of the place, while an overlay is open."""

    @property
    def by_ear(self) -> bool:
        """Whether play is too quick for words."""
        return bool(self.screens) and self.screens[-1].mode is InputMode.HOLES

    @cached_property
    def outline(self) -> Outline:
        outline = outline_of(self.widgets, self.focus, self.keys, None if len(self.screens) > 1 else self.title)
        only_choices = len(self.screens) == 2 and not outline.texts
        return replace(outline, behind=tuple(self.covered.outline.texts)) if only_choices and self.covered else outline
