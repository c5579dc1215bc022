"""What is published about a play: a promise before it, and a receipt after it."""

from dataclasses import dataclass
from typing import Any

import msgspec

__all__ = ["OFFLINE", "RECEIPT_FORMAT", "Promise", "Receipt"]

RECEIPT_FORMAT = 1
OFFLINE = "offline"


@dataclass(frozen=True, slots=True)
class Promise:
    """What may be shown of a seal while its secret is hidden."""

    nonce: int
    commitment: str
    word: str = ""
    block: str | None = None
    """The beacon value that was mixed into the draws. It is None until the play is sealed."""
    missed_round: int | None = None


class Receipt(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A finished play, with all that is needed to check it."""

    format: int
    game: str
    nonce: int
    commitment: str
    secret: str
    block: str
    word: str
    outcome: dict[str, Any]
    bets: list[dict[str, Any]]
    missed_round: int | None = None
    ended_at: str | None = None
    """The time in UTC, in ISO 8601. Like `cabinet`, it is vouched for only if the receipt is signed."""
    cabinet: str | None = None
    key: str | None = None
    """The house's Ed25519 public key, as 64 hex digits."""
    signature: str | None = None
