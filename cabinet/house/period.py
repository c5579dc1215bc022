"""Keeps the operator's totals since the last reset. They are updated as plays end, so they are quick to read."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import func, select

from cabinet.contract.rules import Rules, Standing
from cabinet.house.ledger import Ledger
from cabinet.house.schema import MS_PER_SECOND, cabinets, hours, time_from_ms
from cabinet.house.sql import upsert, whole_sum

HOURS_SHOWN = 96
LONGEST_GAP_MS = 30 * 60 * MS_PER_SECOND
"""A longer gap between two bets means that the player was away, or that the clock was set."""


class PlayTotals(NamedTuple):
    """Totals over finished plays. The properties are fractions of the stake, or None if nothing was staked."""

    plays: int = 0
    staked: int = 0
    paid: int = 0
    expected: float = 0.0
    variance: float = 0.0

    @property
    def measured(self) -> float | None:
        return self._share(self.paid)

    @property
    def promised(self) -> float | None:
        """The expected return of these bets. In a game of skill, it assumes a perfect player."""
        return self._share(self.expected)

    @property
    def spread(self) -> float | None:
        """One standard deviation of the measured return."""
        return self._share(math.sqrt(self.variance))

    def _share(self, amount: float) -> float | None:
        return amount / self.staked if self.staked else None


class HourTotals(NamedTuple):
    start: datetime
    total: PlayTotals
    games: Mapping[str, PlayTotals]


class Period(NamedTuple):
    started_at: datetime
    visits: int
    """This counts the wallets handed out, as the `audit` command does."""
    mean_visit_seconds: float
    """A visit is timed from its start to its last bet, so a power cut does not lengthen it."""
    coins: int
    total: PlayTotals
    games: Mapping[str, PlayTotals]
    hours: Sequence[HourTotals]
    """These are the latest hours in which a play ended, oldest first."""


def added_up(parts: Iterable[PlayTotals]) -> PlayTotals:
    return PlayTotals._make(map(sum, zip(PlayTotals(), *parts, strict=True)))


def totals_of(end: Standing[Any], rules: Rules[Any]) -> PlayTotals:
    odds = [rules.expectation(end.outcome, bet) for bet in end.bets]
    staked, paid = sum(bet.stake for bet in end.bets), sum(bet.paid for bet in end.bets)
    return PlayTotals(
        1, staked, paid, float(sum(each.mean for each in odds)), float(sum(each.variance for each in odds))
    )


def add_totals(ledger: Ledger, game: str, totals: PlayTotals, now_ms: int) -> None:
    hour = time_from_ms(now_ms).astimezone().replace(minute=0, second=0)
    key = {"cabinet": ledger.cabinet, "hour": int(hour.timestamp()) * MS_PER_SECOND, "game": game}
    ledger.database.execute(upsert(ledger.database, _add_to_hour), key | totals._asdict())


def _add_to_hour(insert: Any) -> Any:
    new = insert(hours)
    sums = {name: hours.c[name] + new.excluded[name] for name in PlayTotals._fields}
    return new.on_conflict_do_update(index_elements=hours.primary_key, set_=sums)


def begin_period(ledger: Ledger) -> None:
    ledger.database.execute(hours.delete().filter_by(cabinet=ledger.cabinet))
    ledger.change_cabinet(period_started_at=ledger.now(), period_visits=0, period_visit_ms=0, period_coins=0)


def read_period(ledger: Ledger, game_ids: Iterable[str]) -> Period:
    counters = select(*cabinets.c["period_started_at", "period_visits", "period_visit_ms", "period_coins"])
    started_ms, visits, visit_ms, coins = ledger.database.execute(counters.filter_by(cabinet=ledger.cabinet)).one()
    figures = (*map(whole_sum, hours.c["plays", "staked", "paid"]), *map(func.sum, hours.c["expected", "variance"]))
    sums = ledger.database.execute(
        select(hours.c.game, *figures).filter_by(cabinet=ledger.cabinet).group_by(hours.c.game)
    )
    games = dict.fromkeys(game_ids, PlayTotals()) | {game: PlayTotals._make(totals) for game, *totals in sums}
    mean_seconds = visit_ms / visits / MS_PER_SECOND if visits else 0.0
    return Period(
        time_from_ms(started_ms), visits, mean_seconds, coins, added_up(games.values()), games, _hours(ledger)
    )


def combined(first: Period, second: Period) -> Period:
    """Add up one cabinet's figures from two ledgers."""
    visits = first.visits + second.visits
    seconds = sum(each.visits * each.mean_visit_seconds for each in (first, second))
    games = _by_game([first.games, second.games])
    by_hour: defaultdict[datetime, list[Mapping[str, PlayTotals]]] = defaultdict(list)
    for hour in (*first.hours, *second.hours):
        by_hour[hour.start].append(hour.games)
    latest = {start: _by_game(by_hour[start]) for start in sorted(by_hour)[-HOURS_SHOWN:]}
    return Period(
        min(first.started_at, second.started_at),
        visits,
        seconds / visits if visits else 0.0,
        first.coins + second.coins,
        added_up(games.values()),
        games,
        [HourTotals(start, added_up(totals.values()), totals) for start, totals in latest.items()],
    )


def _by_game(parts: Sequence[Mapping[str, PlayTotals]]) -> dict[str, PlayTotals]:
    return {game: added_up(each[game] for each in parts if game in each) for part in parts for game in part}


def _hours(ledger: Ledger) -> list[HourTotals]:
    own = hours.c.cabinet == ledger.cabinet
    latest = select(hours.c.hour).where(own).distinct().order_by(hours.c.hour.desc()).limit(HOURS_SHOWN)
    rows = ledger.database.execute(
        select(*hours.c["hour", "game", *PlayTotals._fields]).where(own, hours.c.hour.in_(latest))
    )
    by_hour: defaultdict[int, dict[str, PlayTotals]] = defaultdict(dict)
    for hour, game, *figures in rows:
        by_hour[hour][game] = PlayTotals._make(figures)
    return [HourTotals(time_from_ms(hour), added_up(by_hour[hour].values()), by_hour[hour]) for hour in sorted(by_hour)]
