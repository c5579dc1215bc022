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
from cabinet.presentation import Emblem, Tick, World
from cabinet.screens.menu import booth, marquee
from cabinet.screens.menu.bulbs import Bulbs
from cabinet.screens.menu.grounds import ground_draws
from cabinet.screens.menu.palette import BULB, NIGHT
from cabinet.screens.menu.stall import RESTING_SCALE, Pose, Stall
from cabinet.screens.menu.view import Booth, MenuView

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
    count=1,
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
class Staging:
    spacing: float
    advance: float
    """How far the chosen booth comes forward."""
    pitch: float


# A tall screen has no room for a row, so there the booths take turns in the middle.
STAGINGS = {Shape.WIDE: Staging(4.9, 1.5, 1), Shape.BOXY: Staging(4.2, 1.5, 1), Shape.TALL: Staging(3.25, 7.5, 11)}


@lru_cache(maxsize=4)
def camera_for(staging: Staging, outermost_slot: float, layout: Layout, free: Rect) -> Camera:
    reach = outermost_slot * staging.spacing + booth.WIDTH / 2 + FRAME_MARGIN
    booths = volume((-reach, -0.1, 0), (reach, booth.HEIGHT, staging.advance + booth.FRONT))
    half_sign = marquee.HALF_WIDTH + 2 * FRAME_MARGIN
    sign = [(side * half_sign, marquee.TOP + FRAME_MARGIN, marquee.DEPTH) for side in (-1, 1)]
    return frame(Shot((*booths, *sign), staging.pitch, fov=FOV, settle=SETTLE), layout, free)


class Midway(World[MenuView]):
    def __init__(self, title: str, booths: Sequence[Booth], emblems: Sequence[Emblem], particles: Particles) -> None:
        self._stalls = [Stall(*each) for each in zip(booths, emblems, strict=True)]
        self._particles = particles
        self._slots = [number - (len(booths) - 1) / 2 for number in range(len(booths))]
        places = [(slot * STAGINGS[Shape.WIDE].spacing, 0.0, 0.0) for slot in self._slots]
        still = [*marquee.marquee_draws(title), *ground_draws(places, [stall.color for stall in self._stalls])]
        self._set = Set(still, replace(LIGHTING, lamps=(MARQUEE_GLOW,)))
        self._bulbs = Bulbs(self._stalls)
        self._follow_stalls()
        self._seconds = 0.0
        self._chase = 0.0
        self._staging: Staging | None = None
        self._camera: Camera

    def props(self) -> Sequence[Prop]:
        return [HALO, self._particles.prop]

    def update(self, view: MenuView, cues: Sequence[Cue], tick: Tick) -> None:
        self._seconds += tick.seconds
        self._chase += 0 if tick.reduced_motion else tick.seconds * CHASES_A_SECOND
        staging = STAGINGS[tick.layout.shape]
        rush = ENTERING_ADVANCE * (view.entering and not tick.reduced_motion)
        seconds = tick.seconds if staging is self._staging else math.inf
        poses = [stall.pose for stall in self._stalls]
        for number, stall in enumerate(self._stalls):
            chosen = number == view.chosen
            slot = view.round_from_chosen(number) if tick.layout.tall else self._slots[number]
            stall.roll(Pose(staging.spacing * slot, chosen * (staging.advance + rush), chosen), seconds)
        if poses != [stall.pose for stall in self._stalls]:
            self._follow_stalls()
        self._staging = staging
        self._camera = camera_for(staging, 0 if tick.layout.tall else self._slots[-1], tick.layout, tick.free)
        self._particles.stream(MOTE, MOTES_FROM, MOTES_A_SECOND, tick.seconds)

    def scene(self) -> Scene:
        draws = [draw for stall in self._stalls for draw in stall.emblem_draws(self._seconds)]
        moving = [*draws, self._bulbs.draw(self._chase), self._particles.draw()]
        return Scene(self._camera, self._set, moving, self._lighting, GRADE, self._fittings)

    def anchors(self) -> Mapping[str, Point]:
        """Of each booth at rest, so that a button does not slide away from the pointer that chose it."""
        anchors = {}
        for stall in self._stalls:
            half = booth.WIDTH / 2 * RESTING_SCALE
            anchors[f"{stall.game}.top_left"] = self._camera.project((stall.home - half, booth.HEIGHT, booth.FRONT))
            anchors[f"{stall.game}.bottom_right"] = self._camera.project((stall.home + half, 0, booth.FRONT))
        return anchors

    def _follow_stalls(self) -> None:
        by_choice = sorted(self._stalls, key=lambda stall: -stall.pose.chosen)
        self._lighting = replace(LIGHTING, lamps=tuple(stall.lamp for stall in by_choice))
        self._fittings = [draw for stall in by_choice for draw in stall.fittings]
        self._bulbs.follow_stalls()
