"""A table whose phases are lists of events, so that the same things happen in the same order at any frame rate."""

from abc import ABC
from collections.abc import Callable, Sequence
from functools import partial

from cabinet.contract.house import House
from cabinet.contract.seat import Seat
from cabinet.contract.table import Table
from cabinet.contract.view import Announcement, Cue
from games.duel.view import CLOCK_WARNING_S, HURRY_FACTOR, ClockTicked, DuelView, Hurried, Phase

Event = tuple[float, Callable[[], None]]
"""Something that happens so long into a phase."""


class TimelineTable(Table[Phase, DuelView], ABC):
    def __init__(self, house: House, seats: Sequence[Seat], phase: Phase) -> None:
        super().__init__(house, seats, phase)
        self._events: list[Event] = []
        self.event_ms = 0.0
        """When the latest beat was due, which may be a little before the frame that played it."""
        self.hurrying: frozenset[int] = frozenset()
        self.hurried = False

    def begin(self, phase: Phase, events: Sequence[Event] = (), elapsed_ms: float = 0.0) -> None:
        self.enter(phase, elapsed_ms)
        self._events = list(events)

    def follow(self, phase: Phase, events: Sequence[Event] = ()) -> None:
        """Begin a phase from a beat of the last one, keeping what the frame overran it by."""
        self.begin(phase, events, self.elapsed_ms - self.event_ms)

    def after(self, ms: float, happen: Callable[[], None]) -> None:
        """From a phase's last beat, add another."""
        self._events.append((self.event_ms + ms, happen))

    def cue_at(self, ms: float, cue: Cue) -> Event:
        return ms, partial(self.cue, cue)

    def last_seconds(self, end_ms: float) -> list[Event]:
        """A warning, and then a tick for each."""
        seconds = range(CLOCK_WARNING_S, 0, -1)
        warning = self.cue_at(end_ms - 1000 * seconds[0], Announcement(f"{seconds[0]} seconds left to bet."))
        return [warning, *(self.cue_at(end_ms - 1000 * left, ClockTicked(left)) for left in seconds)]

    def hurry_if_all_ask(self) -> None:
        """Nobody's suspense is cut short by a neighbour."""
        if not self.hurried and all(seat.number in self.hurrying for seat in self.present):
            self.hurried = True
            self.cue(Hurried())

    def stop_hurrying(self) -> None:
        self.hurrying, self.hurried = frozenset(), False

    def apply_hurry(self, ms: float) -> None:
        if self.hurried:
            self.elapsed_ms += ms * (HURRY_FACTOR - 1)

    def run_due_events(self) -> None:
        """Those that are due. None is played while the house owes an answer."""
        while self._events and self._events[0][0] <= self.elapsed_ms and not self.waiting:
            self.event_ms, happen = self._events.pop(0)
            happen()
