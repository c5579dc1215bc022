"""The help pages, the odds tables and the record of a finished play."""

from collections.abc import Sequence

from cabinet.contract.money import FIRST_CHIP, amount_text, chip_text, payout, price_text, short_percent_text
from cabinet.contract.pages import Section
from cabinet.contract.seat import bettors
from cabinet.language import number_text, tr
from games.duel.names import blow_name, face_name
from games.duel.odds import FAIR_PRICE, blow_chances, mean_first_break, mean_length, returns, split_text
from games.duel.rules import (
    BETTING_MS,
    FACES,
    FULL_LIFE,
    FULL_SHIELD,
    LADDER,
    LETTERS,
    MOON,
    PRICE_STEPS,
    PRICES_BY_STEP,
    SUN,
    Blow,
    DuelBet,
    Fighter,
    Outcome,
)


def how_to_play() -> list[Section]:
    derived = returns()
    bet = (
        tr("A face wins a round by showing on at least three of five coins. One always does."),
        tr(
            "You have {seconds} seconds to put your chip on SUN or MOON, or you can watch for free. "
            "A win pays the price on the button, your stake included.",
            seconds=BETTING_MS // 1000,
        ),
        tr(
            "Backing a fixed face returns {fixed} in the long run. Always taking the better price returns {better}.",
            fixed=short_percent_text(derived.fixed_face),
            better=short_percent_text(derived.better_price),
        ),
    )
    duel = (
        tr(
            "The winning face's fighter strikes by the gap in the count. Each starts with {life} life "
            "and a shield of {shield}, and a strike takes from both. Once a shield is broken, damage is doubled.",
            life=FULL_LIFE,
            shield=FULL_SHIELD,
        ),
        tr(
            "The duel ends in a knockout, and its secret is revealed. Life and shields never change the coins, "
            "the prices or what a bet pays."
        ),
    )
    together = (
        tr(
            "Up to four can back the same coins, on the same face or opposite ones, each from their own wallet. "
            "The toss waits for everyone, and hurries only if everyone asks."
        ),
        tr("Whoever has gained most by the knockout comes out ahead. Nobody wins another player's credits."),
    )
    return [Section(tr("The bet"), bet), Section(tr("The duel"), duel), Section(tr("Head to head"), together)]


def odds_tables() -> list[Section]:
    derived = returns()
    ladder = Section(
        tr("The price ladder"),
        [
            tr(
                "Each round draws one of {steps} equally likely steps. A fair price is {price}.",
                steps=PRICE_STEPS,
                price=price_text(FAIR_PRICE),
            )
        ],
        (
            tr("Step"),
            *(tr("{face} pays", face=face_name(face)) for face in FACES),
            tr("{chip} on {face}", chip=chip_text(FIRST_CHIP), face=face_name(SUN)),
        ),
        [
            (str(step), price_text(sun), price_text(moon), amount_text(payout(FIRST_CHIP, sun)))
            for step, (sun, moon) in enumerate(PRICES_BY_STEP, 1)
        ],
    )
    strategies = Section(
        tr("Returns"),
        header=(tr("If you back"), tr("Return")),
        rows=[
            (tr("A fixed face, at any price"), short_percent_text(derived.fixed_face)),
            (tr("The better price of the two"), short_percent_text(derived.better_price)),
            (tr("Only a price of {price}", price=price_text(LADDER[-1])), short_percent_text(derived.best_price_only)),
        ],
    )
    blows = Section(
        tr("Strikes"),
        [
            tr(
                "On average the first shield breaks in round {round}, and a duel lasts {rounds} rounds.",
                round=number_text(float(mean_first_break()), 2),
                rounds=number_text(float(mean_length()), 2),
            )
        ],
        (tr("Strike"), tr("Coins"), tr("Chance"), tr("Damage"), tr("No shield")),
        [
            (blow_name(blow), split_text(blow), short_percent_text(chance), *_damages(blow))
            for blow, chance in blow_chances().items()
        ],
    )
    return [ladder, strategies, blows]


def _damages(blow: Blow) -> list[str]:
    return [str(fighter.damage_from(blow.value)) for fighter in (Fighter(), Fighter(shield=0))]


def record(outcome: Outcome, bets: Sequence[DuelBet]) -> Section:
    """Lists one row for each round, and a further row for each bet after a round's first."""
    if not outcome.rounds:
        return Section(tr("Rounds"), [tr("The duel ended before any coin was tossed.")])
    who = bettors(bet.seat for bet in bets)
    rows = []
    for number, tossed in enumerate(outcome.rounds, 1):
        toss = [str(number), _coins_cell(tossed.coins), price_text(tossed.sun), price_text(tossed.moon)]
        placed = [_bet_cells(bet, who[seat]) for seat in who for bet in bets if (bet.seat, bet.round) == (seat, number)]
        for cells in placed or [[tr("watched"), ""]]:
            rows.append(toss + cells)
            toss = [""] * len(toss)
    return Section(
        tr("Rounds"), header=(tr("Round"), tr("Coins"), *map(face_name, FACES), tr("Bet"), tr("Paid")), rows=rows
    )


def _coins_cell(coins: str) -> str:
    """A receipt has English initials, and the player sees those of their own language."""
    initials = {LETTERS[SUN]: tr("S", context="SUN's initial"), LETTERS[MOON]: tr("M", context="MOON's initial")}
    return "".join(initials[letter] for letter in coins)


def _bet_cells(bet: DuelBet, name: str) -> list[str]:
    backed = f"{chip_text(bet.stake)} {face_name(bet.face)}"
    return [f"{name}: {backed}" if name else backed, amount_text(bet.paid)]
