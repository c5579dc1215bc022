"""What is on screen in one frame, kept cheaply until someone asks for it in words."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from cabinet.access.outline import Outline, outline_of
from cabinet.contract.intents import FIRST_SEAT, InputMode
from cabinet.input.keys import KEYBOARD, Keys
from cabinet.screens.screen import Screen
from cabinet.ui.widgets import Widget


@dataclass(frozen=True)
class ScreenSnapshot:
    screens: tuple[Screen, ...] = ()
    """From the place upward. Empty while one place gives way to another."""
    title: str = ""
    """Of the place."""
    widgets: Sequence[Widget] = ()
    foci: Mapping[int | None, str] = field(default_factory=dict)
    """Where each seat's focus is, or under None the one that they share."""
    page: Hashable = None
    keys: Keys = KEYBOARD
    covered: ScreenSnapshot | None = None
    """The last sight of the place, while an overlay is open."""
    seat: int = FIRST_SEAT
    """The one that is being followed."""
    shared: bool = False

    @property
    def focus(self) -> str:
        return self.foci.get(self.seat) or self.foci.get(None, "")

    @property
    def played_by_ear(self) -> bool:
        """Whether play is too quick for words."""
        return bool(self.screens) and self.screens[-1].mode is InputMode.HOLES

    @cached_property
    def outline(self) -> Outline:
        keys = replace(self.keys.of(self.seat), seats=self.keys.seats)
        outline = outline_of(self.widgets, self.focus, keys, None if len(self.screens) > 1 else self.title)
        only_choices = len(self.screens) == 2 and not outline.texts
        return replace(outline, behind=tuple(self.covered.outline.texts)) if only_choices and self.covered else outline

    @property
    def focus_per_seat(self) -> bool:
        """Whether the seats have a focus each."""
        return bool(self.foci) and None not in self.foci

    @property
    def outline_without_others(self) -> Outline:
        return self.outline.only(self.seat, None) if self.focus_per_seat else self.outline

    @property
    def own_outline(self) -> Outline:
        """All that answers a press in company: there is no time to say what changed elsewhere."""
        return self.outline.only(self.seat) if self.focus_per_seat else self.outline
