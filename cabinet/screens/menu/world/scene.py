"""The menu's world: booths under a marquee, of which the chosen one rolls forward and lights up."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from cabinet.contract.intents import Point
from cabinet.contract.view import Cue
from cabinet.gfx.camera import Camera, Shot, frame, volume
from cabinet.gfx.color import light, scaled
from cabinet.gfx.layout import Layout, Rect, Shape
from cabinet.gfx.lighting import Grade, Haze, KeyLight, Lamp, Lighting
from cabinet.gfx.particles import Effect, Particles
from cabinet.gfx.scene import Prop, Scene, Set
from cabinet.gfx.sprites import HALO, Sprite
from cabinet.language import current_language
from cabinet.language.switching import same_in_every_language
from cabinet.presentation import Emblem, Tick, World
from cabinet.screens.card.timing import HUSH_MS, VOLLEY_MS
from cabinet.screens.menu.view import Booth, MenuView
from cabinet.screens.menu.world import booth_model, fireworks, marquee
from cabinet.screens.menu.world.booth import RESTING_SCALE, AnimatedBooth, Pose
from cabinet.screens.menu.world.bulbs import Bulbs
from cabinet.screens.menu.world.materials import BULB, NIGHT
from cabinet.screens.menu.world.scenery import scenery_draws

ENTERING_ADVANCE = 2.5
FRAME_MARGIN = 0.3
CHASES_A_SECOND = 0.9
MARQUEE_GLOW = Lamp((0.0, marquee.TOP - 1, 1.0), scaled(BULB, 2.5), 9.0)
FOV, SETTLE = 32, 0.75

LIGHTING = Lighting(
    key=KeyLight((-3.0, 9.0, 20.0), light("#ffe0c0", 0.75), target=(0.0, 2.5, 0.0), radius=9.5, spill=0.25),
    sky=light("#7a62c8", 0.5),
    ground=light("#a0603c", 0.4),
    rim_left=light("#ff6ab8", 0.7),
    rim_right=light("#62b8ff", 0.7),
    haze=Haze(NIGHT, start=9.0, density=0.075),
)
GRADE = Grade(bloom=0.5, vignette=0.5)
MOTE = Effect(
    color=scaled(BULB, 3),
    sprite=Sprite.SPARKLE,
    life=(2.5, 4.5),
    speed=(0.1, 0.35),
    spread=50,
    area=(8.5, 2.5, 2.0),
    size=(0.07, 0.03),
    fade_in=0.3,
)
MOTES_FROM, MOTES_A_SECOND = (0.0, 3.0, 2.0), 9


@dataclass(frozen=True)
class Placement:
    spacing: float
    advance: float
    """The chosen booth comes this far forward."""
    pitch: float


# A tall screen has no room for a row, so there the booths take turns in the middle.
PLACEMENTS = {
    Shape.WIDE: Placement(4.9, 1.5, 1),
    Shape.BOXY: Placement(4.2, 1.5, 1),
    Shape.TALL: Placement(3.25, 7.5, 11),
}
FINALE_ROW = Placement(4.2, 0.0, -4)
FINALE_FOOT, TALL_FINALE_FOOT = 186, 400
"""The finale's words lie over this much of the foot of the screen."""
FINALE_SKIES = {
    Shape.WIDE: fireworks.Sky(12.5, 2.4),
    Shape.BOXY: fireworks.Sky(9.0, 2.4),
    Shape.TALL: fireworks.Sky(5.5, 8.5),
}
FINALE_HEADROOM, FINALE_HOP, FINALE_CHASE = 2.2, 0.7, 2.5


@same_in_every_language
@lru_cache(maxsize=4)
def camera_for(placement: Placement, outermost_slot: float, layout: Layout, free: Rect) -> Camera:
    reach = outermost_slot * placement.spacing + booth_model.WIDTH / 2 + FRAME_MARGIN
    booths = volume((-reach, -0.1, 0), (reach, booth_model.HEIGHT, placement.advance + booth_model.FRONT))
    half_sign = marquee.HALF_WIDTH + 2 * FRAME_MARGIN
    sign = [(side * half_sign, marquee.TOP + FRAME_MARGIN, marquee.DEPTH) for side in (-1, 1)]
    return frame(Shot((*booths, *sign), placement.pitch, fov=FOV, settle=SETTLE), layout, free)


@same_in_every_language
@lru_cache(maxsize=2)
def finale_camera(outermost_slot: float, layout: Layout) -> Camera:
    """A wide shot of the whole row under the sky. It is a cut, because a moving camera could not use the baked set."""
    reach = outermost_slot * FINALE_ROW.spacing + booth_model.WIDTH / 2
    top = fireworks.LOWEST_BURST + FINALE_SKIES[layout.shape].height + FINALE_HEADROOM
    points = (*volume((-reach, 0, 0), (reach, booth_model.HEIGHT, booth_model.FRONT)), (0, top, fireworks.DEPTH))
    free = layout.screen._replace(h=layout.height - (TALL_FINALE_FOOT if layout.tall else FINALE_FOOT))
    return frame(Shot(points, FINALE_ROW.pitch, fov=FOV, settle=1.0), layout, free)


class MidwayWorld(World[MenuView]):
    def __init__(self, title: str, booths: Sequence[Booth], emblems: Sequence[Emblem], particles: Particles) -> None:
        self._booths = [AnimatedBooth(*each) for each in zip(booths, emblems, strict=True)]
        self._particles = particles
        self._slots = [number - (len(booths) - 1) / 2 for number in range(len(booths))]
        places = [(slot * PLACEMENTS[Shape.WIDE].spacing, 0.0, 0.0) for slot in self._slots]
        still = [*marquee.marquee_draws(title), *scenery_draws(places, [booth.color for booth in self._booths])]
        self._set = Set(still, replace(LIGHTING, lamps=(MARQUEE_GLOW,)))
        self._bulbs = Bulbs(self._booths)
        self._follow_booths()
        self._language = current_language()
        self._outdated: list[AnimatedBooth] = []
        self._seconds = 0.0
        self._chase = 0.0
        self._placement: Placement | None = None
        self._camera: Camera
        self._grade = GRADE

    def props(self) -> Sequence[Prop]:
        return [HALO, self._particles.prop]

    def update(self, view: MenuView, cues: Sequence[Cue], tick: Tick) -> None:
        self._repaint_signs()
        self._seconds += tick.seconds
        pace = CHASES_A_SECOND if view.finale_ms is None else FINALE_CHASE
        self._chase += 0 if tick.reduced_motion else tick.seconds * pace
        if view.finale_ms is None:
            self._offer_booths(view, tick)
        else:
            self._celebrate(view.finale_ms, tick)

    def scene(self) -> Scene:
        draws = [draw for booth in self._booths for draw in booth.emblem_draws(self._seconds)]
        moving = [*draws, self._bulbs.draw(self._chase), self._particles.draw()]
        return Scene(self._camera, self._set, moving, self._lighting, self._grade, self._booth_draws)

    def anchors(self) -> Mapping[str, Point]:
        """Anchors mark each booth's resting place, so that a button does not slide away from the pointer."""
        half, front = booth_model.WIDTH / 2 * RESTING_SCALE, booth_model.FRONT
        anchors = {}
        for booth in self._booths:
            anchors[f"{booth.game}.top_left"] = self._camera.project((booth.home - half, booth_model.HEIGHT, front))
            anchors[f"{booth.game}.bottom_right"] = self._camera.project((booth.home + half, 0, front))
        return anchors

    def _repaint_signs(self) -> None:
        """A change of language repaints the whole HUD in its first frame, and then one sign in each."""
        if self._language is not current_language():
            self._language, self._outdated = current_language(), list(self._booths)
        elif self._outdated:
            self._outdated.pop().repaint_sign()
            self._follow_booths()

    def _offer_booths(self, view: MenuView, tick: Tick) -> None:
        placement = PLACEMENTS[tick.layout.shape]
        advance = placement.advance + ENTERING_ADVANCE * (view.entering and not tick.reduced_motion)
        poses = []
        for number, slot in enumerate(self._slots):
            chosen, place = number == view.chosen, view.round_from_chosen(number) if tick.layout.tall else slot
            poses.append(Pose(placement.spacing * place, chosen * advance, chosen))
        self._move_booths(poses, placement, tick)
        self._camera = camera_for(placement, 0 if tick.layout.tall else self._slots[-1], tick.layout, tick.free)
        self._grade = GRADE
        self._particles.stream(MOTE, MOTES_FROM, MOTES_A_SECOND, tick.seconds)

    def _celebrate(self, ms: float, tick: Tick) -> None:
        """Every booth lights up, and they take turns to step forward on the beat."""
        begun, turn = ms >= HUSH_MS, int((ms - HUSH_MS) / VOLLEY_MS) % len(self._slots)
        hop = FINALE_HOP * (begun and not tick.reduced_motion)
        poses = [Pose(FINALE_ROW.spacing * slot, hop * (n == turn), begun) for n, slot in enumerate(self._slots)]
        self._move_booths(poses, FINALE_ROW, tick)
        self._camera = finale_camera(self._slots[-1], tick.layout)
        self._grade = replace(GRADE, exposure=scaled(GRADE.exposure, fireworks.brightness(ms)))
        fireworks.emit_due(self._particles, FINALE_SKIES[tick.layout.shape], ms, tick.seconds, calm=tick.reduced_motion)

    def _move_booths(self, poses: Sequence[Pose], placement: Placement, tick: Tick) -> None:
        """The booths jump to their places when the camera cuts."""
        seconds, self._placement = tick.seconds if placement is self._placement else math.inf, placement
        before = [booth.pose for booth in self._booths]
        for booth, pose in zip(self._booths, poses, strict=True):
            booth.move_toward(pose, seconds)
        if before != [booth.pose for booth in self._booths]:
            self._follow_booths()

    def _follow_booths(self) -> None:
        by_choice = sorted(self._booths, key=lambda booth: -booth.pose.chosen)
        self._lighting = replace(LIGHTING, lamps=tuple(booth.lamp for booth in by_choice))
        self._booth_draws = [draw for booth in by_choice for draw in booth.draws]
        self._bulbs.follow_booths()
