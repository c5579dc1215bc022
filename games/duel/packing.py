"""A duel in a link: one number for each round, with one digit for each seat."""

from collections.abc import Sequence

from cabinet.contract.money import CHIPS
from cabinet.contract.rules import Action, Packing
from cabinet.contract.seat import SEATS
from games.duel.rules import FACES, TOSS, DuelBet, Outcome, Wager, backing

DIGITS = (None, *((stake, face) for stake in CHIPS for face in FACES))
"""What each digit means: a pass, or a chip on a face. Four such digits fit in two bytes."""
BASE = len(DIGITS)


def numbers_of(outcome: Outcome, bets: Sequence[DuelBet]) -> list[int]:
    numbers = [0] * len(outcome.rounds)
    for bet in bets:
        numbers[bet.round - 1] += DIGITS.index((bet.stake, bet.face)) * BASE ** SEATS.index(bet.seat)
    return numbers


def actions_from(numbers: Sequence[int]) -> list[Action]:
    actions = []
    for number in numbers:
        for seat in SEATS:
            number, digit = divmod(number, BASE)
            if wager := DIGITS[digit]:
                stake, face = wager
                actions.append(backing(Wager(seat, face, stake)))
        if number:
            raise ValueError("A round has too many seats.")
        actions.append(TOSS)
    return actions


PACKING = Packing(numbers_of, actions_from)
