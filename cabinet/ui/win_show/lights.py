"""The light of a win show. Large lights move slowly and never blink, because of the flash limit."""

from collections.abc import Iterator, Sequence

import numpy as np

from cabinet.contract.wins import WinSize
from cabinet.gfx.color import channels
from cabinet.gfx.layout import Rect
from cabinet.gfx.motion import arch, ease_out, lerp, progress
from cabinet.gfx.space import Floats
from cabinet.ui.sprites import sprites
from cabinet.ui.theme import blended
from cabinet.ui.widgets import Widget
from cabinet.ui.win_show import pictures
from cabinet.ui.win_show.stage import Stage, scatter

RAYS, RAY_DEGREES_A_SECOND, RAY_WIDTH = 12, 14, 0.3
RAY_REACH = {WinSize.BIG: 0.9, WinSize.HUGE: 1.05, WinSize.TOP: 1.2}
SATURATION = 1.9
RAYS_OPEN_SECONDS = 0.35
GATHERED_SPARKS = 44
WAVE_SECONDS, WAVE_SIZES = 0.45, (0.5, 2.0)
SEARCHLIGHTS, SEARCHLIGHT_SWING, SEARCHLIGHT_HERTZ, SEARCHLIGHT_WIDTH = 4, 24, 0.4, 260
BULB_GAP, BULB_SIZE, CHASE_BULBS, CHASE_HERTZ = 34, 34, 4, 2.0
BORDER_MARGIN, BORDER_SCALE = 16, 1.7
TWINKLES = {WinSize.SMALL: 6, WinSize.GOOD: 14}
GLINT_SECONDS, GLINT_REACH = 0.6, {WinSize.SMALL: 120, WinSize.GOOD: 230}
WALLET_GLOW = (300, 130)


def glint(stage: Stage) -> Widget:
    """A few stars that fly out from a small win."""
    share, count, reach = stage.seconds / GLINT_SECONDS, TWINKLES[stage.show.size], GLINT_REACH[stage.show.size]
    distance, size = scatter(2, count)
    angle, out = (np.arange(count) + distance) * 2 * np.pi / count, ease_out(share) * reach * (0.6 + 0.4 * distance)
    at = stage.centre[0] + 1.3 * out * np.cos(angle), stage.centre[1] + 0.7 * out * np.sin(angle)
    side, color = (26 + 30 * size) * arch(share), (_pale(stage),)
    return sprites(pictures.TWINKLE, at, (side, side), degrees=50 * share, colors=color, glows=True)


def wallet_glow(stage: Stage) -> Widget:
    timeline = stage.show.timeline
    lit = arch(progress(stage.show.ms, timeline.arrival - 60, timeline.end) ** 0.5)
    return sprites(pictures.GLOW, stage.wallet, WALLET_GLOW, opacity=0.6 * lit, colors=(stage.style.color,), glows=True)


def gathering(stage: Stage) -> Iterator[Widget]:
    """In the quiet before the burst, sparks are drawn in to the middle of the screen."""
    share = stage.show.ms / stage.show.timeline.burst
    if share >= 1:
        return
    heading, distance = scatter(2, GATHERED_SPARKS)
    angle, out = 2 * np.pi * heading, (0.3 + 0.7 * distance) * stage.reach * (1 - share**2)
    at, color = (stage.centre[0] + out * np.cos(angle), stage.centre[1] + out * np.sin(angle)), (_pale(stage),)
    streak = 20 + 0.5 * out * share, 7
    yield sprites(pictures.SPARK, at, streak, degrees=np.degrees(angle), opacity=2 * share, colors=color, glows=True)
    side = 320 * share**2
    yield sprites(pictures.TWINKLE, stage.centre, (side, side), degrees=90 * share, colors=color, glows=True)


def rays(stage: Stage) -> Widget:
    opened = ease_out(stage.seconds / RAYS_OPEN_SECONDS)
    length = stage.reach * RAY_REACH[stage.show.size] * (1 if stage.still else opened)
    degrees = np.arange(RAYS) * 360 / RAYS + (0 if stage.still else RAY_DEGREES_A_SECOND * stage.seconds)
    second_color = stage.style.sparks[1 % len(stage.style.sparks)] if stage.show.size is WinSize.TOP else _deep(stage)
    return _beams(stage.centre, degrees, (length * RAY_WIDTH, length), opened, (_deep(stage), second_color))


def shock_wave(stage: Stage) -> Iterator[Widget]:
    if 0 < (share := stage.seconds / WAVE_SECONDS) < 1:
        size = (stage.reach * lerp(*WAVE_SIZES, ease_out(share)),) * 2
        yield sprites(pictures.RING, stage.centre, size, opacity=0.8 * (1 - share), colors=(_deep(stage),), soft=True)


def searchlights(stage: Stage) -> Widget:
    across = np.linspace(-1, 1, round(SEARCHLIGHTS * stage.room))
    feet = stage.screen.w * (0.5 + 0.46 * across), stage.screen.h * 1.25
    swing = np.sin(2 * np.pi * SEARCHLIGHT_HERTZ * stage.seconds + np.abs(across) * 3) * np.sign(across)
    size = SEARCHLIGHT_WIDTH, stage.screen.h * 1.6
    degrees = SEARCHLIGHT_SWING * stage.room * swing - 10 * across
    opacity = min(0.6 * stage.room, stage.seconds)
    return _beams(feet, degrees, size, opacity, stage.style.sparks[::-1])


def border_bulbs(stage: Stage) -> Widget:
    return bulbs(stage, stage.screen.inset(BORDER_MARGIN), BORDER_SCALE, stage.seconds * 4)


def bulbs(stage: Stage, rect: Rect, scale: float = 1.0, opacity: float = 1.0) -> Widget:
    """A ring of bulbs that chase each other round a rectangle, and all come on when the number lands."""
    across, down = (max(2, 2 * round(side / (2 * BULB_GAP * scale))) for side in (rect.w, rect.h))
    corners, number = np.cumsum((0, across, down, across, down)), np.arange(2 * (across + down))
    x = np.interp(number, corners, (rect.x, rect.right, rect.right, rect.x, rect.x))
    y = np.interp(number, corners, (rect.y, rect.y, rect.bottom, rect.bottom, rect.y))
    chase = 1.0 if stage.still else 1 - (CHASE_HERTZ * stage.seconds - number / CHASE_BULBS) % 1
    lit = np.maximum(0.3 + 0.7 * chase**2, 1 - stage.since_counted if stage.since_counted > 0 else 0)
    side = BULB_SIZE * scale
    return sprites(
        pictures.BULB, (x, y), (side, side), opacity=lit * min(1, opacity), colors=(_pale(stage),), glows=True
    )


def _beams(
    tips: tuple[Floats | float, float],
    degrees: Floats,
    size: tuple[float, float],
    opacity: float,
    colors: Sequence[str],
) -> Widget:
    angle, half = np.radians(degrees), size[1] / 2
    centre = tips[0] + half * np.sin(angle), tips[1] - half * np.cos(angle)
    return sprites(pictures.BEAM, centre, size, degrees=degrees, opacity=opacity, colors=colors, soft=True)


def _deep(stage: Stage) -> str:
    """Faint light of a pale colour looks muddy, so large lights use a more saturated one."""
    return "#" + bytes(round(255 * share**SATURATION) for share in channels(stage.style.color)[:3]).hex()


def _pale(stage: Stage) -> str:
    return blended(stage.style.color, "#ffffff", 0.45)
