"""The SQL that records one cabinet's seals, plays, visits and coins."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from sqlalchemy import Connection, Row, and_, bindparam, func, insert, select, update

from cabinet.contract.days import ShowDays
from cabinet.contract.receipt import OFFLINE
from cabinet.house import sql
from cabinet.house.play import Play, decode_actions
from cabinet.house.ranges import bounds_ms
from cabinet.house.schema import (
    MS_PER_SECOND,
    OWN_CABINET,
    PLAY_IS_OPEN,
    VISIT_IS_SEATED,
    accounts,
    cabinets,
    coins,
    plays,
    visits,
)
from cabinet.house.seal import Seal

Guard: TypeAlias = Callable[[], AbstractContextManager[None]]
"""It wraps each transaction, and may forbid it by raising."""


class CabinetRow(NamedTuple):
    name: str
    next_nonce: int
    next_secret: str
    word: str
    slowed: bool
    coins: int
    period_visits: int
    period_visit_ms: int
    period_coins: int


@dataclass(slots=True)
class SeatedVisit:
    visit: int
    wallet: int
    last_active_at: int
    staked: int | None = None
    """The visit's stakes on the open play, or None if it has no part in it."""
    paid: int | None = None


class InProgress(NamedTuple):
    play: Play | None
    visits: dict[int, SeatedVisit]
    """The visit of each seat that has one."""


# The statements are built once, because building one takes longer than running it.
ROW, CABINET = bindparam("row"), bindparam("owner")  # type: ignore[var-annotated]
LOCK_CABINET = select(*cabinets.c[CabinetRow._fields]).where(cabinets.c.cabinet == CABINET).with_for_update()
IN_PROGRESS = (
    select(
        *plays.c["play", "game", "secret", "nonce", "block", "word", "named_round", "actions", "slowed"],
        *visits.c["seat", "visit", "wallet"],
        func.coalesce(visits.c.last_bet_at, visits.c.started_at).label("last_active_at"),
        *accounts.c["staked", "paid"],
    )
    .select_from(cabinets)
    .outerjoin(plays, and_(plays.c.cabinet == CABINET, PLAY_IS_OPEN))
    .outerjoin(visits, and_(visits.c.cabinet == CABINET, VISIT_IS_SEATED))
    .outerjoin(accounts, and_(accounts.c.play == plays.c.play, accounts.c.visit == visits.c.visit))
    .where(cabinets.c.cabinet == CABINET)
)
LAST_BET = select(
    func.coalesce(
        select(func.max(visits.c.last_bet_at)).join(accounts).where(accounts.c.play == ROW).scalar_subquery(),
        plays.c.opened_at,
    )
).where(plays.c.play == ROW)
ADD_PLAY = insert(plays).returning(plays.c.play)
ADD_VISIT = insert(visits).returning(visits.c.visit)
ADD_COIN = insert(coins).returning(coins.c.coin)
ADD_ACCOUNT = insert(accounts)
CHANGE_CABINET = update(cabinets).where(cabinets.c.cabinet == CABINET)
CHANGE_PLAY = update(plays).where(plays.c.play == ROW)
CHANGE_VISIT = update(visits).where(visits.c.visit == ROW)
CHANGE_ACCOUNT = update(accounts).where(accounts.c.play == ROW, accounts.c.visit == bindparam("holder"))
END_VISIT = CHANGE_VISIT.returning(*visits.c["granted", "slowed", "claim_code"])


class Ledger:
    """Reads and writes one cabinet's rows, and applies no rules. Call any method that writes inside `transaction`."""

    def __init__(
        self, database: Connection, clock: Callable[[], float], cabinet: int = OWN_CABINET, guard: Guard = nullcontext
    ) -> None:
        self.database = database
        self.cabinet = cabinet
        self.days = ShowDays()
        self._clock = clock
        self._guard = guard

    def now(self) -> int:
        return int(self._clock() * MS_PER_SECOND)

    def today_ms(self) -> tuple[int, int]:
        """Return the start of the show's current day, and the start of the next."""
        return bounds_ms(self.days, self.days.day_of(self._clock()))

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self._guard(), sql.transaction(self.database):
            yield

    @contextmanager
    def backdated(self, play: Play) -> Iterator[None]:
        """Inside the block, `now` is the time of this play's last bet, or of its opening if it had none."""
        last_ms = self.database.execute(LAST_BET, {"row": play.row}).scalar_one()
        clock, self._clock = self._clock, lambda: last_ms / MS_PER_SECOND
        try:
            yield
        finally:
            self._clock = clock

    def lock_cabinet(self) -> CabinetRow:
        """Read the cabinet's row. Inside a transaction, other requests for this cabinet then wait for its end."""
        return CabinetRow._make(self.database.execute(LOCK_CABINET, {"owner": self.cabinet}).one())

    def in_progress(self) -> InProgress:
        """Every request needs both the play and the visits, so they are read in one query."""
        rows = self.database.execute(IN_PROGRESS, {"owner": self.cabinet}).all()
        seated = {
            row.seat: SeatedVisit(row.visit, row.wallet, row.last_active_at, row.staked, row.paid)
            for row in rows
            if row.visit is not None
        }
        return InProgress(None if rows[0].play is None else _play_in(rows[0]), seated)

    def change_cabinet(self, **columns: object) -> None:
        self.database.execute(CHANGE_CABINET, {"owner": self.cabinet, **columns})

    def add_play(self, **columns: object) -> int:
        row: int = self.database.execute(ADD_PLAY, {"cabinet": self.cabinet, **columns}).scalar_one()
        return row

    def change_play(self, row: int, **columns: object) -> None:
        self.database.execute(CHANGE_PLAY, {"row": row, **columns})

    def add_visit(self, **columns: object) -> int:
        visit: int = self.database.execute(ADD_VISIT, {"cabinet": self.cabinet, **columns}).scalar_one()
        return visit

    def change_visit(self, visit: int, /, **columns: object) -> None:
        self.database.execute(CHANGE_VISIT, {"row": visit, "uploaded": False, **columns})

    def end_visit(self, visit: int) -> Sequence[Any]:
        """Return what the visit was granted, whether it was slowed, and its claim code."""
        return self.database.execute(END_VISIT, {"row": visit, "ended_at": self.now(), "uploaded": False}).one()

    def add_account(self, play: int, visit: int, staked: int, paid: int) -> None:
        account = {"cabinet": self.cabinet, "play": play, "visit": visit, "staked": staked, "paid": paid}
        self.database.execute(ADD_ACCOUNT, account)

    def change_account(self, play: int, visit: int, staked: int, paid: int) -> None:
        self.database.execute(CHANGE_ACCOUNT, {"row": play, "holder": visit, "staked": staked, "paid": paid})

    def add_coin(self, uid: str, inserted_at: int) -> int:
        coin: int = self.database.execute(
            ADD_COIN, {"cabinet": self.cabinet, "uid": uid, "inserted_at": inserted_at}
        ).scalar_one()
        return coin


def _play_in(row: Row[*tuple[Any, ...]]) -> Play:
    seal = Seal(game=row.game, secret=row.secret, nonce=row.nonce, block=row.block or OFFLINE, word=row.word)
    log = decode_actions(row.actions)
    return Play(seal, row.named_round, log, row.play, awaits_block=row.block is None, slowed=bool(row.slowed))


def add_cabinet(database: Connection, name: str) -> int:
    """Return the number of a new cabinet. `Keeper.start_run` gives it its first secret."""
    cabinet: int = database.execute(insert(cabinets).returning(cabinets.c.cabinet), {"name": name}).scalar_one()
    return cabinet
