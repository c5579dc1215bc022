"""The coins of a win: those that fly to the wallet, and the fountain behind a big win's sign."""

import numpy as np
from numpy.typing import NDArray

from cabinet.contract.wins import FADE_MS, WinSize
from cabinet.gfx.space import Floats
from cabinet.ui.sprites import sprites
from cabinet.ui.widgets import Widget
from cabinet.ui.win_show.stage import Stage, scatter

FLYING_COINS = {WinSize.GOOD: 12, WinSize.BIG: 22, WinSize.HUGE: 40, WinSize.TOP: 64}
FLIGHT_MS = 900
FLYING_SIZE, LANDING_SIZE = 54, 24
SPREAD = (190, 330)
"""A flying coin is first thrown toward a point this far from the number."""

FOUNTAIN_COINS = {WinSize.BIG: 40, WinSize.HUGE: 84, WinSize.TOP: 150}
"""A denser fountain would break the flash limit, because each passing coin is a flash to the pixels under it."""
FOUNTAIN_WIDTH = 480
FIRST_BURST_COINS = 20
FOUNTAIN_SIZES = (34, 76)
FOUNTAIN_SPEEDS = (850, 1350)
FOUNTAIN_FAN = 0.7
"""The fountain throws coins up to this many radians from straight up."""
GRAVITY = 1350
TURNS_A_SECOND = (0.9, 2.2)
EDGE_ON_WIDTH, THICKNESS, RIM_SHADE = 0.08, 0.11, 0.55


def arrivals_ms(size: WinSize, first_ms: float, end_ms: float) -> Floats:
    """Returns when each flying coin reaches the wallet."""
    return np.linspace(first_ms, end_ms - FADE_MS, FLYING_COINS[size], dtype=np.float32)


def to_wallet(stage: Stage) -> Widget:
    show = stage.show
    arrivals = arrivals_ms(show.size, show.timeline.arrival, show.timeline.end)
    # A small win's coins all leave at once, and a big win's leave one after another.
    flight_ms = arrivals if show.size is WinSize.GOOD else FLIGHT_MS
    share = 1 - (arrivals - show.ms) / flight_ms
    distance, spin = scatter(2, len(arrivals))
    heading = np.arange(len(arrivals)) * np.pi * (3 - np.sqrt(5))  # The golden angle spreads them evenly.
    gone = np.clip(share, 0, 1)
    thrown, drawn_in = (1 - (1 - gone) ** 5) * np.interp(distance, (0, 1), SPREAD) * 0.7, gone**3.5
    x = (stage.centre[0] + thrown * np.cos(heading) * 1.2) * (1 - drawn_in) + stage.wallet[0] * drawn_in
    y = (stage.centre[1] + thrown * np.sin(heading) * 0.7) * (1 - drawn_in) + stage.wallet[1] * drawn_in
    size = np.interp(gone, (0, 0.12, 0.7, 1), (0, FLYING_SIZE, FLYING_SIZE, LANDING_SIZE))
    return _spinning(stage, (x, y), size, spin, (share > 0) & (share < 1))


def fountain(stage: Stage) -> Widget:
    timeline = stage.show.timeline
    room = stage.room**2
    start, heading, speed, size, spin = scatter(5, round(FOUNTAIN_COINS[stage.show.size] * room))
    pouring_seconds = (timeline.arrival - timeline.burst) / 1000
    age = stage.seconds - np.interp(start, (room * FIRST_BURST_COINS / len(start), 1), (0, pouring_seconds))
    angle, speed = (2 * heading - 1) * FOUNTAIN_FAN, np.interp(speed, (0, 1), FOUNTAIN_SPEEDS)
    x = stage.centre[0] + (heading - 0.5) * FOUNTAIN_WIDTH + np.sin(angle) * speed * age * stage.screen.w / 1500
    y = stage.centre[1] - np.cos(angle) * speed * age * np.sqrt(stage.screen.h / 800) + GRAVITY * age**2 / 2
    size = np.interp(size**2, (0, 1), FOUNTAIN_SIZES)
    return _spinning(stage, (x, y), size, spin, (age > 0) & (y < stage.screen.h + size))


def _spinning(stage: Stage, at: tuple[Floats, Floats], size: Floats, spin: Floats, shown: NDArray[np.bool_]) -> Widget:
    """A coin is a face that narrows as it turns, in front of a darker copy that gives it thickness."""
    turn = 2 * np.pi * (spin * 7 + np.interp(spin, (0, 1), TURNS_A_SECOND) * stage.seconds)
    tilt, facing = spin * 11 % 1 * np.pi - np.pi / 2, np.abs(np.cos(turn))
    depth = size * THICKNESS * np.sin(turn) * np.sign(np.cos(turn))
    layers = np.array([1, 0.5, 0])
    x = at[0][:, None] + (depth * np.cos(tilt))[:, None] * layers
    y = at[1][:, None] + (depth * np.sin(tilt))[:, None] * layers
    return sprites(
        stage.style.coin,
        (x, y),
        ((size * np.maximum(facing, EDGE_ON_WIDTH))[:, None], size[:, None]),
        degrees=np.degrees(tilt)[:, None],
        opacity=shown[:, None],
        shade=np.where(layers > 0, RIM_SHADE, (0.72 + 0.28 * facing)[:, None]),
    )
