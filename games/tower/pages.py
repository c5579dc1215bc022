"""The help pages, the odds tables and the record of a finished play."""

from collections.abc import Sequence

from cabinet.contract.money import amount_text, percent_text, price_text
from cabinet.contract.pages import Section
from cabinet.contract.seat import bettors
from cabinet.language import number_text, tr
from games.tower.odds import climb_returns, pulls_text, return_text, risk_text, tumble_returns
from games.tower.rules import CERTAIN, CURVE, ClimbBet, Outcome, TumbleBet


def how_to_play() -> list[Section]:
    first, step = risk_text(CURVE.start), number_text(CURVE.step / 10, 1)
    return [
        Section(
            tr("The tower"),
            [
                tr("The claw pulls out a low block and sets it on top, until the tower falls."),
                tr(
                    "Pull 1 has a {risk} risk, and each pull adds {step} points. The gauge shows the next one. "
                    "Which block the claw takes, and how the tower sways, tell you nothing more.",
                    risk=first,
                    step=step,
                ),
            ],
        ),
        Section(
            tr("Climb ticket"),
            [
                tr(
                    "Each pull that the tower survives lifts you one rung. Cash out at that rung's price, or pull "
                    "again. A fall on a pull that you ride loses the stake."
                ),
                tr("You cash out when the clock runs down, and at rung {rung}.", rung=CURVE.top_rung),
                tr(
                    "A plan pulls for you up to the rung that you chose, and cashes out there. "
                    "Press anything between its pulls to decide that one yourself."
                ),
            ],
        ),
        Section(
            tr("Tumble ticket"),
            [tr("Name the band of pulls in which the tower will fall. It stays live after your climb has cashed out.")],
        ),
        Section(
            tr("Together"),
            [
                tr(
                    "Up to four ride one tower, each with their own tickets and plan. It starts when all are ready, or "
                    "soon after the first is. Whoever is not ready stakes nothing."
                ),
                tr("The claw waits until every climber has chosen, and the clock cashes out the undecided."),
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
        (
            tr(band.name),
            pulls_text(band),
            percent_text(band.chance),
            price_text(band.price),
            percent_text(tumbles[band.id]),
        )
        for band in CURVE.bands.values()
    ]
    return [
        Section(
            tr("Climb prices"),
            [
                tr(
                    "Each price is {share} of the fair one, rounded down, so no way of playing returns more.",
                    share=return_text(),
                )
            ],
            (tr("Pull", context="heading"), tr("Risk"), tr("Survives"), tr("Pays"), tr("Return")),
            rungs,
        ),
        Section(
            tr("Tumble prices"),
            [tr("No tower survives pull {pull}.", pull=CURVE.last_pull)],
            (tr("Band"), tr("Pulls", context="heading"), tr("Chance"), tr("Pays"), tr("Return")),
            bands,
        ),
    ]


def record(outcome: Outcome, bets: Sequence[ClimbBet | TumbleBet]) -> Section:
    rows = [
        (str(pull), str(roll), str(CURVE.hazard(pull)), tr("fell") if pull == outcome.falls_at else tr("stood"))
        for pull, roll in enumerate(outcome.rolls[: outcome.falls_at], 1)
    ]
    who = bettors(bet.seat for bet in bets)
    lines = [_bet_text(bet, who[bet.seat]) for bet in sorted(bets, key=lambda bet: bet.seat)]
    return Section(
        tr("Fell at pull {pull}", pull=outcome.falls_at),
        [tr("Rolls run from 0 to {most}. The first below its hazard fells the tower.", most=CERTAIN - 1), *lines],
        (tr("Pull", context="heading"), tr("Roll", context="number drawn"), tr("Hazard"), tr("Tower")),
        rows,
    )


def _bet_text(bet: ClimbBet | TumbleBet, name: str) -> str:
    stake, paid = amount_text(bet.stake), amount_text(bet.paid)
    if isinstance(bet, ClimbBet):
        text = tr("Climb to pull {pull}: staked {stake}, paid {paid}.", pull=bet.to, stake=stake, paid=paid)
    else:
        text = tr("Tumble in {band}: staked {stake}, paid {paid}.", band=bet.band, stake=stake, paid=paid)
    return f"{name} · {text}" if name else text
