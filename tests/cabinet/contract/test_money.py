"""Payouts, chips, and how amounts are written."""

from fractions import Fraction

import pytest

from cabinet.contract.money import (
    CHIPS,
    amount_text,
    chip_text,
    net_text,
    payout,
    percent_text,
    price_text,
    short_percent_text,
    step_chip,
)


def test_a_payout_includes_the_stake_and_rounds_down():
    assert payout(2500, 195) == 4875
    assert payout(1, 199) == 1


def test_chips_do_not_wrap_round():
    assert [chip_text(chip) for chip in CHIPS] == ["10", "25", "50", "100", "250"]
    assert step_chip(1000, -1) == 1000
    assert step_chip(2500, 1) == 5000
    assert step_chip(25000, 1) == 25000


@pytest.mark.parametrize(
    ("write", "hundredths", "text"),
    [
        (amount_text, 104875, "1,048.75"),
        (amount_text, 5, "0.05"),
        (net_text, -5, "−0.05"),
        (net_text, 0, "0.00"),
        (net_text, 2375, "+23.75"),
        (price_text, 48485, "484.85×"),
    ],
)
def test_amounts_are_written_one_way(write, hundredths, text):
    assert write(hundredths) == text


def test_a_share_is_written_with_two_decimals_or_with_those_that_it_needs():
    shares = [Fraction(0), Fraction(5, 16), Fraction(2, 3), Fraction(9, 10), Fraction(197, 200), Fraction(1)]
    assert [percent_text(share) for share in shares] == ["0.00%", "31.25%", "66.67%", "90.00%", "98.50%", "100.00%"]
    assert [short_percent_text(share) for share in shares] == ["0%", "31.25%", "66.67%", "90%", "98.5%", "100%"]
