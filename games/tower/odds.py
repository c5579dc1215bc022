"""The odds that follow from the hazard curve, and the checks on them."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from math import prod
from typing import Any

from cabinet.contract.money import EVENS, percent_text, short_percent_text
from cabinet.contract.pages import Check
from cabinet.language import number_text, tr
from games.tower.rules import CERTAIN, CURVE, RETURN_PERCENT, Band, Curve

MOST_RETURN = Fraction(RETURN_PERCENT, 100)


def risk_text(hazard: int) -> str:
    """For example, '14.5%'."""
    return tr("{number}%", number=number_text(hazard / 10, 1))


def return_text() -> str:
    return short_percent_text(MOST_RETURN)


def pulls_text(band: Band) -> str:
    """For example, '4–6' or '10+'."""
    return band.id.replace("-", "–")


def fall_chances(curve: Curve) -> dict[int, Fraction]:
    """Returns the chance of a fall at each pull. It counts rolls, so that it does not depend on the pricing code."""
    safe_rolls = [CERTAIN - hazard for hazard in curve.hazards]
    return {
        pull: Fraction(prod(safe_rolls[: pull - 1]) * hazard, CERTAIN**pull)
        for pull, hazard in enumerate(curve.hazards, 1)
    }


def climb_returns(curve: Curve) -> dict[int, Fraction]:
    """What riding to each rung gives back for a stake of 1, at its rounded price."""
    falls = fall_chances(curve)
    return {
        rung: sum(chance for pull, chance in falls.items() if pull > rung) * Fraction(price, EVENS)
        for rung, price in curve.ladder.items()
    }


def tumble_returns(curve: Curve) -> dict[str, Fraction]:
    falls = fall_chances(curve)
    return {
        band.id: sum(falls[pull] for pull in band.pulls) * Fraction(band.price, EVENS) for band in curve.bands.values()
    }


def check(curve: Curve = CURVE) -> list[Check]:
    banded = [pull for band in curve.bands.values() for pull in band.pulls]
    return [
        _within_the_limit("Climb", list(climb_returns(curve).values())),
        _within_the_limit("Tumble", list(tumble_returns(curve).values())),
        Check("Each rung pays more than the one below", all(a < b for a, b in pairwise(curve.ladder.values()))),
        Check(f"Every tower has fallen by pull {curve.last_pull}", sum(fall_chances(curve).values()) == 1),
        Check("Each pull lies in exactly one band", banded == list(range(1, curve.last_pull + 1))),
    ]


def _within_the_limit(ticket: str, returns: Sequence[Fraction]) -> Check:
    span = f"{percent_text(min(returns))} to {percent_text(max(returns))}"
    return Check(f"{ticket} prices return {span}, none above {RETURN_PERCENT}%", max(returns) <= MOST_RETURN)


def odds() -> Mapping[str, Any]:
    return {
        "hazard": list(CURVE.hazards),
        "climb": list(CURVE.ladder.values()),
        "tumble": {band.id: band.price for band in CURVE.bands.values()},
    }
