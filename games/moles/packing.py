"""A mole round in a link: the speed, and then each bet's seat, stake and hits, with one bit for each creature."""

from collections.abc import Sequence

from cabinet.contract.rules import NOBODY, Action, Packing
from games.moles.rules import HIT, STAKE, START, MoleBet, Outcome, Speed

SPEEDS = (Speed.STEADY, Speed.BRISK, Speed.FRANTIC)


def numbers_of(outcome: Outcome, bets: Sequence[MoleBet]) -> list[int]:
    numbers = [SPEEDS.index(outcome.speed)]
    for bet in bets:
        numbers += [bet.seat, bet.stake, sum(1 << hit for hit in bet.hits)]
    return numbers


def actions_from(numbers: Sequence[int]) -> list[Action]:
    bets = list(zip(numbers[1::3], numbers[2::3], numbers[3::3], strict=True))
    return [
        *(Action(seat, STAKE, stake=stake) for seat, stake, _ in bets),
        Action(NOBODY, START, SPEEDS[numbers[0]].value),
        *(Action(seat, HIT, hit) for seat, _, hits in bets for hit in range(hits.bit_length()) if hits >> hit & 1),
    ]


PACKING = Packing(numbers_of, actions_from)
