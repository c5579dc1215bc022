"""A sealed board in play: a round on each mound that was taken, and the actions sent to the house for them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import ceil

from cabinet.contract.house import Accepted, House
from cabinet.contract.intents import Intent
from cabinet.contract.rules import Action
from cabinet.contract.view import Cue, ScoreToBeat
from games.moles.rules import HIT, ROUND_MS, RUSH_MS, UNRANK, Outcome, earnings_after
from games.moles.table.outbox import Outbox
from games.moles.table.round import Round
from games.moles.table.signups import Signup
from games.moles.view import WIND_DOWN_QUIET_MS, Aim, Mound, Report
from games.moles.view.cues import Published, Ticked


@dataclass(slots=True)
class Mallet:
    """Where a player is aiming, and whether they have stopped swinging."""

    aim: Aim = field(default_factory=Aim)
    since_swing_ms: float = 0.0

    @property
    def calm(self) -> bool:
        return self.since_swing_ms >= WIND_DOWN_QUIET_MS

    def take_aim(self, intent: Intent) -> None:
        if intent.at is not None:
            self.aim = Aim(at=intent.at)
        elif intent.hole is not None:
            self.aim = Aim(intent.hole)


class BoardInPlay:
    def __init__(self, outcome: Outcome, by_mound: Mapping[int, Signup], house: House) -> None:
        """The house is told nothing of a seat that practises, even if it plays beside one that has staked."""
        self.rounds = [Round(outcome, by_mound[mound], mound) for mound in sorted(by_mound)]
        self.practice = all(play.practice for play in self.rounds)
        self.chart = outcome.speed.value
        self.outbox = Outbox(house)
        self.unpaid = [play for play in self.rounds if not play.practice]
        """The staked rounds whose payouts have yet to reach the wallets on screen."""
        self.reports: dict[int, Report] = {}
        """Each seat's report, once the results are published."""

    @property
    def clock_ms(self) -> float:
        return max(play.clock_ms for play in self.rounds)

    @property
    def live(self) -> list[Round]:
        return [play for play in self.rounds if not play.over]

    def round_of(self, seat: int | None) -> Round | None:
        return next((play for play in self.rounds if play.seat == seat), None)

    def run(self, ms: float) -> list[Cue]:
        then = self.clock_ms
        cues = [cue for play in self.live for cue in play.run(ms)]
        if then >= RUSH_MS and 0 < (left := _seconds_left(self.clock_ms)) < _seconds_left(then):
            cues.append(Ticked(left))
        return cues

    def swing(self, play: Round, hole: int | None) -> Cue:
        if (number := play.creature_in(hole)) is not None:
            self._record(play, HIT, number)
            return play.strike(number)
        missed = play.miss(hole)
        if play.flailing:
            self._unrank(play, "flailing")
        return missed

    def pause(self) -> None:
        """Bars every live round from the high scores, whichever seat asked for the pause."""
        for play in self.live:
            self._unrank(play, "paused")

    def leave(self, seat: int) -> None:
        """Ends the round of a seat that has left. Its hits so far stand, and are paid when the board ends."""
        if (play := self.round_of(seat)) and not play.over:
            self._unrank(play, "left")
            play.deserted = True

    def recorded_winnings(self, play: Round) -> int:
        """Returns what the house would pay now. It differs from the tally only while hits are unrecorded."""
        self.outbox.take_answers()
        hits = [int(each.choice) for each in self.outbox.recorded if (each.seat, each.verb) == (play.seat, HIT)]
        return earnings_after(play.outcome, hits).pays(play.stake)

    def publish(self, settled: Accepted[Outcome]) -> list[Cue]:
        """Makes each seat's report. A staked round reports what the house paid, and not the table's own sum."""
        paid = {bet["seat"]: bet["paid"] for bet in settled.receipt.bets} if settled.receipt else {}
        for play in self.rounds:
            self.reports[play.seat] = play.report(play.tally.winnings if play.practice else paid[play.seat])
        return [Published(self.reports[play.seat], mound=play.mound) for play in self.rounds]

    @property
    def scores(self) -> dict[int, int]:
        """The points of each seat whose round can still set a high score."""
        return {play.seat: play.tally.points for play in self.rounds if play.ranked and not play.practice}

    def against(self, record: ScoreToBeat) -> ScoreToBeat:
        """Returns how the record stands now. A bomb, a skull or a pause can give back one that was beaten."""
        points, seat = max(((points, seat) for seat, points in self.scores.items()), default=(0, None))
        return ScoreToBeat(points, seat) if points > record.value else record

    def mound(self, play: Round, mallet: Mallet, overtime_ms: float | None) -> Mound:
        """Builds a mound's view. `overtime_ms` is how long ago play ended, or None while the board is hidden."""
        shows = overtime_ms is not None and not play.deserted
        return Mound(
            seat=play.seat,
            aim=mallet.aim,
            practice=play.practice,
            price=play.price,
            creatures=play.sightings(self.clock_ms - play.clock_ms + (overtime_ms or 0.0)) if shows else (),
            tally=play.tally,
            skulled=play.skulled,
            deserted=play.deserted,
            report=self.reports.get(play.seat),
            calm=mallet.calm,
        )

    def _unrank(self, play: Round, why: str) -> None:
        if play.ranked:
            play.ranked = False
            self._record(play, UNRANK, why)

    def _record(self, play: Round, verb: str, choice: str | int) -> None:
        if not play.practice:
            self.outbox.add(Action(play.seat, verb, choice))


def _seconds_left(clock_ms: float) -> int:
    return ceil((ROUND_MS - clock_ms) / 1000)
