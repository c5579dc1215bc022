"""A tower in a link: each bet's seat, stake and ticket. An even ticket is a climb, and an odd one is a tumble."""

from collections.abc import Sequence

from cabinet.contract.rules import Action, Packing
from games.tower.rules import CURVE, ClimbBet, Outcome, TumbleBet, actions_of

BANDS = tuple(CURVE.bands)


def numbers_of(outcome: Outcome, bets: Sequence[ClimbBet | TumbleBet]) -> list[int]:
    numbers = []
    for bet in bets:
        ticket = 2 * bet.to if isinstance(bet, ClimbBet) else 2 * BANDS.index(bet.band) + 1
        numbers += [bet.seat, bet.stake, ticket]
    return numbers


def actions_from(numbers: Sequence[int]) -> list[Action]:
    bets: list[ClimbBet | TumbleBet] = []
    for seat, stake, ticket in zip(numbers[0::3], numbers[1::3], numbers[2::3], strict=True):
        choice, is_tumble = divmod(ticket, 2)
        if is_tumble:
            bets.append(TumbleBet(seat=seat, stake=stake, paid=0, band=BANDS[choice]))
        else:
            bets.append(ClimbBet(seat=seat, stake=stake, paid=0, to=choice))
    # The fall is not known until the log is replayed, which refuses a climb that rides past it.
    return actions_of(Outcome([], falls_at=CURVE.last_pull), bets)


PACKING = Packing(numbers_of, actions_from)
