"""Everything that moves on one mound: its creatures, its mallet and their particles."""

import math

from msgspec.structs import replace
from pyglm import glm

from cabinet.contract.intents import InputMode, Point
from cabinet.gfx.camera import Camera
from cabinet.gfx.motion import clamp
from cabinet.gfx.scene import Draw
from cabinet.gfx.space import place
from cabinet.gfx.sprites import GROUND_DISC
from cabinet.presentation import Tick
from games.moles.rules import Kind
from games.moles.view import MoleView, Mound, Phase
from games.moles.view.cues import Escaped, Missed, OnMound, Rose, Struck
from games.moles.world.creatures.hazards import FUSE_TIP
from games.moles.world.creatures.model import Bone
from games.moles.world.creatures.placement import Figure, figure_of, figures
from games.moles.world.creatures.poses import LEAN_DEGREES, Pose
from games.moles.world.creatures.renderer import renderers
from games.moles.world.effects import FUSE_SPARK, TWINKLE, Effects
from games.moles.world.lawn import Lawn
from games.moles.world.lighting import mound_power
from games.moles.world.mallet import Mallet, wind_up
from games.moles.world.seat_lights import seat_light_draws
from games.moles.world.swing import CONTACT_S, FLATTENED, HELD_UNTIL_S, Blow
from games.moles.world.terrain import BARE_GROUND_FROM, SPACING, cell_of, spot_under

SPINE = glm.vec3(0, math.cos(math.radians(LEAN_DEGREES)), -math.sin(math.radians(LEAN_DEGREES)))
FACING = glm.vec3(0, -SPINE.z, SPINE.y)
HEAD_HEIGHTS = {Kind.MOLE: 1.9, Kind.GOLDEN: 1.9, Kind.BOMB: 1.55, Kind.SKULL: 1.9}
"""A swing by key meets a creature this far up its spine."""
CLEARANCE = 1.1 * SPINE
BODY = (glm.vec2(-0.85, 0.3), glm.vec2(0.85, 2.5))
"""A swing by pointer meets a creature at the pointer, or at the nearest point between these corners."""
KICK_DEGREES = 55.0
TRAILS = {Kind.BOMB: (FUSE_SPARK, Bone.LOOSE, FUSE_TIP, 70), Kind.GOLDEN: (TWINKLE, Bone.HEAD, (0, 1.4, -0.2), 12)}
"""Each trail has an effect, a bone, a point on that bone, and a rate per second."""
ABOVE_THE_HEAD = glm.vec3(0, 1.8, 0.2)
SHADE = (0.0, 0.0, 0.0, 0.7)
SHADE_PLACE = glm.vec3(0.35, 0.27, -0.3)
SHADE_RADIUS = 1.25
STARS_GONE_HEIGHT = -1.3
MALLET_MIN_POWER = 0.1
"""The mallet is hidden when the light falls below this, so that only the skull shows."""
MALLET_RANGE = glm.vec3(BARE_GROUND_FROM, 0, BARE_GROUND_FROM + SPACING)
"""A mallet follows the pointer this far to the left of its mound and behind it, where heads reach."""


class MoundScene:
    _view: MoleView
    _camera: Camera

    def __init__(self, lawn: Lawn, number: int, effects: Effects) -> None:
        self.mallet = Mallet(glm.vec3(lawn.centres[number]))
        self._lawn, self._number, self._effects = lawn, number, effects
        self._centre, self._holes = glm.vec3(lawn.centres[number]), lawn.holes[number]
        self._shades = [GROUND_DISC.at(place(SHADE_PLACE + at, scale=SHADE_RADIUS), SHADE) for at in self._holes]
        self._figures: list[Figure] = []
        self._power = 1.0
        self._reduced_motion = False
        self._falling: list[tuple[float, Missed | Struck, glm.vec3]] = []
        """The swings that have yet to land, each with the time that it still needs and its point of contact."""

    @property
    def state(self) -> Mound:
        return self._view.mounds[self._number]

    @property
    def shows_keys(self) -> bool:
        """Return whether the key marks show. A lone mound's marks stay, and go dark with the whole picture."""
        return self._view.mode is InputMode.HOLES and (self.state.in_play or not self._lawn.shared)

    def update(self, view: MoleView, camera: Camera, tick: Tick) -> None:
        self._view, self._camera, self._reduced_motion = view, camera, tick.reduced_motion
        self._figures = figures(view, self._number, self._holes)
        self._power = mound_power(self._power, view, self.state, tick.seconds)
        aim, creatures = self.state.aim, self.state.creatures
        beneath = [creature for creature in creatures if aim.at is None and creature.hole == aim.hole]
        self.mallet.update(self._aimed_spot(), wind_up(creatures), CLEARANCE * wind_up(beneath), tick.seconds)
        falling, self._falling = self._falling, []
        for left, cue, contact in falling:
            self._land(left - tick.seconds, cue, contact)
        for figure in self._figures:
            self._trail(figure, tick.seconds)

    def handle_cue(self, cue: OnMound, seconds_ago: float) -> None:
        match cue:
            case Rose(hole=hole):
                self._effects.rise(self._holes[hole])
            case Escaped(hole=hole):
                self._effects.escape(self._holes[hole])
            case Missed() | Struck():
                blow = self._blow_on(cue) if isinstance(cue, Struck) else Blow(self.mallet.spot, self.mallet.spot)
                self.mallet.swing(blow, seconds_ago, stands_back=isinstance(cue, Struck) and self.state.aim.at is None)
                self._land((HELD_UNTIL_S if blow.kick else CONTACT_S) - seconds_ago, cue, blow.contact)

    def pick(self, at: Point) -> int | None:
        spot, target = spot_under(self._camera, at), self.state.target
        figure = figure_of(target, self._holes) if target else None
        if figure and renderers()[figure.kind].covers(figure.bones, figure.stance, self._camera.eye, spot):
            return figure.hole
        return cell_of(spot - self._centre)

    def seat_lights(self, chase: float) -> list[Draw]:
        if not self._lawn.shared:
            return []
        waiting = self.state.seat is not None and self._view.phase is Phase.CHOOSE
        lit = self._power if self.state.in_play or waiting else 0.0
        return seat_light_draws(self._lawn, self._number, self.state.seat, power=self._power, lit=lit, chase=chase)

    def creatures(self, seconds: float, glare: float) -> list[Draw]:
        return [draw for figure in self._figures for draw in self._creature(figure, seconds, glare)]

    def mallet_draws(self, seconds: float) -> list[Draw]:
        held = self._power > MALLET_MIN_POWER if self.state.skulled else self.state.in_play
        if self._view.mode is not InputMode.HOLES or not held:
            return []
        return self.mallet.draws(self._camera, seconds, self.state.seat if self._lawn.shared else None)

    def _aimed_spot(self) -> glm.vec3:
        aim = self.state.aim
        if aim.at is None:
            return self._holes[aim.hole]
        spot = spot_under(self._camera, aim.at)
        if not self._lawn.shared:
            return spot
        return glm.clamp(spot, self._centre - MALLET_RANGE, self._centre + BARE_GROUND_FROM)

    def _blow_on(self, cue: Struck) -> Blow:
        """The mallet stays on the part of the body that it met, as the body is driven down."""
        feet, on_body = self._holes[cue.hole], glm.vec2(0, HEAD_HEIGHTS[cue.kind])
        if self.state.aim.at is not None:
            eye, ray = self._camera.eye, self._camera.ray(self.state.aim.at)
            met = eye + ray * (glm.dot(feet - eye, FACING) / glm.dot(ray, FACING)) - feet
            on_body = glm.clamp(glm.vec2(met.x, glm.dot(met, SPINE)), *BODY)
        foot, up = feet + glm.vec3(on_body.x, 0, 0), SPINE * on_body.y
        if cue.good:
            return Blow(foot + up, foot + up * FLATTENED)
        return Blow(foot + up, foot + up, kick=KICK_DEGREES)

    def _land(self, seconds_left: float, cue: Missed | Struck, contact: glm.vec3) -> None:
        if seconds_left > 0:
            self._falling.append((seconds_left, cue, contact))
        elif isinstance(cue, Missed):
            self._effects.miss(contact, on_grass=cue.hole is None)
        else:
            self._effects.strike(self._holes[cue.hole], contact, cue.kind, blackout=not self._lawn.shared)
            if cue.after.streak_level:
                self._effects.streak(contact, cue.after.streak_level)

    def _trail(self, figure: Figure, seconds: float) -> None:
        if figure.kind in TRAILS and figure.pose.lively:
            effect, bone, at, rate = TRAILS[figure.kind]
            source = figure.stance * figure.bones[bone] * glm.vec3(at)
            self._effects.particles.stream(effect, source, rate, seconds)

    def _as_shown(self, figure: Figure) -> Pose:
        """During a round, the creatures look at the mallet."""
        pose = replace(figure.pose, flash=0.0) if self._reduced_motion else figure.pose
        if self._lawn.shared and pose.light > 1:
            pose = replace(pose, light=1.0)  # There is no blackout to outshine.
        if self._view.mode is not InputMode.HOLES:
            return pose
        toward = glm.clamp((self.mallet.spot - self._holes[figure.hole]) / SPACING, -1, 1)
        return replace(pose, gaze=(toward.x, -0.7 * toward.z))

    def _creature(self, figure: Figure, seconds: float, glare: float) -> list[Draw]:
        renderer, pose, stance = renderers()[figure.kind], figure.pose, figure.stance
        draws = [self._shades[figure.hole]] if pose.lively else []
        draws += renderer.draws(self._as_shown(figure), figure.bones, stance)
        draws += renderer.glow(figure.bones, stance, glare) if pose.lively else []
        if pose.dazed and not pose.flash:
            size = clamp(pose.height - STARS_GONE_HEIGHT)
            draws.append(self._effects.dazed_stars(stance * ABOVE_THE_HEAD, seconds, size))
        return draws
