"""Coin Duel's odds and the checks on them, all derived by playing every possible round."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cache
from itertools import product
from typing import Any, NamedTuple, NoReturn, TypeAlias, cast

from cabinet.contract.money import CHIPS, EVENS, price_text, short_percent_text
from cabinet.contract.pages import Check
from cabinet.contract.rules import Draws
from games.duel.rules import (
    COINS,
    FACES,
    LADDER,
    MOON,
    PRICE_STEPS,
    SUN,
    Blow,
    Face,
    Fighter,
    Fighters,
    Round,
    Wager,
    play_round,
)

PlayRound: TypeAlias = Callable[[Draws, int, Fighters, Sequence[Wager]], Round]

FAIR_PRICE = 2 * EVENS
PROMISED_RETURN = Fraction(97, 100)
"""The return that the price ladder was designed to give."""
ONE_ON_EACH = (Wager(1, SUN, CHIPS[0]), Wager(2, MOON, CHIPS[0]))


class Picks(NamedTuple):
    """Stands in for a seal whose first round draws exactly these picks."""

    picks: tuple[int, ...]

    def pick(self, draw: int, choices: int) -> int:
        return self.picks[draw]


class Returns(NamedTuple):
    """What a credit staked brings back in the long run, for three ways of choosing."""

    fixed_face: Fraction
    better_price: Fraction
    best_price_only: Fraction


def every_draw() -> list[Picks]:
    """Lists the ways in which a round's coins and price step can fall. They are equally likely."""
    return [Picks(picks) for picks in product(*[range(len(FACES))] * COINS, range(PRICE_STEPS))]


def every_round(play: PlayRound = play_round) -> list[Round]:
    """Plays every possible first round, with a chip on each face."""
    return [play(draws, 1, Fighters(), ONE_ON_EACH) for draws in every_draw()]


def every_state() -> list[Fighters]:
    """Lists every combination of life and shield in which a round can begin."""
    standing = [Fighter()]
    for fighter in standing:
        wounded = {fighter.struck(blow.value) for blow in Blow}
        standing += sorted(state for state in wounded if state.life and state not in standing)
    return [Fighters(sun, moon) for sun, moon in product(standing, repeat=2)]


def return_on(rounds: Iterable[Round], choose: Callable[[Round], Face | None]) -> Fraction:
    """Returns the long-run return of a player who backs the face that `choose` gives, or passes if it gives None."""
    bets = [bet for played in rounds for bet in played.bets if bet.face is choose(played)]
    return Fraction(sum(bet.paid for bet in bets), sum(bet.stake for bet in bets))


@cache
def returns() -> Returns:
    rounds = every_round()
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
    """Gives the count of coins behind a blow, such as '4–1'."""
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


class FightersRead(BaseException):
    """This does not derive from Exception, so that the rules cannot catch it by accident."""


class OpaqueFighters:
    """Stands in for the fighters. It can be struck, but reading its life or shield raises `FightersRead`."""

    def __getattribute__(self, name: str) -> object:
        if name == "after":
            return lambda _: self
        raise FightersRead

    def _raise(self, *_: object) -> NoReturn:
        raise FightersRead

    __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = __hash__ = __bool__ = _raise
    __iter__ = __len__ = __getitem__ = __contains__ = __add__ = __radd__ = __repr__ = _raise


def check(play: PlayRound = play_round) -> list[Check]:
    """Tests the claims that `fairground odds` prints. Tests pass in a faulty `play` to see the checks fail."""
    rounds = every_round(play)
    sun_wins = Fraction(sum(played.winner is SUN for played in rounds), len(rounds))
    means = {Fraction(sum(played.prices.of(face) for played in rounds), len(rounds)) for face in FACES}
    face_returns = {return_on(rounds, lambda _: SUN), return_on(rounds, lambda _: MOON)}
    promised_mean = int(PROMISED_RETURN * FAIR_PRICE)
    top = max(max(played.prices) for played in rounds)
    return [
        Check("Each face wins exactly half of all tosses", sun_wins == Fraction(1, 2)),
        Check(f"The ladder's mean is {price_text(promised_mean)} for each face", means == {promised_mean}),
        Check(f"Backing either face returns {short_percent_text(PROMISED_RETURN)}", face_returns == {PROMISED_RETURN}),
        Check(f"No price reaches the fair {price_text(FAIR_PRICE)}", top < FAIR_PRICE),
        *_independence(play, rounds),
    ]


def _independence(play: PlayRound, fresh: Sequence[Round]) -> list[Check]:
    """A round that never reads the fighters is the same in every state. If it does read them, every state is played."""
    states = every_state()
    sameness = None
    with suppress(FightersRead):
        sameness = _compare_states(play, [cast(Fighters, OpaqueFighters())], fresh)
    coins, prices, bets = sameness or _compare_states(play, states, fresh)
    everywhere = f"the same in all {len(states)} states of life and shield"
    return [
        Check(f"The coins are {everywhere}", coins),
        Check(f"The prices are {everywhere}", prices),
        Check(f"A bet's result is {everywhere}", bets),
    ]


def _compare_states(play: PlayRound, states: Iterable[Fighters], fresh: Sequence[Round]) -> tuple[bool, bool, bool]:
    """Says whether the coins, the prices and the bets each match a first round's, for every draw in every state."""
    coins = prices = bets = True
    all_draws = every_draw()
    for fighters in states:
        for draws, expected in zip(all_draws, fresh, strict=True):
            played = play(draws, 1, fighters, ONE_ON_EACH)
            coins &= played.coins == expected.coins
            prices &= played.prices == expected.prices
            bets &= played.bets == expected.bets
    return coins, prices, bets
