"""Adds up every play and wallet in a ledger."""

from collections.abc import Iterable, Sequence
from typing import Any

import msgspec
from sqlalchemy import Connection, case, func, select

from cabinet.house.cabinets import cabinet_labels
from cabinet.house.schema import accounts, plays, visits
from cabinet.house.sql import transaction, whole_sum

STAKED, PAID = (
    select(func.sum(amount)).where(accounts.c.play == plays.c.play).scalar_subquery()
    for amount in accounts.c["staked", "paid"]
)
PLAYED = select(
    *plays.c["cabinet", "game"],
    func.count(plays.c.ended_at).label("plays"),
    (func.count() - func.count(plays.c.ended_at)).label("open_plays"),
    whole_sum(STAKED).label("staked"),
    whole_sum(PAID).label("paid"),
).group_by("cabinet", "game")
WALLETS = select(
    visits.c.cabinet,
    func.count().label("visits"),
    whole_sum(visits.c.granted).label("granted"),
    whole_sum(case((visits.c.ended_at.is_not(None), visits.c.wallet))).label("retired"),
    whole_sum(case((visits.c.ended_at.is_(None), visits.c.wallet))).label("held"),
).group_by("cabinet")


class GameBooks(msgspec.Struct, frozen=True):
    plays: int = 0
    staked: int = 0
    paid: int = 0


class Books(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    plays: int
    open_plays: int
    visits: int
    granted: int
    staked: int
    paid: int
    retired: int
    held: int
    games: dict[str, GameBooks]
    cabinets: dict[str, "Books"] = {}
    """Each cabinet's share, by its label."""

    @property
    def due(self) -> int:
        """The total that the open wallets should hold."""
        return self.granted - self.staked + self.paid - self.retired

    @property
    def balanced(self) -> bool:
        return self.due == self.held


def read_books(database: Connection, games: Iterable[str]) -> Books:
    """Stakes and payouts come from the plays and the rest from the wallets, so each side checks the other."""
    with transaction(database, read_only=True):
        labels = cabinet_labels(database)
        played, wallets = database.execute(PLAYED).all(), database.execute(WALLETS).all()
    names = list(dict.fromkeys([*games, *sorted(row.game for row in played)]))
    shares = {
        label: _add_up(names, _only(played, "cabinet", cabinet), _only(wallets, "cabinet", cabinet))
        for cabinet, label in labels.items()
    }
    return msgspec.structs.replace(_add_up(names, played, wallets), cabinets=shares)


def _add_up(games: Iterable[str], played: Sequence[Any], wallets: Sequence[Any]) -> Books:
    return Books(
        **_sums(played, "plays", "open_plays", "staked", "paid"),
        **_sums(wallets, "visits", "granted", "retired", "held"),
        games={game: GameBooks(**_sums(_only(played, "game", game), "plays", "staked", "paid")) for game in games},
    )


def _only(rows: Sequence[Any], column: str, value: object) -> list[Any]:
    return [row for row in rows if getattr(row, column) == value]


def _sums(rows: Sequence[Any], *columns: str) -> dict[str, Any]:
    return {column: sum(getattr(row, column) for row in rows) for column in columns}
