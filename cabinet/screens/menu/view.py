"""What the menu's world and HUD are drawn from."""

from dataclasses import dataclass

from cabinet.screens.card.view import CardView
from cabinet.ui.theme import Theme

NO_CARDS = CardView((), ())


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
    """False while the focus is on one of the buttons in the corner, or on the card."""
    at_card: bool = False
    cards: CardView = NO_CARDS
    finale_ms: float | None = None

    @property
    def wallet(self) -> int:
        """Return the lone player's wallet."""
        return self.wallets[0][1]

    def round_from_chosen(self, number: int) -> int:
        """Return a booth's position in the ring: −1 is left of the chosen booth, and 1 is right of it."""
        on_the_left = len(self.booths) // 2
        return (number - self.chosen + on_the_left) % len(self.booths) - on_the_left
