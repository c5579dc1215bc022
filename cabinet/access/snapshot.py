"""Records what is on screen in one frame. The outline is costly, so it is built only when asked for."""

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
    """The root screen comes first, then its overlays. It is empty during a transition."""
    title: str = ""
    widgets: Sequence[Widget] = ()
    foci: Mapping[int | None, str] = field(default_factory=dict)
    """This maps each seat to its focused control. A focus that all seats share is under None."""
    page: Hashable = None
    keys: Keys = KEYBOARD
    covered: ScreenSnapshot | None = None
    """While an overlay is open, this is the last snapshot of the root screen."""
    seat: int = FIRST_SEAT
    """The voice and the screen reader follow this seat."""
    shared: bool = False

    @property
    def focus(self) -> str:
        return self.foci.get(self.seat) or self.foci.get(None, "")

    @property
    def played_by_ear(self) -> bool:
        """Returns true while play is too fast for speech."""
        return bool(self.screens) and self.screens[-1].mode is InputMode.HOLES

    @cached_property
    def outline(self) -> Outline:
        keys = replace(self.keys.of(self.seat), seats=self.keys.seats)
        outline = outline_of(self.widgets, self.focus, keys, None if len(self.screens) > 1 else self.title)
        only_choices = len(self.screens) == 2 and not outline.texts
        return replace(outline, behind=tuple(self.covered.outline.texts)) if only_choices and self.covered else outline

    @property
    def focus_per_seat(self) -> bool:
        return bool(self.foci) and None not in self.foci

    @property
    def outline_without_others(self) -> Outline:
        return self.outline.only(self.seat, None) if self.focus_per_seat else self.outline

    @property
    def own_outline(self) -> Outline:
        """In a shared game a press is answered from its own station only, as there is no time to read the rest."""
        return self.outline.only(self.seat) if self.focus_per_seat else self.outline
