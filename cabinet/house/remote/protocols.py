"""What the operator's screens may know of a cabinet's link to a hall, and do with it."""

from concurrent.futures import Future
from enum import Enum, auto
from typing import NamedTuple, Protocol

from cabinet.contract.house import Refusal


class LinkState(Enum):
    UNLINKED = auto()
    CONNECTED = auto()
    RECONNECTING = auto()
    REFUSED = auto()


class LinkStatus(NamedTuple):
    state: LinkState
    url: str = ""
    name: str = ""
    reason: str = ""
    """Why the cabinet is not connected."""
    waiting_plays: int = 0
    """The plays on the cabinet's own ledger that the hall does not have yet."""
    in_hall: bool = False
    """Whether visitors are playing on the hall's books."""


class OperatorLink(Protocol):
    """`HallLink` documents each member."""

    @property
    def status(self) -> LinkStatus: ...
    def note_own_change(self) -> None: ...
    def pair(self, address: str, code: str) -> Future[Refusal | None]: ...
    def unlink(self) -> Refusal | None: ...
