"""Starts and ends visits, and keeps the coins that pay for them. Any open play is settled before a visit ends."""

from collections.abc import Sequence
from typing import NamedTuple

from cabinet.contract.money import amount_text
from cabinet.contract.rules import Refused
from cabinet.house import scores
from cabinet.house.chance import Luck, luck_of
from cabinet.house.keeper import Keeper, check_seat
from cabinet.language import marked


class ChartRank(NamedTuple):
    """A score that reached a high-score table. A rank counts from 1, and is None for a table that it missed."""

    game: str
    chart: str
    value: int
    today: int | None
    all_time: int | None


class EndedVisit(NamedTuple):
    visit: int
    wallet: int
    ranks: tuple[ChartRank, ...]
    claim_code: str | None = None
    luck: Luck | None = None
    """This is None unless the visit's bets explain its whole gain or loss."""


NO_VISIT = EndedVisit(0, 0, ())


def check_start(seat: int, by_coin: bool, coins: int) -> None:
    check_seat(seat)
    if by_coin and not coins:
        raise Refused(marked("Insert a coin to play."))


def start(keeper: Keeper, seat: int, by_coin: bool) -> None:
    """Start a visit, and end the seat's current one if it has one."""
    check_start(seat, by_coin, keeper.cabinet.coins)
    keeper.abandon()
    _close(keeper, seat)
    keeper.visit_of(seat)
    if by_coin:
        spend_coin(keeper)


def renew(keeper: Keeper, seat: int, shown: int | None) -> None:
    """Start a new visit, unless the old wallet has grown beyond the amount that the player was shown."""
    check_seat(seat)
    keeper.abandon()
    if shown is not None and (holds := keeper.wallets[seat]) > shown:
        raise Refused(
            marked(
                "The last play has just brought this wallet to {amount}, so it is kept.",
                amount=lambda: amount_text(holds),
            )
        )
    start(keeper, seat, by_coin=False)


def end(keeper: Keeper, seats: Sequence[int]) -> dict[int, EndedVisit]:
    """Rank the visits after all have ended, so that two who leave together are not both told that they lead."""
    keeper.abandon()
    closed = {seat: _close(keeper, seat) for seat in seats}
    tables = scores.read_tables(keeper.ledger.database, keeper.ledger.today_ms())
    return {seat: ended._replace(ranks=_ranks(ended.visit, tables)) for seat, ended in closed.items()}


def add_coin(keeper: Keeper, inserted_at: int) -> None:
    keeper.ledger.add_coin(keeper.config.new_uid(), inserted_at)
    keeper.change(coins=keeper.cabinet.coins + 1, period_coins=keeper.cabinet.period_coins + 1)


def spend_coin(keeper: Keeper) -> None:
    keeper.change(coins=max(keeper.cabinet.coins - 1, 0))  # The ledger would refuse a count below 0.


def _close(keeper: Keeper, seat: int) -> EndedVisit:
    if (seated := keeper.seated.pop(seat, None)) is None:
        return NO_VISIT
    granted, slowed, claim_code = keeper.ledger.end_visit(seated.visit)
    if seated.wallet > granted:
        # A visit that a shutdown cut off is closed at the next start, which may be on another day.
        set_at = seated.last_active_at
        scores.add_score(keeper.ledger, scores.WALLET_CHART, seated.visit, seated.wallet, set_at, slowed=slowed)
    luck = luck_of(keeper.ledger, keeper.config.rules, seated.visit, seat)
    explained = luck and luck.net == seated.wallet - granted
    return EndedVisit(seated.visit, seated.wallet, (), claim_code, luck if explained else None)


def _ranks(visit: int, tables: scores.ScoreTables) -> tuple[ChartRank, ...]:
    ranks = []
    for chart, all_time in tables.all_time.items():
        today = tables.today.get(chart, ())
        if own := next((entry for entry in (*today, *all_time) if entry.visit == visit), None):
            ranks.append(ChartRank(*chart, own.value, _rank(own, today), _rank(own, all_time)))
    return tuple(ranks)


def _rank(entry: scores.HighScore, table: Sequence[scores.HighScore]) -> int | None:
    return table.index(entry) + 1 if entry in table else None
