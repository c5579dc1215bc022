"""The claims that `fairground odds` tests, each worked out from rounds really played."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NoReturn, cast

from cabinet.contract.money import price_text, short_percent_text
from cabinet.contract.pages import Check
from games.duel.odds import FAIR_PRICE, ONE_ON_EACH, PlayRound, every_draw, every_round, every_state, return_on
from games.duel.rules import FACES, MOON, SUN, Fighters, Round, play_round

PROMISED_RETURN = Fraction(97, 100)
"""What the ladder was built to return."""


class Peeked(BaseException):
    """Not an Exception, so that a rule cannot catch it by accident."""


class Blindfold:
    """Stands in for the fighters. It can be struck and handed on, but any look at life or shield raises `Peeked`."""

    def __getattribute__(self, name: str) -> object:
        if name == "after":
            return lambda _: self
        raise Peeked

    def _peek(self, *_: object) -> NoReturn:
        raise Peeked

    __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = __hash__ = __bool__ = _peek
    __iter__ = __len__ = __getitem__ = __contains__ = __add__ = __radd__ = __repr__ = _peek


def check(play: PlayRound = play_round) -> list[Check]:
    """A fault in `play` shows up here."""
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
    """Rounds that never look at the fighters fall the same in every state. If one does look, all states are played."""
    states = every_state()
    sameness = None
    with suppress(Peeked):
        sameness = _sameness(play, [cast(Fighters, Blindfold())], fresh)
    coins, prices, bets = sameness or _sameness(play, states, fresh)
    everywhere = f"the same in all {len(states)} states of life and shield"
    return [
        Check(f"The coins are {everywhere}", coins),
        Check(f"The prices are {everywhere}", prices),
        Check(f"A bet's result is {everywhere}", bets),
    ]


def _sameness(play: PlayRound, states: Iterable[Fighters], fresh: Sequence[Round]) -> tuple[bool, bool, bool]:
    """Whether the coins, the prices and the bets are those of the first round, for every draw in each state."""
    coins = prices = bets = True
    all_draws = every_draw()
    for fighters in states:
        for draws, expected in zip(all_draws, fresh, strict=True):
            played = play(draws, 1, fighters, ONE_ON_EACH)
            coins &= played.coins == expected.coins
            prices &= played.prices == expected.prices
            bets &= played.bets == expected.bets
    return coins, prices, bets
