"""Shows one player's result, asks for initials if they made a high score, and gives any claim code."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from cabinet.contract.intents import InputMode, Intent, Verb
from cabinet.contract.seat import seat_name
from cabinet.input.keys import Keys
from cabinet.language import marked, tr
from cabinet.screens.card.view import CardView, card_booths
from cabinet.screens.keyboard import DONE, ERASE, letter_of
from cabinet.screens.kiosk import initials, sound
from cabinet.screens.kiosk.own_receipts import OwnReceipts
from cabinet.screens.kiosk.scores import Result
from cabinet.screens.kiosk.signs import board, name_entry, prize, summary
from cabinet.screens.kiosk.signs.sponsor import sponsor_of
from cabinet.screens.menu.palette import THEME
from cabinet.screens.screen import Navigator, Screen
from cabinet.screens.services import PlayerServices
from cabinet.screens.sound import DECLINED
from cabinet.ui.widgets import Surroundings, Widget
from sfx.commands import Play

THANKS = marked("THANKS FOR PLAYING")
PAGE_READ_MS = 700
"""Presses that were meant for the game, or for the page before, do not turn a page."""
CLAIM_READ_MS = 2000
"""A claim code is never shown again, so hurried presses must not close it."""
REFUSED = marked("Not those, please. Try three others.")


@dataclass(frozen=True, slots=True)
class Leaver:
    seat: int | None = None
    """This is None for someone who played alone."""
    sources: frozenset[str] | None = None
    """The devices that the player used. None allows any device."""
    keys: Keys | None = None


@dataclass(frozen=True, slots=True)
class Timeouts:
    """How long a sign-off waits for a press, and how long it may last in all."""

    idle_ms: float
    idle_for_initials_ms: float
    longest_ms: float = math.inf
    afterwards: str = ""
    """The countdown's words when others are waiting, with a place for its seconds."""
    claim_ms: float = 25_000


ALONE = Timeouts(15_000, 30_000, claim_ms=60_000)
IN_TURN = Timeouts(8000, 15_000, 45_000, marked("Next player in {seconds}"))
OTHERS_PLAYING = Timeouts(8000, 8000, 30_000, marked("Play goes on in {seconds}"))


class SignOff(Screen):
    """It is an overlay while others play on, and otherwise a page of the farewell."""

    def __init__(
        self,
        navigator: Navigator,
        services: PlayerServices,
        leaver: Leaver,
        result: Result,
        timeouts: Timeouts,
        heading: str = THANKS,
    ) -> None:
        super().__init__(navigator, THEME)
        self.over = False
        self.signed = False
        """Whether the player was there to press Done."""
        self._services = services
        self._leaver = leaver
        self._result = result
        self._card = CardView(card_booths(services.offered), ((result.seat, frozenset(result.card.earned)),))
        self._timeouts = timeouts
        self._heading = heading
        self._shown = self._writing = self._typing = self._claiming = False
        self._used_ms = self._page_ms = self._idle_ms = self._motion_ms = 0.0
        self._initials = self._error = ""
        self._receipts = OwnReceipts(navigator, services, result.visit, others_wait=bool(timeouts.afterwards))
        navigator.show_banner("")  # A banner would hide the heading.

    @property
    def mode(self) -> InputMode:
        return InputMode.TEXT if self._writing else InputMode.NAVIGATE

    @property
    def page(self) -> Hashable:
        return self._result.visit, self._writing, self._claiming, self._focus_on_done, self._receipts.viewer

    def labels(self, keys: Keys) -> Keys:
        return self._leaver.keys or keys

    def accepts(self, intent: Intent, *, seated: bool) -> bool:
        """Only the leaver's devices count. Intents from a bot or a screen reader have no device, and always count."""
        return not intent.source or self._leaver.sources is None or intent.source in self._leaver.sources

    def handle(self, intent: Intent) -> None:
        self._idle_ms = 0.0
        if self.over:
            return
        if self._writing:
            self._write(intent)
        elif self._claiming:
            closes = intent.verb is Verb.BACK or intent.pressed == summary.ONWARD
            self.over = closes and self._page_ms >= CLAIM_READ_MS
        elif self._receipts.viewer or intent.verb is Verb.FAIRNESS:
            self._receipts.handle(intent)
            self._page_ms = 0.0
        elif self._page_ms < PAGE_READ_MS:
            return
        elif intent.verb is Verb.BACK or intent.pressed == summary.ONWARD:
            if self._result.ranks and intent.verb is Verb.PRESS:
                self._writing, self._page_ms = True, 0.0
            else:
                self._finish()

    def update(self, ms: float) -> None:
        if self._result.ranks and not self._shown:
            self._services.mixer.run([Play(sound.HIGH_SCORE)])
        self._shown = True
        self._page_ms += ms
        self._motion_ms += ms * (not self._services.preferences.settings.access.reduced_motion)
        self._receipts.update(ms)
        counted_ms = ms * self._services.idle_rate * (not self._receipts.holds_clock)
        self._idle_ms += counted_ms
        self._used_ms += counted_ms
        if self._left_ms <= 0 and not self.over:
            if self._writing:
                self._sign()
            self._receipts.close()
            # Someone who walked away alone would leave their code to whoever comes next.
            self._finish(present=self._writing or bool(self._timeouts.afterwards))
            self.signed = False

    def widgets(self, surroundings: Surroundings) -> Sequence[Widget]:
        if self._receipts.viewer:
            return self._receipts.viewer.widgets(surroundings)
        safe, seat = surroundings.layout.safe, self._leaver.seat
        if self._claiming and (claim := self._result.claim):
            area, title = board.area_for(*prize.CLAIM_SIZE, safe), tr("YOUR CLAIM CODE")
            content = prize.claim_ticket(board.inside(area), claim, seat, armed=self._page_ms >= CLAIM_READ_MS)
        elif self._writing:
            area = board.area_for(*name_entry.SIZE, safe)
            title = tr("{seat}’S INITIALS", seat=seat_name(seat).upper()) if seat else tr("YOUR INITIALS")
            entry = name_entry.name_entry(
                board.inside(area), self._initials, self._error, seat, focus_on_done=self._focus_on_done
            )
            content = [entry]
        else:
            result = self._result
            facts = summary.Summary(
                result.wallet,
                result.ranks,
                seat,
                self._card,
                result.luck,
                sponsor_of(self._services),
                self._receipts.offered,
            )
            tall, armed = surroundings.layout.tall, self._page_ms >= PAGE_READ_MS
            area, title = board.area_for(*summary.size_for(facts, tall=tall), safe), tr(self._heading)
            content = summary.summary(board.inside(area), facts, tall=tall, armed=armed)
        if self._timeouts.afterwards:
            seconds = max(0, math.ceil(self._left_ms / 1000))
            content.append(board.footnote(area, tr(self._timeouts.afterwards, seconds=seconds)))
        return [board.board(area, title, self._motion_ms), *content]

    @property
    def _left_ms(self) -> float:
        timeouts = self._timeouts
        if self._claiming:
            return timeouts.claim_ms - self._used_ms
        idle_ms = timeouts.idle_for_initials_ms if self._result.ranks else timeouts.idle_ms
        return min(idle_ms - self._idle_ms, timeouts.longest_ms - self._used_ms)

    @property
    def _focus_on_done(self) -> bool:
        """The focus moves to Done once the player types a letter or has picked three."""
        return self._typing or len(self._initials) == initials.LENGTH

    def _write(self, intent: Intent) -> None:
        """Space also presses the focused key, because a player using only the left hand cannot reach Enter."""
        presses = intent.verb is Verb.PRESS or (intent.verb is Verb.TYPE and intent.text == " ")
        pressed = intent.control if presses and self._page_ms >= PAGE_READ_MS / 2 else ""
        if intent.verb in (Verb.ERASE, Verb.BACK) or pressed == ERASE:
            self._initials = self._initials[:-1]
        elif pressed == DONE:
            if self._sign():
                self.signed = True
                self._finish()
        elif letters := letter_of(pressed) or initials.letters_in(intent.text):
            self._typing = not presses
            self._initials, self._error = (self._initials + letters)[: initials.LENGTH], ""

    def _sign(self) -> bool:
        """Return whether the initials were accepted."""
        show = self._services.preferences.settings.show
        if initials.is_rude(self._initials, show.banned_initials, self._services.preferences.languages):
            self._initials, self._error, self._typing = "", REFUSED, False
            self._services.mixer.run([Play(DECLINED)])
            return False
        self.navigator.report(self._services.house.records.sign(self._result.visit, self._initials))
        return True

    def _finish(self, *, present: bool = True) -> None:
        if self._result.claim and present and not self._claiming:
            self._claiming, self._writing = True, False
            self._page_ms = self._used_ms = 0.0
        else:
            self.over = True
