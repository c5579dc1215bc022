"""A table whose phases are lists of timed events, so that they run in the same order at any frame rate."""

from abc import ABC
from collections.abc import Callable, Sequence
from functools import partial

from cabinet.contract.house import House
from cabinet.contract.seat import Seat
from cabinet.contract.table import Table
from cabinet.contract.view import Announcement, Cue
from cabinet.language import tr_plural
from games.duel.view import CLOCK_WARNING_S, HURRY_FACTOR, ClockTicked, DuelView, Phase

Event = tuple[float, Callable[[], None]]
"""A time since the phase began, and what to call then."""


class TimelineTable(Table[Phase, DuelView], ABC):
    def __init__(self, house: House, seats: Sequence[Seat], phase: Phase) -> None:
        super().__init__(house, seats, phase)
        self._events: list[Event] = []
        self.event_ms = 0.0
        """When the latest event was due, which may be a little before the frame that ran it."""
        self.hurrying: frozenset[int] = frozenset()
        self.hurried = False

    def begin(self, phase: Phase, events: Sequence[Event] = (), elapsed_ms: float = 0.0) -> None:
        self.enter(phase, elapsed_ms)
        self._events = list(events)

    def follow(self, phase: Phase, events: Sequence[Event] = ()) -> None:
        """Begins a phase from an event of the last one, carrying over the time by which the frame overran it."""
        self.begin(phase, events, self.elapsed_ms - self.event_ms)

    def after(self, ms: float, callback: Callable[[], None]) -> None:
        """Schedules an event `ms` after the one that is running, which must be the phase's last."""
        self._events.append((self.event_ms + ms, callback))

    def cue_at(self, ms: float, cue: Cue) -> Event:
        return ms, partial(self.cue, cue)

    def last_seconds(self, end_ms: float) -> list[Event]:
        """Returns the events that end the betting: a spoken warning, and then a tick for each second."""
        seconds = range(CLOCK_WARNING_S, 0, -1)
        said = tr_plural("{count} second left to bet.", "{count} seconds left to bet.", seconds[0])
        warning = self.cue_at(end_ms - 1000 * seconds[0], Announcement(said))
        return [warning, *(self.cue_at(end_ms - 1000 * left, ClockTicked(left)) for left in seconds)]

    def hurry_if_all_ask(self) -> None:
        """Speeds the round up only once every seat has asked, so that one player cannot rush another."""
        self.hurried |= all(seat.number in self.hurrying for seat in self.present)

    def stop_hurrying(self) -> None:
        self.hurrying, self.hurried = frozenset(), False

    def apply_hurry(self, ms: float) -> None:
        if self.hurried and not self.charging:
            self.elapsed_ms += ms * (HURRY_FACTOR - 1)

    @property
    def charging(self) -> bool:
        """Whether the mint is winding up. No coin flies until the house has recorded the toss."""
        return self.waiting and self.phase is Phase.TOSS

    def run_due_events(self) -> None:
        while self._events and self._events[0][0] <= self.elapsed_ms and not self.charging:
            self.event_ms, callback = self._events.pop(0)
            callback()
