"""The 3D scene: a die that is tossed above a felt tray."""

from collections.abc import Sequence

from pyglm import glm

from cabinet.contract.intents import Point
from cabinet.contract.view import Cue
from cabinet.gfx.camera import Shot, frame, volume
from cabinet.gfx.color import light
from cabinet.gfx.lighting import Grade, KeyLight, Lighting
from cabinet.gfx.motion import approach, arch, wobble
from cabinet.gfx.particles import Effect, Particles
from cabinet.gfx.scene import Draw, Prop, Scene, Set
from cabinet.gfx.space import place
from cabinet.gfx.sprites import GROUND_DISC, Sprite, halos
from cabinet.presentation import Tick, World
from cabinet.ui.win_style import WIN_ANCHOR
from fairground_dice import models
from fairground_dice.view import ROLL_MS, DiceView, Landed, Phase

SHOT = Shot(volume((-1.9, 0, -1.2), (1.9, 1.9, 1.9)), pitch=42)
LIGHTING = Lighting(
    key=KeyLight((-3, 9, 4), light("#fff0d8", 1.3), radius=4.5, spill=0.1),
    sky=light("#607080"),
    ground=light("#204030"),
    rim_left=light("#80b0ff", 0.5),
    rim_right=light("#ffc080", 0.5),
)
STARS = Effect(
    count=50, color=light("#ffd060", 2), sprite=Sprite.STAR, speed=(3, 5), spread=55, gravity=7, life=(0.8, 1.3), spin=6
)
TOSS_HEIGHT, BOUNCE_HEIGHT = 1.3, 0.3
SPIN_AXIS, SPIN_RADIANS_A_SECOND = glm.normalize(glm.vec3(1, 0.4, 0.6)), 13
SETTLING_HALF_LIFE = 0.04
AT_REST = place(yaw=28)
ABOVE_THE_DIE = (0, 2.1, 0)
SHADOW = (0, 0, 0, 0.75)


class DiceWorld(World[DiceView]):
    def __init__(self, particles: Particles) -> None:
        self._particles = particles
        self._die = Prop(models.die())
        glows = halos(models.bulb_positions(), 0.3, light("#ffb050", 0.4))
        self._set = Set([Prop(models.tray()).at(), glows], LIGHTING)
        self._turn = glm.quat_cast(AT_REST)
        self._face = 5
        self._lift = 0.0

    def props(self) -> list[Prop]:
        return [self._die, GROUND_DISC]

    def update(self, view: DiceView, cues: Sequence[Cue], tick: Tick) -> None:
        self._camera = frame(SHOT, tick.layout, tick.free)
        self._face = view.face or self._face
        if view.phase is Phase.ROLL:
            self._lift = TOSS_HEIGHT * arch(view.elapsed_ms / ROLL_MS)
            if not tick.reduced_motion:
                self._turn = glm.rotate(self._turn, SPIN_RADIANS_A_SECOND * tick.seconds, SPIN_AXIS)
        else:
            bounce = wobble(view.elapsed_ms / 1000, hertz=2.5, half_life=0.1) if view.face else 0
            self._lift = BOUNCE_HEIGHT * abs(bounce)
            resting = glm.quat_cast(glm.mat4(AT_REST * models.FACE_UP[self._face]))
            self._turn = glm.slerp(self._turn, resting, approach(0, 1, tick.seconds, SETTLING_HALF_LIFE))
        if Landed(won=True) in cues:
            self._particles.emit(STARS, (0, 1, 0))

    def anchors(self) -> dict[str, Point]:
        return {WIN_ANCHOR: self._camera.project(ABOVE_THE_DIE)}

    def scene(self) -> Scene:
        die = self._die.at(glm.mat4(place((0, 0.5 + self._lift, 0)) * glm.mat4_cast(self._turn)))
        shadow = GROUND_DISC.at(place((0, 0.01, 0), scale=1.4 + self._lift / 2), SHADOW)
        return Scene(self._camera, self._set, [die, shadow, self._particles.draw()], LIGHTING, Grade())


class DiceEmblem:
    """A die that spins on one corner, in the game's booth on the menu."""

    def __init__(self) -> None:
        self._die = Prop(models.die())

    def draws(self, stand: glm.mat4, seconds: float) -> list[Draw]:
        return [self._die.at(glm.mat4(stand * place((0, 1, 0), yaw=40 * seconds, pitch=35, roll=45, scale=1.1)))]
