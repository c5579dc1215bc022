"""Whack-A-Mole's stars reward the hand and eye. They are the same at every speed, however much the board pays."""

from collections.abc import Sequence

from cabinet.contract.goals import Goal, Goals
from cabinet.language import marked
from games.moles.rules import MoleBet, Outcome, perfect_hits


def _missed(outcome: Outcome, bet: MoleBet) -> int:
    return len(set(perfect_hits(outcome)) - set(bet.hits))


def _hit_half(outcome: Outcome, bets: Sequence[MoleBet]) -> bool:
    return any(bet.hits and 2 * _missed(outcome, bet) <= len(perfect_hits(outcome)) for bet in bets)


def _hit_only_moles(outcome: Outcome, bets: Sequence[MoleBet]) -> bool:
    return any(bet.hits and set(bet.hits) <= set(perfect_hits(outcome)) for bet in bets)


def _missed_one_at_most(outcome: Outcome, bets: Sequence[MoleBet]) -> bool:
    return any(bet.hits and _missed(outcome, bet) <= 1 for bet in bets)


GOALS = Goals(
    stamp=Goal(marked("Play a real round to the end"), lambda _outcome, bets: bool(bets)),
    stars=(
        Goal(marked("Hit half of the moles"), _hit_half),
        Goal(marked("Hit moles, but no bomb or skull"), _hit_only_moles),
        Goal(marked("Miss no more than one mole"), _missed_one_at_most),
    ),
)
