"""Attract mode's order of screens: cards and demonstration games alternate until the kiosk closes."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import count
from random import Random

from cabinet.contract.seat import SEATS
from cabinet.screens.kiosk.cards import (
    CARD_MS,
    AttractCard,
    DayCard,
    HowToPlayCard,
    PictureCard,
    PrizeCard,
    ScoresCard,
    SponsorCard,
    TitleCard,
    games_of_luck,
    offers_prize,
)
from cabinet.screens.kiosk.closed import Closed
from cabinet.screens.kiosk.demonstration import Demonstration
from cabinet.screens.kiosk.signs.sponsor import sponsor_of
from cabinet.screens.screen import RootScreen
from cabinet.screens.world_handle import WorldSource
from cabinet.session.bots import Bots
from cabinet.session.component import SessionComponent, SessionContext
from cabinet.session.party import Party

PARTY_SIZES = (2, 2, 3, 2, 4)
"""The numbers of players in successive shared demonstrations. Most people come in pairs."""


class Attract(SessionComponent):
    def __init__(self, context: SessionContext, loader: WorldSource | None) -> None:
        super().__init__(context)
        self._screen_args = self._navigator, self._services, loader
        self._games_shown, self._pictures_shown = count(), count()
        self._screens = self._running_order()

    def title(self) -> RootScreen:
        """Start again from the title. The games carry on from where they were, so that each gets its turn."""
        self._screens = self._running_order()
        return Closed(*self._screen_args) if self._services.closed else next(self._screens)()

    def restart(self) -> None:
        self._mixer.stop_all()
        self._stack.switch_to(self.title)

    def show_title(self) -> None:
        """Bring the title back, or keep it up for longer, because somebody is near."""
        root = self._stack.root
        if isinstance(root, TitleCard) and not self._stack.switching:
            root.length_ms = root.age_ms + CARD_MS
        else:
            self.restart()

    def update(self) -> None:
        root = self._stack.root
        if not self._stack.takes_input:
            return
        if isinstance(root, Closed) != self._services.closed:
            self.restart()
        elif isinstance(root, AttractCard | Demonstration) and root.over:
            self.move_on()

    def move_on(self) -> None:
        self._mixer.stop_all()
        self._stack.switch_to(next(self._screens))

    def _running_order(self) -> Iterator[Callable[[], RootScreen]]:
        while True:
            cards = [TitleCard, HowToPlayCard, ScoresCard, *([DayCard] if games_of_luck(self._services) else [])]
            for number, card in enumerate(cards):
                yield partial(card, *self._screen_args)
                yield self._demonstration
                if number % 2 == 0 and offers_prize(self._services):
                    yield partial(PrizeCard, *self._screen_args)
                yield from self._exhibitors_cards(with_sponsor=number % 2 == 0)

    def _exhibitors_cards(self, *, with_sponsor: bool) -> Iterator[Callable[[], RootScreen]]:
        if with_sponsor and sponsor_of(self._services):
            yield partial(SponsorCard, *self._screen_args)
        if pictures := self._services.gallery.pictures.cards:
            yield partial(PictureCard, *self._screen_args, pictures[next(self._pictures_shown) % len(pictures)])

    def _demonstration(self) -> RootScreen:
        """Lone and shared plays take turns, and a game that was shown one way is next shown the other."""
        number, games = next(self._games_shown), self._services.offered
        lap, index = divmod(number, len(games))
        shared = games[index].shared and (lap + index) % 2 == 1
        seats = PARTY_SIZES[number // 2 % len(PARTY_SIZES)] if shared else 1
        party = Party(self._party.allowed_seats[:seats])
        party.limit(len(SEATS), self._party.largest_chip)
        practice = replace(self._services, house=self._house.practice(), party=party)
        return Demonstration(*self._screen_args, games[index], practice, Bots(games[index], Random(number)).intents)
