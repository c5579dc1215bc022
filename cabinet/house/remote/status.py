"""Makes what a cabinet says of itself to the hall's staff."""

import hashlib
import secrets
from collections.abc import Sequence

from cabinet import __version__
from cabinet.contract.echo import printable
from cabinet.house import wire
from cabinet.house.local import LocalHouse
from cabinet.house.remote.uploads import Uploads
from cabinet.language import speaking, tr
from cabinet.language.current import ENGLISH


class StatusReporter:
    def __init__(self, own: LocalHouse, uploads: Uploads) -> None:
        self.activity = ""
        self.notices: Sequence[str] = own.notices
        self.language = ENGLISH
        self._own = own
        self._uploads = uploads
        self._launch = secrets.token_hex()

    def status(self, seen_before: int | None) -> wire.Status:
        notices = tuple(map(self._notice, self.notices[-wire.MOST_NOTICES :]))
        coins, waiting_plays = self._own.coins, self._uploads.waiting_plays
        return wire.Status(__version__, self.activity, coins, waiting_plays, notices, seen_before)

    def _notice(self, text: str) -> wire.Notice:
        """A notice has one id until the cabinet restarts, so the hall keeps it once however often it is sent."""
        uid = hashlib.sha256(f"{self._launch}{printable(text)}".encode()).hexdigest()
        with speaking(self.language):
            words = tr(text).split()  # French has no-break spaces, which `printable` would escape.
        return wire.Notice(uid, printable(" ".join(words))[: wire.LONGEST_NOTICE])
