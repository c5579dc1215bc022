"""Whack-A-Mole's parameters, how a board is drawn and how a round is settled, as pure functions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import NamedTuple

import msgspec

from cabinet.contract.intents import HOLES
from cabinet.contract.rules import ABANDON, NOBODY, Action, Bet, Draws, Expectation, Refused, Rules, Score, Standing
from cabinet.contract.stakes import check_stake
from cabinet.language import marked

GAME_ID = "moles"
ROUND_MS = 15_000
RUSH_MS = 11_000
RUSH_WEIGHT = 2

PERCENT = 100
PER_MILLE = 1000
WHOLE_STAKE = 10_000
"""Winnings and the value of a point are counted in ten-thousandths of the stake."""


class Kind(StrEnum):
    MOLE = "mole"
    GOLDEN = "golden"
    BOMB = "bomb"
    SKULL = "skull"


CHANCES = {Kind.MOLE: 72, Kind.GOLDEN: 8, Kind.BOMB: 16, Kind.SKULL: 4}
"""Each creature's chance in per cent, in the order in which a draw is read."""
POINTS = {Kind.MOLE: 1, Kind.GOLDEN: 5}
"""The points for each good creature. A perfect player hits these and no others."""
POINTS_PER_HUNDRED = sum(CHANCES[kind] * points for kind, points in POINTS.items())
KIND_BY_ROLL = tuple(kind for kind, chance in CHANCES.items() for _ in range(chance))


class Speed(StrEnum):
    STEADY = "steady"
    BRISK = "brisk"
    FRANTIC = "frantic"


class Slot(NamedTuple):
    """When one creature rises and how long it stays, in milliseconds."""

    rises: int
    stays: int

    @property
    def leaves(self) -> int:
        """The first millisecond at which it can no longer be hit."""
        return self.rises + self.stays

    @property
    def weight(self) -> int:
        return RUSH_WEIGHT if self.rises >= RUSH_MS else 1


@dataclass(frozen=True, kw_only=True)
class Pace:
    """A speed's parameters. Gaps and stays shrink evenly from the first figure of each pair to the second."""

    first: int
    creatures: int
    gaps: tuple[int, int]
    stays: tuple[int, int]
    band: tuple[int, int]
    """The lowest and highest ceiling, per mille."""

    @cached_property
    def timetable(self) -> tuple[Slot, ...]:
        slots, rises = [], self.first
        for number in range(self.creatures):
            slots.append(Slot(rises, _between(self.stays, number, self.creatures - 1)))
            rises += _between(self.gaps, number, self.creatures - 2)
        return tuple(slots)

    @cached_property
    def weight(self) -> int:
        return sum(slot.weight for slot in self.timetable)

    def point_value(self, rtp: int) -> int:
        """Prices a point so that a perfect player's average board pays back just under `rtp`."""
        return rtp * (WHOLE_STAKE * PERCENT // PER_MILLE) // (POINTS_PER_HUNDRED * self.weight)


def _between(ends: tuple[int, int], step: int, steps: int) -> int:
    return ends[0] + (ends[1] - ends[0]) * step // steps


PACES = {
    Speed.STEADY: Pace(first=150, creatures=12, gaps=(1600, 940), stays=(1150, 820), band=(880, 910)),
    Speed.BRISK: Pace(first=300, creatures=14, gaps=(1410, 750), stays=(950, 640), band=(915, 940)),
    Speed.FRANTIC: Pace(first=150, creatures=18, gaps=(1040, 648), stays=(760, 480), band=(945, 970)),
}


class Creature(msgspec.Struct, frozen=True):
    hole: int
    kind: Kind


class Outcome(msgspec.Struct, frozen=True):
    """All that the seal decides."""

    speed: Speed
    rtp: int
    board: tuple[Creature, ...]


class MoleBet(Bet, frozen=True, kw_only=True):
    hits: tuple[int, ...]


def draw_outcome(draws: Draws, speed: Speed) -> Outcome:
    pace = PACES[speed]
    low, high = pace.band
    holes = [draws.pick(2, HOLES)]
    for number in range(1, pace.creatures):
        holes.append((holes[-1] + 1 + draws.pick(2 + 2 * number, HOLES - 1)) % HOLES)
    board = (Creature(hole, KIND_BY_ROLL[draws.pick(1 + 2 * number, PERCENT)]) for number, hole in enumerate(holes))
    return Outcome(speed, low + draws.pick(0, high - low + 1), tuple(board))


class Earnings(NamedTuple):
    """What a player has so far. Bombs and skulls treat the points as they treat the winnings."""

    points: int = 0
    winnings: int = 0

    def after(self, kind: Kind, weight: int, point_value: int) -> "Earnings":
        if kind is Kind.SKULL:
            return Earnings()
        if kind is Kind.BOMB:
            return Earnings(self.points // 2, self.winnings // 2)
        points = POINTS[kind] * weight
        return Earnings(self.points + points, self.winnings + points * point_value)

    def pays(self, stake: int) -> int:
        return stake * self.winnings // WHOLE_STAKE


def earnings_after(outcome: Outcome, hits: Sequence[int]) -> Earnings:
    pace = PACES[outcome.speed]
    earnings, point_value = Earnings(), pace.point_value(outcome.rtp)
    for number in hits:
        earnings = earnings.after(outcome.board[number].kind, pace.timetable[number].weight, point_value)
    return earnings


def perfect_hits(outcome: Outcome) -> list[int]:
    return [number for number, creature in enumerate(outcome.board) if creature.kind in POINTS]


STAKE = "stake"
START = "start"
"""This action closes the stakes and names the speed, which determines the board."""
HIT = "hit"
UNRANK = "unrank"
"""After this action the seat's round pays as usual but sets no high score. The action's choice gives the reason."""
FINISH = Action(NOBODY, "finish")


def opening(speed: Speed, stakes: Mapping[int, int]) -> list[Action]:
    """The actions that seal a round, from each seat's stake."""
    return [*(Action(seat, STAKE, stake=stake) for seat, stake in stakes.items()), Action(NOBODY, START, speed.value)]


@dataclass(slots=True)
class _Player:
    stake: int
    hits: list[int] = field(default_factory=list)
    ranked: bool = True


class _Replay:
    """The state of a round, built up by reading its log one action at a time."""

    def __init__(self, draws: Draws) -> None:
        self.draws = draws
        self.players: dict[int, _Player] = {}
        self.outcome: Outcome | None = None
        self.ending: Action | None = None

    def take(self, action: Action) -> None:
        if action == ABANDON:
            self.ending = self.ending or action
        elif self.ending:
            raise Refused(marked("The round is over."))
        elif action.verb == STAKE:
            self._stake(action)
        elif action.stake:
            raise Refused(marked("Money is staked only before the round starts."))
        elif action.verb == START:
            self._start(action.choice)
        elif self.outcome is None:
            raise Refused(marked("The round has not started."))
        elif action.verb == HIT:
            self._hit(self._player(action.seat), action.choice, self.outcome.board)
        elif action.verb == UNRANK:
            self._player(action.seat).ranked = False
        elif action == FINISH:
            self.ending = action
        else:
            raise Refused(
                marked("Whack-A-Mole has no action {verb} for seat {seat}.", verb=repr(action.verb), seat=action.seat)
            )

    def standing(self) -> Standing[Outcome | None]:
        if not self.ending:
            return Standing(self.outcome, ())
        # A round abandoned before it named a speed still needs a board for its receipt.
        outcome = self.outcome or draw_outcome(self.draws, Speed.STEADY)
        bets, scores = [], []
        for seat, player in self.players.items():
            earnings = earnings_after(outcome, player.hits)
            bets.append(
                MoleBet(seat=seat, stake=player.stake, paid=earnings.pays(player.stake), hits=tuple(player.hits))
            )
            if self.ending == FINISH and player.ranked and earnings.points:
                scores.append(Score(seat, outcome.speed.value, earnings.points))
        return Standing(outcome, bets, outcome, scores)

    def _stake(self, action: Action) -> None:
        if self.outcome is not None:
            raise Refused(marked("Stakes close when the round starts."))
        check_stake(action)
        if action.seat in self.players:
            raise Refused(marked("Seat {seat} already has a bet on this board.", seat=action.seat))
        self.players[action.seat] = _Player(action.stake)

    def _start(self, speed: str | int) -> None:
        if self.outcome is not None:
            raise Refused(marked("The speed cannot change once the round is sealed."))
        if speed not in PACES:
            raise Refused(
                marked("There is no speed {speed}: choose {speeds}.", speed=repr(speed), speeds=", ".join(PACES))
            )
        self.outcome = draw_outcome(self.draws, Speed(str(speed)))

    def _player(self, seat: int) -> _Player:
        if seat not in self.players:
            raise Refused(marked("Seat {seat} has no bet on this board.", seat=seat))
        return self.players[seat]

    @staticmethod
    def _hit(player: _Player, number: str | int, board: Sequence[Creature]) -> None:
        if not isinstance(number, int) or not 0 <= number < len(board):
            raise Refused(
                marked(
                    "There is no creature {number}: this board has 0 to {last}.",
                    number=repr(number),
                    last=len(board) - 1,
                )
            )
        if player.hits:
            last = player.hits[-1]
            if number <= last:
                raise Refused(
                    marked(
                        "Creatures are hit once each, in rising order, but {number} comes after {last}.",
                        number=number,
                        last=last,
                    )
                )
            if board[last].kind is Kind.SKULL:
                raise Refused(
                    marked(
                        "A skull ends the round, but creature {number} is hit after the skull at {last}.",
                        number=number,
                        last=last,
                    )
                )
        player.hits.append(number)


def replay(draws: Draws, actions: Sequence[Action]) -> Standing[Outcome | None]:
    """The table is told the whole board at the start, so that no hit waits for the house. Views must hold it back."""
    state = _Replay(draws)
    for action in actions:
        state.take(action)
    return state.standing()


def actions_of(outcome: Outcome, bets: Sequence[MoleBet]) -> list[Action]:
    return [
        *(Action(bet.seat, STAKE, stake=bet.stake) for bet in bets),
        Action(NOBODY, START, outcome.speed.value),
        *(Action(bet.seat, HIT, number) for bet in bets for number in bet.hits),
    ]


def expectation(outcome: Outcome, bet: MoleBet) -> Expectation:
    """Returns a perfect player's expected payout, over every board that this speed and ceiling allow."""
    return _expected_from(outcome.speed, outcome.rtp, bet.stake)


@lru_cache(maxsize=4096)
def _expected_from(speed: Speed, rtp: int, stake: int) -> Expectation:
    pace = PACES[speed]
    point = Fraction(stake * pace.point_value(rtp), WHOLE_STAKE)
    mean = Fraction(POINTS_PER_HUNDRED, PERCENT)
    variance = Fraction(sum(CHANCES[kind] * points**2 for kind, points in POINTS.items()), PERCENT) - mean**2
    squared_weights = sum(slot.weight**2 for slot in pace.timetable)
    return Expectation(point * mean * pace.weight, point**2 * variance * squared_weights)


def perfect_payout(outcome: Outcome, bet: MoleBet) -> int:
    return earnings_after(outcome, perfect_hits(outcome)).pays(bet.stake)


RULES = Rules(
    replay=replay,
    actions_of=actions_of,
    outcome_type=Outcome,
    bet_type=MoleBet,
    expectation=expectation,
    perfect_payout=perfect_payout,
)
