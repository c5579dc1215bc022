"""Every table that follows from the hazard curve, the check on them, and the words that explain them."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from math import prod
from typing import Any

from cabinet.contract.money import EVENS, amount_text, percent_text, price_text
from cabinet.contract.pages import Check, Section
from cabinet.contract.seat import bettors
from games.tower.rules import CERTAIN, CURVE, RETURN_PERCENT, Band, ClimbBet, Curve, Outcome, TumbleBet

MOST_RETURN = Fraction(RETURN_PERCENT, 100)


def risk_text(hazard: int) -> str:
    """'14.5%'"""
    return f"{hazard // 10}.{hazard % 10}%"


def pulls_text(band: Band) -> str:
    """'4–6' or '10+'"""
    return band.id.replace("-", "–")


def fall_chances(curve: Curve) -> dict[int, Fraction]:
    """The chance of a fall at each pull, counted from the rolls, and so apart from how the prices were made."""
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


def how_to_play() -> list[Section]:
    first, step = risk_text(CURVE.start), risk_text(CURVE.step).removesuffix("%")
    return [
        Section(
            "The tower",
            [
                "The claw pulls out a low block and sets it on top, until the tower falls.",
                f"Pull 1 has a {first} risk, and each pull adds {step} points. The gauge shows the next one. "
                "Which block the claw takes, and how the tower sways, tell you nothing more.",
            ],
        ),
        Section(
            "Climb ticket",
            [
                "Each pull that the tower survives lifts you one rung. Cash out at that rung's price, or pull again. "
                "A fall on a pull that you ride loses the stake.",
                f"You cash out when the clock runs down, and at rung {CURVE.top_rung}.",
                "A plan pulls for you up to the rung that you chose, and cashes out there. "
                "Press anything between its pulls to decide that one yourself.",
            ],
        ),
        Section(
            "Tumble ticket",
            ["Name the band of pulls in which the tower will fall. It stays live after your climb has cashed out."],
        ),
        Section(
            "Together",
            [
                "Up to four ride one tower, each with their own tickets and plan. It starts when all are ready, or "
                "soon after the first is. Whoever is not ready stakes nothing.",
                "The claw waits until every climber has chosen, and the clock cashes out the undecided.",
            ],
        ),
    ]


def odds_tables() -> list[Section]:
    climbs, tumbles = climb_returns(CURVE), tumble_returns(CURVE)
    rungs = [
        (
            str(rung),
            risk_text(CURVE.hazard(rung)),
            percent_text(CURVE.survival(rung)),
            price_text(price),
            percent_text(climbs[rung]),
        )
        for rung, price in CURVE.ladder.items()
    ]
    bands = [
        (band.name, pulls_text(band), percent_text(band.chance), price_text(band.price), percent_text(tumbles[band.id]))
        for band in CURVE.bands.values()
    ]
    return [
        Section(
            "Climb prices",
            [f"Each price is {RETURN_PERCENT}% of the fair one, rounded down, so no way of playing returns more."],
            ("Pull", "Risk", "Survives", "Pays", "Return"),
            rungs,
        ),
        Section(
            "Tumble prices",
            [f"No tower survives pull {CURVE.last_pull}."],
            ("Band", "Pulls", "Chance", "Pays", "Return"),
            bands,
        ),
    ]


def record(outcome: Outcome, bets: Sequence[ClimbBet | TumbleBet]) -> Section:
    rows = [
        (str(pull), str(roll), str(CURVE.hazard(pull)), "fell" if pull == outcome.falls_at else "stood")
        for pull, roll in enumerate(outcome.rolls[: outcome.falls_at], 1)
    ]
    who = bettors(bet.seat for bet in bets)
    lines = [_bet_text(bet, who[bet.seat]) for bet in sorted(bets, key=lambda bet: bet.seat)]
    return Section(
        f"Fell at pull {outcome.falls_at}",
        [f"Rolls run from 0 to {CERTAIN - 1}. The first below its hazard fells the tower.", *lines],
        ("Pull", "Roll", "Hazard", "Tower"),
        rows,
    )


def _bet_text(bet: ClimbBet | TumbleBet, name: str) -> str:
    ticket = f"climb to pull {bet.to}" if isinstance(bet, ClimbBet) else f"tumble in {bet.band}"
    who = f"{name}, {ticket}" if name else ticket.capitalize()
    return f"{who}: staked {amount_text(bet.stake)}, paid {amount_text(bet.paid)}."
