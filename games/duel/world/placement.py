"""Where everything stands on each shape of screen, and the shot that keeps it in view."""

import math
from dataclasses import dataclass
from functools import cached_property

from cabinet.gfx.camera import Shot, volume
from cabinet.gfx.layout import Layout, Rect, Shape
from cabinet.gfx.space import Triple
from games.duel.rules import COINS, MOON, SUN, Face

SIDE = {SUN: -1, MOON: 1}
"""Each fighter stands on this side of the x axis."""

PLATFORM_RADIUS = 1.5
PLATFORM_HEIGHT = 0.36
FIGHTER_HEIGHT = 4.35
FIGHTER_REACH = 1.6
MINT_SLOT: Triple = (0.0, 0.3, 0.0)
FIGHTER_DEPTH = 1.5
"""The fighters stand a little nearer than the mint, as do the coins and the scoreboard."""
COIN_ROW_DEPTH = 1.9
COIN_CLEARANCE = 1.42
"""A coin needs this many radii of room, because it swells when counted and overshoots when fired."""
BADGE_PITCH, BADGE_RING, BADGE_HEIGHT = 0.8, 1.4, 0.55
TROPHY_DROP_RADII = 3.7
TROPHY_DEPTH = 0.8
FOV, SETTLE = 36, 0.6
WIDE_ASPECT = 1.2
BOARD_ASPECT = 5.0
BOARD_DEPTH = 0.9


@dataclass(frozen=True, eq=False)
class Placement:
    apart: float
    """Each fighter stands this far from the middle."""
    fighter_size: float
    shield_gap: float
    coin_radius: float
    coin_pitch: float
    coin_height: float
    coin_arch: float
    """The outer coins hang this far below the middle one."""
    carousel_height: float
    board_width: float
    board_height: float
    mint_size: float
    pitch: float

    def stand(self, face: Face) -> Triple:
        return SIDE[face] * self.apart, PLATFORM_HEIGHT * self.fighter_size, FIGHTER_DEPTH

    def coin_place(self, index: int) -> Triple:
        along = index - (COINS - 1) / 2
        return along * self.coin_pitch, self.coin_height - self.coin_arch * (along / 2) ** 2, COIN_ROW_DEPTH

    def damage_place(self, face: Face) -> Triple:
        """The damage label goes under the strike, on the bare floor in front of the fighter."""
        return SIDE[face] * self.apart * 0.43, 0.95, FIGHTER_DEPTH

    def badge_place(self, face: Face, along: float) -> Triple:
        """Badges line the front of the platform. `along` counts places from its middle toward the mint."""
        x, y, z = self.stand(face)
        across = -SIDE[face] * along * BADGE_PITCH
        ahead = math.sqrt(BADGE_RING**2 - across**2)
        return x + across * self.fighter_size, y + BADGE_HEIGHT, z + ahead * self.fighter_size

    def trophy_place(self, along: float) -> Triple:
        """The trophy hangs between the mint and the title."""
        return along, self.coin_height - TROPHY_DROP_RADII * self.coin_radius, TROPHY_DEPTH

    @property
    def board_place(self) -> Triple:
        return 0.0, self.board_height, BOARD_DEPTH

    @property
    def title(self) -> Triple:
        """The title takes the coins' place while they are away."""
        return 0.0, self.coin_height - self.coin_radius / 2, FIGHTER_DEPTH

    @cached_property
    def shot(self) -> Shot:
        size, room = self.fighter_size, self.coin_radius * COIN_CLEARANCE
        wide = self.apart + FIGHTER_REACH * size
        row = self.coin_place(COINS - 1)[0] + room
        board, board_top = self.board_width / 2, self.board_height + 0.62 * self.board_width / BOARD_ASPECT
        keep = (
            *volume((-wide, 0, FIGHTER_DEPTH), (wide, FIGHTER_HEIGHT * size, FIGHTER_DEPTH)),
            *volume((-self.apart, 0, 0), (self.apart, 0, FIGHTER_DEPTH + PLATFORM_RADIUS * size * 0.7)),
            *volume((-row, 0, COIN_ROW_DEPTH), (row, self.coin_height + room, COIN_ROW_DEPTH)),
            *volume((-board, board_top, BOARD_DEPTH), (board, board_top, BOARD_DEPTH)),
        )
        return Shot(keep, pitch=self.pitch, fov=FOV, settle=SETTLE)


PLACEMENTS = {
    Shape.WIDE: Placement(
        apart=4.95,
        fighter_size=1.06,
        shield_gap=1.85,
        coin_radius=0.6,
        coin_pitch=1.36,
        coin_height=4.35,
        coin_arch=0.34,
        carousel_height=2.9,
        board_width=5.7,
        board_height=5.95,
        mint_size=1.0,
        pitch=9,
    ),
    Shape.BOXY: Placement(
        apart=4.3,
        fighter_size=1.0,
        shield_gap=1.7,
        coin_radius=0.56,
        coin_pitch=1.26,
        coin_height=4.5,
        coin_arch=0.2,
        carousel_height=3.05,
        board_width=4.9,
        board_height=5.95,
        mint_size=0.95,
        pitch=9,
    ),
    # A narrow screen draws the fighters in, and lifts the coins over their heads.
    Shape.TALL: Placement(
        apart=2.8,
        fighter_size=0.94,
        shield_gap=1.4,
        coin_radius=0.66,
        coin_pitch=1.5,
        coin_height=5.95,
        coin_arch=0.45,
        carousel_height=5.1,
        board_width=6.9,
        board_height=8.1,
        mint_size=0.72,
        pitch=10,
    ),
}


def placement_for(layout: Layout, free: Rect) -> Placement:
    """A tall screen that is nearly square leaves a wide free area, so it uses the 4:3 placement."""
    return PLACEMENTS[Shape.BOXY if layout.tall and free.w > WIDE_ASPECT * free.h else layout.shape]
