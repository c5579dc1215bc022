"""The odds, and the pages that explain them."""

from collections.abc import Sequence
from fractions import Fraction

from cabinet.contract.money import EVENS, amount_text, percent_text, price_text
from cabinet.contract.pages import Check, Section
from fairground_dice.rules import CHANCE, FACES, PRICE, SIDES, DiceBet, Roll

RETURN = CHANCE * PRICE / EVENS


def check() -> list[Check]:
    return [
        Check("Each side wins half of the time", all(Fraction(len(won), FACES) == CHANCE for won in SIDES.values())),
        Check("A bet returns less than its stake on average", RETURN < 1),
    ]


def figures() -> dict[str, object]:
    return {"price": PRICE, "sides": SIDES}


def how_to_play() -> list[Section]:
    return [Section("Call it", ["Choose a chip, then call Low for a 1, 2 or 3, or High for a 4, 5 or 6."])]


def odds_tables() -> list[Section]:
    rows = [(side.title(), percent_text(CHANCE), price_text(PRICE), percent_text(RETURN)) for side in SIDES]
    return [Section("Prices", header=("Bet", "Chance", "Pays", "Returns"), rows=rows)]


def record(roll: Roll, bets: Sequence[DiceBet]) -> Section:
    rows = [(bet.side.title(), str(roll.face), amount_text(bet.stake), amount_text(bet.paid)) for bet in bets]
    return Section("The roll", header=("Bet", "Face", "Stake", "Paid"), rows=rows)
