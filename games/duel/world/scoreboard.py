"""The dot-matrix scoreboard over the pit: both lives, the round, and the tally."""

from functools import lru_cache

import numpy as np

from cabinet.gfx.color import channels, light
from cabinet.gfx.mesh import Finish, Mesh, merge
from cabinet.gfx.scene import Draw, Material, Prop
from cabinet.gfx.shapes import box, card, tube
from cabinet.gfx.space import Floats, place
from cabinet.gfx.texture import Texture
from cabinet.language import marked
from games.duel.rules import COINS, FACES, MOON, SUN, Face
from games.duel.style import MAGENTA, SIDES
from games.duel.view import DuelView, Phase
from games.duel.world.led_font import dots, translated
from games.duel.world.placement import BOARD_ASPECT, X_SIGN, Placement

COLUMNS = 105
ROWS = round(COLUMNS / BOARD_ASPECT)
LIFE_COLUMNS = {SUN: 14, MOON: COLUMNS - 14}
LIFE_ROW, HEADING_ROW, STATUS_ROW = 3, 2, 12
DIVIDER_COLUMNS = (27, COLUMNS - 28)
"""These measures must match shaders/duel/led.frag."""
WHITE = "#f4ecff"
DIVIDER = "#5a2470"
CASE = Finish(light("#3a3058"), gloss=0.75, metal=0.9)
CASE_DEPTH = 0.06
CABLE_LENGTH = 2.0
"""The case's depth and the cables' length are shares of the board's width."""

Words = tuple[tuple[str, str], ...]
"""Each run of text has its own colour."""


def _tally(sun: int, moon: int) -> Words:
    return (str(sun), SIDES[SUN].main), ("–", WHITE), (str(moon), SIDES[MOON].main)


# Translators: The LED board has room for eight letters from A to Z.
BET_NOW: Words = ((marked("BET NOW"), WHITE),)
KNOCKOUTS: dict[Face, Words] = {face: ((marked("K.O."), SIDES[face].main),) for face in FACES}
STATUSES = (
    BET_NOW,
    *KNOCKOUTS.values(),
    *(_tally(sun, moon) for sun in range(COINS + 1) for moon in range(COINS + 1 - sun)),
)
STATUS_PAGES = {status: number for number, status in enumerate(STATUSES)}
"""The same pages show life and rounds, which never exceed the number of statuses."""


def pages_of(view: DuelView) -> tuple[int, int, int, int]:
    """Return the page for each part of the board: SUN's life, MOON's life, the round and the status."""
    if view.phase is Phase.BET:
        status = BET_NOW
    elif champion := view.fighters.champion:
        status = KNOCKOUTS[champion]
    else:
        status = _tally(view.tally(SUN), view.tally(MOON))
    return view.fighters.sun.life, view.fighters.moon.life, max(1, view.round), STATUS_PAGES[status]


def page(number: int) -> Floats:
    """Return an sRGB picture that shows `number` as both lives and the round, with that entry of `STATUSES`."""
    picture = np.zeros((ROWS, COLUMNS, 3), np.float32)
    picture[2:-2:2, DIVIDER_COLUMNS] = channels(DIVIDER)[:3]
    for face in FACES:
        _write(picture, ((f"{number:02}", SIDES[face].neon),), LIFE_ROW, LIFE_COLUMNS[face], scale=2)
    # Translators: The LED board has room for five letters from A to Z before the number.
    heading = marked("ROUND {number}", number=number)
    _write(picture, ((heading, MAGENTA),), HEADING_ROW, COLUMNS // 2 + 1)
    _write(picture, STATUSES[number], STATUS_ROW, COLUMNS // 2 + 1)
    return picture


def _write(picture: Floats, words: Words, top: int, middle: int, scale: int = 1) -> None:
    runs = [(dots(translated(text), scale), channels(color)[:3]) for text, color in words]
    left = middle - sum(lit.shape[1] + scale for lit, _ in runs) // 2
    for lit, color in runs:
        picture[top : top + lit.shape[0], left : left + lit.shape[1]][lit] = color
        left += lit.shape[1] + scale


@lru_cache(maxsize=1)
def screen() -> Prop:
    """Every page is stacked in one texture, so that nothing is painted or uploaded until the language changes."""
    pages = np.vstack([page(number) for number in reversed(range(len(STATUSES)))])
    leds = Texture.of(*pages.transpose(2, 0, 1), smooth=False)
    return Prop(card(1, 1 / BOARD_ASPECT), Material("duel/led.frag", textures={"leds": leds}, casts_shadow=False))


def draw(view: DuelView, placement: Placement) -> Draw:
    return screen().at(place(placement.board_place, scale=placement.board_width), data=pages_of(view))


def housing() -> Mesh:
    """The case and its cables fit a board one unit wide."""
    high = 1 / BOARD_ASPECT
    case = box((1.035, high + 0.035, CASE_DEPTH), 0.01).moved(place((0, 0, -CASE_DEPTH / 2 - 0.002)))
    neon = Finish(light(MAGENTA), glow=1.4)
    strips = [box((0.9, 0.004, 0.004), 0.001).moved(place((0, edge * (high / 2 + 0.011), 0))) for edge in (-1, 1)]
    return merge(case.painted(CASE), merge(*strips).painted(neon), *map(_wing, FACES))


def _wing(face: Face) -> Mesh:
    side, high = X_SIGN[face], 1 / BOARD_ASPECT
    lamp = box((0.007, high * 0.86, 0.006), 0.002).moved(place((side * 0.511, 0, 0)))
    cable = tube([(side * 0.4, 0, -CASE_DEPTH / 2), (side * 0.62, CABLE_LENGTH, -CASE_DEPTH / 2)], 0.003)
    return merge(lamp.painted(Finish(light(SIDES[face].neon), glow=2.5)), cable.painted(CASE))
