"""The dot-matrix scoreboard over the pit: both lives, the round, and the clock or the tally."""

import math
from typing import NamedTuple

import numpy as np

from cabinet.gfx.color import channels, light
from cabinet.gfx.mesh import Finish, Mesh, merge
from cabinet.gfx.scene import Draw, Material, Prop
from cabinet.gfx.shapes import box, card, tube
from cabinet.gfx.space import Floats, place
from cabinet.gfx.texture import Texture
from games.duel.palette import MAGENTA, SIDES
from games.duel.rules import FACES, MOON, SUN, Face
from games.duel.view import DuelView, Phase
from games.duel.world.led_font import dots
from games.duel.world.staging import BOARD_ASPECT, SIDE, Staging

COLUMNS = 105
ROWS = round(COLUMNS / BOARD_ASPECT)
LIFE_COLUMNS = {SUN: 14, MOON: COLUMNS - 14}
LIFE_ROW, HEADING_ROW, NEWS_ROW = 3, 2, 12
DIVIDER_COLUMNS = (27, COLUMNS - 28)
WHITE = "#f4ecff"
DIVIDER = "#5a2470"
CASE = Finish(light("#3a3058"), gloss=0.75, metal=0.9)
CASE_DEPTH = 0.06
CABLE_LENGTH = 2.0
"""Both as shares of the board's width."""

Words = tuple[tuple[str, str], ...]
"""Runs of text, each with its colour."""


class Reading(NamedTuple):
    lives: tuple[int, ...]
    heading: str
    news: Words


def reading_of(view: DuelView) -> Reading:
    lives = tuple(fighter.life for fighter in view.fighters)
    if view.phase is Phase.LOBBY:
        return Reading(lives, "ROUND 1", (("READY", WHITE),))
    news: Words
    if view.phase is Phase.BET:
        news = ((f"BET {math.ceil(view.clock_ms / 1000):02}", WHITE),)
    elif champion := view.fighters.champion:
        news = (("K.O.", SIDES[champion].main),)
    else:
        news = ((str(view.tally(SUN)), SIDES[SUN].main), ("–", WHITE), (str(view.tally(MOON)), SIDES[MOON].main))
    return Reading(lives, f"ROUND {view.round}", news)


def picture_of(reading: Reading) -> Floats:
    """(rows, columns, 3) colours as written."""
    picture = np.zeros((ROWS, COLUMNS, 3))
    picture[2:-2:2, DIVIDER_COLUMNS] = channels(DIVIDER)[:3]
    for face, life in zip(FACES, reading.lives, strict=True):
        _write(picture, ((f"{life:02}", SIDES[face].neon),), LIFE_ROW, LIFE_COLUMNS[face], scale=2)
    _write(picture, ((reading.heading, MAGENTA),), HEADING_ROW, COLUMNS // 2 + 1)
    _write(picture, reading.news, NEWS_ROW, COLUMNS // 2 + 1)
    return picture


def _write(picture: Floats, words: Words, top: int, middle: int, scale: int = 1) -> None:
    runs = [(dots(text, scale), channels(color)[:3]) for text, color in words]
    left = middle - sum(lit.shape[1] + scale for lit, _ in runs) // 2
    for lit, color in runs:
        picture[top : top + lit.shape[0], left : left + lit.shape[1]][lit] = color
        left += lit.shape[1] + scale


class Scoreboard:
    def __init__(self) -> None:
        self._reading: Reading | None = None
        self._texture = Texture.of(np.zeros((ROWS, COLUMNS)), smooth=False)
        material = Material("duel/led.frag", textures={"leds": self._texture}, casts_shadow=False)
        self.screen = Prop(card(1, 1 / BOARD_ASPECT), material)

    def draw(self, view: DuelView, staging: Staging) -> Draw:
        if (reading := reading_of(view)) != self._reading:
            self._reading = reading
            self._texture.repaint(*picture_of(reading).transpose(2, 0, 1))
        return self.screen.at(place(staging.board_place, scale=staging.board_width))


def housing() -> Mesh:
    """The case and its cables, for a board one unit wide."""
    high = 1 / BOARD_ASPECT
    case = box((1.035, high + 0.035, CASE_DEPTH), 0.01).moved(place((0, 0, -CASE_DEPTH / 2 - 0.002)))
    neon = Finish(light(MAGENTA), glow=1.4)
    strips = [box((0.9, 0.004, 0.004), 0.001).moved(place((0, edge * (high / 2 + 0.011), 0))) for edge in (-1, 1)]
    return merge(case.painted(CASE), merge(*strips).painted(neon), *map(_wing, FACES))


def _wing(face: Face) -> Mesh:
    side, high = SIDE[face], 1 / BOARD_ASPECT
    lamp = box((0.007, high * 0.86, 0.006), 0.002).moved(place((side * 0.511, 0, 0)))
    cable = tube([(side * 0.4, 0, -CASE_DEPTH / 2), (side * 0.62, CABLE_LENGTH, -CASE_DEPTH / 2)], 0.003)
    return merge(lamp.painted(Finish(light(SIDES[face].neon), glow=2.5)), cable.painted(CASE))
