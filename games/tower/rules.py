"""Collapse Factor's rules: one hazard curve, the prices that follow from it, and how a log of actions settles."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from math import prod
from typing import NamedTuple

import msgspec

from cabinet.contract.money import payout
from cabinet.contract.rules import ABANDON, NOBODY, Action, Bet, Draws, Expectation, Refused, Rules, Score, Standing
from cabinet.contract.stakes import check_stake
from cabinet.language import marked

GAME_ID = "tower"
HAZARD_START = 40
HAZARD_STEP = 35
CERTAIN = 1000
"""Hazards and rolls are per mille."""

RETURN_PERCENT = 97
MOST_RUNGS = 16
BAND_STARTS = {marked("Brittle"): 1, marked("Shaky"): 4, marked("Sturdy"): 7, marked("Monolith"): 10}
RUNG_CHART = "rung"

CLIMB = "climb"
TUMBLE = "tumble"
RIDE = "ride"
CASH_OUT = "cash out"
PULL = Action(NOBODY, "pull")
"""This action tests the tower against its next roll. A climb that has not ordered the pull cashes out first."""
RUN_OUT = Action(NOBODY, "run out")
"""This action makes every remaining pull. It is allowed only once no climb is live."""

ONE_CLIMB = marked("A seat may hold only one climb ticket on a tower.")
ONE_TUMBLE = marked("A seat may hold only one tumble ticket on a tower.")


class Band(NamedTuple):
    """A stretch of pulls that a tumble ticket can name."""

    id: str
    name: str
    pulls: range
    chance: Fraction
    price: int

    def __hash__(self) -> int:
        """Hashes only the id, because the HUD's caches hash bands in every frame and a Fraction is slow to hash."""
        return hash(self.id)


@dataclass(frozen=True)
class Curve:
    """The chance that each pull brings the tower down, and every figure that follows from it."""

    start: int
    step: int

    def __post_init__(self) -> None:
        if not (0 < self.start < CERTAIN and self.step > 0):
            raise ValueError(f"The hazard must start between 1 and {CERTAIN - 1} and rise with each pull: {self}")

    def hazard(self, pull: int) -> int:
        return min(CERTAIN, self.start + self.step * (pull - 1))

    def survival(self, pull: int) -> Fraction:
        """The chance that the tower still stands after this pull."""
        return prod((1 - Fraction(hazard, CERTAIN) for hazard in self.hazards[:pull]), start=Fraction(1))

    @cached_property
    def last_pull(self) -> int:
        """The pull that no tower survives."""
        return 1 - (self.start - CERTAIN) // self.step

    @cached_property
    def hazards(self) -> tuple[int, ...]:
        return tuple(self.hazard(pull) for pull in range(1, self.last_pull + 1))

    @cached_property
    def top_rung(self) -> int:
        return min(MOST_RUNGS, self.last_pull - 1)

    @cached_property
    def ladder(self) -> dict[int, int]:
        """The climb's price by the last pull survived."""
        return {rung: RETURN_PERCENT // self.survival(rung) for rung in range(1, self.top_rung + 1)}

    @cached_property
    def bands(self) -> dict[str, Band]:
        """The bands, keyed by id. A band that no tower can reach is left out."""
        starts = {name: first for name, first in BAND_STARTS.items() if first <= self.last_pull}
        ends = [*list(starts.values())[1:], self.last_pull + 1]
        bands = (self._band(name, range(first, end)) for (name, first), end in zip(starts.items(), ends, strict=True))
        return {band.id: band for band in bands}

    def _band(self, name: str, pulls: range) -> Band:
        chance = self.survival(pulls[0] - 1) - self.survival(pulls[-1])
        band_id = f"{pulls[0]}+" if self.last_pull in pulls else f"{pulls[0]}-{pulls[-1]}"
        return Band(band_id, name, pulls, chance, RETURN_PERCENT // chance)


CURVE = Curve(HAZARD_START, HAZARD_STEP)


class Outcome(msgspec.Struct, frozen=True):
    rolls: list[int]
    falls_at: int


class ClimbBet(Bet, frozen=True, kw_only=True, tag_field="ticket", tag=CLIMB):
    to: int
    """The last pull ridden."""


class TumbleBet(Bet, frozen=True, kw_only=True, tag_field="ticket", tag=TUMBLE):
    band: str


class Known(NamedTuple):
    """All that a table is told: the pulls made so far, and whether the last of them felled the tower."""

    pulls: int
    fallen: bool


def draw_outcome(draws: Draws) -> Outcome:
    rolls = [draws.pick(draw, CERTAIN) for draw in range(CURVE.last_pull)]
    falls_at = next(pull for pull, roll in enumerate(rolls, 1) if roll < CURVE.hazards[pull - 1])
    return Outcome(rolls, falls_at)


class _Play:
    """The state of one tower, built up by reading its log one action at a time."""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome
        self.pulls = 0
        self.climbs: dict[int, int] = {}
        """The stake of each live climb, by seat."""
        self.riders: set[int] = set()
        """The seats that have ordered the next pull."""
        self.tumbles: dict[int, tuple[int, Band]] = {}
        self.bets: list[Bet] = []
        self.scores: list[Score] = []

    @property
    def fallen(self) -> bool:
        return self.pulls == self.outcome.falls_at

    def apply(self, action: Action) -> None:
        if action == ABANDON:
            self._run_out()
        elif self.fallen:
            raise Refused(
                marked("The tower fell at pull {pull}, and nothing can be played after the fall.", pull=self.pulls)
            )
        elif action == PULL:
            self._pull()
        elif action == RUN_OUT:
            if self.climbs:
                raise Refused(marked("The claw cannot skip to the fall while a climb is live."))
            self._run_out()
        elif action.verb in (CLIMB, TUMBLE):
            self._buy(action)
        elif action.verb in (RIDE, CASH_OUT):
            self._choose(action)
        else:
            raise Refused(marked("Seat {seat} cannot {verb} at the tower.", seat=action.seat, verb=repr(action.verb)))

    def _buy(self, action: Action) -> None:
        seat, ticket, choice, stake = action
        check_stake(action)
        if self.pulls:
            raise Refused(marked("Tickets are sold only before the first pull."))
        if seat in (self.climbs if ticket == CLIMB else self.tumbles):
            raise Refused(ONE_CLIMB if ticket == CLIMB else ONE_TUMBLE)
        if ticket == CLIMB:
            self.climbs[seat] = stake
            self.riders.add(seat)
        elif choice in CURVE.bands:
            self.tumbles[seat] = (stake, CURVE.bands[str(choice)])
        else:
            raise Refused(marked("A tumble ticket must name one of the bands {bands}.", bands=", ".join(CURVE.bands)))

    def _choose(self, action: Action) -> None:
        if action.stake:
            raise Refused(marked("Only a ticket takes a stake."))
        if action.seat not in self.climbs:
            raise Refused(marked("Seat {seat} has no live climb.", seat=action.seat))
        if action.seat in self.riders:
            raise Refused(marked("Pull {pull} is already ordered, and an ordered pull stands.", pull=self.pulls + 1))
        if action.verb == RIDE:
            self.riders.add(action.seat)
        else:
            self._settle_climbs([action.seat])

    def _pull(self) -> None:
        if len(self.riders) < len(self.climbs):
            self._settle_climbs([seat for seat in self.climbs if seat not in self.riders])
        self.riders.clear()
        self.pulls += 1
        if self.fallen or self.pulls == CURVE.top_rung:
            self._settle_climbs(list(self.climbs))
        if self.fallen:
            self._settle_tumbles()

    def _run_out(self) -> None:
        while not self.fallen:
            self._pull()

    def _settle_climbs(self, seats: Sequence[int]) -> None:
        for seat in seats:
            stake = self.climbs.pop(seat)
            paid = 0 if self.fallen else payout(stake, CURVE.ladder[self.pulls])
            self.bets.append(ClimbBet(seat=seat, stake=stake, paid=paid, to=self.pulls))
            if not self.fallen:
                self.scores.append(Score(seat, RUNG_CHART, self.pulls))

    def _settle_tumbles(self) -> None:
        for seat, (stake, band) in self.tumbles.items():
            paid = payout(stake, band.price) if self.pulls in band.pulls else 0
            self.bets.append(TumbleBet(seat=seat, stake=stake, paid=paid, band=band.id))


def replay(draws: Draws, actions: Sequence[Action]) -> Standing[Known]:
    play = _Play(draw_outcome(draws))
    for action in actions:
        play.apply(action)
    return Standing(Known(play.pulls, play.fallen), play.bets, play.outcome if play.fallen else None, play.scores)


def actions_of(outcome: Outcome, bets: Sequence[ClimbBet | TumbleBet]) -> list[Action]:
    """Rebuilds the log: the tickets, and then each pull that a climb rode. The pull after that cashes it out."""
    climbs = [bet for bet in bets if isinstance(bet, ClimbBet)]
    for climb in climbs:
        if not 1 <= climb.to <= CURVE.top_rung:
            raise Refused(
                marked("A climb rides from 1 to {most} pulls, not {pulls}.", most=CURVE.top_rung, pulls=climb.to)
            )
        if climb.to > outcome.falls_at:
            raise Refused(
                marked(
                    "A climb cannot ride to pull {pull}, past the fall at pull {fall}.",
                    pull=climb.to,
                    fall=outcome.falls_at,
                )
            )
    actions = [Action(bet.seat, CLIMB, stake=bet.stake) for bet in climbs]
    actions += [Action(bet.seat, TUMBLE, bet.band, bet.stake) for bet in bets if isinstance(bet, TumbleBet)]
    for pull in range(2, max((climb.to for climb in climbs), default=0) + 1):
        actions.append(PULL)
        actions += [Action(climb.seat, RIDE) for climb in climbs if climb.to >= pull]
    return actions


def expectation(outcome: Outcome, bet: ClimbBet | TumbleBet) -> Expectation:
    return _expected_from(bet)


@lru_cache(maxsize=4096)
def _expected_from(bet: ClimbBet | TumbleBet) -> Expectation:
    """A climb is valued pull by pull, each as a bet of one rung for the next, so it does not matter when it stops."""
    if isinstance(bet, TumbleBet):
        band = CURVE.bands[bet.band]
        return Expectation.of_win(payout(bet.stake, band.price), band.chance)
    rungs = [payout(bet.stake, CURVE.ladder[pull]) for pull in range(1, bet.to + 1)]
    pulls = [Expectation.of_win(rung, 1 - Fraction(CURVE.hazard(pull), CERTAIN)) for pull, rung in enumerate(rungs, 1)]
    mean = sum(pull.mean for pull in pulls) - sum(rungs[:-1])
    return Expectation(Fraction(mean), Fraction(sum(pull.variance for pull in pulls)))


RULES = Rules(
    replay=replay, actions_of=actions_of, outcome_type=Outcome, bet_type=ClimbBet | TumbleBet, expectation=expectation
)
