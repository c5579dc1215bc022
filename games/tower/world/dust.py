"""Motes in the lamp's beam, trickles from a strained tower, and the cloud of a fall."""

from dataclasses import replace
from random import Random

import numpy as np
from pyglm import glm

from cabinet.gfx.color import light
from cabinet.gfx.particles import Effect, Particles
from cabinet.gfx.sprites import Sprite
from games.tower.style import AMBER, CYAN, ICE
from games.tower.view import PLACE, SLIDE, Phase, TowerView
from games.tower.world.lamp import AIMED_AT, WorkLamp
from games.tower.world.mood import Mood
from games.tower.world.motion.rig import Posture, Rig
from games.tower.world.motion.stack import LENGTH

MOTE = Effect(
    count=1, color=light(ICE, 1.6), life=(2.5, 4.5), speed=(0.05, 0.25), size=(0.055, 0.055), gravity=0.03, fade_in=0.3
)
MOTES_PER_SECOND = 26
TRICKLE = Effect(
    count=4,
    color=light(ICE, 1.5),
    life=(0.7, 1.4),
    speed=(0.1, 0.5),
    spread=50,
    area=(0.05, 0.08, 0.05),
    size=(0.05, 0.03),
    gravity=4.0,
    drag=1.2,
    streak=0.03,
    floor=0.02,
)
SCRAPING = Effect(
    count=2,
    color=light(AMBER, 5.0),
    life=(0.25, 0.6),
    speed=(1.0, 4.0),
    spread=55,
    area=(0.25, 0.22, 0.25),
    size=(0.06, 0.02),
    gravity=9.0,
    streak=0.035,
    floor=0.02,
)
SCRAPINGS_PER_SECOND = 70
PUFF = Effect(
    count=1,
    color=light("#5fa6cf", 0.8),
    sprite=Sprite.PUFF,
    life=(1.0, 2.2),
    speed=(1.2, 3.0),
    spread=40,
    size=(0.5, 1.35),
    gravity=-0.35,
    drag=1.6,
    spin=0.6,
    opacity=0.42,
    solid=True,
    fade_in=0.08,
)
CLACK = replace(PUFF, count=5, life=(0.3, 0.6), spread=100, area=(0.6, 0, 0.6), size=(0.2, 0.55), opacity=0.3)
SPLINTERS = replace(SCRAPING, count=6, color=light(ICE, 3.0), life=(0.4, 0.9), speed=(2.0, 7.0), spread=70)
CASH_SPARK = Effect(
    count=2,
    color=light(CYAN, 6.0),
    life=(0.5, 1.0),
    speed=(3.0, 9.0),
    spread=2,
    size=(0.07, 0.03),
    drag=1.5,
    streak=0.06,
)
CASH_SPARKS = 36
TOWER_CORNER = LENGTH / np.sqrt(2)


class Dust:
    def __init__(self, particles: Particles) -> None:
        self._particles = particles
        self._random = Random(0)
        self._last: TowerView | None = None

    def update(self, view: TowerView, rig: Rig, posture: Posture, mood: Mood, scale: float, seconds: float) -> None:
        last, self._last = self._last, view
        same_phase = last is not None and (last.phase, last.pulls) == (view.phase, view.pulls)
        since_ms = last.elapsed_ms if last and same_phase else 0.0
        self._motes(posture, scale, seconds)
        if view.phase is Phase.TUMBLE:
            self._landings(rig, view, since_ms, scale)
        elif view.phase is not Phase.BUILD and not view.fallen:
            self._trickles(posture, mood, scale, seconds)
        if view.phase is Phase.PULL:
            self._pull(view, since_ms, posture, scale)

    def cash_out(self, ring_radius: float) -> None:
        for angle in np.linspace(0, 2 * np.pi, CASH_SPARKS, endpoint=False):
            self._particles.emit(CASH_SPARK, (ring_radius * np.sin(angle), 0, ring_radius * np.cos(angle)))

    def _motes(self, posture: Posture, scale: float, seconds: float) -> None:
        along, gauss = self._random.uniform(0.12, 0.85), self._random.gauss
        spot = glm.mix(WorkLamp.position(posture.joints.trolley.y), AIMED_AT, along)
        spot += glm.vec3(gauss(0, 2.4), gauss(0, 1), gauss(1, 1)) * along
        self._particles.stream(MOTE, spot * scale, MOTES_PER_SECOND, seconds)

    def _trickles(self, posture: Posture, mood: Mood, scale: float, seconds: float) -> None:
        x = self._random.uniform(-TOWER_CORNER, TOWER_CORNER)
        spot = glm.vec3(x, self._random.uniform(0.2, 0.9) * posture.top, TOWER_CORNER - abs(x) + 0.25)
        self._particles.stream(TRICKLE, spot * scale, mood.dust, seconds, (x, 0.0, 1.0))

    def _pull(self, view: TowerView, since_ms: float, posture: Posture, scale: float) -> None:
        outward, tip = glm.vec3(posture.head[2]), glm.vec3(posture.head[3])
        if SLIDE.start < view.progress < SLIDE.end - 0.03:
            mouth = tip - outward * (posture.grip.at.reach - LENGTH / 2 - 0.15)
            played_s = (view.elapsed_ms - since_ms) / 1000
            self._particles.stream(SCRAPING, mouth * scale, SCRAPINGS_PER_SECOND, played_s, outward)
        if since_ms < PLACE.end * view.length_ms <= view.elapsed_ms:
            self._particles.emit(CLACK, (tip - outward * LENGTH / 2) * scale)

    def _landings(self, rig: Rig, view: TowerView, since_ms: float, scale: float) -> None:
        fall = rig.fall(view.pulls)
        landing_ms = fall.landing_s * 1000
        for x, y, z in fall.landings[(since_ms < landing_ms) & (landing_ms <= view.elapsed_ms)] * scale:
            self._particles.emit(PUFF, (x, y + 0.4, z + 0.8), (x, 0.8, z))
            self._particles.emit(SPLINTERS, (x, y, z))
