"""The help pages, the odds tables and the record of a finished play."""

from collections.abc import Sequence

from cabinet.contract.money import amount_text, percent_text, price_text
from cabinet.contract.pages import Section
from cabinet.contract.seat import bettors
from games.tower.odds import climb_returns, pulls_text, risk_text, tumble_returns
from games.tower.rules import CERTAIN, CURVE, RETURN_PERCENT, ClimbBet, Outcome, TumbleBet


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
