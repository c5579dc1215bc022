"""The Whack-A-Mole world: puts the mound, the fair, the creatures and the mallet together from the view."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pyglm import glm

from cabinet.contract.intents import FIRST_SEAT, InputMode, Point
from cabinet.contract.view import Cue
from cabinet.gfx.camera import Camera, frame
from cabinet.gfx.motion import clamp
from cabinet.gfx.particles import Particles
from cabinet.gfx.scene import Draw, Prop, Scene, Set
from cabinet.gfx.space import place
from cabinet.gfx.sprites import HALO, POOL
from cabinet.presentation import Tick, World
from games.moles.rules import Kind
from games.moles.view import (
    Collected,
    Escaped,
    Grade,
    Missed,
    MoleView,
    Published,
    Rose,
    Struck,
    hole_anchor,
    lip_anchor,
)
from games.moles.world.backdrop import Backdrop
from games.moles.world.creatures.cast import cast
from games.moles.world.creatures.hazards import FUSE_TIP
from games.moles.world.creatures.model import Bone
from games.moles.world.creatures.poses import Pose
from games.moles.world.creatures.staging import Figure, figure_of, figures
from games.moles.world.effects import FUSE_SPARK, TWINKLE, Effects
from games.moles.world.fair import Fair
from games.moles.world.mallet import Mallet
from games.moles.world.mood import LAMPLIT_NIGHT, Mood
from games.moles.world.mound import in_view, mound
from games.moles.world.signs import KeyMarks, RushSign
from games.moles.world.terrain import HOLE_PLACES, LIP_RADIUS, SHOT, SPACING, cell_of, spot_under

SQUASHED_HEIGHT = 0.8
"""Where a swing by key lands on a creature. A swing by pointer lands at the pointer."""
TRAILS = {Kind.BOMB: (FUSE_SPARK, Bone.LOOSE, FUSE_TIP, 70), Kind.GOLDEN: (TWINKLE, Bone.HEAD, (0, 1.4, -0.2), 12)}
"""What a creature gives off, where, and how many times a second."""
ABOVE_THE_HEAD = glm.vec3(0, 1.8, 0.2)
SHADE = (0.0, 0.0, 0.0, 0.7)
SHADE_PLACE = glm.vec3(0.35, 0.27, -0.3)
SHADE_RADIUS = 1.25
STARS_GONE_AT = -1.3
"""The height by which a sinking creature's stars have shrunk to nothing."""
MALLET_LOST = 0.1
"""With less power than this the mallet is lost in the dark, and leaves the stage to the skull."""
BULB_CHASE = 0.5
FAINTEST_GOLD = 0.01


class MoleWorld(World[MoleView]):
    camera: Camera
    _view: MoleView

    def __init__(self, particles: Particles) -> None:
        self.particles = particles
        self.mallet = Mallet()
        self.key_marks = KeyMarks()
        self._cast = cast()
        self._mound = mound()
        self._fair = Fair()
        self._rush_sign = RushSign()
        self._effects = Effects(particles)
        self._mood = Mood()
        self._figures: list[Figure] = []
        self._seconds = 0.0
        self._calm = False
        self._staged: tuple[Backdrop, Set] | None = None
        self._anchors: tuple[Camera, dict[str, Point]] | None = None

    def props(self) -> Sequence[Prop]:
        actors = [prop for actor in self._cast.values() for prop in actor.props]
        scenery = [*self._fair.props, *self._rush_sign.props, self.key_marks.prop]
        return [*actors, *scenery, *self.mallet.props, self._effects.star, self.particles.prop, HALO, POOL]

    def update(self, view: MoleView, cues: Sequence[Cue], tick: Tick) -> None:
        self._view, self._calm = view, tick.reduced_motion
        self._seconds += tick.seconds
        self.camera = frame(SHOT, tick.layout, tick.free)
        self._figures = figures(view)
        self.key_marks.show(tick.keys.holes)
        self.mallet.follow(self._aimed_spot(), tick.seconds)
        self._mood.follow(view, tick.seconds)
        for cue in cues:
            self._answer(cue)
        self._effects.drift(tick.seconds, self._mood.gold)
        for figure in self._figures:
            self._trail(figure, tick.seconds)

    def pick(self, at: Point, seat: int = FIRST_SEAT) -> int | None:
        spot = spot_under(self.camera, at)
        figure = figure_of(self._view.target) if self._view.target else None
        if figure and self._cast[figure.kind].is_on_line(figure.pose, figure.stance, self.camera.eye, spot):
            return figure.hole
        return cell_of(spot)

    def anchors(self) -> Mapping[str, Point]:
        if self._anchors is None or self._anchors[0] is not self.camera:
            places = {hole_anchor(hole): at for hole, at in enumerate(HOLE_PLACES)}
            places |= {lip_anchor(hole): (x, y, z + LIP_RADIUS) for hole, (x, y, z) in enumerate(HOLE_PLACES)}
            self._anchors = self.camera, {name: self.camera.project(at) for name, at in places.items()}
        return self._anchors[1]

    def scene(self) -> Scene:
        if self._staged is None or self._staged[0].camera is not self.camera:
            backdrop = Backdrop(self.camera)
            foreground = [in_view(draw, self.camera) for draw in self._mound]
            self._staged = backdrop, Set([*foreground, *self._fair.pitch(backdrop)], LAMPLIT_NIGHT)
        backdrop, still = self._staged
        playing = self._view.mode is InputMode.HOLES
        moving = [
            *self._background(backdrop),
            *(draw for figure in self._figures for draw in self._creature(figure)),
            *([self.key_marks.prop.at()] if playing else []),
            *(self.mallet.draws(self.camera, self._seconds) if playing and self._mood.power > MALLET_LOST else []),
            self.particles.draw(),
        ]
        return Scene(self.camera, still, moving, self._mood.lighting(), self._mood.grade())

    def _aimed_spot(self) -> glm.vec3:
        aim = self._view.aim
        return glm.vec3(HOLE_PLACES[aim.hole]) if aim.at is None else spot_under(self.camera, aim.at)

    def _answer(self, cue: Cue) -> None:
        match cue:
            case Rose(hole=hole):
                self._effects.rise(HOLE_PLACES[hole])
            case Escaped(hole=hole):
                self._effects.escape(HOLE_PLACES[hole])
            case Missed(hole=hole):
                self.mallet.swing(0.0)
                self._effects.miss(self.mallet.spot, on_grass=hole is None)
            case Struck(hole=hole, kind=kind):
                self.mallet.swing(SQUASHED_HEIGHT if self._view.aim.at is None else 0.0)
                self._effects.strike(HOLE_PLACES[hole], kind)
                self._mood.blast = float(kind is Kind.BOMB and not self._calm)
            case Published(report=report) if report.grade is Grade.PERFECT:
                self._effects.celebrate()
            case Collected(profit=True):
                self._effects.celebrate()

    def _trail(self, figure: Figure, seconds: float) -> None:
        if figure.kind in TRAILS and figure.pose.lively:
            effect, bone, at, rate = TRAILS[figure.kind]
            source = figure.stance * self._cast[figure.kind].bones(figure.pose)[bone] * glm.vec3(at)
            self.particles.stream(effect, source, rate, seconds)

    def _background(self, backdrop: Backdrop) -> list[Draw]:
        mood = self._mood
        fair = self._fair.draws(self._seconds, power=mood.power, gold=mood.gold, chase=0 if self._calm else BULB_CHASE)
        if mood.gold < FAINTEST_GOLD:
            return fair
        sign, time = self._rush_sign, 0 if self._calm else self._seconds
        return [sign.sky(backdrop, mood.gold, time), *fair, sign.sign(backdrop, mood.gold, time)]

    def _watching(self, figure: Figure) -> Pose:
        """In a round, every eye is on the mallet."""
        pose = replace(figure.pose, flash=0.0) if self._calm else figure.pose
        if self._view.mode is not InputMode.HOLES:
            return pose
        toward = glm.clamp((self.mallet.spot - HOLE_PLACES[figure.hole]) / SPACING, -1, 1)
        return replace(pose, gaze=(toward.x, -0.7 * toward.z))

    def _creature(self, figure: Figure) -> list[Draw]:
        actor, pose, stance = self._cast[figure.kind], figure.pose, figure.stance
        draws = (
            [POOL.at(place(SHADE_PLACE + HOLE_PLACES[figure.hole], scale=SHADE_RADIUS), SHADE)] if pose.lively else []
        )
        draws += actor.draws(self._watching(figure), stance)
        draws += actor.glow(pose, stance, self._mood.glare)
        if pose.dazed:
            size = clamp(pose.height - STARS_GONE_AT)
            draws.append(self._effects.dazed_stars(stance * ABOVE_THE_HEAD, self._seconds, size))
        return draws
