"""The camera: what each moment of a tower should show, and the glide from one framing to the next.

The tower is striped, so a fast move up or down it would flicker. Every move is slow enough to keep the flash limit.
"""

import math
from functools import lru_cache
from typing import NamedTuple

from pyglm import glm

from cabinet.contract.wins import WinShow, WinSize
from cabinet.gfx.camera import Camera
from cabinet.gfx.layout import Layout, Rect
from cabinet.gfx.motion import approach, clamp, lerp, smooth
from cabinet.gfx.space import place
from games.tower.rules import CURVE
from games.tower.view import BREAK_MS, FALL_MS, GILDED_MS, LIFT, SLIDE, TEETER, TRAVEL, Phase, TowerView
from games.tower.world.motion.rig import FIRST_HEIGHT, RigPose
from games.tower.world.motion.stack import FACING, height_after

DISTANCE, NEAR, FAR = 27.0, 4.0, 120.0
HALF_LIFE = 0.15

BELOW_FOOT, ABOVE_TOP = 1.0, 2.3
STANDING_WIDTH, STILL_WIDTH = 8.8, 12.5
STANDING_HEIGHT = BELOW_FOOT + FIRST_HEIGHT + ABOVE_TOP
FOLLOWED_GROWTH, FITTED_GROWTH = 0.62, 0.2
"""The camera rises by the first share of the tower's growth and widens by the second, so the tower looks larger."""
FIRST_PITCH, PITCH_PER_HEIGHT = 15.0, 3.0
"""The camera looks down less as the tower grows, which makes the tower look taller."""
PARKED_PAN, PULL_PAN, PULL_WIDENS = 1.0, 1.9, 1.14
HURRIED_HEADROOM = 2.0
TENSE_PUSH, PUSHES_BETWEEN = 0.12, (0.15, 0.5)
"""A pull closes in by up to this share of the view, as its risk rises between these two."""
FLOOR_IN_VIEW = 2.0
"""Where the screen has height to spare, the camera stays low enough to show this much below the foot."""
SHOW_YAW, SHOW_ZOOM = 14.0, 1.2


class Framing(NamedTuple):
    """An upright rectangle through the tower's axis that must be in view, and the angles from which it is seen."""

    x: float
    y: float
    width: float
    height: float
    yaw: float
    pitch: float


WIDE_FALL = Framing(x=5.7, y=2.8, width=19.0, height=8.5, yaw=6.0, pitch=22.0)
UPRIGHT_FALL = Framing(x=6.9, y=2.8, width=16.0, height=13.0, yaw=52.0, pitch=30.0)
"""On an upright screen the camera cuts to one side, so that the tower falls toward it."""


def fall_framing(side: int, free: Rect) -> Framing:
    framing = UPRIGHT_FALL if free.h > free.w else WIDE_FALL
    return framing._replace(x=side * framing.x, yaw=side * framing.yaw)


def is_cut(fall: Framing) -> bool:
    """Whether the fall is seen from so far round that a glide to it would flicker."""
    return abs(fall.yaw) > WIDE_FALL.yaw


def framing_for(view: TowerView, pose: RigPose, fall: Framing) -> Framing:
    standing, side = _standing(pose.top), pose.grip.at.heading / FACING
    if view.fallen:
        fallen_ms = view.elapsed_ms if view.phase is Phase.TUMBLE else math.inf
        return _falling(pose.top, fall, fallen_ms)
    if view.win_show and view.win_show.size >= WinSize.HUGE:
        return _circling(standing, view.win_show)
    if view.at_summit and not view.paid_at_summit:
        return _gilding(pose.top, view.elapsed_ms / GILDED_MS)
    if view.hurried or view.phase is Phase.CASH_OUT:
        return _whole(pose.top + HURRIED_HEADROOM)._replace(width=STILL_WIDTH)
    if view.phase is Phase.PULL:
        return _pulling(standing, side, view)
    return standing._replace(x=PARKED_PAN * side)


def still_framing_for(view: TowerView, fall: Framing) -> Framing:
    """With reduced motion the camera stands where it sees the tower grow to the top rung, and cuts to the fall."""
    top = height_after(CURVE.top_rung if view.pulls <= CURVE.top_rung else CURVE.last_pull)
    whole = _whole(top)
    return fall._replace(y=whole.y, height=whole.height) if view.fallen else whole._replace(width=STILL_WIDTH)


def _whole(top: float) -> Framing:
    return _standing(top)._replace(y=(top + ABOVE_TOP - BELOW_FOOT) / 2, height=top + BELOW_FOOT + ABOVE_TOP)


def _standing(top: float) -> Framing:
    grown = top - FIRST_HEIGHT
    y = STANDING_HEIGHT / 2 - BELOW_FOOT + FOLLOWED_GROWTH * grown
    height = STANDING_HEIGHT + FITTED_GROWTH * grown
    return Framing(0.0, y, STANDING_WIDTH, height, 0.0, FIRST_PITCH - PITCH_PER_HEIGHT * grown)


def _pulling(standing: Framing, side: float, view: TowerView) -> Framing:
    """Makes room for the block as it is drawn out, and closes in on the verdict of a risky pull."""
    progress = view.claw_progress
    aside = smooth(progress, TRAVEL.start, SLIDE.end) * (1 - smooth(progress, LIFT.start, TEETER.end))
    zoom = 1 - smooth(view.progress) * TENSE_PUSH * smooth(view.collapse_factor, *PUSHES_BETWEEN)
    width = standing.width * lerp(zoom, PULL_WIDENS, aside)
    return standing._replace(x=side * lerp(PARKED_PAN, PULL_PAN, aside), width=width, height=standing.height * zoom)


def _falling(top: float, rubble: Framing, fallen_ms: float) -> Framing:
    """Stands back while the tower leans, holds still while it breaks, and then looks down at the rubble."""
    across, down = smooth(fallen_ms, 0, 0.6 * BREAK_MS), smooth(fallen_ms, 2.1 * BREAK_MS, FALL_MS)
    across = 1.0 if is_cut(rubble) else across
    return Framing(*map(lerp, _whole(top), rubble, (across, down, across, down, across, down)))


def _gilding(top: float, share: float) -> Framing:
    """Takes in the whole tower, and drifts round it as the gold rises."""
    return _whole(top)._replace(yaw=SHOW_YAW * share)


def _circling(standing: Framing, show: WinShow) -> Framing:
    """Stands back to take in the whole tower and the fireworks, and drifts round them."""
    width, height = standing.width * SHOW_ZOOM, standing.height * SHOW_ZOOM
    return standing._replace(width=width, height=height, yaw=SHOW_YAW * (1 - 2 * show.progress))


class CameraGlide:
    """Smooths the framing and the free area twice over, so that every move eases in as well as out."""

    def __init__(self) -> None:
        self._stages: list[list[float]] = []
        self._layout: Layout | None = None

    def camera(self, framing: Framing, layout: Layout, free: Rect, seconds: float, *, cut: bool) -> Camera:
        values = [*framing, *free]
        if cut or layout != self._layout:
            self._stages, self._layout = [values, values], layout
        for index, stage in enumerate(self._stages):
            values = [approach(now, goal, seconds, HALF_LIFE) for now, goal in zip(stage, values, strict=True)]
            self._stages[index] = values
        return camera_for(Framing(*values[: len(framing)]), layout, Rect(*values[len(framing) :]))


@lru_cache(maxsize=2)
def camera_for(framing: Framing, layout: Layout, free: Rect) -> Camera:
    """The camera keeps its distance and zooms, and pans only as far as it must to take in the framing."""
    scale = min(free.w / framing.width, free.h / framing.height)
    half_height = free.h / scale / 2
    spare_width = (free.w / scale - framing.width) / 2
    across = framing.x - clamp(framing.x, -spare_width, spare_width)
    lowest = framing.y + framing.height / 2 - half_height
    up = clamp(half_height - FLOOR_IN_VIEW, lowest, framing.y)
    turned = place((across, up, 0), yaw=framing.yaw, pitch=-framing.pitch)
    pose, unit = glm.translate(turned, (0, 0, DISTANCE)), NEAR / DISTANCE / scale
    x, y = free.centre
    projection = glm.frustum(-x * unit, (layout.width - x) * unit, (y - layout.height) * unit, y * unit, NEAR, FAR)
    return Camera(glm.vec3(pose[3]), glm.inverse(pose), projection, layout)
