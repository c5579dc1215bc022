"""All the climbers at one table, and the questions that depend on more than one of them."""

from collections.abc import Callable, Iterator, Mapping

from cabinet.contract.intents import Intent
from cabinet.contract.rules import Action
from cabinet.contract.seat import Seat
from cabinet.contract.view import ChipChanged
from games.tower.rules import CASH_OUT, RIDE
from games.tower.view import HOLD_MS, PLAN_HOLD_MS
from games.tower.view.climber import Climb, Climber, TumbleState
from games.tower.view.tickets import Tickets


class ClimberGroup:
    def __init__(self) -> None:
        self.climbers: tuple[Climber, ...] = ()
        self._seats: Mapping[int, Seat] = {}

    def __iter__(self) -> Iterator[Climber]:
        return iter(self.climbers)

    def __getitem__(self, seat: int) -> Climber:
        return next(climber for climber in self if climber.seat == seat)

    def put(self, climber: Climber) -> None:
        self.change(lambda each: climber if each.seat == climber.seat else each)

    def change(self, changed: Callable[[Climber], Climber]) -> None:
        self.climbers = tuple(map(changed, self))

    def reseat(self, seats: Mapping[int, Seat]) -> None:
        """Takes a new set of seats. Those that were already here keep the tickets that they have chosen."""
        kept = {climber.seat: climber for climber in self if self._seats[climber.seat] is seats.get(climber.seat)}
        self._seats = seats
        self.climbers = tuple(kept.get(number) or _new_climber(seat, seat.chip) for number, seat in seats.items())

    def reset(self) -> None:
        self.change(lambda climber: _new_climber(self._seats[climber.seat], climber.tickets.tumble_chip))

    def edit_tickets(self, seat: Seat, intent: Intent) -> list[ChipChanged]:
        was = self[seat.number].tickets
        tickets, largest = was.edited(intent), seat.largest_chip
        tickets = tickets._replace(
            climb_chip=min(tickets.climb_chip, largest), tumble_chip=min(tickets.tumble_chip, largest)
        )
        self.put(self[seat.number]._replace(tickets=tickets))
        seat.chip = tickets.climb_chip
        chips = ((was.climb_chip, tickets.climb_chip), (was.tumble_chip, tickets.tumble_chip))
        return [ChipChanged(chip) for old, chip in chips if chip != old]

    def order_tickets(self) -> list[Action]:
        """Returns the purchases of the seats that are ready. They stand even if a seat then leaves."""
        buyers = [climber.seat for climber in self._present if self._seats[climber.seat].ready]
        self.change(lambda one: one.started() if one.seat in buyers else one._replace(tickets=one.tickets.emptied()))
        return [ticket for seat in buyers for ticket in self[seat].tickets.actions(seat)]

    def doing(self, climb: Climb) -> list[Climber]:
        return [climber for climber in self if climber.climb is climb]

    @property
    def climbing(self) -> bool:
        return any(climber.climbing for climber in self)

    @property
    def undecided(self) -> bool:
        return any(climber.undecided for climber in self)

    @property
    def skip_pulls_agreed(self) -> bool:
        """True if someone has asked to skip, and so has every seat whose tumble ticket can still win."""
        watchers = [climber for climber in self._present if climber.tumble is TumbleState.LIVE]
        return any(climber.skipping for climber in self._present) and all(each.skipping for each in watchers)

    @property
    def skip_fall_agreed(self) -> bool:
        return all(climber.skipping for climber in self._present)

    def choices_due(self, held_ms: float) -> list[Action]:
        """Returns the choices that are due by now: those made by a plan, by the clock, or for a seat that has left."""
        waiting = (climber for climber in self if climber.undecided)
        return [Action(climber.seat, verb) for climber in waiting if (verb := self._due(climber, held_ms))]

    def _due(self, climber: Climber, held_ms: float) -> str:
        if self._seats[climber.seat].gone or climber.rung == climber.tickets.plan:
            return CASH_OUT
        if climber.climb is Climb.PLANNED:
            return RIDE if held_ms >= PLAN_HOLD_MS else ""
        return CASH_OUT if held_ms >= HOLD_MS else ""

    @property
    def _present(self) -> list[Climber]:
        return [climber for climber in self if not self._seats[climber.seat].gone]


def _new_climber(seat: Seat, tumble_chip: int) -> Climber:
    return Climber(seat.number, Tickets(climb=True, climb_chip=seat.chip, band=None, tumble_chip=tumble_chip))
