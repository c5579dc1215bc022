"""The help pages, the odds tables and the record of a finished play."""

from collections.abc import Sequence

from cabinet.contract.money import (
    FIRST_CHIP,
    amount_text,
    chip_text,
    payout,
    price_text,
    short_percent_text,
)
from cabinet.contract.pages import Section
from cabinet.contract.seat import bettors
from games.duel.odds import FAIR_PRICE, blow_chances, mean_first_break, mean_length, returns, split_text
from games.duel.rules import (
    BETTING_MS,
    FULL_LIFE,
    FULL_SHIELD,
    LADDER,
    PRICE_STEPS,
    PRICES_BY_STEP,
    Blow,
    DuelBet,
    Fighter,
    Outcome,
)


def how_to_play() -> list[Section]:
    derived = returns()
    bet = (
        "A face wins a round by showing on at least three of five coins. One always does.",
        f"You have {BETTING_MS // 1000} seconds to put your chip on SUN or MOON, or you can watch for free. "
        "A win pays the price on the button, your stake included.",
        f"Backing a fixed face returns {short_percent_text(derived.fixed_face)} in the long run. "
        f"Always taking the better price returns {short_percent_text(derived.better_price)}.",
    )
    duel = (
        f"The winning face's fighter strikes by the gap in the count. Each starts with {FULL_LIFE} life "
        f"and a shield of {FULL_SHIELD}, and a strike takes from both. Once a shield is broken, damage is doubled.",
        "The duel ends in a knockout, and its secret is revealed. Life and shields never change the coins, "
        "the prices or what a bet pays.",
    )
    together = (
        "Up to four can back the same coins, on the same face or opposite ones, each from their own wallet. "
        "The toss waits for everyone, and hurries only if everyone asks.",
        "Whoever has gained most by the knockout comes out ahead. Nobody wins another player's credits.",
    )
    return [Section("The bet", bet), Section("The duel", duel), Section("Head to head", together)]


def odds_tables() -> list[Section]:
    derived = returns()
    ladder = Section(
        "The price ladder",
        [f"Each round draws one of {PRICE_STEPS} equally likely steps. A fair price is {price_text(FAIR_PRICE)}."],
        ("Step", "SUN pays", "MOON pays", f"{chip_text(FIRST_CHIP)} on SUN"),
        [
            (str(step), price_text(sun), price_text(moon), amount_text(payout(FIRST_CHIP, sun)))
            for step, (sun, moon) in enumerate(PRICES_BY_STEP, 1)
        ],
    )
    strategies = Section(
        "Returns",
        header=("If you back", "Return"),
        rows=[
            ("A fixed face, at any price", short_percent_text(derived.fixed_face)),
            ("The better price of the two", short_percent_text(derived.better_price)),
            (f"Only a price of {price_text(LADDER[-1])}", short_percent_text(derived.best_price_only)),
        ],
    )
    blows = Section(
        "Strikes",
        [
            f"On average the first shield breaks in round {float(mean_first_break()):.2f}, "
            f"and a duel lasts {float(mean_length()):.2f} rounds."
        ],
        ("Strike", "Coins", "Chance", "Damage", "No shield"),
        [
            (blow.name.title(), split_text(blow), short_percent_text(chance), *_damages(blow))
            for blow, chance in blow_chances().items()
        ],
    )
    return [ladder, strategies, blows]


def _damages(blow: Blow) -> list[str]:
    return [str(fighter.damage_from(blow.value)) for fighter in (Fighter(), Fighter(shield=0))]


def record(outcome: Outcome, bets: Sequence[DuelBet]) -> Section:
    """Lists one row for each round, and a further row for each bet after a round's first."""
    if not outcome.rounds:
        return Section("Rounds", ["The duel ended before any coin was tossed."])
    who = bettors(bet.seat for bet in bets)
    rows = []
    for number, tossed in enumerate(outcome.rounds, 1):
        toss = [str(number), tossed.coins, price_text(tossed.sun), price_text(tossed.moon)]
        placed = [_bet_cells(bet, who[seat]) for seat in who for bet in bets if (bet.seat, bet.round) == (seat, number)]
        for cells in placed or [["watched", ""]]:
            rows.append(toss + cells)
            toss = [""] * len(toss)
    return Section("Rounds", header=("Round", "Coins", "SUN", "MOON", "Bet", "Paid"), rows=rows)


def _bet_cells(bet: DuelBet, name: str) -> list[str]:
    backed = f"{chip_text(bet.stake)} {bet.face.name}"
    return [f"{name}: {backed}" if name else backed, amount_text(bet.paid)]
