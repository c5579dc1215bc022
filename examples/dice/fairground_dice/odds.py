"""The odds, and the pages that explain them."""

from collections.abc import Sequence
from fractions import Fraction

from cabinet.contract.money import EVENS, amount_text, percent_text, price_text
from cabinet.contract.pages import Check, Section
from cabinet.language import tr
from fairground_dice.rules import CHANCE, FACES, PRICE, SIDE_NAMES, SIDES, DiceBet, Roll

RETURN = CHANCE * PRICE / EVENS


def check() -> list[Check]:
    return [
        Check("Each side wins half of the time", all(Fraction(len(won), FACES) == CHANCE for won in SIDES.values())),
        Check("A bet returns less than its stake on average", RETURN < 1),
    ]


def figures() -> dict[str, object]:
    return {"price": PRICE, "sides": SIDES}


def how_to_play() -> list[Section]:
    return [Section(tr("Call it"), [tr("Choose a chip, then call Low for a 1, 2 or 3, or High for a 4, 5 or 6.")])]


def odds_tables() -> list[Section]:
    rows = [(tr(SIDE_NAMES[side]), percent_text(CHANCE), price_text(PRICE), percent_text(RETURN)) for side in SIDES]
    return [Section(tr("Prices"), header=(tr("Bet"), tr("Chance"), tr("Pays"), tr("Return")), rows=rows)]


def record(roll: Roll, bets: Sequence[DiceBet]) -> Section:
    rows = [(tr(SIDE_NAMES[bet.side]), str(roll.face), amount_text(bet.stake), amount_text(bet.paid)) for bet in bets]
    return Section(tr("The roll"), header=(tr("Bet"), tr("Face", context="dice"), tr("Stake"), tr("Paid")), rows=rows)
