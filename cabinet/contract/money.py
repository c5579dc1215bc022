"""Amounts and prices, both whole hundredths, and how they and returns are written."""

from fractions import Fraction

__all__ = [
    "CHIPS",
    "CREDIT",
    "EVENS",
    "FIRST_CHIP",
    "NEW_WALLET",
    "amount_text",
    "chip_text",
    "net_text",
    "payout",
    "percent_text",
    "price_text",
    "short_percent_text",
    "shortfall_text",
    "step_chip",
]

CREDIT = 100
CHIPS = tuple(value * CREDIT for value in (10, 25, 50, 100, 250))
FIRST_CHIP = 25 * CREDIT
NEW_WALLET = 1000 * CREDIT

EVENS = 100
"""The price at which a bet pays back exactly its stake."""


def payout(stake: int, price: int) -> int:
    """What a winning bet pays, stake included."""
    return stake * price // EVENS


def shortfall_text(stake: int, wallet: int) -> str:
    return f"Not enough credits: that costs {amount_text(stake)} and your wallet holds {amount_text(wallet)}."


def step_chip(chip: int, steps: int) -> int:
    """The chip so many steps larger or smaller. Chips do not wrap round."""
    return CHIPS[max(0, min(len(CHIPS) - 1, CHIPS.index(chip) + steps))]


def amount_text(amount: int) -> str:
    """'1,048.75'"""
    whole, hundredths = divmod(abs(amount), CREDIT)
    return f"{'−' if amount < 0 else ''}{whole:,}.{hundredths:02}"


def net_text(amount: int) -> str:
    """'+23.75' or '−25.00'"""
    return f"{'+' if amount > 0 else ''}{amount_text(amount)}"


def chip_text(chip: int) -> str:
    """'25'"""
    return amount_text(chip).removesuffix(".00")


def price_text(price: int) -> str:
    """'1.95×'"""
    return f"{amount_text(price)}×"


def percent_text(share: Fraction) -> str:
    """'96.42%' or '97.00%'"""
    return f"{amount_text(round(share * 100 * 100))}%"


def short_percent_text(share: Fraction) -> str:
    """'96.42%', '98.5%' or '97%'"""
    return percent_text(share).removesuffix("%").rstrip("0").removesuffix(".") + "%"
