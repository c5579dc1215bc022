"""The menu's world: booths under a marquee, of which the chosen one rolls forward and lights up."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from pyglm import glm

from cabinet.contract.intents import Point
from cabinet.contract.view import Cue
from cabinet.gfx.camera import Camera, Shot, frame, volume
from cabinet.gfx.color import RGB, light, scaled
from cabinet.gfx.lighting import Grade, Haze, KeyLight, Lamp, Lighting
from cabinet.gfx.motion import approach, lerp
from cabinet.gfx.particles import Effect, Particles
from cabinet.gfx.scene import Draw, Prop, Scene, Set
from cabinet.gfx.space import Floats, moved_points, place
from cabinet.gfx.sprites import HALO, POOL, Sprite, halos
from cabinet.presentation import Emblem, Tick, World
from cabinet.screens.menu import booth, marquee
from cabinet.screens.menu.grounds import ground_draws
from cabinet.screens.menu.palette import BULB, NIGHT
from cabinet.screens.menu.view import Booth, MenuView
from cabinet.ui.layout import Shape

ENTERING_ADVANCE = 2.5
TOE_IN_DEGREES = 2.2
"""For each unit from the middle, so that the outer booths turn toward the viewer."""
FRAME_MARGIN = 0.3
RESTING_SCALE = 0.9
RESTING_LIGHT, RESTING_BULB = 0.5, 0.25
CLOSING_IN = 0.05
"""The share of its way to the middle that a booth covers for each unit that it comes forward."""
ROLL_HALF_LIFE = 0.06
CHASE_BULBS, CHASES_A_SECOND, CHASE_SWING = 4, 0.9, 0.35
BULB_RADIUS, BULB_STRENGTH = 0.17, 7.0
LAMP_IN_BOOTH, LAMP_REACH = (0.0, 2.9, 2.0), 5.0
LAMP_COLOR = light("#ffe2b8", 2.4)
SIGN_STRENGTH = 2.0
CONTACT_SHADOW = place((0, 0.01, 0.2), scale=(3.1, 1, 2.2))
SPILT_LIGHT, SPILT_STRENGTH = place((0, 0.01, 2.2), scale=(3.2, 1, 1.8)), 0.5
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

    def shot(self, outermost_slot: float) -> Shot:
        reach = outermost_slot * self.spacing + booth.WIDTH / 2 + FRAME_MARGIN
        booths = volume((-reach, -0.1, 0), (reach, booth.HEIGHT, self.advance + booth.FRONT))
        sign = [
            (side * (marquee.HALF_WIDTH + 2 * FRAME_MARGIN), marquee.TOP + FRAME_MARGIN, marquee.DEPTH)
            for side in (-1, 1)
        ]
        return Shot((*booths, *sign), self.pitch, fov=FOV, settle=SETTLE)


# A tall screen has no room for a row, so there the booths take turns in the middle.
STAGINGS = {Shape.WIDE: Staging(4.9, 1.5, 1), Shape.BOXY: Staging(4.2, 1.5, 1), Shape.TALL: Staging(3.25, 7.5, 11)}


class Stall:
    """A booth as it stands now."""

    def __init__(self, facts: Booth, emblem: Emblem) -> None:
        self.game = facts.game
        self.color: RGB = light(facts.theme.accent)
        self.body = booth.booth_body(facts)
        self.sign = booth.booth_sign(facts)
        self.emblem = emblem
        self.home = self.x = 0.0
        self.chosen = 0.0
        self.advance = 0.0

    @property
    def matrix(self) -> glm.mat4:
        yaw = -self.x * TOE_IN_DEGREES
        return place(
            (self.x * (1 - CLOSING_IN * self.advance), 0, self.advance),
            yaw=yaw,
            scale=lerp(RESTING_SCALE, 1, self.chosen),
        )

    @property
    def brightness(self) -> float:
        return lerp(RESTING_LIGHT, 1, self.chosen)

    def lamp(self) -> Lamp:
        x, y, z = self.matrix * glm.vec3(LAMP_IN_BOOTH)
        return Lamp((x, y, z), scaled(LAMP_COLOR, self.brightness**2), LAMP_REACH)

    def draws(self, seconds: float) -> list[Draw]:
        matrix, level = self.matrix, self.brightness
        return [
            *self.emblem.draws(glm.mat4(matrix * place(booth.STAND)), seconds),
            self.body.at(matrix, tint=(level, level, level, 1)),
            self.sign.at(matrix, tint=(*scaled(self.color, SIGN_STRENGTH * level), 1)),
            POOL.at(glm.mat4(matrix * CONTACT_SHADOW), tint=(0, 0, 0, 1)),
            POOL.at(
                glm.mat4(matrix * SPILT_LIGHT),
                tint=(*scaled(self.color, SPILT_STRENGTH * self.chosen), 0),
            ),
        ]


class Midway(World[MenuView]):
    def __init__(self, title: str, booths: Sequence[Booth], emblems: Sequence[Emblem], particles: Particles) -> None:
        self._stalls = [Stall(*each) for each in zip(booths, emblems, strict=True)]
        self._particles = particles
        self._slots = np.arange(len(booths)) - (len(booths) - 1) / 2
        places = [(slot * STAGINGS[Shape.WIDE].spacing, 0.0, 0.0) for slot in self._slots]
        still = [*marquee.marquee_draws(title), *ground_draws(places, [stall.color for stall in self._stalls])]
        self._set = Set(still, replace(LIGHTING, lamps=(MARQUEE_GLOW,)))
        self._marquee_bulbs, self._booth_bulbs = marquee.marquee_bulbs(), booth.booth_bulbs()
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
        for number, stall in enumerate(self._stalls):
            chosen = number == view.chosen
            stall.home = staging.spacing * (view.round_from_chosen(number) if tick.layout.tall else self._slots[number])
            stall.x = approach(stall.x, stall.home, seconds, ROLL_HALF_LIFE)
            stall.chosen = approach(stall.chosen, chosen, seconds, ROLL_HALF_LIFE)
            stall.advance = approach(stall.advance, chosen * (staging.advance + rush), seconds, ROLL_HALF_LIFE)
        self._staging = staging
        self._camera = frame(staging.shot(0 if tick.layout.tall else self._slots[-1]), tick.layout, tick.free)
        self._particles.stream(MOTE, MOTES_FROM, MOTES_A_SECOND, tick.seconds)

    def scene(self) -> Scene:
        draws = [draw for stall in self._stalls for draw in stall.draws(self._seconds)]
        lamps = tuple(stall.lamp() for stall in sorted(self._stalls, key=lambda stall: -stall.chosen))
        moving = [*draws, self._bulbs(), self._particles.draw()]
        return Scene(self._camera, self._set, moving, replace(LIGHTING, lamps=lamps), GRADE)

    def anchors(self) -> Mapping[str, Point]:
        """Of each booth at rest, so that a button does not slide away from the pointer that chose it."""
        anchors = {}
        for stall in self._stalls:
            half = booth.WIDTH / 2 * RESTING_SCALE
            anchors[f"{stall.game}.top_left"] = self._camera.project((stall.home - half, booth.HEIGHT, booth.FRONT))
            anchors[f"{stall.game}.bottom_right"] = self._camera.project((stall.home + half, 0, booth.FRONT))
        return anchors

    def _bulbs(self) -> Draw:
        points, levels = [self._marquee_bulbs], [self._chasing(len(self._marquee_bulbs))]
        for stall in self._stalls:
            points.append(moved_points(self._booth_bulbs, stall.matrix))
            levels.append(RESTING_BULB + stall.chosen * (self._chasing(len(self._booth_bulbs)) - RESTING_BULB))
        return halos(np.concatenate(points), BULB_RADIUS, np.outer(np.concatenate(levels), scaled(BULB, BULB_STRENGTH)))

    def _chasing(self, count: int) -> Floats:
        return 1 - CHASE_SWING + CHASE_SWING * np.cos(2 * np.pi * (np.arange(count) / CHASE_BULBS - self._chase))
