"""Puts the scene together: the sheet, the rig on it, and the light that the collapse factor colours."""

from collections.abc import Sequence

from pyglm import glm

from cabinet.contract.view import Cue
from cabinet.gfx.camera import Camera
from cabinet.gfx.color import light, mixed, scaled
from cabinet.gfx.lighting import Grade, Haze, KeyLight, Lamp, Lighting
from cabinet.gfx.motion import approach, arch, progress, wobble
from cabinet.gfx.particles import Particles
from cabinet.gfx.scene import Draw, Prop, Scene, Set
from cabinet.gfx.sprites import HALO, halos
from cabinet.presentation import Tick, World
from games.tower.style import CYAN, ICE, NAVY
from games.tower.view import FIRST_IMPACT_MS, LAST_IMPACT_MS, Build, CashOut, Phase, TowerView
from games.tower.world.arm import LAMP, Arm
from games.tower.world.blocks import Blocks
from games.tower.world.dimensions import Dimensions
from games.tower.world.dust import Dust
from games.tower.world.gantry import Gantry
from games.tower.world.lamp import WorkLamp
from games.tower.world.mood import mood_for
from games.tower.world.motion.heap import PLATE_RADIUS, heap
from games.tower.world.motion.poses import smooth
from games.tower.world.motion.rig import Rig
from games.tower.world.plate import Plate
from games.tower.world.sheet import Sheet
from games.tower.world.shot import camera_for, scale_for

KEY = KeyLight((-11.0, 19.0, 9.0), light("#e6f8ff", 1.5), target=(0.0, 3.5, 0.0), radius=8.0)
SKY, GROUND = light("#5f9fe0", 0.5), light("#1c4f9c", 0.6)
RIM_LEFT, RIM_RIGHT = light(ICE, 0.9), light(CYAN, 1.6)
SET_LIGHTING = Lighting(KEY, SKY, GROUND, RIM_LEFT, RIM_RIGHT, haze=Haze(light(NAVY)))
CLAW_LAMP_REACH = 4.5
CASH_RING = light(CYAN, 7.0)

FACTOR_HALF_LIFE = 0.15
RIPPLE_MS = 700
SHAKE = 5.0


class TowerWorld(World[TowerView]):
    def __init__(self, particles: Particles) -> None:
        self._particles, self._dust = particles, Dust(particles)
        self._sheet, self._plate, self._blocks = Sheet(), Plate(), Blocks()
        self._gantry, self._arm, self._lamp, self._dimensions = Gantry(), Arm(), WorkLamp(), Dimensions()
        heap(-1)
        self._seed, self._rig = 0, Rig(0)
        self._seconds = self._factor = 0.0
        self._set: tuple[Camera, Set] | None = None

    def props(self) -> Sequence[Prop]:
        singles = (self._blocks.prop, self._arm.prop, self._dimensions.prop, HALO)
        return (*singles, *self._plate.props, *self._gantry.props, *self._lamp.props)

    def update(self, view: TowerView, cues: Sequence[Cue], tick: Tick) -> None:
        if view.promise.nonce != self._seed:
            self._seed, self._rig = view.promise.nonce, Rig(view.promise.nonce)
        self._view, self._tick = view, tick
        self._seconds += tick.seconds
        self._factor = approach(self._factor, view.collapse_factor, tick.seconds, FACTOR_HALF_LIFE)
        self.mood = mood_for(self._factor)
        self.posture = self._rig.posture(view, self._seconds, self.mood.sway)
        self.camera = camera_for(tick.layout, tick.free)
        self.scale = scale_for(self.camera, tick.free, self.posture.top)
        self._dust.update(view, self._rig, self.posture, self.mood, self.scale, tick.seconds)
        for cue in cues:
            if isinstance(cue, CashOut) and cue.paid > cue.stake:
                self._dust.cash_out(PLATE_RADIUS * self.scale)
            elif isinstance(cue, Build):
                self._factor = view.collapse_factor if tick.reduced_motion else self._factor

    def scene(self) -> Scene:
        if self._set is None or self._set[0] is not self.camera:
            self._set = self.camera, Set(self._sheet.draws(self.camera, self._tick.free), SET_LIGHTING)
        claw_lamp = glm.vec3(glm.vec4(self.posture.head * glm.vec4(*LAMP, 1))) * self.scale
        lamp = Lamp(claw_lamp.to_tuple(), scaled(self.mood.lamp, 0.4), CLAW_LAMP_REACH * self.scale)
        lighting = Lighting(KEY, SKY, GROUND, RIM_LEFT, RIM_RIGHT, (lamp,))
        return Scene(self.camera, self._set[1], self._draws(claw_lamp), lighting, self._grade())

    def _draws(self, claw_lamp: glm.vec3) -> list[Draw]:
        view, posture, mood, scale = self._view, self.posture, self.mood, self.scale
        bridge_height = posture.joints.trolley.y
        ripples = view.phase in (Phase.HOLD, Phase.CASH_OUT, Phase.BUILD)
        cashing = arch(view.progress**0.5) if view.phase is Phase.CASH_OUT else 0.0
        strain = scaled(mood.ring, 0.05 + 0.25 * mood.heat)
        glows = [(claw_lamp * 1.0).to_tuple(), (WorkLamp.mouth(bridge_height) * scale).to_tuple()]
        return [
            self._arm.draw(posture.grip, posture.head, posture.joints, scale, mood.lamp),
            self._blocks.draw(self._blocks.rows(view, self._rig.stack, posture), scale, strain),
            *self._plate.draws(
                scale, mixed(mood.ring, CASH_RING, cashing), progress(view.elapsed_ms, 0, RIPPLE_MS) if ripples else 1
            ),
            self._measurements(),
            *self._lamp.draws(bridge_height, scale, 0.3 + 0.6 * mood.heat),
            *self._gantry.draws(posture.joints, scale),
            halos(glows, (0.7 * scale, 1.5 * scale), [scaled(mood.lamp, 0.4), light(ICE, 1.2)]),
            self._particles.draw(),
        ]

    def _measurements(self) -> Draw:
        view, height, opacity = self._view, self.posture.top, 1.0
        if view.phase is Phase.BUILD:
            height, opacity = height * smooth(view.progress, -0.1), smooth(view.progress, 0.2, 0.6)
        elif view.fallen:
            opacity = 1 - smooth(view.elapsed_ms, 0, FIRST_IMPACT_MS) if view.phase is Phase.TUMBLE else 0
        unit = 1 / (self.camera.project((1.0, 0.0, 0.0))[0] - self.camera.project((0.0, 0.0, 0.0))[0])
        return self._dimensions.draw(height, self.scale, unit, opacity)

    def _grade(self) -> Grade:
        view, shake = self._view, (0.0, 0.0)
        if view.phase is Phase.TUMBLE:
            rumble, seconds = (
                SHAKE * arch(progress(view.elapsed_ms, FIRST_IMPACT_MS, LAST_IMPACT_MS)),
                view.elapsed_ms / 1000,
            )
            shake = (0.6 * rumble * wobble(seconds, 7, 2), rumble * wobble(seconds, 9.5, 2))
        return Grade(vignette=self.mood.vignette, vignette_color=self.mood.vignette_color, shake=shake)
