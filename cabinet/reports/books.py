"""Adds up every play and wallet in a ledger."""

from collections.abc import Iterable, Sequence
from typing import Any

import msgspec
from sqlalchemy import Connection, Executable, case, func, literal, select

from cabinet.house.cabinets import cabinet_labels
from cabinet.house.ranges import EVERY_DAY, DayRange
from cabinet.house.schema import accounts, plays, visits
from cabinet.house.sql import transaction, whole_sum

STAKED, PAID = (
    select(func.sum(amount)).where(accounts.c.play == plays.c.play).scalar_subquery()
    for amount in accounts.c["staked", "paid"]
)
PLAY_TIME = func.coalesce(plays.c.ended_at, plays.c.opened_at)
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
    literal(0).label("brought_forward"),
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
    brought_forward: int = 0
    """What wallets held when a range of days began. It is part of `granted`, so that a range balances too."""
    cabinets: dict[str, "Books"] = {}
    """Each cabinet's share, by its label."""

    @property
    def due(self) -> int:
        """The total that the open wallets should hold."""
        return self.granted - self.staked + self.paid - self.retired

    @property
    def balanced(self) -> bool:
        return self.due == self.held


def read_books(database: Connection, games: Iterable[str], days: DayRange = EVERY_DAY) -> Books:
    """Stakes and payouts come from the plays and the rest from the wallets, so each side checks the other."""
    with transaction(database, read_only=True):
        labels = cabinet_labels(database)
        played = database.execute(PLAYED.where(days.holds(PLAY_TIME))).all()
        wallets = database.execute(_wallets_during(days) if days.first or days.last else WALLETS).all()
    names = list(dict.fromkeys([*games, *sorted(row.game for row in played)]))
    shares = {
        label: _add_up(names, _only(played, "cabinet", cabinet), _only(wallets, "cabinet", cabinet))
        for cabinet, label in labels.items()
    }
    return msgspec.structs.replace(_add_up(names, played, wallets), cabinets=shares)


def _wallets_during(days: DayRange) -> Executable:
    """Each wallet is taken as it stood at both ends of the range, so a visit may cross from one day to the next."""
    net, started_at, ended_at = accounts.c.paid - accounts.c.staked, visits.c.started_at, visits.c.ended_at
    moved = (
        select(
            accounts.c.visit,
            whole_sum(case((~days.has_begun(PLAY_TIME), net))).label("earlier"),
            whole_sum(case((~days.has_not_ended(PLAY_TIME), net))).label("later"),
            func.count(case((days.holds(PLAY_TIME), 1))).label("during"),
        )
        .join_from(accounts, plays)
        .group_by(accounts.c.visit)
        .subquery()
    )
    opening = visits.c.granted + func.coalesce(moved.c.earlier, 0)
    closing = visits.c.wallet - func.coalesce(moved.c.later, 0)
    retired = ended_at.is_not(None) & days.has_not_ended(ended_at)
    overlaps = days.has_not_ended(started_at) & (ended_at.is_(None) | days.has_begun(ended_at))
    return (
        select(
            visits.c.cabinet,
            func.count(case((days.holds(started_at), 1))).label("visits"),
            whole_sum(opening).label("granted"),
            whole_sum(case((retired, closing))).label("retired"),
            whole_sum(case((~retired, closing))).label("held"),
            whole_sum(opening - case((days.holds(started_at), visits.c.granted), else_=0)).label("brought_forward"),
        )
        .outerjoin_from(visits, moved, moved.c.visit == visits.c.visit)
        # If the clock was set meanwhile, a play's time may lie outside its visit's.
        .where(overlaps | (moved.c.during > 0))
        .group_by(visits.c.cabinet)
    )


def _add_up(games: Iterable[str], played: Sequence[Any], wallets: Sequence[Any]) -> Books:
    return Books(
        **_sums(played, "plays", "open_plays", "staked", "paid"),
        **_sums(wallets, "visits", "granted", "retired", "held", "brought_forward"),
        games={game: GameBooks(**_sums(_only(played, "game", game), "plays", "staked", "paid")) for game in games},
    )


def _only(rows: Sequence[Any], column: str, value: object) -> list[Any]:
    return [row for row in rows if getattr(row, column) == value]


def _sums(rows: Sequence[Any], *columns: str) -> dict[str, Any]:
    return {column: sum(getattr(row, column) for row in rows) for column in columns}
