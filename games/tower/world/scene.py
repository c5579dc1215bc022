"""Puts the scene together: the sheet, the rig on it, and the light that the collapse factor colours."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial

from pyglm import glm

from cabinet.contract.view import Cue
from cabinet.contract.wins import WinShow, WinSize
from cabinet.gfx.color import light, mixed, scaled
from cabinet.gfx.lighting import Grade, Haze, KeyLight, Lamp, Lighting
from cabinet.gfx.motion import approach, lerp, progress, smooth, wobble
from cabinet.gfx.particles import Particles
from cabinet.gfx.scene import Draw, Prop, Scene
from cabinet.gfx.sprites import HALO, halos
from cabinet.presentation import Tick, World
from games.tower.style import AMBER, CYAN, ICE, NAVY
from games.tower.view import BREAK_MS, FIRST_IMPACT_MS, PLACE, Build, Phase, TowerView, Tumble
from games.tower.world.arm import LAMP, Arm
from games.tower.world.blocks import Blocks
from games.tower.world.camera import CameraGlide, fall_framing, framing_for, is_cut, still_framing_for
from games.tower.world.dimensions import Dimensions
from games.tower.world.effects import Effects
from games.tower.world.gantry import Gantry
from games.tower.world.lamp import WorkLamp, lamp_position
from games.tower.world.motion.rig import Rig, RigPose
from games.tower.world.motion.stack import height_after
from games.tower.world.plate import Plate
from games.tower.world.risk_style import risk_style
from games.tower.world.scenery import Blueprint
from games.tower.world.summit import emit_fireworks, searchlights

LIGHTING = Lighting(
    KeyLight((-22.0, 30.0, 14.0), light("#fff6ec", 1.2), target=(0.0, 3.5, 0.0), radius=8.0),
    sky=light("#b4c4e0", 0.36),
    ground=light("#7480a8", 0.4),
    rim_left=light(ICE, 0.5),
    rim_right=light(CYAN, 0.5),
    haze=Haze(light(NAVY)),
)
FALL_KEY_X, FALL_KEY_RADIUS = 4.5, 10.5
"""The key light turns and widens to follow the fall."""
CLAW_LAMP_REACH, CLAW_LAMP_GLARE = 4.5, 0.7
CLAW_LAMP_SHARE = 0.27
WIN_RING = light(AMBER, 5.0)

FACTOR_HALF_LIFE, FACTOR_DIGITS = 0.15, 4
RIPPLE_MS = 700
RIPPLING = (Phase.BUILD, Phase.HOLD, Phase.CASH_OUT)
SHAKES = ((2.0, 1.7), (5.0, 2.6))
"""The shakes across and down each have HUD units and hertz. A faster shake would make the lattices flicker."""
SHAKE_HALF_LIFE = 0.3
NEXT_RIG_AFTER_MS = 150
"""The next tower is planned in a quiet frame of the record, and not in the busy one that starts its build."""


class TowerWorld(World[TowerView]):
    def __init__(self, particles: Particles) -> None:
        self._particles, self._effects = particles, Effects(particles)
        self._lamp, self._plate = WorkLamp(), Plate()
        self._blocks, self._gantry, self._arm, self._dimensions = Blocks(), Gantry(), Arm(), Dimensions()
        self._seconds = self._factor = 0.0
        self._glide = CameraGlide()
        self._last_fall: RigPose | None = None
        self._rig_for = lru_cache(maxsize=2)(Rig)
        self._backdrop_for = lru_cache(maxsize=1)(partial(Blueprint().backdrop, lighting=LIGHTING))

    def props(self) -> Sequence[Prop]:
        singles = (self._arm.prop, self._blocks.prop, self._dimensions.prop, self._particles.prop, HALO)
        return (*singles, *self._lamp.props, *self._plate.props, *self._gantry.props)

    def update(self, view: TowerView, cues: Sequence[Cue], tick: Tick) -> None:
        self._rig = self._rig_for(view.promise.nonce)
        if view.phase is Phase.RECORD and view.elapsed_ms > NEXT_RIG_AFTER_MS:
            self._rig_for(view.promise.nonce + 1)
        if Build() in cues:
            self._blocks.clear_away()
        self._view, self._tick = view, tick
        self._seconds += tick.seconds
        self._factor = approach(self._factor, view.collapse_factor, tick.seconds, FACTOR_HALF_LIFE)
        self.style = risk_style(round(self._factor, FACTOR_DIGITS))
        self.pose = self._rig.pose(view, self._seconds, self.style.sway, self._last_fall)
        if view.phase is not Phase.BUILD:
            self._last_fall = self.pose if view.fallen else None
        fall = fall_framing(self._rig.fall_side(view.pulls), tick.free)
        framing = still_framing_for(view, fall) if tick.reduced_motion else framing_for(view, self.pose, fall)
        cut = tick.reduced_motion or (is_cut(fall) and Tumble(view.pulls) in cues)
        self.camera = self._glide.camera(framing, tick.layout, tick.free, tick.seconds, cut=cut)
        self.lamp_at = lamp_position(self.pose.top)
        self._effects.emit_ambient(self.lamp_at, tick.seconds)
        self._effects.update(view, cues, self._rig, self.pose, self.style)
        if (show := self._show(WinSize.HUGE)) and not tick.reduced_motion:
            emit_fireworks(self._particles, show, self.pose.top, tick.seconds)

    def scene(self) -> Scene:
        position = self.pose.head * glm.vec3(LAMP)
        lamp = Lamp(position.to_tuple(), scaled(self.style.lamp, CLAW_LAMP_SHARE), CLAW_LAMP_REACH)
        lighting = replace(LIGHTING, key=self._key_light(), lamps=(lamp,))
        return Scene(self.camera, self._backdrop_for(self._tick.layout), self._draws(lamp), lighting, self._grade())

    def _show(self, least: WinSize) -> WinShow | None:
        show = self._view.win_show
        return show if show and show.size >= least else None

    def _key_light(self) -> KeyLight:
        view, key = self._view, LIGHTING.key
        if not view.fallen:
            return key
        turned = smooth(view.elapsed_ms, 0, BREAK_MS) if view.phase is Phase.TUMBLE else 1.0
        _, y, z = key.target
        target = (self._rig.fall_side(view.pulls) * FALL_KEY_X * turned, y * (1 - turned / 2), z)
        return replace(key, target=target, radius=lerp(key.radius, FALL_KEY_RADIUS, turned))

    def _draws(self, claw_lamp: Lamp) -> list[Draw]:
        view, pose, style, lively = self._view, self.pose, self.style, not self._tick.reduced_motion
        return [
            self._arm.draw(pose.grip, pose.head, pose.joints, style.lamp),
            self._blocks.draw(self._blocks.rows(view, self._rig.stack, pose, flashing=lively), style.strain),
            *self._floor(),
            *([searchlights(self._lamp.beam, show, sweeping=lively)] if (show := self._show(WinSize.BIG)) else []),
            self._measurements(),
            *self._gantry.draws(pose.joints, pose.hoist),
            *self._lamp.draws(self.lamp_at, pose.hoist),
            halos([claw_lamp.position], CLAW_LAMP_GLARE, claw_lamp.color),
            self._particles.draw(),
        ]

    def _floor(self) -> list[Draw]:
        view, ring, ripple = self._view, self.style.ring, 1.0
        if view.phase in RIPPLING and not self._tick.reduced_motion:
            ripple = progress(view.elapsed_ms, 0, RIPPLE_MS)
        if show := self._show(WinSize.GOOD):
            ring = mixed(ring, WIN_RING, show.strength)
        return self._plate.draws(ring, ripple, float(self.pose.arrived[0]) ** 4, littered=view.fallen)

    def _measurements(self) -> Draw:
        view, height, opacity = self._view, height_after(self._view.pulls), 1.0
        if view.phase is Phase.PULL:
            height = lerp(height, height_after(view.pulls + 1), smooth(view.claw_progress, PLACE.start, PLACE.end))
        elif view.phase is Phase.BUILD:
            height, opacity = height * smooth(view.progress, -0.1), smooth(view.progress, 0.3, 0.6)
        elif view.fallen:
            opacity = 1 - smooth(view.elapsed_ms, 0, BREAK_MS / 2) if view.phase is Phase.TUMBLE else 0
        return self._dimensions.draw(height, opacity, self.pose.grip.at)

    def _grade(self) -> Grade:
        view, style = self._view, self.style
        since_impact_s = (view.elapsed_ms - FIRST_IMPACT_MS) / 1000 if view.phase is Phase.TUMBLE else 0.0
        across, down = (far * wobble(since_impact_s, hertz, SHAKE_HALF_LIFE) for far, hertz in SHAKES)
        return Grade(vignette=style.vignette, vignette_color=style.vignette_color, shake=(across, down))
