"""Seats players who join and clears the seats of those who leave, with the banner and the sound for each."""

import logging

from cabinet.contract.seat import SEAT_NAMES, SEAT_PITCHES, seat_name
from cabinet.language import tr
from cabinet.screens import sound
from cabinet.session.component import SessionComponent
from sfx.commands import Play

log = logging.getLogger(__name__)


class Seating(SessionComponent):
    def join(self, source: str) -> None:
        if self._party.may_join(source) if source else self._party.free_seat:
            seat = self._party.join(source).number
            self._mixer.run([Play(sound.JOINED, pitch=SEAT_PITCHES[seat])])
            if not self._stack.root.between_plays:
                self._navigator.announce(tr("{seat} will join after this play.", seat=seat_name(seat)))

    def leave(self, seat: int) -> None:
        """The last player at the table keeps their seat, and goes back to the menu."""
        at_table = self._party.seat(seat) is not None
        if at_table and len(self._party.present) == 1:
            self._navigator.go(None)
            return
        self._party.leave_seat(seat)
        if at_table:
            self._stack.root.seat_left(seat)
        self._navigator.show_banner(tr("{seat} has left.", seat=seat_name(seat)), seat)
        self._mixer.run([Play(sound.LEFT_SEAT, pitch=SEAT_PITCHES[seat])])

    def reseat(self) -> tuple[list[int], list[int]]:
        """Apply the waiting changes if no play is open. Return the seats that were cleared and those newly taken."""
        changed = self._party.arriving or len(self._party.present) < len(self._party.seats)
        if not (changed and self._stack.takes_input and self._stack.root.between_plays):
            return [], []
        cleared, seated = self._party.reseat()
        for seat in seated:
            log.info("%s has joined", SEAT_NAMES[seat.number])
            self._navigator.show_banner(tr("{seat} has joined.", seat=seat_name(seat.number)), seat.number)
        return [seat.number for seat in cleared], [seat.number for seat in seated]
