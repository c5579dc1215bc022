"""Motes in the lamp's beam, trickles from a strained tower, and the cloud of a fall."""

import math
from collections.abc import Sequence
from dataclasses import replace
from random import Random

import numpy as np
from pyglm import glm

from cabinet.contract.view import Cue, WinBegan
from cabinet.contract.wins import WinSize
from cabinet.gfx.color import light
from cabinet.gfx.particles import Effect, Particles
from cabinet.gfx.space import ORIGIN
from cabinet.gfx.sprites import Sprite
from games.tower.style import AMBER, CYAN, ICE
from games.tower.view import BREAK_MS, SLIDE, Phase, TowerView, Tumble, stage_lengths_ms
from games.tower.world.lamp import AIMED_AT
from games.tower.world.motion.fall import Fall
from games.tower.world.motion.rig import Rig, RigPose
from games.tower.world.motion.stack import HEIGHT, LENGTH
from games.tower.world.risk_style import RiskStyle

BEAM_DUST = "#a8e6ff"
MOTE = Effect(
    count=5,
    area=(0.7, 0.9, 1.2),
    color=light(BEAM_DUST, 1.5),
    life=(2.5, 4.5),
    speed=(0.05, 0.25),
    size=(0.055, 0.055),
    gravity=0.03,
    fade_in=0.3,
)
MOTES_PER_SECOND = 8
TRICKLE = Effect(
    count=6,
    color=light(BEAM_DUST, 1.4),
    fade_in=0.25,
    life=(0.7, 1.4),
    speed=(0.1, 0.9),
    spread=50,
    area=(0.1, 0.45, 0.05),
    size=(0.032, 0.026),
    gravity=4.0,
    drag=1.2,
    streak=0.012,
    floor=0.02,
)
SCRAPING = Effect(
    count=5,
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
SCRAPINGS_PER_SECOND = 35
PUFF = Effect(
    color=light("#7cc0f4", 1.1),
    sprite=Sprite.PUFF,
    life=(1.0, 2.2),
    speed=(1.2, 3.0),
    spread=40,
    size=(0.8, 1.7),
    gravity=-0.35,
    drag=1.6,
    spin=0.6,
    opacity=0.4,
    solid=True,
    fade_in=0.08,
)
CLACK = replace(PUFF, count=5, life=(0.3, 0.6), spread=100, area=(0.6, 0, 0.6), size=(0.2, 0.55), opacity=0.3)
SPLINTERS = replace(SCRAPING, count=3, color=light(ICE, 3.0), life=(0.4, 0.9), speed=(2.0, 7.0), spread=70)
CASH_SPARKS = Effect(
    count=30,
    color=light(CYAN, 6.0),
    life=(0.5, 1.1),
    speed=(3.0, 13.0),
    spread=3,
    area=(4.4, 0.0, 3.0),
    size=(0.06, 0.025),
    drag=1.5,
    streak=0.05,
)
GIVING_WAY = replace(SCRAPING, count=70, life=(0.4, 1.0), speed=(2.0, 8.0), spread=180, area=(0.3, 0.1, 0.6))
TOWER_CORNER = LENGTH / math.sqrt(2)
CLEAR_OF_THE_FACE = 0.2
BILLOW = 1.3
"""A puff starts this far outside the landing, so that the heap does not hide it."""


class Effects:
    def __init__(self, particles: Particles) -> None:
        self._particles = particles
        self._random = Random(0)
        self._seen_ms = 0.0

    def emit_ambient(self, lamp: glm.vec3, seconds: float) -> None:
        along = self._random.uniform(0.1, 0.8)
        spot = glm.mix(lamp, AIMED_AT, along) + glm.vec3(self._random.uniform(-6, 6) * along, 0, MOTE.area[2])
        self._particles.stream(MOTE, spot, MOTES_PER_SECOND, seconds)

    def update(self, view: TowerView, cues: Sequence[Cue], rig: Rig, pose: RigPose, style: RiskStyle) -> None:
        """Emit the particles for whatever has happened since the last view."""
        since_ms = self._seen_ms if self._seen_ms <= view.elapsed_ms else 0.0
        self._seen_ms = view.elapsed_ms
        for cue in cues:
            if isinstance(cue, WinBegan) and cue.size >= WinSize.GOOD:
                self._particles.emit(CASH_SPARKS, ORIGIN)
            elif isinstance(cue, Tumble):
                self._particles.emit(GIVING_WAY, (rig.fall_side(cue.pull) * TOWER_CORNER, HEIGHT, 0.5))
        if view.phase is Phase.TUMBLE:
            self._landings(rig.fall(view.pulls), since_ms, view.elapsed_ms)
        elif view.phase.running or view.phase is Phase.STAKE:
            self._trickles(pose, style, (view.elapsed_ms - since_ms) / 1000)
        if view.phase is Phase.PULL:
            self._pull(view, since_ms, pose)

    def _trickles(self, pose: RigPose, style: RiskStyle, seconds: float) -> None:
        x, y = self._random.uniform(-TOWER_CORNER, TOWER_CORNER), self._random.uniform(0.2, 0.9) * pose.top
        spot = glm.vec3(x, y, TOWER_CORNER - abs(x) + CLEAR_OF_THE_FACE)
        self._particles.stream(TRICKLE, spot, style.dust, seconds, (x, 0.0, 1.0))

    def _pull(self, view: TowerView, since_ms: float, pose: RigPose) -> None:
        outward, tip = glm.vec3(pose.head[2]), glm.vec3(pose.head[3])
        if SLIDE.start < view.claw_progress < SLIDE.end:
            mouth = tip - outward * (pose.grip.at.reach - LENGTH / 2 - CLEAR_OF_THE_FACE)
            played_s = (view.elapsed_ms - since_ms) / 1000
            self._particles.stream(SCRAPING, mouth, SCRAPINGS_PER_SECOND, played_s, outward)
        if since_ms < sum(stage_lengths_ms(view.length_ms)[:-1]) <= view.elapsed_ms:
            self._particles.emit(CLACK, tip - outward * LENGTH / 2)

    def _landings(self, fall: Fall, since_ms: float, now_ms: float) -> None:
        if now_ms < BREAK_MS:
            return
        landed = (since_ms < fall.landing_s * 1000) & (fall.landing_s * 1000 <= now_ms)
        for block in np.flatnonzero(landed):
            x, y, z = fall.landings[block]
            if block % 2:
                outward = glm.normalize(glm.vec3(0.2 * x, 0.6, z))
                self._particles.emit(PUFF, glm.vec3(x, 0, z) + outward * BILLOW, outward)
            else:
                self._particles.emit(SPLINTERS, (x, y, z))
