"""Finds different plays that have the same secret, as two copies of one data folder can."""

import hashlib
import sqlite3
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import msgspec

from cabinet.contract.receipt import Receipt
from cabinet.house.seal import normal_word

DIGEST_BYTES = 16
CANONICAL = msgspec.json.Encoder(order="sorted")


class Sighting(NamedTuple):
    """One receipt's secret and play, as digests, and where it was read."""

    secret: bytes
    play: bytes
    file: int
    line: int


def sighting_of(receipt: Receipt, outcome: object, bets: Iterable[object], file: int, line: int) -> Sighting:
    """Two copies of one receipt give the same digests, however each was written."""
    seal = receipt.game, str(receipt.nonce), receipt.block.lower(), normal_word(receipt.word)
    play = CANONICAL.encode((seal, outcome, sorted(map(CANONICAL.encode, bets))))
    return Sighting(_digest(receipt.secret.lower().encode()), _digest(play), file, line)


class SecretIndex:
    """A temporary database holds the sightings. SQLite moves it to disk as it grows, so memory stays level."""

    def __init__(self) -> None:
        self._database = sqlite3.connect("")
        self._database.execute("CREATE TABLE sightings (secret, play, file, line)")

    def add(self, sightings: Iterable[Sighting]) -> None:
        self._database.executemany("INSERT INTO sightings VALUES (?, ?, ?, ?)", sightings)

    def clashes(self) -> Iterator[tuple[Sighting, Sighting]]:
        """Yield two different plays for each secret that has more than one."""
        first, reported = None, False
        for row in self._database.execute("SELECT * FROM sightings ORDER BY secret, rowid"):
            if first is None or row[0] != first[0]:
                first, reported = row, False
            elif row[1] != first[1] and not reported:
                reported = True
                yield Sighting(*first), Sighting(*row)

    def close(self) -> None:
        self._database.close()


def _digest(data: bytes) -> bytes:
    return hashlib.blake2b(data, digest_size=DIGEST_BYTES).digest()
