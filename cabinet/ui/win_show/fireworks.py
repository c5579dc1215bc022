"""The fireworks and confetti of the largest wins."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from cabinet.contract.wins import TIMELINES, WinSize
from cabinet.ui.sprites import sprites
from cabinet.ui.widgets import Widget
from cabinet.ui.win_show import pictures
from cabinet.ui.win_show.stage import Stage, scatter

SHELLS = {WinSize.HUGE: 9, WinSize.TOP: 24}
SHELL_PLACES = (
    (0.16, 0.24),
    (0.85, 0.2),
    (0.36, 0.11),
    (0.9, 0.66),
    (0.1, 0.7),
    (0.66, 0.1),
    (0.3, 0.84),
    (0.72, 0.85),
)
"""Shells burst at these shares of the screen in turn, which keeps them clear of the sign and of each other."""
FIRST_SHELL_MS, LAST_SHELL_BEFORE_END_MS = 200, 1000
STARS, SHELL_RADIUS, SHELL_SECONDS, SHELL_DRAG, SHELL_DROOP = 54, 210, 1.35, 3.6, 55
CLIMB_SECONDS = 0.35
CONFETTI = {WinSize.HUGE: 110, WinSize.TOP: 220}
CONFETTI_SIZE, CONFETTI_DRAG, CONFETTI_FALL = (17, 10), 3.0, 170


class Shell(NamedTuple):
    ms: float
    across: float
    down: float


@cache
def shells(size: WinSize) -> tuple[Shell, ...]:
    """When and where each firework bursts. The sound follows the same list."""
    timeline = TIMELINES[size]
    times = np.linspace(timeline.burst + FIRST_SHELL_MS, timeline.end - LAST_SHELL_BEFORE_END_MS, SHELLS.get(size, 0))
    return tuple(Shell(float(ms), *SHELL_PLACES[turn % len(SHELL_PLACES)]) for turn, ms in enumerate(times))


def fireworks(stage: Stage) -> Iterator[Widget]:
    ms, across, down = np.array(shells(stage.show.size)).T[..., None]
    x, y, age, colors = across * stage.screen.w, down * stage.screen.h, (stage.show.ms - ms) / 1000, stage.style.sparks
    to_climb = np.clip(-age / CLIMB_SECONDS, 0, 1)
    climbing = (age < 0) & (to_climb < 1) & (stage.seconds > 0)
    yield sprites(pictures.SPARK, (x, y + 420 * to_climb**2), (9, 16 + 110 * to_climb), opacity=climbing, glows=True)

    radius = SHELL_RADIUS * stage.room
    spent = np.clip(age / SHELL_SECONDS, 0, 1)
    alight = (age > 0) * (1 - spent**2)
    flash = (age > 0) * 0.7 * np.clip(1 - 3 * spent, 0, 1)
    yield sprites(pictures.GLOW, (x, y), (radius * 1.5,) * 2, opacity=flash, colors=colors, soft=True)

    depth, wobble = scatter(2, len(ms), STARS)
    angle, speed = (np.arange(STARS) + wobble) * 2 * np.pi / STARS, np.sqrt(1 - (0.95 * depth) ** 2)
    slowing = np.exp(-SHELL_DRAG * np.maximum(age, 0))
    out = radius * speed * (1 - slowing)
    at = x + out * np.cos(angle), y + out * np.sin(angle) + SHELL_DROOP * age**2
    heading = np.degrees(np.arctan2(np.sin(angle) * slowing + 0.15 * age, np.cos(angle) * slowing))
    length = 16 + 1.3 * out * np.sqrt(slowing)
    yield sprites(pictures.SPARK, at, (length, 11), degrees=heading, opacity=alight, colors=colors, glows=True)
    yield sprites(pictures.SPARK, at, (length * 0.6, 5), degrees=heading, opacity=alight * (1 - spent), glows=True)


def confetti(stage: Stage) -> Widget:
    """Cannons in the bottom corners fire when the number lands."""
    aim, force, flutter = scatter(3, CONFETTI[stage.show.size])
    age, side = max(0.0, stage.since_counted), np.arange(len(aim)) % 7 % 2 * 2 - 1
    thrown = 1 - np.exp(-CONFETTI_DRAG * age)
    swing = 2 * np.pi * (flutter * 5 + (1 + flutter) * age)
    x = stage.screen.w * (0.5 + side * (0.52 - 0.55 * aim * thrown)) + 18 * np.sin(swing / 2)
    y = stage.screen.h * (1.03 - (0.45 + 0.85 * force) * thrown) + CONFETTI_FALL * (0.7 + 0.6 * flutter) * age
    size = CONFETTI_SIZE[0], CONFETTI_SIZE[1] * (0.15 + np.abs(np.cos(swing)))
    degrees, shade = 360 * flutter + 140 * age, 0.8 + 0.2 * np.sin(swing)
    return sprites(
        pictures.PAPER, (x, y), size, degrees=degrees, opacity=age > 0, colors=stage.style.sparks, shade=shade
    )
