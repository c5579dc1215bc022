"""What a player may know of the duel now, the cues for what just happened, and the timings that all parts share."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from cabinet.contract.intents import Verb
from cabinet.contract.view import Cue, View
from games.duel.rules import BETTING_MS, COINS, Blow, DuelBet, Face, Fighter, Fighters, Prices, Round, Wager

START = "start"
BACK_CONTROLS = {Face.SUN: "back-sun", Face.MOON: "back-moon"}
BACK_KEYS = {Face.SUN: Verb.BIG_LEFT, Face.MOON: Verb.BIG_RIGHT}
WATCH = "watch"
HURRY = "hurry"
NEXT_ROUND = "next-round"
NEW_DUEL = "new-duel"

TITLE_ANCHOR = "title"
"""The world puts this anchor where a title fits. It also anchors each face's name where that fighter's damage shows."""


class Phase(StrEnum):
    LOBBY = "lobby"
    BET = "bet"
    TOSS = "toss"
    SETTLE = "settle"
    STRIKE = "strike"
    REVIEW = "review"
    KNOCKOUT = "knockout"


ANIMATED = (Phase.TOSS, Phase.SETTLE, Phase.STRIKE)
HURRY_FACTOR = 2.5
"""Once every seat has pressed, the rest of the round's animation runs this many times as fast."""

CLOCK_WARNING_S = 5
UNBACKED_MS = 1500
"""How long the prices show when none of several seats can afford a chip."""

MINT_WIND_UP_MS = 320
"""The mint charges for this long, and for longer if the house has yet to answer."""
FIRE_GAP_MS = 130
FLIGHT_MS = 760
FIRE_MS = tuple(MINT_WIND_UP_MS + FIRE_GAP_MS * coin for coin in range(COINS))
TOSS_MS = FIRE_MS[-1] + FLIGHT_MS

FIRST_COUNT_MS = 120
COUNT_GAP_MS = 380
HELD_BREATH_MS = 1300
"""The last coin waits this much longer at 2–2, whichever way it will fall."""
TIE_MS = COUNT_GAP_MS + HELD_BREATH_MS
LOCK_MS = 240
"""A counted coin takes this long to swing its face to the camera."""
TALLY_SHOWN_MS = 620


class StrikeTiming(NamedTuple):
    """The beats of a strike, in milliseconds from the start of its wind-up."""

    release: int
    land: int
    resume: int
    """Both fighters are frozen from `land` until this time. A knockout begins here."""
    end: int

    def moving_ms(self, ms: float) -> float:
        """Returns the time with the frozen part taken out."""
        return min(ms, self.land) + max(0.0, ms - self.resume)


STRIKES = {
    Blow.GRAZE: StrikeTiming(release=420, land=580, resume=640, end=1250),
    Blow.HIT: StrikeTiming(release=680, land=820, resume=950, end=2000),
    Blow.SWEEP: StrikeTiming(release=1350, land=1480, resume=1720, end=3200),
}

FALL_MS = 1900
"""The beaten fighter flies in slow motion until this time, when it hits the floor."""
TRIUMPH_MS = 2600
ENDING_MS = 3200
"""When the knockout's summary appears."""
SUMMARY_HELD_MS = 500
"""No press dismisses the summary until it has shown for this long."""
DISMISS_MS = ENDING_MS + SUMMARY_HELD_MS


class Totals(NamedTuple):
    bets: int = 0
    wins: int = 0
    net: int = 0
    """What the seat has been paid, less what it has staked."""
    streak: int = 0
    """How many of its latest bets have won in a row."""
    best_streak: int = 0

    def after(self, bet: DuelBet | None) -> "Totals":
        if not bet:
            return self
        streak = self.streak + 1 if bet.paid else 0
        net = self.net + bet.paid - bet.stake
        return Totals(self.bets + 1, self.wins + (bet.paid > 0), net, streak, max(streak, self.best_streak))


class Verdict(NamedTuple):
    leaders: tuple[int, ...]
    """The seats that gained most. This is empty if no seat made a profit."""
    net: int
    """The best net result of any seat."""
    bets: int
    """How many bets the seats made between them."""


def verdict_on(totals: Mapping[int, Totals]) -> Verdict:
    best = max(each.net for each in totals.values())
    leaders = tuple(seat for seat, each in totals.items() if each.net == best > 0)
    return Verdict(leaders, best, sum(each.bets for each in totals.values()))


@dataclass(frozen=True, kw_only=True, slots=True)
class DuelView(View):
    """In the animated phases `elapsed_ms` runs faster once the round is hurried, so the timings above always hold."""

    phase: Phase
    round: int
    """The round's number, counted from 1. It is 0 in the lobby."""
    fighters: Fighters
    """The fighters as they are shown, which changes only when a strike lands."""
    prices: Prices | None
    """This round's prices, or None in the lobby."""
    wagers: tuple[Wager, ...]
    """The bets on this round."""
    last_backed: Mapping[int, Face]
    """The face that each seat backed last, which is where its focus starts."""
    coins: tuple[Face, ...]
    """The coins counted so far, from the left."""
    counted_ms: float
    """How long ago the latest coin was counted."""
    result: Round | None
    """This round, from the moment its strike lands."""
    history: tuple[Round, ...]
    """Every round whose strike has landed."""
    totals: Mapping[int, Totals]
    """Each seat's totals over the rounds in `history`."""
    hurrying: frozenset[int]
    """The seats that have asked to hurry."""
    hurried: bool
    verdict: Verdict | None
    """This is set when the knockout's summary appears."""
    sealing_ms: float | None = None
    """How long ago the lobby's players started the duel. It is None unless the house is sealing it."""

    @property
    def clock_ms(self) -> float:
        """Time left to bet."""
        return max(0.0, BETTING_MS - self.elapsed_ms) if self.phase is Phase.BET else 0.0

    @property
    def striker(self) -> Face | None:
        """The face that won, once all the coins are counted."""
        return max(Face, key=self.coins.count) if len(self.coins) == COINS else None

    @property
    def blow(self) -> Blow | None:
        return Blow(abs(self.tally(Face.SUN) - self.tally(Face.MOON))) if len(self.coins) == COINS else None

    @property
    def pace(self) -> float:
        return HURRY_FACTOR if self.hurried else 1.0

    @property
    def timing(self) -> StrikeTiming:
        """The timing of this round's strike. Until the coins are counted it is that of a graze."""
        return STRIKES[self.blow or Blow.GRAZE]

    @property
    def landed_ms(self) -> float:
        """How long ago this round's strike landed. It is negative until then."""
        starts = {Phase.STRIKE: 0, Phase.REVIEW: self.timing.end, Phase.KNOCKOUT: self.timing.resume}
        return self.elapsed_ms + starts.get(self.phase, -math.inf) - self.timing.land

    @property
    def fighters_before(self) -> Fighters:
        """The fighters as they were when this round began."""
        return self.result.before if self.result else self.fighters

    @property
    def match_point(self) -> bool:
        """Says whether this round began with a fighter that one strike could knock out."""
        return any(map(can_fall, self.fighters_before))

    @property
    def tied_ms(self) -> float | None:
        """How long ago the count reached 2–2, while the last coin spins and then shows its face."""
        if self.phase is not Phase.SETTLE or not is_tied(self.coins[: COINS - 1]):
            return None
        return self.counted_ms + (0 if self.holding_breath else TIE_MS)

    @property
    def holding_breath(self) -> bool:
        """Whether the count is 2–2, and the last coin has yet to be counted."""
        return is_tied(self.coins)

    @property
    def suspense(self) -> bool:
        """The pit goes dark and quiet at 2–2, while a sweep charges, and while a beaten fighter is in the air."""
        charging = self.phase is Phase.STRIKE and self.blow is Blow.SWEEP and not self.result
        return self.holding_breath or charging or (self.phase is Phase.KNOCKOUT and self.elapsed_ms < FALL_MS)

    @property
    def ending_shown(self) -> bool:
        return self.receipt is not None

    def tally(self, face: Face) -> int:
        return self.coins.count(face)

    def wager_of(self, seat: int) -> Wager | None:
        return next((wager for wager in self.wagers if wager.seat == seat), None)

    def favourite_of(self, seat: int) -> Face:
        return self.last_backed.get(seat, Face.SUN)


def can_fall(fighter: Fighter) -> bool:
    """Says whether one strike could knock this fighter out."""
    return fighter.life <= fighter.damage_from(Blow.SWEEP.value)


def is_tied(counted: tuple[Face, ...]) -> bool:
    """Says whether the count is 2–2, so that the last coin decides the round."""
    return len(counted) == COINS - 1 and counted.count(Face.SUN) == counted.count(Face.MOON)


@dataclass(frozen=True, slots=True)
class RoundOpened(Cue):
    """New prices are up. Round 1 is the start of a duel."""

    number: int


@dataclass(frozen=True, slots=True)
class ClockTicked(Cue):
    """One of the last few seconds of betting began."""

    seconds_left: int


@dataclass(frozen=True, slots=True)
class Backed(Cue):
    """A seat has placed its chip. The stake leaves its wallet once the house has recorded it."""

    seat: int
    face: Face
    stake: int


@dataclass(frozen=True, slots=True)
class Passed(Cue):
    """A seat chose to watch, cannot afford a chip, or let its time run out."""

    seat: int


@dataclass(frozen=True, slots=True)
class CoinFired(Cue):
    index: int
    """Coin 0 flies to the far left, and coin 4 to the far right."""


@dataclass(frozen=True, slots=True)
class CoinCounted(Cue):
    index: int
    face: Face


@dataclass(frozen=True, slots=True)
class Released(Cue):
    """The spark, bolt or beam leaves the striker's hand."""

    striker: Face
    blow: Blow


@dataclass(frozen=True, slots=True)
class Landed(Cue):
    """The strike arrives, and the crowd leaps for the striker."""

    striker: Face
    blow: Blow
    doubled: bool
    """True if the target had no shield, so that the damage was doubled."""
    knockout: bool


@dataclass(frozen=True, slots=True)
class ShieldBroke(Cue):
    owner: Face


@dataclass(frozen=True, slots=True)
class BetSettled(Cue):
    """This is sent with `Landed`. `paid` is 0 for a loss, and otherwise always above the stake."""

    seat: int
    stake: int
    paid: int


@dataclass(frozen=True, slots=True)
class Launched(Cue):
    """The beaten fighter leaves the ground, and its armour breaks."""

    loser: Face


@dataclass(frozen=True, slots=True)
class Fell(Cue):
    """The beaten fighter hits the floor."""

    loser: Face


@dataclass(frozen=True, slots=True)
class DuelEnded(Cue):
    """The winner is named and the secret shown."""

    net: int
    """The best net result of any seat over the duel."""
