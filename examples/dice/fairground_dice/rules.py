"""The rules, as one pure function of a seal's draws and a play's actions."""

from collections.abc import Sequence
from fractions import Fraction

import msgspec

from cabinet.contract.money import CHIPS, payout
from cabinet.contract.rules import ABANDON, Action, Bet, Draws, Expectation, Refused, Rules, Standing
from cabinet.language import marked

GAME_ID = "dice"
FACES = 6
SIDES = {"low": (1, 2, 3), "high": (4, 5, 6)}
SIDE_NAMES = {"low": marked("Low", context="dice"), "high": marked("High", context="dice")}
CHANCE = Fraction(1, 2)
PRICE = 194
"""In hundredths: a win pays 1.94 times the stake."""


class Roll(msgspec.Struct, frozen=True):
    face: int


class DiceBet(Bet, frozen=True, kw_only=True):
    side: str


def replay(draws: Draws, actions: Sequence[Action]) -> Standing[int]:
    wagers = [action for action in actions if action != ABANDON]
    if len(wagers) != 1:
        raise Refused(marked("A roll takes exactly one bet."))
    seat, verb, side, stake = wagers[0]
    if verb != "bet" or side not in SIDES or stake not in CHIPS:
        raise Refused(marked("A bet is one chip, on low or on high."))
    face = 1 + draws.pick(0, FACES)
    paid = payout(stake, PRICE) if face in SIDES[side] else 0
    return Standing(known=face, bets=[DiceBet(seat=seat, stake=stake, paid=paid, side=side)], outcome=Roll(face))


RULES = Rules(
    replay=replay,
    actions_of=lambda roll, bets: [Action(bet.seat, "bet", bet.side, bet.stake) for bet in bets],
    outcome_type=Roll,
    bet_type=DiceBet,
    expectation=lambda roll, bet: Expectation.of_win(payout(bet.stake, PRICE), CHANCE),
)
