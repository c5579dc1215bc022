"""The duel's shots, and which one is showing.

The camera never travels, because the set is baked once for each angle. A shot is an angle and a zoom into its picture.
Zooms are slow or they are cuts, because bright coins that cross the screen quickly count as flashing.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from cabinet.gfx.camera import Camera, Shot, Zoom, frame, volume
from cabinet.gfx.layout import Layout, Rect
from cabinet.gfx.motion import smooth
from cabinet.gfx.space import Triple
from games.duel import view as shown
from games.duel.rules import FACES, MOON, SUN, Blow, Face
from games.duel.view import DuelView, Phase
from games.duel.world.knockout import FLIGHT_HEIGHT, FLIGHT_REACH, hips_at
from games.duel.world.placement import (
    BOARD_ASPECT,
    BOARD_DEPTH,
    FIGHTER_DEPTH,
    FIGHTER_HEIGHT,
    FIGHTER_REACH,
    PLATFORM_RADIUS,
    Placement,
    placement_for,
)

FOV, SETTLE = 36, 0.6
CLOSE_PITCH = -3
CLOSE_REACH = 1.35
TITLE_ROOM = 0.85
CLOSE_HEADROOM = 1.13
"""A close shot leaves room for the champion's raised fist."""
TOP_BAR_BOTTOM, GAUGES_BOTTOM = 76, 132
"""Only the scoreboard may rise into the HUD along the top of the screen."""
SIDE_MARGIN = 24
TIE_HEIGHT = 560
"""On a tall screen the coins at 2–2 keep to the top, which takes the scoreboard out of the picture."""
KNEE_HEIGHT = 1.1

COINS_ZOOM, TIE_ZOOM, STRIKE_ZOOM, FLIGHT_ZOOM = 1.36, 1.8, 1.7, 2.5
"""These are upper limits. The set is enlarged from its bake, so it goes softer as the zoom grows."""
PUSH_IN_MS = 750
TIE_PUSH_MS = (shown.COUNT_GAP_MS, shown.HELD_BREATH_MS)
FLYING_REACH = 2.15


class Angle(Enum):
    FRONT = auto()
    CLOSE = auto()
    BEHIND_SUN = auto()
    BEHIND_MOON = auto()


BEHIND = {SUN: Angle.BEHIND_SUN, MOON: Angle.BEHIND_MOON}


class Setup(NamedTuple):
    placement: Placement
    camera: Camera


def angle_of(view: DuelView, *, reduced_motion: bool) -> Angle:
    if view.phase is Phase.LOBBY or (view.phase is Phase.KNOCKOUT and view.elapsed_ms >= shown.TRIUMPH_MS):
        return Angle.CLOSE
    # A hurried strike is over too soon for two cuts.
    heavy = view.phase is Phase.STRIKE and view.blow is not Blow.GRAZE and not (reduced_motion or view.hurried)
    return BEHIND[view.striker] if view.striker and (heavy or view.phase is Phase.KNOCKOUT) else Angle.FRONT


class Shots:
    """Every shot, framed for one screen."""

    def __init__(self, layout: Layout, free: Rect) -> None:
        pit = placement_for(layout, free)
        under_bar = _below(free, TOP_BAR_BOTTOM)
        under_gauges = under_bar if layout.tall else _below(free, GAUGES_BOTTOM)
        front = frame(_front(pit), layout, free)
        self._under_bar = under_bar
        self.setups = {
            Angle.FRONT: Setup(pit, front),
            Angle.CLOSE: Setup(pit.close, frame(_close(pit.close), layout, under_bar)),
        }
        self._coins = front.zoom_on([*pit.row_corners, *_board(pit)], free.inset(SIDE_MARGIN, 0), COINS_ZOOM)
        tie_area = under_bar.place(under_bar.w, TIE_HEIGHT, down=0) if layout.tall else under_bar
        self._tie = front.zoom_on(pit.tie_corners, tie_area, TIE_ZOOM)
        self._strikes = {}
        for face in FACES:
            side = pit.behind(face)
            camera = frame(_behind(face, side), layout, under_gauges)
            self.setups[BEHIND[face]] = Setup(side, camera)
            striker, foe = _body(face, pit, KNEE_HEIGHT), _body(face.other, pit, KNEE_HEIGHT)
            self._strikes[face] = camera.zoom_on([*side.row_corners, *striker, *foe], under_gauges, STRIKE_ZOOM)

    def zoom(self, view: DuelView, angle: Angle) -> Zoom:
        if view.hurried:
            return Zoom()
        if angle is Angle.FRONT:
            return self._front_zoom(view)
        if angle is Angle.CLOSE or not view.striker:
            return Zoom()
        if view.phase is Phase.KNOCKOUT:
            return self._following(view.striker.other, view.elapsed_ms)
        return self._strikes[view.striker]

    def _following(self, loser: Face, ms: float) -> Zoom:
        (side, camera), hips, reaches = self.setups[BEHIND[loser.other]], hips_at(ms), (-FLYING_REACH, FLYING_REACH)
        body = [side.behind_fighter(loser, back - hips.x, hips.y + up) for back in reaches for up in reaches]
        return camera.zoom_on(body, self._under_bar, FLIGHT_ZOOM)

    def _front_zoom(self, view: DuelView) -> Zoom:
        ms = view.elapsed_ms
        if view.phase is Phase.TOSS:
            return Zoom().toward(self._coins, smooth(ms, shown.TOSS_MS - PUSH_IN_MS, shown.TOSS_MS))
        if view.phase is Phase.SETTLE:
            return self._coins.toward(self._tie, smooth(view.tied_ms or 0, *TIE_PUSH_MS))
        return Zoom()


def _below(area: Rect, top: float) -> Rect:
    return Rect.between(area.x + SIDE_MARGIN, max(area.y, top), area.right - SIDE_MARGIN, area.bottom)


def _body(face: Face, placement: Placement, lowest: float = 0.0) -> Sequence[Triple]:
    x, size = placement.stand(face)[0], placement.fighter_size
    reach = FIGHTER_REACH * size
    return volume((x - reach, lowest, FIGHTER_DEPTH), (x + reach, FIGHTER_HEIGHT * size, FIGHTER_DEPTH))


def _flight(loser: Face, placement: Placement) -> Sequence[Triple]:
    return [placement.behind_fighter(loser, back, up) for back in (0, FLIGHT_REACH) for up in (0, FLIGHT_HEIGHT)]


def _board(placement: Placement) -> Sequence[Triple]:
    half, top = placement.board_width / 2, placement.board_height + 0.62 * placement.board_width / BOARD_ASPECT
    return (-half, top, BOARD_DEPTH), (half, top, BOARD_DEPTH)


def _front(pit: Placement) -> Shot:
    floor = volume((-pit.apart, 0, 0), (pit.apart, 0, FIGHTER_DEPTH + PLATFORM_RADIUS * pit.fighter_size * 0.7))
    keep = (*_body(SUN, pit), *_body(MOON, pit), *floor, *pit.row_corners, *_board(pit))
    return Shot(keep, pitch=pit.pitch, fov=FOV, settle=SETTLE)


def _close(close: Placement) -> Shot:
    wide, top = close.apart + CLOSE_REACH, max(FIGHTER_HEIGHT * CLOSE_HEADROOM, close.title_height + TITLE_ROOM)
    keep = volume((-wide, close.close_crop, FIGHTER_DEPTH), (wide, top, FIGHTER_DEPTH))
    return Shot(keep, pitch=CLOSE_PITCH, fov=FOV, settle=1)


def _behind(striker: Face, pit: Placement) -> Shot:
    """Looks past the striker at its foe, with room for the foe to be knocked off its platform."""
    keep = (
        *_body(striker, pit, KNEE_HEIGHT),
        *_body(striker.other, pit),
        *pit.row_corners,
        *_flight(striker.other, pit),
    )
    return Shot(keep, pitch=pit.pitch / 2, yaw=pit.yaw, fov=FOV, settle=SETTLE)
