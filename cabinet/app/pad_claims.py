"""Asks each seat to press, when identical pads come back and could be anyone's."""

from collections.abc import Collection

from cabinet.app.cabinet import Cabinet
from cabinet.contract.intents import Intent, Verb
from cabinet.contract.seat import seat_name
from cabinet.language import tr

QUIET_MS = 1000
"""A press answers only after this long with no other, so that a player who is still mashing takes nobody's seat."""
REMINDER_MS = 2000
REMINDERS_PER_SEAT = 4
"""After these the next seat is asked, because this seat's pad may not have come back."""
SEATLESS_VERBS = frozenset({Verb.COIN, Verb.CONTROL})


class PadClaims:
    def __init__(self, cabinet: Cabinet) -> None:
        self._cabinet = cabinet
        self._party = cabinet.services.party
        self._doubtful: set[str] = set()
        self._reminders = 0
        self._asked: str | None = None
        """The owner of this source is being asked to press."""
        self._quiet_ms = self._shown_ms = 0.0

    def doubt(self, sources: Collection[str]) -> None:
        """These pads may have been mixed up with each other."""
        self._doubtful.update(sources)
        self._ask()

    def advance(self, real_ms: float) -> None:
        if not self._asked:
            return
        self._quiet_ms += real_ms
        self._shown_ms += real_ms
        if self._shown_ms >= REMINDER_MS or not (self._party.shared and self._party.owner_of(self._asked)):
            self._reminders += 1
            self._ask()

    def intercept(self, intent: Intent) -> bool:
        """Returns true if the intent must go no further, because it could spend another player's wallet."""
        if not self._asked or intent.source not in self._doubtful or intent.verb in SEATLESS_VERBS:
            return False
        if intent.verb is not Verb.AIM and not intent.held:
            if self._quiet_ms >= QUIET_MS:
                self._claim(intent.source, self._asked)
            self._quiet_ms = 0.0
        return True

    def _claim(self, source: str, asked: str) -> None:
        self._party.swap_devices(source, asked)
        self._doubtful.remove(source)
        self._asked, self._reminders = None, 0
        if seat := self._party.owner_of(source):
            self._cabinet.show_banner(tr("{seat}'s pad is back.", seat=seat_name(seat)), seat)
        self._ask()

    def _ask(self) -> None:
        owned = sorted((seat, source) for source in self._doubtful if (seat := self._party.owner_of(source)))
        if not (self._party.shared and owned and len(self._doubtful) > 1):
            self._doubtful, self._asked, self._reminders = set(), None, 0
            return
        seat, source = owned[self._reminders // REMINDERS_PER_SEAT % len(owned)]
        if source != self._asked:
            self._asked, self._quiet_ms = source, 0.0
        self._shown_ms = 0.0
        self._cabinet.show_banner(
            tr("Which pad is whose? Only {seat}: press a button once.", seat=seat_name(seat)), seat
        )
