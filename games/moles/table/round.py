"""One seat's round on a board: its clock, the creature that is up, and its tally."""

from bisect import bisect_right
from math import inf

from cabinet.contract.view import Cue
from games.moles.odds import EMPTY_SWINGS_A_CREATURE
from games.moles.rules import PACES, PERCENT, POINTS, ROUND_MS, Earnings, Kind, Outcome, earnings_after, perfect_hits
from games.moles.table.signups import Signup
from games.moles.view import LINGER_MS, Grade, Price, Report, Sighting, Tally
from games.moles.view.cues import Escaped, Missed, Rose, StreakEnded, Struck

MOST_IN_VIEW = 3
"""At the fastest pace, the view holds the creature that is up and at most two that are leaving."""
GRADE_FLOORS = {Grade.SHARP: 85, Grade.GOOD: 65, Grade.FAIR: 40, Grade.WARMING_UP: 0}
"""The least score for each grade: moles hit, as a percentage of the board's moles plus the bad creatures hit."""


class Round:
    def __init__(self, outcome: Outcome, signup: Signup, mound: int) -> None:
        self.outcome = outcome
        self.seat, self.stake, self.practice = signup
        self.mound = mound
        self.pace = PACES[outcome.speed]
        self.clock_ms = 0.0
        self.ranked = True
        self.skulled = False
        self.deserted = False
        self._point_value = self.pace.point_value(outcome.rtp)
        self.price = Price(self.stake, outcome.rtp, Earnings(winnings=self._point_value).pays(self.stake))
        self._risen = 0
        self._earnings = Earnings()
        self._struck_at: dict[int, float] = {}
        self._gains: dict[int, int] = {}
        self._empty_swings = 0
        self._streak = 0
        self._best_streak = 0

    @property
    def over(self) -> bool:
        return self.skulled or self.deserted or self.clock_ms >= ROUND_MS

    @property
    def flailing(self) -> bool:
        return self._empty_swings > EMPTY_SWINGS_A_CREATURE * self.pace.creatures

    @property
    def tally(self) -> Tally:
        return Tally(self._earnings.points, self._earnings.pays(self.stake), self._streak, self.ranked)

    def run(self, ms: float) -> list[Cue]:
        """Advances the clock, and returns cues for the creatures that rose or escaped."""
        then, now = self.clock_ms, min(ROUND_MS, self.clock_ms + ms)
        self.clock_ms = now
        cues: list[Cue] = []
        first, self._risen = max(0, self._risen - 1), bisect_right(self.pace.timetable, (now, inf))
        for number in range(first, self._risen):
            slot, creature = self.pace.timetable[number], self.outcome.board[number]
            if then < slot.rises <= now:
                cues.append(Rose(creature.hole, creature.kind, mound=self.mound))
            if then < slot.leaves <= now and number not in self._struck_at:
                cues.append(Escaped(creature.hole, mound=self.mound))
                if creature.kind in POINTS:
                    cues += [StreakEnded(mound=self.mound)] if self.tally.streak_level else []
                    self._streak = 0
        return cues

    def creature_in(self, hole: int | None) -> int | None:
        """The number of the creature that can be hit in that hole now."""
        return next((seen.number for seen in self.sightings() if seen.hittable and seen.hole == hole), None)

    def miss(self, hole: int | None) -> Missed:
        self._empty_swings += 1
        return Missed(hole, mound=self.mound)

    def strike(self, number: int) -> Struck:
        creature, slot, before = self.outcome.board[number], self.pace.timetable[number], self.tally
        self._struck_at[number] = self.clock_ms - slot.rises
        self._earnings = self._earnings.after(creature.kind, slot.weight, self._point_value)
        self._streak = self._streak + 1 if creature.kind in POINTS else 0
        self._best_streak = max(self._best_streak, self._streak)
        self._gains[number] = self.tally.winnings - before.winnings
        self.skulled = creature.kind is Kind.SKULL
        return Struck(creature.hole, creature.kind, before, self.tally, mound=self.mound)

    def sightings(self, overtime_ms: float = 0.0) -> tuple[Sighting, ...]:
        """The creatures that are up or just gone. They age on for `overtime_ms` once the clock has stopped."""
        seen = []
        for number in range(max(0, self._risen - MOST_IN_VIEW), self._risen):
            slot, creature = self.pace.timetable[number], self.outcome.board[number]
            age, struck_at = self.clock_ms + overtime_ms - slot.rises, self._struck_at.get(number)
            stays_up = creature.kind is Kind.SKULL and struck_at is not None
            lingers = age < (slot.stays if struck_at is None else struck_at) + LINGER_MS
            if lingers or stays_up:
                gain = self._gains.get(number, 0)
                seen.append(Sighting(number, creature.hole, creature.kind, age, slot.stays, struck_at, gain))
        return tuple(seen)

    def report(self, paid: int) -> Report:
        moles = perfect_hits(self.outcome)
        moles_hit = sum(number in self._struck_at for number in moles)
        return Report(
            grade=self._grade(moles_hit, chances=len({*moles, *self._struck_at})),
            moles=len(moles),
            golden_moles=sum(creature.kind is Kind.GOLDEN for creature in self.outcome.board),
            moles_hit=moles_hit,
            bombs_hit=sum(self.outcome.board[hit].kind is Kind.BOMB and gain < 0 for hit, gain in self._gains.items()),
            swings=len(self._struck_at) + self._empty_swings,
            best_streak=self._best_streak,
            stake=self.stake,
            paid=paid,
            perfect_paid=earnings_after(self.outcome, moles).pays(self.stake),
        )

    def _grade(self, moles_hit: int, chances: int) -> Grade:
        if moles_hit == chances and not self.flailing:
            return Grade.PERFECT
        return next(grade for grade, floor in GRADE_FLOORS.items() if PERCENT * moles_hit >= floor * chances)
