"""The Golden Rush's sign: its name on a ribbon, a ×2 rosette, and rays. It hangs behind every creature."""

import math
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray
from pyglm import glm

from cabinet.gfx.canvas import Canvas, Gradient, circle, star
from cabinet.gfx.motion import clamp, ease_in, lerp, overshoot, wobble
from cabinet.gfx.scene import Blend, Draw, Material, Prop
from cabinet.gfx.shapes import card
from cabinet.gfx.space import Floats, place
from cabinet.gfx.texture import Texture, blurred
from cabinet.language import current_language, tr
from cabinet.ui.sign_text import sign_text
from cabinet.ui.theme import Font
from games.moles.rules import RUSH_WEIGHT
from games.moles.world.backdrop import Backdrop
from games.moles.world.pictures import disc, painted_over, picture

SIGN_PIXELS = 384
SIGN_DISTANCE = 7.0
SIGN_RADIUS = 98
ABOVE_CREST = 106
HIGHEST_CENTRE = 84
RIBBON_SIZE = (560, 140)
RIBBON_PIXELS = (1120, 280)
NAME_PIXELS = (1040, 280)
"""The name keeps clear of the ribbon's notch and of the rosette."""
RIBBON_TUCK = 40
"""The ribbon's right end lies this far under the rosette."""
RIBBON_TILT = 3.0
SIGN_WIDTH = RIBBON_SIZE[0] + 2 * SIGN_RADIUS - RIBBON_TUCK
MARGIN, SIGNPOST_ROOM = 28, 72
SIDE_ROOM = 215
"""A sign that is level with the wallet leaves this much room on each side."""
TOP_ROW = 64
UNFURL_S = 0.22
STAMP_S = 0.16
STAMP_FROM = 2.0
SIGN_BULBS = 16
SWAY_DEGREES, SWAY_RATE = 5.0, 4.0
SIGN_LIGHT = 1.35
SHADOW_DROP, SHADOW_BLUR = 7, 3
SHADOW_REACH = SHADOW_DROP + 5 * SHADOW_BLUR
GILT_STOPS = ((0, "#fff0a0"), (0.5, "#ffb81e"), (1, "#e07a08"))
SCARLET_STOPS = ((0, "#f03a2a"), (1, "#8a0a1c"))
OUTLINE_COLOR, BULB_COLOR = "#4a1604", "#fffbe0"
RAYS = Prop(card(), Material("moles/rays.frag", blend=Blend.OVER))
RAYS_RATE = 2.0
"""This is in radians of the pattern a second. A ray passes any point about once in three seconds."""
RAYS_DISTANCE = 200.0
RAYS_BELOW_CREST = 190


def _rosette() -> Texture:
    gilt = Gradient((0, 0), (0, 100), GILT_STOPS)
    enamel = Gradient((50, 38), (50, 82), SCARLET_STOPS, radial=True)
    canvas = Canvas().stroke(star(50, 50, 48, 41, SIGN_BULBS), 3.5, OUTLINE_COLOR)
    canvas.fill(star(50, 50, 48, 41, SIGN_BULBS), gilt).fill(circle(50, 50, 39.5), "#7a2a08")
    canvas.fill(circle(50, 50, 33), enamel).stroke(circle(50, 50, 33), 1.2, gilt)
    for bulb in range(2 * SIGN_BULBS):
        canvas.fill(circle(50, 13.6, 1.9), BULB_COLOR, transform=f"rotate({180 * bulb / SIGN_BULBS} 50 50)")
    cover = sign_text(Font.FREDOKA, f"×{RUSH_WEIGHT}", (SIGN_PIXELS, SIGN_PIXELS), max_pixels=SIGN_PIXELS // 2)
    return _lettered(canvas.pixels(SIGN_PIXELS), cover)


@cache
def _blank_ribbon() -> NDArray[np.uint8]:
    gilt = Gradient((0, 10), (0, 130), GILT_STOPS)
    cloth = Gradient((0, 10), (0, 130), SCARLET_STOPS)
    outline = "M10 14H552V126H10L38 70Z"
    canvas = Canvas(*RIBBON_SIZE).stroke(outline, 14, OUTLINE_COLOR).fill(outline, cloth).stroke(outline, 6, gilt)
    for x in range(44, RIBBON_SIZE[0] - 20, 22):
        canvas.fill(circle(x, 26, 3.4), BULB_COLOR).fill(circle(x, 114, 3.4), BULB_COLOR)
    return canvas.pixels(RIBBON_PIXELS[0])


@lru_cache(maxsize=1)
def _ribbon() -> Prop:
    name = sign_text(Font.FREDOKA, tr("Golden Rush").upper(), NAME_PIXELS, max_pixels=126)
    margins = RIBBON_PIXELS[0] - NAME_PIXELS[0]
    cover = np.pad(name, ((0, 0), (margins // 2, margins // 2)))
    return picture(_lettered(_blank_ribbon(), cover), card(*RIBBON_SIZE))


def _lettered(board: NDArray[np.uint8], cover: Floats) -> Texture:
    """Paints letters that run from white to gold, over their shadow. Only the rows near the letters are worked on."""
    inked = np.flatnonzero(cover.any(axis=1))
    rows = slice(max(0, inked[0] - SHADOW_REACH), inked[-1] + SHADOW_REACH) if len(inked) else slice(None)
    down = np.linspace(-1, 2, len(cover), dtype=np.float32).clip(0, 1)[rows, None, None]
    cover = cover[rows].astype(np.float32)
    shadow = np.clip(blurred(np.roll(cover, SHADOW_DROP, axis=0), SHADOW_BLUR) * 3, 0, 1)
    shaded = painted_over(board[rows] / np.float32(255), np.array([0.35, 0.03, 0.04], np.float32), shadow)
    painted = painted_over(shaded, 1 - down * np.array([0, 0.2, 0.75], np.float32), cover)
    pixels = board.copy()
    pixels[rows] = painted * 255 + 0.5
    return Texture(pixels)


class RushSign:
    def __init__(self) -> None:
        self._rosette = picture(_rosette(), disc())
        self._ribbon, self._language = _ribbon(), current_language()

    def update(self) -> None:
        """Repaints the ribbon in the frame after a change of language, since the first frame repaints the whole HUD."""
        if self._language is current_language():
            self._ribbon = _ribbon()
        self._language = current_language()

    @property
    def props(self) -> list[Prop]:
        return [self._rosette, self._ribbon, RAYS]

    @staticmethod
    def _height(backdrop: Backdrop) -> float:
        return min(ABOVE_CREST, backdrop.crest[1] - HIGHEST_CENTRE)

    def sky(self, backdrop: Backdrop, gold: float, seconds: float) -> Draw:
        """The rays cover only the sky above the mound, because every blended pixel costs time."""
        layout, (crest_x, crest_y) = backdrop.camera.layout, backdrop.crest
        half = layout.width / 2, (crest_y + RAYS_BELOW_CREST) / 2
        middle = half[0] - crest_x, crest_y - half[1]
        stand = backdrop.stand(*middle, RAYS_DISTANCE) * place(scale=(*half, 1))
        from_sign = middle[0], middle[1] - self._height(backdrop)
        turn = RAYS_RATE * seconds
        return RAYS.at(stand, (math.cos(turn), math.sin(turn), 0, gold), (*half, *from_sign))

    def _scale(self, backdrop: Backdrop) -> float:
        width, from_top = 2 * backdrop.crest[0], backdrop.crest[1] - self._height(backdrop)
        margin = SIGNPOST_ROOM if backdrop.lawn.shared else MARGIN
        room = width - 2 * (margin if from_top - SIGN_RADIUS > TOP_ROW else SIDE_ROOM)
        return min(1.0, room / SIGN_WIDTH, from_top / SIGN_RADIUS)

    def leaves_room(self, backdrop: Backdrop) -> bool:
        """Return whether a firework fits beside the sign. If not, it must burst above it."""
        return 2 * backdrop.crest[0] - self._scale(backdrop) * SIGN_WIDTH > 2 * SIDE_ROOM

    def sign(self, backdrop: Backdrop, gold: float, seconds: float, age: float) -> list[Draw]:
        """The rosette is stamped down and the ribbon shoots out from under it, `age` seconds into the Rush."""
        scale, tint = self._scale(backdrop), (SIGN_LIGHT, SIGN_LIGHT, SIGN_LIGHT, clamp(3 * gold))
        unfurled = overshoot((age - STAMP_S / 2) / UNFURL_S)
        across = scale * unfurled * (SIGN_WIDTH / 2 - SIGN_RADIUS)
        stand = backdrop.stand(across, self._height(backdrop), SIGN_DISTANCE, scale)
        stamp = lerp(STAMP_FROM, 1, ease_in(age / STAMP_S)) - 0.12 * wobble(min(age, 2) - STAMP_S, 4, 0.1)
        rosette = place(roll=SWAY_DEGREES * math.sin(SWAY_RATE * seconds), scale=SIGN_RADIUS * stamp)
        beside_rosette = place((SIGN_RADIUS - SIGN_WIDTH + RIBBON_SIZE[0] / 2, 0, -1))
        ribbon = place(roll=RIBBON_TILT, scale=(max(unfurled, 1e-3), 1, 1)) * beside_rosette
        return [self._ribbon.at(glm.mat4(stand * ribbon), tint), self._rosette.at(glm.mat4(stand * rosette), tint)]
