"""What screens may use. A player's screens and the operator's each see only their own part of the cabinet."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from cabinet.contract.game import Game
from cabinet.contract.seat import Seat
from cabinet.house.protocols import OperatorHouse, PlayerHouse
from cabinet.house.remote.protocols import OperatorLink
from cabinet.screens.admission import Admission
from cabinet.screens.gallery import Gallery
from cabinet.screens.pin_lock import PinLock
from cabinet.screens.schedule import Schedule
from cabinet.settings.folders import Folders
from cabinet.settings.preferences import Preferences
from sfx.mixer import Mixer


class Roster(Protocol):
    """Who is playing. Only the session's `Party`, which documents each member, can change that."""

    seats: list[Seat]
    arriving: list[Seat]
    allowed_seats: tuple[int, ...]
    largest_chip: int

    @property
    def present(self) -> list[Seat]: ...
    @property
    def shared(self) -> bool: ...
    @property
    def taken(self) -> set[int]: ...
    @property
    def free_seat(self) -> int | None: ...
    def seat(self, number: int) -> Seat | None: ...
    def seat_to_name(self, number: int) -> int | None: ...


@dataclass(frozen=True)
class CommonServices:
    games: Mapping[str, Game[Any]]
    house: object
    """Each subclass names the protocol that its screens may use."""
    mixer: Mixer
    preferences: Preferences
    schedule: Schedule = field(default_factory=Schedule, kw_only=True)

    @property
    def in_kiosk(self) -> bool:
        return self.preferences.settings.kiosk.enabled

    @property
    def closed(self) -> bool:
        """A closed kiosk starts no visit. A desktop is never closed."""
        return self.in_kiosk and not self.schedule.is_open(self.preferences.settings.show)

    @property
    def offered(self) -> list[Game[Any]]:
        """The games that have a booth, in order."""
        chosen = [self.games[name] for name in self.preferences.settings.kiosk.games if name in self.games]
        return chosen or list(self.games.values())


@dataclass(frozen=True)
class PlayerServices(CommonServices):
    house: PlayerHouse
    saved: Path | None = None
    """The folder for what a player saves, or None if nothing may be written."""
    party: Roster = field(kw_only=True)
    gallery: Gallery = field(default_factory=Gallery, kw_only=True)
    earliest_play: int = field(default=1, kw_only=True)
    """The lowest nonce that a player may look back to. In a kiosk, earlier plays were other people's."""

    @property
    def joinable(self) -> bool:
        return len(self.party.allowed_seats) > 1

    @property
    def takes_coins(self) -> bool:
        return self.in_kiosk and not self.preferences.settings.kiosk.free_play

    @property
    def admission(self) -> Admission:
        """One coin is set aside for each newcomer who is waiting to sit down."""
        return Admission(not self.takes_coins, max(0, self.house.coins - len(self.party.arriving)))

    @property
    def pace(self) -> float:
        """The speed of the games' clocks, where 1 is full speed."""
        return self.preferences.settings.access.clock_percent / 100

    @property
    def idle_rate(self) -> float:
        """Idle timers run slow when the games do, and stop while the voice is speaking."""
        return 0.0 if self.mixer.speaking else self.pace


@dataclass(frozen=True)
class OperatorServices(CommonServices):
    house: OperatorHouse
    folders: Folders | None = None
    notices: list[str] = field(default_factory=list)
    """What the operator should know: faults in the settings and, in a kiosk, the house's notices."""
    pin_lock: PinLock = field(default_factory=PinLock)
    link: OperatorLink | None = field(default=None, kw_only=True)
    """It is None if the house can never be linked to a hall, as one in memory cannot."""
