"""Coin Duel's odds, derived by playing every possible round, and the pages that state them."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import cache
from itertools import product
from typing import Any, NamedTuple, TypeAlias

from cabinet.contract.money import (
    CHIPS,
    EVENS,
    FIRST_CHIP,
    amount_text,
    chip_text,
    payout,
    price_text,
    short_percent_text,
)
from cabinet.contract.pages import Section
from cabinet.contract.rules import Draws
from cabinet.contract.seat import bettors
from games.duel.rules import (
    BETTING_MS,
    COINS,
    FACES,
    FULL_LIFE,
    FULL_SHIELD,
    LADDER,
    MOON,
    PRICE_STEPS,
    PRICES_BY_STEP,
    SUN,
    Blow,
    DuelBet,
    Face,
    Fighter,
    Fighters,
    Outcome,
    Round,
    Wager,
    play_round,
)

PlayRound: TypeAlias = Callable[[Draws, int, Fighters, Sequence[Wager]], Round]

FAIR_PRICE = 2 * EVENS
ONE_ON_EACH = (Wager(1, SUN, CHIPS[0]), Wager(2, MOON, CHIPS[0]))


class Picks(NamedTuple):
    """Stands in for a seal whose first round draws exactly these."""

    picks: tuple[int, ...]

    def pick(self, draw: int, choices: int) -> int:
        return self.picks[draw]


class Returns(NamedTuple):
    """What a credit staked brings back in the long run, for three ways of choosing."""

    fixed_face: Fraction
    better_price: Fraction
    best_price_only: Fraction


def every_draw() -> list[Picks]:
    """All the ways in which a round's coins and price step can fall. They are equally likely."""
    return [Picks(picks) for picks in product(*[range(len(FACES))] * COINS, range(PRICE_STEPS))]


def every_round(play: PlayRound = play_round) -> list[Round]:
    """Every first round, with a chip on each face."""
    fighters = Fighters()
    return [play(draws, 1, fighters, ONE_ON_EACH) for draws in every_draw()]


def every_state() -> list[Fighters]:
    """Every pairing of life and shield in which a round can begin."""
    standing = [Fighter()]
    for fighter in standing:
        wounded = {fighter.struck(blow.value) for blow in Blow}
        standing += sorted(state for state in wounded if state.life and state not in standing)
    return [Fighters(sun, moon) for sun, moon in product(standing, repeat=2)]


def return_on(rounds: Iterable[Round], choose: Callable[[Round], Face | None]) -> Fraction:
    """For a player who backs the chosen face, or passes when there is none."""
    bets = [bet for played in rounds for bet in played.bets if bet.face is choose(played)]
    return Fraction(sum(bet.paid for bet in bets), sum(bet.stake for bet in bets))


def returns(play: PlayRound = play_round) -> Returns:
    rounds = every_round(play)
    best = max(max(played.prices) for played in rounds)
    return Returns(
        fixed_face=return_on(rounds, lambda _: SUN),
        better_price=return_on(rounds, lambda played: max(FACES, key=played.prices.of)),
        best_price_only=return_on(rounds, lambda played: next((f for f in FACES if played.prices.of(f) == best), None)),
    )


@cache
def score_chances() -> dict[int, Fraction]:
    rounds = every_round()
    return {score: Fraction(count, len(rounds)) for score, count in Counter(each.score for each in rounds).items()}


def blow_chances() -> dict[Blow, Fraction]:
    chances = score_chances()
    return {blow: chances[blow.value] + chances[-blow.value] for blow in Blow}


def mean_rounds_until(reached: Callable[[Fighters], bool]) -> Fraction:
    chances = score_chances()

    @cache
    def rounds_left(fighters: Fighters) -> Fraction:
        if reached(fighters):
            return Fraction(0)
        return sum((chance * rounds_left(fighters.after(score)) for score, chance in chances.items()), Fraction(1))

    return rounds_left(Fighters())


def mean_first_break() -> Fraction:
    return mean_rounds_until(lambda fighters: not (fighters.sun.shield and fighters.moon.shield))


def mean_length() -> Fraction:
    return mean_rounds_until(lambda fighters: fighters.champion is not None)


def split_text(blow: Blow) -> str:
    """'4–1'"""
    return f"{(COINS + blow.value) // 2}–{(COINS - blow.value) // 2}"


def odds() -> dict[str, Any]:
    derived = returns()
    return {
        "prices": list(LADDER),
        "return": float(derived.fixed_face),
        "return_better_price": float(derived.better_price),
        "return_best_price_only": float(derived.best_price_only),
        "blows": {blow.name.lower(): float(chance) for blow, chance in blow_chances().items()},
        "mean_first_break": float(mean_first_break()),
        "mean_rounds": float(mean_length()),
    }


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
    """One row a round, and a further row for each bet after a round's first."""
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
