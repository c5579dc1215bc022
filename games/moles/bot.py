"""A Whack-A-Mole player with human reactions, who sees only the view."""

from random import Random

from cabinet.contract.intents import FIRST_SEAT, Intent, Verb
from games.moles.odds import SKILLS, Skill
from games.moles.rules import PERCENT, POINTS, Speed
from games.moles.view import COLLECT, SPEED_CONTROLS, START, MoleView, Phase, Sighting

SHARP = next(skill for skill in SKILLS if skill.name == "sharp")
PICKS_SPEED_AT_MS = 1200
STARTS_AT_MS = 2200
COLLECTS_AT_MS = 3500
REACTION = (0.45, 0.7)
"""When it swings, as a share of the creature's stay."""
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
        """The clock time and the hole of the swing that it has decided on."""

    def intents(self, view: MoleView, ms: float) -> list[Intent]:
        if view.phase is Phase.CHOOSE:
            return self._choose(view)
        self._picked = False
        if view.phase is Phase.PUBLISHED and view.elapsed_ms >= COLLECTS_AT_MS:
            return [Intent(Verb.PRESS, control=COLLECT)]
        if view.target and view.target.number != self._seen:
            self._notice(view.target, view.clock_ms)
        if self._swing and view.clock_ms >= self._swing[0]:
            (_, hole), self._swing = self._swing, None
            return [Intent(Verb.HOLE, hole=hole)]
        return []

    def _choose(self, view: MoleView) -> list[Intent]:
        self._seen, self._swing = -1, None
        if view.elapsed_ms < PICKS_SPEED_AT_MS:
            return []
        if not self._picked:
            self._picked = True
            speed = self._favourite or self._random.choice(list(Speed))
            return [Intent(Verb.PRESS, control=name) for name, its in SPEED_CONTROLS.items() if its is speed]
        if view.player.chip > view.player.wallet:
            return [Intent(Verb.CHIP_DOWN)]
        ready = view.elapsed_ms >= STARTS_AT_MS and view.player.armed and view.wants_stake
        return [Intent(Verb.PRESS, control=START)] if ready else []

    def _notice(self, creature: Sighting, clock_ms: float) -> None:
        self._seen = creature.number
        good = creature.kind in POINTS
        hits = self._random.randrange(PERCENT) < (self._skill.good if good else self._skill.bad)
        share = self._random.uniform(*REACTION) if hits else TOO_LATE
        swings_at = clock_ms - creature.age_ms + share * creature.stays_ms
        self._swing = (swings_at, creature.hole) if hits or good else None
