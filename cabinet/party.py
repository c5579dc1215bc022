"""Who is at the cabinet, and which devices are whose."""

from collections.abc import Sequence

from cabinet.contract.intents import FIRST_SEAT
from cabinet.contract.seat import SEATS, Seat

MAIN_KEYS, POINTER = "main keys", "pointer"
NUMBER_PAD, SECOND_PANEL = "number pad", "second panel"
"""Sources of intents. Each pad is one too."""
HOME = frozenset({MAIN_KEYS, POINTER})
"""They have no join key, so they stay with whoever came first."""


class Party:
    """A lone player has every device. In company each has their own, and the rest can only join."""

    def __init__(self, numbers: Sequence[int] = (FIRST_SEAT,)) -> None:
        self.start(numbers)

    def start(self, numbers: Sequence[int] = (FIRST_SEAT,)) -> None:
        """With new players."""
        self.seats = [Seat(number) for number in numbers]
        """At the table, in order. One that was left stays until its play is over."""
        self.arriving: list[Seat] = []
        """They have their devices, and sit down when the play on the table is over."""
        self._owners: dict[str, int] = {}
        self._used: set[str] = set()

    @property
    def present(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.gone]

    @property
    def shared(self) -> bool:
        return len(self.seats) + len(self.arriving) > 1

    def named(self, number: int) -> int | None:
        """The seat, where there is company to tell it from."""
        return number if len(self.present) > 1 else None

    @property
    def free_seat(self) -> int | None:
        taken = {seat.number for seat in (*self.seats, *self.arriving)}
        return next((number for number in SEATS if number not in taken), None)

    def seat(self, number: int) -> Seat | None:
        """If its player is at the table."""
        return next((seat for seat in self.present if seat.number == number), None)

    def owner_of(self, source: str) -> int | None:
        return self._owners.get(source) if self.shared else self.seats[0].number

    def sources_of(self, number: int) -> list[str]:
        """In company."""
        return [source for source, owner in self._owners.items() if owner == number]

    def note_use(self, source: str) -> None:
        self._used.add(source)

    def may_join(self, source: str) -> bool:
        """Never with the only device that somebody has."""
        if self.free_seat is None:
            return False
        if not self.shared:
            return source not in HOME and (source in (NUMBER_PAD, SECOND_PANEL) or bool(self._used - {source}))
        owner = self._owners.get(source)
        return owner is None or (source not in HOME and len(self.sources_of(owner)) > 1)

    def join(self, source: str = "") -> Seat:
        """Ask `may_join` first. A bot joins with no source."""
        number = self.free_seat
        assert number, "every seat is taken"
        if not self.shared:
            self._owners = dict.fromkeys(sorted(HOME | self._used), self.seats[0].number)
        if source:
            self._owners[source] = number
        self.arriving.append(seat := Seat(number))
        return seat

    def part(self, number: int) -> None:
        """Its devices are nobody's from now on, so whoever picks one up spends nothing."""
        self._used -= set(self.sources_of(number))
        self._owners = {source: owner for source, owner in self._owners.items() if owner != number}
        self.arriving = [seat for seat in self.arriving if seat.number != number]
        if seat := self.seat(number):
            seat.gone = True

    def hand_over(self, number: int) -> None:
        """Its player has gone, and a newcomer at the same devices waits for the seat."""
        if seat := self.seat(number):
            seat.gone = True
            self.arriving.append(Seat(number))

    def reseat(self) -> tuple[list[Seat], list[Seat]]:
        """Between plays. Gives the seats that are cleared, and those that sit down."""
        cleared, seated = [seat for seat in self.seats if seat.gone], self.arriving
        self.seats, self.arriving = sorted([*self.present, *seated], key=lambda seat: seat.number), []
        return cleared, seated
