"""A Whack-A-Mole player with human reactions, who sees only the view."""

from random import Random

from cabinet.contract.intents import FIRST_SEAT, Intent, Verb
from cabinet.contract.money import CHIPS
from games.moles.odds import SKILLS, Skill
from games.moles.rules import PERCENT, POINTS, Speed
from games.moles.view import PLAY_AGAIN, SPEED_CONTROLS, START, MoleView, Phase, Sighting

SHARP = next(skill for skill in SKILLS if skill.name == "sharp")
PICKS_SPEED_AT_MS = 1200
STARTS_AT_MS = 2200
GOES_ON_AT_MS = 3500
STAGGER_MS = 700
REACTION = (0.45, 0.7)
"""The bot swings between these two shares of the way through a creature's stay."""
TOO_LATE = 1.1


class MoleBot:
    def __init__(
        self, random: Random, seat: int = FIRST_SEAT, skill: Skill = SHARP, speed: Speed | None = None
    ) -> None:
        self._seat = seat
        self._random = random
        self._skill = skill
        self._favourite = speed
        self._picked = False
        self._seen = -1
        self._swing: tuple[float, int] | None = None
        """The clock time and the hole of the bot's next swing."""

    def intents(self, view: MoleView, ms: float) -> list[Intent]:
        if view.phase is Phase.CHOOSE:
            return self._choose(view)
        self._picked = False
        if view.phase is Phase.PUBLISHED:
            done = view.elapsed_ms >= GOES_ON_AT_MS + self._stagger_ms(view) and not view.seat(self._seat).ready
            return [Intent(Verb.PRESS, control=PLAY_AGAIN)] if done else []
        mound = view.mound_of(self._seat)
        if mound and mound.target and mound.target.number != self._seen:
            self._notice(mound.target, view.clock_ms)
        if self._swing and view.clock_ms >= self._swing[0]:
            (_, hole), self._swing = self._swing, None
            return [Intent(Verb.HOLE, hole=hole)]
        return []

    def _choose(self, view: MoleView) -> list[Intent]:
        self._seen, self._swing = -1, None
        if view.elapsed_ms < PICKS_SPEED_AT_MS:
            return []
        me = view.seat(self._seat)
        if not self._picked and me is view.player:
            self._picked = True
            speed = self._favourite or self._random.choice(list(Speed))
            return [Intent(Verb.PRESS, control=name) for name, its in SPEED_CONTROLS.items() if its is speed]
        if me.chip > me.wallet:
            return [Intent(Verb.CHIP_DOWN)] if me.chip > CHIPS[0] else []
        due = view.elapsed_ms >= STARTS_AT_MS + self._stagger_ms(view)
        return [Intent(Verb.PRESS, control=START)] if due and me.armed and not me.ready and view.wants_stake else []

    def _stagger_ms(self, view: MoleView) -> float:
        """Staggers the bots at one table, so that they do not press together and take turns at being first."""
        place = [seat.number for seat in view.seats].index(self._seat)
        return STAGGER_MS * ((place + view.promise.nonce - 1) % len(view.seats) if view.wants_stake else place)

    def _notice(self, creature: Sighting, clock_ms: float) -> None:
        self._seen = creature.number
        good = creature.kind in POINTS
        hits = self._random.randrange(PERCENT) < (self._skill.good if good else self._skill.bad)
        share = self._random.uniform(*REACTION) if hits else TOO_LATE
        swings_at = clock_ms - creature.age_ms + share * creature.stays_ms
        self._swing = (swings_at, creature.hole) if hits or good else None
