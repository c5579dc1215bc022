"""What the menu's world and HUD are drawn from."""

from dataclasses import dataclass

from cabinet.ui.theme import Theme

MARQUEE = "FAIRGROUND"


@dataclass(frozen=True, slots=True)
class Booth:
    game: str
    title: str
    pitch: str
    honest_return: str
    best: str
    theme: Theme


@dataclass(frozen=True, slots=True)
class MenuView:
    booths: tuple[Booth, ...]
    chosen: int
    wallet: int
    entering: bool
