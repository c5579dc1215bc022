"""The Whack-A-Mole world: puts the lawn, the fair and each mound's doings together from the view."""

from collections.abc import Mapping, Sequence

from pyglm import glm

from cabinet.contract.intents import FIRST_SEAT, Point
from cabinet.contract.seat import SEATS
from cabinet.contract.view import Cue
from cabinet.gfx.camera import Camera, frame
from cabinet.gfx.particles import Particles
from cabinet.gfx.scene import Draw, Prop, Scene, Set
from cabinet.gfx.sprites import HALO, POOL
from cabinet.presentation import Tick, World
from games.moles.rules import Kind
from games.moles.style import Arrangement, arrangement_for
from games.moles.view import MoleView, hole_anchor, lip_anchor
from games.moles.view.cues import OnMound, Struck
from games.moles.world.backdrop import Backdrop
from games.moles.world.creatures.cast import cast
from games.moles.world.effects import Effects
from games.moles.world.fair import Fair
from games.moles.world.footlights import VEIL
from games.moles.world.lawn import LAWNS, Lawn
from games.moles.world.liveries import crest
from games.moles.world.mallet import SHADOW, mallet_prop
from games.moles.world.mood import Mood, night_over
from games.moles.world.mound import grounds, in_view
from games.moles.world.patch import Patch
from games.moles.world.signs import KeyMarks, RushSign
from games.moles.world.terrain import LIP_RADIUS

BULB_CHASE = 0.5
FAINTEST_GOLD = 0.01
TO_THE_LIP = glm.vec3(0, 0, LIP_RADIUS)


class MoleWorld(World[MoleView]):
    camera: Camera
    _staged: tuple[Backdrop, Set] | None

    def __init__(self, particles: Particles) -> None:
        self.particles = particles
        self.key_marks = KeyMarks()
        self._fair = Fair()
        self._rush_sign = RushSign()
        self._effects = Effects(particles)
        self._mood = Mood()
        self._props = [
            *(prop for actor in cast().values() for prop in actor.props),
            *(prop for seat in (None, *SEATS) for prop in (mallet_prop(seat), crest(seat))),
            *(*self._fair.props, *self._rush_sign.props, self.key_marks.prop, self._effects.star),
            *(particles.prop, SHADOW, VEIL, HALO, POOL),
        ]
        self._labels: tuple[tuple[str, ...], ...] = ()
        self._seconds = 0.0
        self._calm = False
        self._anchors: tuple[Camera, dict[str, Point]] | None = None
        self._lay(LAWNS[Arrangement.ALONE])

    def props(self) -> Sequence[Prop]:
        return self._props

    def update(self, view: MoleView, cues: Sequence[Cue], tick: Tick) -> None:
        self._calm = tick.reduced_motion
        self._seconds += tick.seconds
        if (lawn := LAWNS[arrangement_for(tick.layout, shared=view.shared)]) is not self._lawn:
            self._lay(lawn)
        self.camera = frame(lawn.shot, tick.layout, tick.free)
        for patch in self.patches:
            patch.follow(view, self.camera, tick)
        for cue in cues:
            if isinstance(cue, OnMound) and cue.mound < len(self.patches):
                self.patches[cue.mound].answer(cue, tick.seconds)
            if isinstance(cue, Struck):  # One player's bomb must not dazzle the other.
                self._mood.blast = float(cue.kind is Kind.BOMB and not self._calm and not view.shared)
        self._mood.follow(view, tick.seconds)
        self._effects.drift(lawn, tick.seconds, self._mood.gold)
        if (labels := tuple(tick.keys.of(mound.seat).holes for mound in view.mounds)) != self._labels:
            self._labels = labels
            self.key_marks.learn([label for its in labels for label in its])

    def pick(self, at: Point, seat: int = FIRST_SEAT) -> int | None:
        """Only ever on the seat's own mound."""
        return next((patch.pick(at) for patch in self.patches if patch.mound.seat == seat), None)

    def anchors(self) -> Mapping[str, Point]:
        if self._anchors is None or self._anchors[0] is not self.camera:
            holes = [(mound, hole, at) for mound, its in enumerate(self._lawn.holes) for hole, at in enumerate(its)]
            places = {hole_anchor(mound, hole): at for mound, hole, at in holes}
            places |= {lip_anchor(mound, hole): at + TO_THE_LIP for mound, hole, at in holes}
            self._anchors = self.camera, {name: self.camera.project(at) for name, at in places.items()}
        return self._anchors[1]

    def scene(self) -> Scene:
        if self._staged is None or self._staged[0].camera is not self.camera:
            backdrop = Backdrop(self.camera, self._lawn)
            foreground = [in_view(draw, self.camera) for draw in self._grounds]
            self._staged = backdrop, Set([*foreground, *self._fair.pitch(backdrop)], night_over(self._lawn))
        backdrop, still = self._staged
        chase, patches = 0.0 if self._calm else BULB_CHASE, self.patches
        marked = tuple(labels if patch.marked else () for patch, labels in zip(patches, self._labels, strict=True))
        moving = [
            *self._background(backdrop, chase),
            *(draw for patch in patches for draw in patch.trimmings(chase)),
            *(draw for patch in patches for draw in patch.creatures(self._seconds, self._mood.glare)),
            self.key_marks.draw(self._lawn, marked),
            *(draw for patch in patches for draw in patch.mallet_draws(self._seconds)),
            self.particles.draw(),
        ]
        return Scene(self.camera, still, moving, self._mood.lighting(self._lawn), self._mood.grade())

    def _lay(self, lawn: Lawn) -> None:
        """Seats come and go only between plays, so no round waits for this."""
        self._lawn, self._grounds = lawn, grounds(lawn)
        self.patches = [Patch(lawn, number, self._effects) for number in range(len(lawn.centres))]
        self._staged = None

    def _background(self, backdrop: Backdrop, chase: float) -> list[Draw]:
        mood = self._mood
        fair = self._fair.draws(self._seconds, power=mood.power, gold=mood.gold, chase=chase)
        if mood.gold < FAINTEST_GOLD:
            return fair
        sign, time = self._rush_sign, 0 if self._calm else self._seconds
        return [sign.sky(backdrop, mood.gold, time), *fair, sign.sign(backdrop, mood.gold, time)]
