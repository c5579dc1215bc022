"""Lands new marks on the cards one at a time, and then runs the finale for any card that they filled."""

from collections.abc import Mapping

from cabinet.contract.card import Card
from cabinet.contract.intents import Intent, Verb
from cabinet.screens.card import sound
from cabinet.screens.card.finale import Finale, announcement
from cabinet.screens.card.marks import FALL_MS, LANDING_MS
from cabinet.screens.card.timing import FINALE_MS, SKIPPABLE_MS
from cabinet.screens.card.view import CardView, Landing, card_booths
from cabinet.screens.screen import Navigator
from cabinet.screens.services import PlayerServices
from cabinet.screens.sound import MENU_MUSIC, MUSIC_FADE_MS
from sfx.commands import Play, Stop

SETTLE_MS = 350
"""The first mark waits for the screen to fade in."""


class CardShow:
    def __init__(self, navigator: Navigator, services: PlayerServices) -> None:
        self.finale: Finale | None = None
        self._navigator = navigator
        self._mixer = services.mixer
        self._games = services.offered
        self._booths = card_booths(self._games)
        self._landing: Landing | None = None
        self._age_ms = 0.0

    @property
    def finale_ms(self) -> float | None:
        return self.finale.ms if self.finale else None

    def view(self, cards: Mapping[int, Card]) -> CardView:
        seats = tuple((seat, frozenset(card.landed)) for seat, card in cards.items())
        return CardView(self._booths, seats, self._landing)

    def update(self, cards: Mapping[int, Card], ms: float) -> None:
        self._age_ms += ms
        if self.finale:
            self.finale = self.finale._replace(ms=self.finale.ms + ms)
            if self.finale.ms >= FINALE_MS:
                self.end_finale()
        elif self._landing:
            self._advance_landing(self._landing, cards, ms)
        elif self._age_ms >= SETTLE_MS:
            self._landing = self._next_landing(cards)
            if not self._landing:
                self.celebrate(cards)

    def land_all(self, cards: Mapping[int, Card]) -> None:
        self._landing = None
        for card in cards.values():
            card.landed = set(card.earned)

    def celebrate(self, cards: Mapping[int, Card]) -> None:
        """Start the finale if a card is full and has not had one."""
        full = {seat: card for seat, card in cards.items() if not card.celebrated and card.is_full(self._games)}
        if not full:
            return
        for card in full.values():
            card.celebrated = True
        self.land_all(full)
        self.finale = Finale(self.view(full), named=len(cards) > 1)
        self._mixer.run([Stop(MENU_MUSIC, fade_ms=MUSIC_FADE_MS), Play(sound.FINALE)])
        self._navigator.show_banner("")
        self._navigator.announce(announcement(self.finale))

    def handle(self, intent: Intent) -> None:
        """Any press ends the finale."""
        if self.finale and intent.verb is not Verb.AIM and self.finale.ms >= SKIPPABLE_MS:
            self.end_finale()

    def end_finale(self) -> None:
        if self.finale:
            self.finale = None
            self._mixer.run([Stop(sound.FINALE, MUSIC_FADE_MS), Play(MENU_MUSIC, fade_ms=MUSIC_FADE_MS)])

    def _next_landing(self, cards: Mapping[int, Card]) -> Landing | None:
        """Seats that have earned the same mark get it together."""
        for mark in (mark for booth in self._booths for mark in booth.marks):
            if seats := frozenset(seat for seat, card in cards.items() if mark in card.earned - card.landed):
                return Landing(mark, seats, 0.0)
        return None

    def _advance_landing(self, landing: Landing, cards: Mapping[int, Card], ms: float) -> None:
        if landing.ms < FALL_MS <= landing.ms + ms:
            self._mixer.run([sound.sound_of(landing.mark)])
            for seat in landing.seats & cards.keys():
                cards[seat].landed.add(landing.mark)
        landed = landing.ms + ms >= LANDING_MS
        self._landing = self._next_landing(cards) if landed else landing._replace(ms=landing.ms + ms)
