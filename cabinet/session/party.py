"""Who is at the cabinet, and which devices are whose."""

from collections.abc import Sequence

from cabinet.contract.intents import FIRST_SEAT, Intent, Verb
from cabinet.contract.money import CHIPS, FIRST_CHIP
from cabinet.contract.seat import SEATS, Seat
from cabinet.input.sources import MAIN_KEYS, NUMBER_PAD, POINTER, SECOND_PANEL

NOT_PLAYING = frozenset(
    {
        Verb.AIM,
        Verb.JOIN,
        Verb.COIN,
        Verb.MUTE,
        Verb.VOICE,
        Verb.FULLSCREEN,
        Verb.PICTURE,
        Verb.OPERATOR,
        Verb.CONTROL,
        Verb.LANGUAGE,
    }
)
"""A bystander may send these, so they do not show that a player is using the device."""
COOLDOWN_MS = 10_000
"""A leaver's devices are ignored until they have been quiet for this long, so that stray presses stake nothing."""


class Party:
    """A lone player has every device. In a shared game each player has their own, and the rest can only join."""

    def __init__(self, numbers: Sequence[int] = (FIRST_SEAT,)) -> None:
        self.revision = 0
        """This increases whenever a seat or a device changes hands."""
        self.allowed_seats = SEATS
        self.largest_chip = CHIPS[-1]
        self._unplugged: set[str] = set()
        self.start(numbers)

    def start(self, numbers: Sequence[int] = (FIRST_SEAT,)) -> None:
        """Replace the party with new players in these seats."""
        self.seats = [self._new_seat(number) for number in numbers]
        """The seats at the table, in order. A seat that was left stays here until its play is over."""
        self.arriving: list[Seat] = []
        """Players who have joined, and will sit down when the current play is over."""
        self._owners: dict[str, int] = {}
        self._used: set[str] = set()
        self._cooldown_left_ms: dict[str, float] = {}
        self.revision += 1

    def limit(self, seats: int, largest_chip: int) -> None:
        """Apply the exhibitor's limits. Anyone who is already playing keeps their seat."""
        self.revision += seats != len(self.allowed_seats)
        self.allowed_seats, self.largest_chip = SEATS[:seats], largest_chip
        for seat in (*self.seats, *self.arriving):
            seat.chip, seat.largest_chip = min(seat.chip, largest_chip), largest_chip

    @property
    def present(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.gone]

    @property
    def shared(self) -> bool:
        return len(self.seats) + len(self.arriving) > 1

    def seat_to_name(self, number: int) -> int | None:
        """Return the seat if messages should name it, which is when more than one player is present."""
        return number if len(self.present) > 1 else None

    @property
    def taken(self) -> set[int]:
        return {seat.number for seat in (*self.seats, *self.arriving)}

    @property
    def free_seat(self) -> int | None:
        return min(set(self.allowed_seats) - self.taken, default=None)

    def seat(self, number: int) -> Seat | None:
        """Return the seat if its player is at the table."""
        return next((seat for seat in self.present if seat.number == number), None)

    def owner_of(self, source: str) -> int | None:
        if self.shared:
            return self._owners.get(source)
        return None if source in self._cooldown_left_ms else self.seats[0].number

    def sources_of(self, number: int) -> list[str]:
        """Return the seat's devices. The result is meaningful only in a shared game."""
        return [source for source, owner in self._owners.items() if owner == number]

    def note(self, intent: Intent) -> None:
        if not intent.source or intent.verb in NOT_PLAYING:
            return
        if intent.source in self._cooldown_left_ms:
            self._cooldown_left_ms[intent.source] = COOLDOWN_MS
        elif self.owner_of(intent.source):
            self._used.add(intent.source)

    def advance(self, real_ms: float) -> None:
        for source in list(self._cooldown_left_ms):
            self._cooldown_left_ms[source] -= real_ms
            if self._cooldown_left_ms[source] <= 0:
                del self._cooldown_left_ms[source]
                self.revision += 1

    def plug(self, source: str) -> None:
        self._unplugged.discard(source)

    def unplug(self, source: str) -> None:
        """An unplugged device keeps its owner, because it may come back."""
        self._unplugged.add(source)

    def swap_devices(self, first: str, second: str) -> None:
        """Give each device the other's place in the party, because they have turned out to be mixed up."""
        swapped = {first: second, second: first}
        self._owners = {swapped.get(source, source): owner for source, owner in self._owners.items()}
        self._used = {swapped.get(source, source) for source in self._used}
        self._cooldown_left_ms = {swapped.get(source, source): ms for source, ms in self._cooldown_left_ms.items()}
        self.revision += 1

    def stranded(self, number: int) -> bool:
        """Whether the game is shared and every device that the seat has used is unplugged."""
        return self.shared and not self._unplugged.isdisjoint(self.sources_of(number)) and not self._in_use(number)

    def may_join(self, source: str) -> bool:
        return self.free_seat is not None and self._for_newcomer(source) is not None

    def join(self, source: str = "") -> Seat:
        """Ask `may_join` first. A bot joins with no source."""
        number, device = self.free_seat, self._for_newcomer(source) if source else None
        assert number, "every seat is taken"
        if not self.shared:
            self._claim_devices(device or "")
        if device:
            self._owners[device] = number
            self._used.add(device)
            self._cooldown_left_ms.pop(device, None)
        self.arriving.append(seat := self._new_seat(number))
        self.revision += 1
        return seat

    def leave_seat(self, number: int) -> None:
        """The seat's devices lose their owner, so whoever picks one up cannot stake its wallet."""
        self._used -= set(self.sources_of(number))
        self._cooldown_left_ms |= dict.fromkeys(self.sources_of(number), COOLDOWN_MS)
        self._owners = {source: owner for source, owner in self._owners.items() if owner != number}
        self.arriving = [seat for seat in self.arriving if seat.number != number]
        if seat := self.seat(number):
            seat.gone = True
        self.revision += 1

    def hand_over(self, number: int) -> None:
        """Replace a seat's player with a newcomer who keeps the same devices."""
        if seat := self.seat(number):
            seat.gone = True
            self.arriving.append(self._new_seat(number))

    def reseat(self) -> tuple[list[Seat], list[Seat]]:
        """Call this between plays. Return the seats that were cleared and those newly taken."""
        cleared, seated = [seat for seat in self.seats if seat.gone], self.arriving
        self.seats, self.arriving = sorted([*self.present, *seated], key=lambda seat: seat.number), []
        if not self.shared:
            self._used &= set(self._owners)
        self.revision += 1
        return cleared, seated

    def _new_seat(self, number: int) -> Seat:
        return Seat(number, chip=min(FIRST_CHIP, self.largest_chip), largest_chip=self.largest_chip)

    def _in_use(self, number: int) -> set[str]:
        return {source for source in self._used - self._unplugged if self.owner_of(source) == number}

    def _for_newcomer(self, source: str) -> str | None:
        """Return the device that this join key gives to a newcomer. It is never a player's only device."""
        owner = self.owner_of(source)
        if owner is None or self._in_use(owner) - {source}:
            return source
        if source in (NUMBER_PAD, SECOND_PANEL) and source not in self._used:
            return source
        # A player who is using the number pad keeps it, and the newcomer gets the main keys.
        spare = source == NUMBER_PAD and not (self.shared and MAIN_KEYS in self._owners)
        return MAIN_KEYS if spare else None

    def _claim_devices(self, given_away: str) -> None:
        """The lone player keeps the pointer and what they have played with, or else the main keys."""
        kept = self._used - self._unplugged - {given_away, POINTER} or {MAIN_KEYS}
        self._owners = dict.fromkeys(sorted({POINTER, *kept} - self._cooldown_left_ms.keys()), self.seats[0].number)
