"""Who is at the cabinet, and which devices are whose."""

from collections.abc import Sequence

from cabinet.contract.intents import FIRST_SEAT, Intent, Verb
from cabinet.contract.seat import SEATS, Seat
from cabinet.input.sources import MAIN_KEYS, NUMBER_PAD, POINTER, SECOND_PANEL

NOT_PLAYING = frozenset(
    {Verb.AIM, Verb.JOIN, Verb.COIN, Verb.MUTE, Verb.VOICE, Verb.FULLSCREEN, Verb.PICTURE, Verb.OPERATOR, Verb.CONTROL}
)
"""A bystander may say these, so they do not show that a player is holding the device."""
REST_MS = 10_000
"""A leaver's devices are nobody's until they have been quiet for this long. Their last presses must spend nothing."""


class Party:
    """A lone player has every device. In company each has their own, and the rest can only join."""

    def __init__(self, numbers: Sequence[int] = (FIRST_SEAT,)) -> None:
        self.revision = 0
        """Goes up whenever a seat or a device changes hands."""
        self._unplugged: set[str] = set()
        self.start(numbers)

    def start(self, numbers: Sequence[int] = (FIRST_SEAT,)) -> None:
        """With new players."""
        self.seats = [Seat(number) for number in numbers]
        """At the table, in order. One that was left stays until its play is over."""
        self.arriving: list[Seat] = []
        """They have their devices, and sit down when the play on the table is over."""
        self._owners: dict[str, int] = {}
        self._used: set[str] = set()
        self._rest_left_ms: dict[str, float] = {}
        self.revision += 1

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
    def taken(self) -> set[int]:
        return {seat.number for seat in (*self.seats, *self.arriving)}

    @property
    def free_seat(self) -> int | None:
        return min(set(SEATS) - self.taken, default=None)

    def seat(self, number: int) -> Seat | None:
        """If its player is at the table."""
        return next((seat for seat in self.present if seat.number == number), None)

    def owner_of(self, source: str) -> int | None:
        if self.shared:
            return self._owners.get(source)
        return None if source in self._rest_left_ms else self.seats[0].number

    def sources_of(self, number: int) -> list[str]:
        """In company."""
        return [source for source, owner in self._owners.items() if owner == number]

    def note(self, intent: Intent) -> None:
        if not intent.source or intent.verb in NOT_PLAYING:
            return
        if intent.source in self._rest_left_ms:
            self._rest_left_ms[intent.source] = REST_MS
        elif self.owner_of(intent.source):
            self._used.add(intent.source)

    def advance(self, real_ms: float) -> None:
        for source in list(self._rest_left_ms):
            self._rest_left_ms[source] -= real_ms
            if self._rest_left_ms[source] <= 0:
                del self._rest_left_ms[source]
                self.revision += 1

    def plug(self, source: str) -> None:
        self._unplugged.discard(source)

    def unplug(self, source: str) -> None:
        """It is still its owner's, and may come back."""
        self._unplugged.add(source)

    def stranded(self, number: int) -> bool:
        """In company, whether everything that the seat has played with is unplugged."""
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
            self._rest_left_ms.pop(device, None)
        self.arriving.append(seat := Seat(number))
        self.revision += 1
        return seat

    def leave_seat(self, number: int) -> None:
        """Its devices are nobody's from now on, so whoever picks one up spends nothing."""
        self._used -= set(self.sources_of(number))
        self._rest_left_ms |= dict.fromkeys(self.sources_of(number), REST_MS)
        self._owners = {source: owner for source, owner in self._owners.items() if owner != number}
        self.arriving = [seat for seat in self.arriving if seat.number != number]
        if seat := self.seat(number):
            seat.gone = True
        self.revision += 1

    def hand_over(self, number: int) -> None:
        """Its player has gone, and a newcomer at the same devices waits for the seat."""
        if seat := self.seat(number):
            seat.gone = True
            self.arriving.append(Seat(number))

    def reseat(self) -> tuple[list[Seat], list[Seat]]:
        """Between plays. Gives the seats that are cleared, and those that sit down."""
        cleared, seated = [seat for seat in self.seats if seat.gone], self.arriving
        self.seats, self.arriving = sorted([*self.present, *seated], key=lambda seat: seat.number), []
        if not self.shared:
            self._used &= set(self._owners)
        self.revision += 1
        return cleared, seated

    def _in_use(self, number: int) -> set[str]:
        return {source for source in self._used - self._unplugged if self.owner_of(source) == number}

    def _for_newcomer(self, source: str) -> str | None:
        """The device that this one's join key gives away, which is never the only one that somebody plays with."""
        owner = self.owner_of(source)
        if owner is None or self._in_use(owner) - {source}:
            return source
        if source in (NUMBER_PAD, SECOND_PANEL) and source not in self._used:
            return source
        # The keyboard is split all the same, and the player keeps the half that is under their hand.
        spare = source == NUMBER_PAD and not (self.shared and MAIN_KEYS in self._owners)
        return MAIN_KEYS if spare else None

    def _claim_devices(self, given_away: str) -> None:
        """The lone player keeps the pointer and what they have played with, or else the main keys."""
        kept = self._used - self._unplugged - {given_away, POINTER} or {MAIN_KEYS}
        self._owners = dict.fromkeys(sorted({POINTER, *kept} - self._rest_left_ms.keys()), self.seats[0].number)
