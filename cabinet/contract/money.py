"""Amounts and prices are whole hundredths. This module does their arithmetic and formats them."""

from fractions import Fraction

from cabinet.language import current_language, marked, number_text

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
    """Returns what a winning bet pays, including its stake."""
    return stake * price // EVENS


def shortfall_text(stake: int, wallet: int) -> str:
    """The house may refuse on another thread or machine, so this is marked text, which the table translates."""
    return marked(
        "Not enough credits: that costs {stake} and your wallet holds {wallet}.",
        stake=lambda: amount_text(stake),
        wallet=lambda: amount_text(wallet),
    )


def step_chip(chip: int, steps: int) -> int:
    """Returns the chip that is `steps` larger or smaller, stopping at the ends of the range."""
    return CHIPS[max(0, min(len(CHIPS) - 1, CHIPS.index(chip) + steps))]


def amount_text(amount: int) -> str:
    """Formats an amount, as in '1,048.75'."""
    whole, hundredths = divmod(abs(amount), CREDIT)
    return f"{'−' if amount < 0 else ''}{number_text(whole)}{current_language().decimal_mark}{hundredths:02}"


def net_text(amount: int) -> str:
    """Formats a gain or a loss, as in '+23.75' or '−25.00'."""
    return f"{'+' if amount > 0 else ''}{amount_text(amount)}"


def chip_text(chip: int) -> str:
    """Formats a chip without decimals, as in '25'."""
    return amount_text(chip).removesuffix(f"{current_language().decimal_mark}00")


def price_text(price: int) -> str:
    """Formats a price, as in '1.95×'."""
    return f"{amount_text(price)}×"


def percent_text(share: Fraction) -> str:
    """Formats a share with two decimals, as in '97.00%'."""
    return current_language().percent.format(_percentage(share))


def short_percent_text(share: Fraction) -> str:
    """Formats a share without trailing zeros, as in '98.5%' or '97%'."""
    language = current_language()
    return language.percent.format(_percentage(share).rstrip("0").removesuffix(language.decimal_mark))


def _percentage(share: Fraction) -> str:
    return amount_text(round(share * 100 * 100))
