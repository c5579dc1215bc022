"""Sets what was paid beside what the odds expected: for one visit, and over the show's day."""

from collections.abc import Collection, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, select

from cabinet.contract.rules import Refused, Rules
from cabinet.house import history
from cabinet.house.ledger import Ledger
from cabinet.house.period import PlayTotals, added_up
from cabinet.house.ranges import during_show
from cabinet.house.schema import accounts, plays, visits
from cabinet.house.verdict import decode_play

MOST_PLAYS_EXPLAINED = 2000
"""A desktop's wallet may be years old, and reading all of its plays would hold up the ledger."""
MOST_POINTS = 120


class Luck(NamedTuple):
    """Splits a visit's gain or loss into three amounts that add up to it exactly."""

    staked: int
    odds: int
    """The gain that the odds expected, which is usually a loss. In a game of skill it is a perfect player's."""
    luck: int
    """What the draws added to that."""
    skill: int | None
    """What the player's own play added to a perfect player's, which is at most 0. None if no game took skill."""
    spread: float
    """One standard deviation of the luck."""

    @property
    def net(self) -> int:
        return self.odds + self.luck + (self.skill or 0)


def luck_of(ledger: Ledger, rules: Mapping[str, Rules[Any]], visit: int, seat: int) -> Luck | None:
    """Return None if the visit made no bet, or if one of its plays cannot be read."""
    started_at = select(visits.c.started_at).filter_by(visit=visit).scalar_subquery()
    in_visit = select(accounts).where(accounts.c.play == plays.c.play, accounts.c.visit == visit).exists()
    query = history.FINISHED.where(plays.c.ended_at >= started_at, in_visit).limit(MOST_PLAYS_EXPLAINED)
    staked = drawn = 0
    mean = variance = Fraction(0)
    skills: list[int] = []
    for row in ledger.database.execute(query).all():
        play = history.decode(history.StoredPlay._make(row))
        if isinstance(play, history.GarbledPlay) or not (game := rules.get(play.receipt.game)):
            return None
        try:
            outcome, bets = decode_play(play.receipt, game)
        except Refused:
            return None
        for bet in (bet for bet in bets if bet.seat == seat):
            expected = game.expectation(outcome, bet)
            perfect = game.perfect_payout(outcome, bet) if game.perfect_payout else bet.paid
            skills += [bet.paid - perfect] if game.perfect_payout else []
            staked, drawn = staked + bet.stake, drawn + perfect
            mean, variance = mean + expected.mean, variance + expected.variance
    if not staked:
        return None
    return Luck(staked, round(mean) - staked, drawn - round(mean), sum(skills) if skills else None, variance**0.5)


def running_totals(ledger: Ledger, games: Collection[str], *only: ColumnElement[bool]) -> list[PlayTotals]:
    """Return today's totals for these games as they stood after evenly spaced plays, including the latest."""
    start, stop = ledger.today_ms()
    today = select(*plays.c["staked", "paid", "expected", "variance"]).where(
        plays.c.ended_at >= start, plays.c.ended_at < stop, plays.c.game.in_(games), plays.c.expected.is_not(None)
    )
    counted = today.where(plays.c.staked > 0, *only, during_show(plays.c.ended_at, plays.c.cabinet))
    rows = ledger.database.execute(counted.order_by(plays.c.ended_at, plays.c.play)).all()
    stride, total, points = len(rows) // MOST_POINTS + 1, PlayTotals(), []
    for row in rows:
        total = added_up([total, PlayTotals(1, *row)])
        if (len(rows) - total.plays) % stride == 0:
            points.append(total)
    return points
