"""Puts the scene together: the sheet, the rig on it, and the light that the collapse factor colours."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from pyglm import glm

from cabinet.contract.view import Cue
from cabinet.gfx.camera import Camera
from cabinet.gfx.color import light, mixed, scaled
from cabinet.gfx.layout import Rect
from cabinet.gfx.lighting import Grade, Haze, KeyLight, Lamp, Lighting
from cabinet.gfx.motion import approach, arch, lerp, progress, smooth, wobble
from cabinet.gfx.particles import Particles
from cabinet.gfx.scene import Draw, Prop, Scene, Set
from cabinet.gfx.sprites import HALO, halos
from cabinet.presentation import Tick, World
from games.tower.style import CYAN, ICE, NAVY
from games.tower.view import FIRST_IMPACT_MS, LAST_IMPACT_MS, PLACE, Build, Phase, TowerView
from games.tower.world.arm import LAMP, Arm
from games.tower.world.blocks import Blocks
from games.tower.world.camera import camera_for, hud_unit_length, scale_for
from games.tower.world.dimensions import Dimensions
from games.tower.world.effects import Effects
from games.tower.world.gantry import Gantry
from games.tower.world.lamp import WorkLamp, lamp_position
from games.tower.world.motion.heap import heap
from games.tower.world.motion.rig import Rig
from games.tower.world.motion.stack import height_after
from games.tower.world.plate import Plate
from games.tower.world.risk_style import risk_style
from games.tower.world.scenery import Blueprint

LIGHTING = Lighting(
    KeyLight((-14.0, 18.0, 7.0), light("#fff6ec", 1.2), target=(0.0, 3.5, 0.0), radius=7.5),
    sky=light("#b4c4e0", 0.36),
    ground=light("#7480a8", 0.4),
    rim_left=light(ICE, 0.5),
    rim_right=light(CYAN, 0.5),
    haze=Haze(light(NAVY)),
)
CLAW_LAMP_REACH, CLAW_LAMP_GLARE = 4.5, 0.7
CLAW_LAMP_SHARE = 0.27
CASH_RING = light(CYAN, 6.0)

FACTOR_HALF_LIFE, FACTOR_DIGITS = 0.15, 4
RIPPLE_MS = 700
RIPPLING = (Phase.BUILD, Phase.HOLD, Phase.CASH_OUT)
SHAKES = ((2.0, 1.7), (5.0, 2.6))
"""The shakes across and down each have HUD units and hertz. A faster shake would make the lattices flicker."""
SHAKE_HALF_LIFE = 2.0
NEXT_RIG_AFTER_MS = 150
"""The next tower is planned in a quiet frame of the record, and not in the busy one that starts its build."""


@lru_cache(maxsize=2)
def _rig_for(seed: int) -> Rig:
    return Rig(seed)


class TowerWorld(World[TowerView]):
    def __init__(self, particles: Particles) -> None:
        self._particles, self._effects = particles, Effects(particles)
        self._blueprint, self._lamp, self._plate = Blueprint(), WorkLamp(), Plate()
        self._blocks, self._gantry, self._arm, self._dimensions = Blocks(), Gantry(), Arm(), Dimensions()
        heap(-1)  # This fills the cache, so that no fall waits for it.
        self._seconds = self._factor = 0.0
        self._set_for = lru_cache(maxsize=1)(self._make_set)

    def props(self) -> Sequence[Prop]:
        singles = (self._arm.prop, self._dimensions.prop, self._particles.prop, HALO)
        return (*singles, *self._blocks.props, *self._plate.props, *self._gantry.props)

    def update(self, view: TowerView, cues: Sequence[Cue], tick: Tick) -> None:
        self._rig = _rig_for(view.promise.nonce)
        if view.phase is Phase.RECORD and view.elapsed_ms > NEXT_RIG_AFTER_MS:
            _rig_for(view.promise.nonce + 1)
        if Build() in cues:
            self._blocks.clear_away()
        self._view, self._tick = view, tick
        self._seconds += tick.seconds
        self._factor = approach(self._factor, view.collapse_factor, tick.seconds, FACTOR_HALF_LIFE)
        self.style = risk_style(round(self._factor, FACTOR_DIGITS))
        self.pose = self._rig.pose(view, self._seconds, self.style.sway)
        self.camera = camera_for(tick.layout, tick.free)
        self.scale = scale_for(self.camera, tick.free, self._framed_height())
        self._effects.emit_ambient(lamp_position(self.camera, tick.free), tick.seconds)
        self._effects.update(view, cues, self._rig, self.pose, self.style, self.scale)

    def scene(self) -> Scene:
        camera, free = self.camera, self._tick.free
        place = glm.vec3(glm.translate(self.pose.head, LAMP)[3]) * self.scale
        lamp = Lamp(place.to_tuple(), scaled(self.style.lamp, CLAW_LAMP_SHARE), CLAW_LAMP_REACH * self.scale)
        lighting = replace(LIGHTING, lamps=(lamp,))
        return Scene(camera, self._set_for(camera, free), self._draws(lamp), lighting, self._grade())

    def _make_set(self, camera: Camera, free: Rect) -> Set:
        return Set([*self._blueprint.draws(camera, free), *self._lamp.draws(lamp_position(camera, free))], LIGHTING)

    def _framed_height(self) -> float:
        """With reduced motion the view never glides: it cuts to the height that the current pull will reach."""
        view = self._view
        if not self._tick.reduced_motion:
            return self.pose.top
        return height_after(0 if view.phase is Phase.RECORD else view.current_pull)

    def _draws(self, claw_lamp: Lamp) -> list[Draw]:
        view, pose, style, scale = self._view, self.pose, self.style, self.scale
        blocks = self._blocks.rows(view, self._rig.stack, pose, flashing=not self._tick.reduced_motion)
        return [
            self._arm.draw(pose.grip, pose.head, pose.joints, scale, style.lamp),
            self._blocks.draw(blocks, scale, style.strain, falling=view.phase is Phase.TUMBLE),
            *self._floor(),
            self._measurements(),
            *self._gantry.draws(pose.joints, scale),
            halos([claw_lamp.position], CLAW_LAMP_GLARE * scale, claw_lamp.color),
            self._particles.draw(),
        ]

    def _floor(self) -> list[Draw]:
        view, ring, ripple = self._view, self.style.ring, 1.0
        if view.phase in RIPPLING and not self._tick.reduced_motion:
            ripple = progress(view.elapsed_ms, 0, RIPPLE_MS)
            ring = mixed(ring, CASH_RING, arch(view.progress**0.5)) if view.phase is Phase.CASH_OUT else ring
        return self._plate.draws(self.scale, ring, ripple, float(self.pose.drawn[0]) ** 4)

    def _measurements(self) -> Draw:
        view, height, opacity = self._view, height_after(self._view.pulls), 1.0
        if view.phase is Phase.PULL:
            height = lerp(height, height_after(view.pulls + 1), smooth(view.progress, *PLACE))
        elif view.phase is Phase.BUILD:
            height, opacity = height * smooth(view.progress, -0.1), smooth(view.progress, 0.3, 0.6)
        elif view.fallen:
            opacity = 1 - smooth(view.elapsed_ms, 0, FIRST_IMPACT_MS) if view.phase is Phase.TUMBLE else 0
        return self._dimensions.draw(height, self.scale, hud_unit_length(self.camera), opacity, self.pose.grip.at)

    def _grade(self) -> Grade:
        view, style = self._view, self.style
        rumble = arch(progress(view.elapsed_ms, FIRST_IMPACT_MS, LAST_IMPACT_MS)) if view.phase is Phase.TUMBLE else 0
        across, down = (rumble * far * wobble(view.elapsed_ms / 1000, hertz, SHAKE_HALF_LIFE) for far, hertz in SHAKES)
        return Grade(vignette=style.vignette, vignette_color=style.vignette_color, shake=(across, down))
