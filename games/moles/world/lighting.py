"""The light: a floodlit mound at night, which turns gold for the Rush or a good win, and goes out for a skull."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from cabinet.contract.wins import WinSize
from cabinet.gfx.color import BLACK, WHITE, light, mixed
from cabinet.gfx.lighting import Grade, Haze, KeyLight, Lamp, Lighting
from cabinet.gfx.motion import approach, lerp, smooth
from games.moles.rules import RUSH_MS, Kind
from games.moles.view import HUSH_MS, MoleView, Mound, Phase
from games.moles.world.lawn import Lawn
from games.moles.world.swing import CONTACT_S, HELD_UNTIL_S

NIGHT = Lighting(
    KeyLight((-8.0, 15.0, 12.0), light("#ffe6c0", 1.3), target=(0.0, 0.0, 0.2), radius=6.6, spill=0.1),
    sky=light("#7c92e6", 0.5),
    ground=light("#a88858", 0.42),
    rim_left=light("#ffb060", 1.3),
    rim_right=light("#78b4ff", 1.5),
    haze=Haze(light("#232a78"), start=30.0, density=0.006),
)
WIDE_KEY = replace(NIGHT.key, position=(-20.0, 37.5, 30.0), radius=15.0)
"""This key light is far enough away to light two mounds alike."""
LAMPLIGHT, LAMP_REACH = light("#ffa040", 2.2), 3.6
CREATURE_LIGHT = light("#ffecd0", 1.5)
"""Creatures are lit a little brighter than the turf, to stand out from it."""
GOLD_RIM = light("#ffc23a", 2.4)
GOLD_EXPOSURE = (1.14, 1.0, 0.8)
GOLD_VIGNETTE = light("#3a1400", 0.6)
NIGHT_VIGNETTE = light("#050822")
BLACKOUT = (0.055, 0.07, 0.14)
RESULTS_POWER = 0.6
"""After a skull, the lights come part of the way back for the results."""
IDLE_POWER = 0.22
SETTLED = 0.002
BLAST_EXPOSURE = (1.7, 1.2, 0.9)
GOLD_HALF_LIFE = 0.05
HUSH_EXPOSURE = (0.62, 0.62, 0.75)
"""The scene dims before the Golden Rush, but a creature that is still up stays plain to see."""
POWER_OFF_HALF_LIFE = 0.04
POWER_ON_HALF_LIFE = 0.25
BLAST_HALF_LIFE = 0.07


def night_lighting(lawn: Lawn) -> Lighting:
    lamps = tuple(Lamp(at, LAMPLIGHT, LAMP_REACH) for at in lawn.lanterns)
    return replace(NIGHT, key=WIDE_KEY if lawn.shared else NIGHT.key, lamps=lamps)


def mound_power(power: float, view: MoleView, mound: Mound, seconds: float) -> float:
    """Return how brightly a mound is lit after `seconds` more."""
    if mound.skulled and any((each.since_struck_ms or 0) < 1000 * CONTACT_S for each in mound.creatures[-1:]):
        wanted = power  # The mallet has yet to land.
    elif mound.skulled:
        wanted = RESULTS_POWER if view.phase is Phase.PUBLISHED else 0.0
    else:
        wanted = 1.0 if mound.in_play or view.phase is Phase.CHOOSE else IDLE_POWER
    return _settling(power, wanted, seconds, POWER_OFF_HALF_LIFE if wanted < power else POWER_ON_HALF_LIFE)


def _settling(value: float, wanted: float, seconds: float, half_life: float) -> float:
    """The value snaps to its target when close, so that cached results stay valid."""
    value = approach(value, wanted, seconds, half_life)
    return wanted if abs(value - wanted) < SETTLED else value


class LightState(NamedTuple):
    """This affects only moving things and the grade, so the set is never baked again during a round."""

    gold: float = 0.0
    power: float = 1.0
    blast: float = 0.0
    hush: float = 0.0

    def after(self, view: MoleView, seconds: float, *, reduced_motion: bool) -> "LightState":
        """With two mounds the fair's lights stay on, and each mound has a power of its own."""
        power = mound_power(self.power, view, view.mound, seconds) if not view.shared else 1.0
        won = any(show.size >= WinSize.GOOD and not show.ending for show in view.win_shows)
        in_this_phase = min(seconds, view.elapsed_ms / 1000)  # The Rush begins and ends within a frame.
        gold = _settling(self.gold, float(view.golden or won), in_this_phase, GOLD_HALF_LIFE)
        hush = smooth(view.clock_ms, RUSH_MS - HUSH_MS, RUSH_MS - HUSH_MS / 2) if view.hushed else 0.0
        # One player's bomb must not dazzle the other.
        blast = 0.0 if reduced_motion or view.shared else _blast(view.mound)
        return LightState(gold, power, blast, hush)

    @property
    def glare(self) -> float:
        """Glows are scaled by this to cancel the blackout, so that a skull's eyes still shine."""
        return 1 / lerp(BLACKOUT[1], 1, self.power)


def _blast(mound: Mound) -> float:
    for creature in reversed(mound.creatures):
        if creature.kind is Kind.BOMB and (since := (creature.since_struck_ms or 0.0) / 1000 - HELD_UNTIL_S) >= 0:
            return _settling(1.0, 0.0, since, BLAST_HALF_LIFE)
    return 0.0


@lru_cache(maxsize=1)
def creature_lighting(lawn: Lawn, gold: float) -> Lighting:
    left, right = (mixed(rim, GOLD_RIM, gold) for rim in (NIGHT.rim_left, NIGHT.rim_right))
    return replace(NIGHT, key=replace(night_lighting(lawn).key, color=CREATURE_LIGHT), rim_left=left, rim_right=right)


@lru_cache(maxsize=1)
def grade_for(lights: LightState) -> Grade:
    gold, power, blast, hush = lights
    exposure = mixed(mixed(mixed(WHITE, HUSH_EXPOSURE, hush), GOLD_EXPOSURE, gold), BLAST_EXPOSURE, blast)
    corners = mixed(BLACK, mixed(NIGHT_VIGNETTE, GOLD_VIGNETTE, gold), power)
    return Grade(mixed(BLACKOUT, exposure, power), vignette=0.5, vignette_color=corners)
