"""Lists finished plays with their cabinets and visits."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, bindparam, select

from cabinet.house.cabinets import UNNAMED, cabinet_labels
from cabinet.house.history import FINISHED, FinishedPlay, GarbledPlay, StoredPlay, decode, stored_pages
from cabinet.house.schema import accounts, visits

VISITS_OF_PLAYS = (
    select(accounts.c.play, visits.c.uid)
    .join(visits)
    .where(accounts.c.play.in_(bindparam("plays")))
    .order_by(accounts.c.play, visits.c.seat)
)


class ListedPlay(NamedTuple):
    play: FinishedPlay | GarbledPlay
    cabinet: str
    """The cabinet's label in this ledger. The name in a signed receipt is the one that it had at the time."""
    visits: list[str]
    """The id of each visit that bet, in order of seat."""


def list_plays(database: Connection, last: int | None = None, query: Select[Any] = FINISHED) -> Iterator[ListedPlay]:
    """Yield plays oldest first. One cabinet's plays keep the order in which they were made, whatever its clock said."""
    labels = cabinet_labels(database)
    for page in stored_pages(database, query, by_time=len(labels) > 1, last=last):
        visits_of = _visits_of(database, page)
        for stored in page:
            yield ListedPlay(decode(stored), labels.get(stored.cabinet, UNNAMED), visits_of[stored.play])


def _visits_of(database: Connection, page: Sequence[StoredPlay]) -> defaultdict[int, list[str]]:
    found = defaultdict(list)
    for play, uid in database.execute(VISITS_OF_PLAYS, {"plays": [stored.play for stored in page]}).all():
        found[play].append(uid)
    return found
