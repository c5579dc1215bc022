"""The light: a floodlit mound at night, which turns gold for the Rush and goes out for a skull."""

from dataclasses import dataclass, replace

from cabinet.gfx.color import BLACK, WHITE, light, mixed
from cabinet.gfx.lighting import Grade, Haze, KeyLight, Lamp, Lighting
from cabinet.gfx.motion import approach, lerp
from games.moles.view import MoleView, Phase
from games.moles.world.terrain import LANTERNS

NIGHT = Lighting(
    KeyLight((-8.0, 15.0, 12.0), light("#ffe6c0", 1.3), target=(0.0, 0.0, 0.2), radius=6.6, spill=0.1),
    sky=light("#7c92e6", 0.5),
    ground=light("#a88858", 0.42),
    rim_left=light("#ffb060", 1.3),
    rim_right=light("#78b4ff", 1.5),
    haze=Haze(light("#232a78"), start=30.0, density=0.006),
)
LAMPLIT_NIGHT = replace(
    NIGHT,
    lamps=(*(Lamp(at, light("#ffa040", 2.2), 3.6) for at in LANTERNS),),
)
STAR_KEY = replace(NIGHT.key, color=light("#ffecd0", 1.5))
"""Creatures are lit a little brighter than the turf, to stand out from it."""
GOLD_RIM = light("#ffc23a", 2.4)
GOLD_EXPOSURE = (1.14, 1.0, 0.8)
GOLD_VIGNETTE = light("#3a1400", 0.6)
NIGHT_VIGNETTE = light("#050822")
BLACKOUT = (0.055, 0.07, 0.14)
RESULTS_POWER = 0.6
"""After a skull, the lights come part of the way back for the results."""
BLAST_EXPOSURE = (1.7, 1.2, 0.9)
GOLD_HALF_LIFE = 0.12
POWER_OFF_HALF_LIFE = 0.04
POWER_ON_HALF_LIFE = 0.25
BLAST_HALF_LIFE = 0.07


@dataclass(slots=True)
class Mood:
    """It changes only moving things and the grade, so the set is never baked again during a round."""

    gold: float = 0.0
    power: float = 1.0
    blast: float = 0.0

    def follow(self, view: MoleView, seconds: float) -> None:
        power = (RESULTS_POWER if view.phase is Phase.PUBLISHED else 0.0) if view.skulled else 1.0
        half_life = POWER_OFF_HALF_LIFE if power < self.power else POWER_ON_HALF_LIFE
        self.power = approach(self.power, power, seconds, half_life)
        self.gold = approach(self.gold, float(view.golden), seconds, GOLD_HALF_LIFE)
        self.blast = approach(self.blast, 0.0, seconds, BLAST_HALF_LIFE)

    @property
    def glare(self) -> float:
        """Makes up for the exposure, so that a skull's eyes burn on in the dark."""
        return 1 / lerp(BLACKOUT[1], 1, self.power)

    def lighting(self) -> Lighting:
        left, right = (mixed(rim, GOLD_RIM, self.gold) for rim in (NIGHT.rim_left, NIGHT.rim_right))
        return replace(NIGHT, key=STAR_KEY, rim_left=left, rim_right=right)

    def grade(self) -> Grade:
        exposure = mixed(mixed(WHITE, GOLD_EXPOSURE, self.gold), BLAST_EXPOSURE, self.blast)
        corners = mixed(BLACK, mixed(NIGHT_VIGNETTE, GOLD_VIGNETTE, self.gold), self.power)
        return Grade(mixed(BLACKOUT, exposure, self.power), vignette=0.5, vignette_color=corners)
