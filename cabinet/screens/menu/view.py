"""What the menu's world and HUD are drawn from."""

from dataclasses import dataclass

from cabinet.ui.theme import Theme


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
    wallets: tuple[tuple[int, int], ...]
    """Each seat, and what it holds."""
    entering: bool
    at_booths: bool = True
    """False while the focus is on one of the buttons in the corner."""

    @property
    def wallet(self) -> int:
        """The lone player's."""
        return self.wallets[0][1]

    def round_from_chosen(self, number: int) -> int:
        """With the booths in a ring: −1 for the one on the chosen booth's left, 1 for the one on its right."""
        on_the_left = len(self.booths) // 2
        return (number - self.chosen + on_the_left) % len(self.booths) - on_the_left
