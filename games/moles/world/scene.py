"""The Whack-A-Mole world, which assembles the lawn, the fair and the mounds from the view."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache

from pyglm import glm

from cabinet.contract.intents import FIRST_SEAT, InputMode, Point
from cabinet.contract.seat import SEATS
from cabinet.contract.view import Cue, WinBegan
from cabinet.contract.wins import WinSize
from cabinet.gfx.camera import Camera, frame
from cabinet.gfx.particles import Particles
from cabinet.gfx.scene import Draw, Prop, Scene, Set
from cabinet.gfx.sprites import GROUND_DISC, HALO
from cabinet.presentation import Tick, World
from cabinet.ui.win_style import win_anchor
from games.moles.rules import RUSH_MS
from games.moles.style import Arrangement, arrangement_for
from games.moles.view import MoleView, Phase, hole_anchor, lip_anchor
from games.moles.view.cues import OnMound
from games.moles.world.backdrop import Backdrop
from games.moles.world.background import Background
from games.moles.world.creatures.renderer import renderers
from games.moles.world.effects import Effects
from games.moles.world.key_marks import KeyMarks
from games.moles.world.lawn import LAWNS, Lawn
from games.moles.world.lighting import LightState, creature_lighting, grade_for, night_lighting
from games.moles.world.mallet import SHADOW, TRAIL, mallet_prop
from games.moles.world.mound import MoundScene
from games.moles.world.rush_sign import RushSign
from games.moles.world.scenery import foreground_draws, in_view
from games.moles.world.seat_badges import seat_badge
from games.moles.world.seat_lights import DIMMER
from games.moles.world.terrain import LIP_RADIUS

BULB_CHASE = 0.5
FAINTEST_GOLD = 0.01
FIREWORKS = ((0.0, -0.8, 0.35), (0.0, 0.8, 0.35), (1.0, -0.85, 0.1), (2.0, 0.85, 0.15), (3.0, -0.8, 0.3))
"""Each row is the seconds into the Golden Rush, and then x and y as shares of the sky above the mound's crest."""
FIREWORK_DISTANCE = 6.0
FOUNTAIN_S = 0.6
"""The fountains only open the Rush, because their flicker beside a struck mole would break the flash limit."""
WIN_HOLE, SHARED_WIN_HOLE = 7, 1
"""A win's number starts from a hole in which no mole is cheering."""
TO_THE_LIP = glm.vec3(0, 0, LIP_RADIUS)


@lru_cache(maxsize=1)
def _anchors(camera: Camera, lawn: Lawn, seats: tuple[int | None, ...]) -> dict[str, Point]:
    holes = [(mound, hole, at) for mound, its in enumerate(lawn.holes) for hole, at in enumerate(its)]
    places = {hole_anchor(mound, hole): at for mound, hole, at in holes}
    places |= {lip_anchor(mound, hole): at + TO_THE_LIP for mound, hole, at in holes}
    empty = SHARED_WIN_HOLE if lawn.shared else WIN_HOLE
    places |= {win_anchor(seat): lawn.holes[mound][empty] for mound, seat in enumerate(seats) if seat}
    return {name: camera.project(at) for name, at in places.items()}


class MoleWorld(World[MoleView]):
    camera: Camera
    _baked: tuple[Backdrop, Set] | None

    def __init__(self, particles: Particles) -> None:
        self.particles = particles
        self.key_marks = KeyMarks()
        self._background = Background()
        self.rush_sign = RushSign()
        self._effects = Effects(particles)
        self._lights = LightState()
        self._props = [
            *(prop for renderer in renderers().values() for prop in renderer.props),
            *(prop for seat in (None, *SEATS) for prop in (mallet_prop(seat), seat_badge(seat))),
            *(*self._background.props, self.key_marks.prop, self._effects.star),
            *(particles.prop, SHADOW, TRAIL, DIMMER, HALO, GROUND_DISC),
        ]
        self._labels: tuple[tuple[str, ...], ...] = ()
        self._seconds = 0.0
        self._rush_seconds = 0.0
        self._gold_is_for_win = False
        """The light is golden both for a win and for the Golden Rush, but only the Rush shows its sign."""
        self._reduced_motion = False
        self._foreground_of = lru_cache(maxsize=2)(foreground_draws)
        self._use_lawn(LAWNS[Arrangement.ALONE])

    def props(self) -> Sequence[Prop]:
        return [*self._props, *self.rush_sign.props]

    def update(self, view: MoleView, cues: Sequence[Cue], tick: Tick) -> None:
        self.rush_sign.update()
        self._reduced_motion = tick.reduced_motion
        self._seconds += tick.seconds
        for shared in (False, True):  # Both lawns are planted during loading, so that a join has less to do.
            self._foreground_of(LAWNS[arrangement_for(tick.layout, shared=shared)])
        if (lawn := LAWNS[arrangement_for(tick.layout, shared=view.shared)]) is not self._lawn:
            self._use_lawn(lawn)
        self.camera = frame(lawn.shot, tick.layout, tick.free)
        for mound in self.mounds:
            mound.update(view, self.camera, tick)
        for cue in cues:
            if isinstance(cue, OnMound) and cue.mound < len(self.mounds):
                self.mounds[cue.mound].handle_cue(cue, tick.seconds)
            if isinstance(cue, WinBegan) and cue.size >= WinSize.GOOD and not tick.reduced_motion:
                self._celebrate(cue.seat)
        self._lights = self._lights.after(view, tick.seconds, reduced_motion=tick.reduced_motion)
        self._gold_is_for_win = view.mode is InputMode.NAVIGATE or view.clock_ms < RUSH_MS
        self._run_rush(view, tick)
        self._effects.emit_ambient(lawn, tick.seconds, self._lights.gold)
        if (labels := tuple(tick.keys.of(each.seat).holes for each in view.mounds)) != self._labels:
            self._labels = labels
            self.key_marks.add_labels([label for its in labels for label in its])

    def pick(self, at: Point, seat: int = FIRST_SEAT) -> int | None:
        """A seat can only pick holes on its own mound."""
        return next((mound.pick(at) for mound in self.mounds if mound.state.seat == seat), None)

    def anchors(self) -> Mapping[str, Point]:
        return _anchors(self.camera, self._lawn, tuple(mound.state.seat for mound in self.mounds))

    def scene(self) -> Scene:
        if self._baked is None or self._baked[0].camera is not self.camera:
            backdrop = Backdrop(self.camera, self._lawn)
            foreground = [in_view(draw, self.camera) for draw in self._foreground]
            self._baked = backdrop, Set([*foreground, *self._background.lay_out(backdrop)], night_lighting(self._lawn))
        backdrop, still = self._baked
        chase, mounds = 0.0 if self._reduced_motion else BULB_CHASE, self.mounds
        marked = tuple(labels if mound.shows_keys else () for mound, labels in zip(mounds, self._labels, strict=True))
        moving = [
            *self._background_draws(backdrop, chase),
            *(draw for mound in mounds for draw in mound.seat_lights(chase)),
            *(draw for mound in mounds for draw in mound.creatures(self._seconds, self._lights.glare)),
            self.key_marks.draw(self._lawn, marked),
            *(draw for mound in mounds for draw in mound.mallet_draws(self._seconds)),
            self.particles.draw(),
        ]
        return Scene(
            self.camera, still, moving, creature_lighting(self._lawn, self._lights.gold), grade_for(self._lights)
        )

    def _use_lawn(self, lawn: Lawn) -> None:
        """Seats come and go only between plays, so no round waits for this."""
        self._lawn, self._foreground = lawn, self._foreground_of(lawn)
        self.mounds = [MoundScene(lawn, number, self._effects) for number in range(len(lawn.centres))]
        self._baked = None

    def _celebrate(self, seat: int) -> None:
        for mound, centre in zip(self.mounds, self._lawn.centres, strict=True):
            if mound.state.seat == seat:
                self._effects.celebrate(centre)

    def _run_rush(self, view: MoleView, tick: Tick) -> None:
        """Sets off the fireworks that are due, and runs the fountains at the start."""
        before, self._rush_seconds = self._rush_seconds, (view.clock_ms - RUSH_MS) / 1000
        if view.phase is not Phase.RUSH or tick.reduced_motion or self._rush_seconds == before:
            return
        backdrop = Backdrop(self.camera, self._lawn)
        beside_sign = self.rush_sign.leaves_room(backdrop)
        for due, across, height in FIREWORKS:
            up = height if beside_sign else 1 - height / 2
            if before < due <= self._rush_seconds:
                stand = backdrop.stand(across * backdrop.crest[0], up * backdrop.crest[1], FIREWORK_DISTANCE)
                self._effects.firework(glm.vec3(stand[3]))
        if self._rush_seconds < FOUNTAIN_S and not self._lawn.shared:  # Two mounds leave no room for them.
            self._effects.fountains(self._lawn.centres[0], tick.seconds)

    def _background_draws(self, backdrop: Backdrop, chase: float) -> list[Draw]:
        lights = self._lights
        power = lights.power * (1 - lights.hush)
        background = self._background.draws(self._seconds, power=power, gold=lights.gold, chase=chase)
        if lights.gold < FAINTEST_GOLD:
            return background
        sign, time = self.rush_sign, 0 if self._reduced_motion else self._seconds
        age = math.inf if self._reduced_motion else self._rush_seconds
        sign_draws = [] if self._gold_is_for_win else sign.sign(backdrop, lights.gold, time, age)
        return [sign.sky(backdrop, lights.gold, time), *background, *sign_draws]
