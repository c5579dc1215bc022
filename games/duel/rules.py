"""Coin Duel's parameters, and the pure functions that toss a round and settle a duel."""

from collections.abc import Sequence
from enum import Enum, StrEnum
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

import msgspec

from cabinet.contract.money import payout
from cabinet.contract.rules import ABANDON, NOBODY, Action, Bet, Draws, Expectation, Refused, Rules, Score, Standing
from cabinet.contract.stakes import check_stake
from cabinet.language import marked

GAME_ID = "duel"
COINS = 5
DRAWS_A_ROUND = 8
"""Each round uses one digest: five draws for the coins, one for the price step, and two that go unused."""
LOWEST_PRICE = 189
PRICE_STEP = 2
PRICE_STEPS = 6
LADDER = tuple(LOWEST_PRICE + PRICE_STEP * step for step in range(PRICE_STEPS))
FULL_LIFE = 12
FULL_SHIELD = 8
UNSHIELDED_FACTOR = 2
BETTING_MS = 20_000

BACK = "back"
TOSS = Action(NOBODY, "toss")
STREAK_CHART = "streak"


class Face(StrEnum):
    SUN = "sun"
    MOON = "moon"

    @property
    def other(self) -> "Face":
        return Face.MOON if self is Face.SUN else Face.SUN


SUN, MOON = FACES = (Face.SUN, Face.MOON)
LETTERS = {SUN: "S", MOON: "M"}


class Blow(Enum):
    """How one-sided a toss was. The value is the size of its score."""

    GRAZE = 1
    HIT = 3
    SWEEP = 5


class Prices(NamedTuple):
    sun: int
    moon: int

    def of(self, face: Face) -> int:
        return self.sun if face is SUN else self.moon


class Fighter(NamedTuple):
    life: int = FULL_LIFE
    shield: int = FULL_SHIELD

    def damage_from(self, size: int) -> int:
        return size if self.shield else size * UNSHIELDED_FACTOR

    def struck(self, size: int) -> "Fighter":
        return Fighter(max(0, self.life - self.damage_from(size)), max(0, self.shield - size))


class Fighters(NamedTuple):
    sun: Fighter = Fighter()
    moon: Fighter = Fighter()

    def of(self, face: Face) -> Fighter:
        return self.sun if face is SUN else self.moon

    @cache  # noqa: B019 (there are few states, and verifying many receipts meets them again and again)
    def after(self, score: int) -> "Fighters":
        """A score above 0 is SUN's strike, and one below 0 is MOON's."""
        if score > 0:
            return Fighters(self.sun, self.moon.struck(score))
        return Fighters(self.sun.struck(-score), self.moon)

    @property
    def champion(self) -> Face | None:
        """The fighter left standing after a knockout, or None while both stand."""
        if not self.moon.life:
            return SUN
        return None if self.sun.life else MOON


class Wager(NamedTuple):
    """A bet that has been placed and not yet settled."""

    seat: int
    face: Face
    stake: int


class DuelBet(Bet, frozen=True, kw_only=True):
    round: int
    face: Face


class Round(NamedTuple):
    """A round that has been tossed, with its settled bets and the fighters before and after it."""

    number: int
    coins: tuple[Face, ...]
    prices: Prices
    bets: tuple[DuelBet, ...]
    before: Fighters
    after: Fighters

    @property
    def score(self) -> int:
        return score_of(self.coins)

    @property
    def winner(self) -> Face:
        return SUN if self.score > 0 else MOON

    @property
    def blow(self) -> Blow:
        return Blow(abs(self.score))

    @property
    def damage(self) -> int:
        return self.before.of(self.winner.other).damage_from(abs(self.score))

    @property
    def doubled(self) -> bool:
        return not self.before.of(self.winner.other).shield

    @property
    def broke_shield(self) -> bool:
        return not self.doubled and not self.after.of(self.winner.other).shield

    def bet_of(self, seat: int) -> DuelBet | None:
        return next((bet for bet in self.bets if bet.seat == seat), None)


class Known(NamedTuple):
    rounds: tuple[Round, ...]
    prices: Prices | None
    """The prices of the round that is open for bets, or None once the duel is over."""


class TossedRound(msgspec.Struct, frozen=True):
    coins: str
    sun: int
    moon: int


class Outcome(msgspec.Struct, frozen=True):
    rounds: list[TossedRound]

    def prices_for(self, bet: DuelBet) -> Prices:
        tossed = self.rounds[bet.round - 1]
        return Prices(tossed.sun, tossed.moon)


PRICES_BY_STEP = tuple(Prices(sun, moon) for sun, moon in zip(LADDER, reversed(LADDER), strict=True))


def score_of(coins: Sequence[Face]) -> int:
    return 2 * coins.count(SUN) - COINS


def draw_prices(draws: Draws, number: int) -> Prices:
    return PRICES_BY_STEP[draws.pick((number - 1) * DRAWS_A_ROUND + COINS, PRICE_STEPS)]


def draw_coins(draws: Draws, number: int) -> tuple[Face, ...]:
    first = (number - 1) * DRAWS_A_ROUND
    return tuple([FACES[draws.pick(draw, 2)] for draw in range(first, first + COINS)])


def play_round(draws: Draws, number: int, fighters: Fighters, wagers: Sequence[Wager]) -> Round:
    """Tosses round `number`, settles its wagers and applies the strike."""
    coins, prices = draw_coins(draws, number), draw_prices(draws, number)
    score = score_of(coins)
    winner = SUN if score > 0 else MOON
    price = prices.of(winner)
    bets = [
        DuelBet(seat=seat, stake=stake, paid=payout(stake, price) if face is winner else 0, round=number, face=face)
        for seat, face, stake in wagers
    ]
    return Round(number, coins, prices, tuple(bets), fighters, fighters.after(score))


def backing(wager: Wager) -> Action:
    return Action(wager.seat, BACK, wager.face.value, wager.stake)


def replay(draws: Draws, actions: Sequence[Action]) -> Standing[Known]:
    rounds: list[Round] = []
    wagers: list[Wager] = []
    fighters, abandoned = Fighters(), False
    for action in actions:
        if action == ABANDON:
            abandoned = True
        elif abandoned:
            raise Refused(marked("The duel ended when its players left."))
        elif fighters.champion:
            raise Refused(
                marked(
                    "The duel ended with a knockout in round {round}, and no round may follow it.", round=len(rounds)
                )
            )
        elif action != TOSS:
            if wagers and any(wager.seat == action.seat for wager in wagers):
                raise Refused(
                    marked(
                        "A seat has one bet a round, and seat {seat} already has one on round {round}.",
                        seat=action.seat,
                        round=len(rounds) + 1,
                    )
                )
            wagers.append(_wager(action))
            continue
        # Walking away tosses the round only if there is money on it.
        if wagers or not abandoned:
            rounds.append(play_round(draws, len(rounds) + 1, fighters, wagers))
            fighters, wagers = rounds[-1].after, []

    bets = [bet for played in rounds for bet in played.bets]
    if abandoned or fighters.champion:
        outcome = Outcome([TossedRound(coins_text(played.coins), *played.prices) for played in rounds])
        return Standing(Known(tuple(rounds), None), bets, outcome, _longest_runs(bets))
    return Standing(Known(tuple(rounds), draw_prices(draws, len(rounds) + 1)), bets, None, _longest_runs(bets))


def actions_of(outcome: Outcome, bets: Sequence[DuelBet]) -> list[Action]:
    by_round: list[list[Action]] = [[] for _ in outcome.rounds]
    for bet in bets:
        if not 1 <= bet.round <= len(by_round):
            raise Refused(
                marked(
                    "A bet must name a tossed round: it names round {round}, of {rounds} tossed.",
                    round=bet.round,
                    rounds=len(by_round),
                )
            )
        by_round[bet.round - 1].append(Action(bet.seat, BACK, bet.face, bet.stake))
    return [action for backings in by_round for action in (*backings, TOSS)]


def expectation(outcome: Outcome, bet: DuelBet) -> Expectation:
    price = outcome.prices_for(bet).of(bet.face)
    return _expected_from_toss(payout(bet.stake, price))


@lru_cache(maxsize=4096)
def _expected_from_toss(win: int) -> Expectation:
    return Expectation.of_win(win, Fraction(1, len(FACES)))


@cache
def coins_text(coins: tuple[Face, ...]) -> str:
    """Writes the coins as a receipt does, such as 'SMSSM'."""
    return "".join([LETTERS[coin] for coin in coins])


@lru_cache(maxsize=256)
def _wager(action: Action) -> Wager:
    if action.verb != BACK:
        raise Refused(marked("A seat may only back a face; it cannot {verb}.", verb=repr(action.verb)))
    check_stake(action)
    if action.choice not in FACES:
        raise Refused(marked("A bet backs sun or moon, not {choice}.", choice=repr(action.choice)))
    return Wager(action.seat, SUN if action.choice == SUN else MOON, action.stake)


def _longest_runs(bets: Sequence[DuelBet]) -> list[Score]:
    """Scores each seat's longest run of winning bets. A round that a seat only watched does not break its run."""
    runs: dict[int, int] = {}
    longest: dict[int, int] = {}
    for bet in bets:
        run = runs[bet.seat] = runs.get(bet.seat, 0) + 1 if bet.paid else 0
        if run > longest.get(bet.seat, 0):
            longest[bet.seat] = run
    return [Score(seat, STREAK_CHART, run) for seat, run in longest.items()]


RULES = Rules(replay=replay, actions_of=actions_of, outcome_type=Outcome, bet_type=DuelBet, expectation=expectation)
