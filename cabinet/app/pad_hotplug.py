"""Pauses the play when a pad is unplugged, and keeps its player's seat for a while."""

from collections.abc import Collection

from cabinet.app.cabinet import Cabinet
from cabinet.contract.seat import seat_name
from cabinet.input.label_tracker import LabelTracker
from cabinet.language import marked, tr

SEAT_KEPT_SECONDS = 30
"""Time spent paused does not count, so the other players can wait for as long as they like."""
SEAT_KEPT = marked("{seat}'s pad is unplugged. The seat is kept for {seconds} seconds.")


class PadHotplug:
    def __init__(self, cabinet: Cabinet, labels: LabelTracker) -> None:
        self._cabinet = cabinet
        self._party = cabinet.services.party
        self._labels = labels
        self._pads: Collection[str] = labels.pads
        self._missed_ms: dict[int, float] = {}
        """How long each seat with no working device has been without one."""

    def refresh(self) -> None:
        """Call this after a pad is plugged in or unplugged."""
        before, self._pads = set(self._pads), self._labels.pads
        for source in sorted(before.difference(self._pads)):
            self._lose(source)
        for source in sorted(set(self._pads) - before):
            self._party.plug(source)
            if (seat := self._party.owner_of(source)) and self._party.shared:
                self._cabinet.show_banner(tr("{seat}'s pad is back.", seat=seat_name(seat)), seat)

    def advance(self, real_ms: float) -> None:
        ms = 0.0 if self._cabinet.overlays else real_ms
        stranded = filter(self._party.stranded, sorted(self._party.taken))
        self._missed_ms = {seat: self._missed_ms.get(seat, 0.0) + ms for seat in stranded}
        for seat, missed_ms in self._missed_ms.items():
            if missed_ms >= SEAT_KEPT_SECONDS * 1000 and not self._plays_alone(seat):
                self._cabinet.leave_seat(seat)
                self._missed_ms[seat] = 0.0

    def _plays_alone(self, seat: int) -> bool:
        """The last player at the table cannot leave until a waiting player has sat down."""
        return [each.number for each in self._party.present] == [seat]

    def _lose(self, source: str) -> None:
        party, cabinet = self._party, self._cabinet
        party.unplug(source)
        seat = party.owner_of(source)
        if seat is None:
            return
        if party.stranded(seat):
            words = tr(SEAT_KEPT, seat=seat_name(seat), seconds=SEAT_KEPT_SECONDS)
        elif source == self._labels.latest(party.sources_of(seat) if party.shared else None):
            named = tr("{seat}'s pad is unplugged.", seat=seat_name(seat))
            words = named if party.shared else tr("The pad is unplugged.")
        else:
            return
        cabinet.show_banner(words, party.seat_to_name(seat))
        if party.seat(seat) and not cabinet.root.between_plays:
            cabinet.lose_focus()
