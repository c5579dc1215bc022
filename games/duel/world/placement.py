"""Where everything stands on each shape of screen."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

from cabinet.gfx.camera import volume
from cabinet.gfx.layout import Layout, Rect, Shape
from cabinet.gfx.space import Triple
from games.duel.rules import COINS, MOON, SUN, Face

X_SIGN = {SUN: -1, MOON: 1}
"""SUN stands on the left, at negative x, and MOON on the right."""

PLATFORM_RADIUS = 1.5
PLATFORM_HEIGHT = 0.36
FIGHTER_HEIGHT = 4.35
FIGHTER_REACH = 1.6
MINT_SLOT: Triple = (0.0, 0.3, 0.0)
FIGHTER_DEPTH = 1.5
"""The fighters stand a little nearer than the mint, as do the coins and the scoreboard."""
COIN_ROW_DEPTH = 1.9
COIN_CLEARANCE = 1.3
"""A coin needs this many radii of room, because it swells when counted and overshoots when fired."""
BADGE_PITCH, BADGE_RING, BADGE_HEIGHT = 0.8, 1.4, 0.55
DECIDER_SIZE = 1.35
TIE_DROP_RADII, DECIDER_DROP_RADII = 0.7, 3.4
"""At 2–2 the counted coins sink clear of the scoreboard, and the last one sinks further."""
CLOSE_COIN_RADIUS = 0.33
TROPHY_ASIDE, TROPHY_HEIGHT = 1.4, 2.4
WIDE_ASPECT = 1.2
BOARD_ASPECT = 5.0
BOARD_DEPTH = 0.9


@dataclass(frozen=True)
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
    strike_yaw: float
    row_shift: float
    """Seen from the side, the row of coins slides toward the striker, to clear the head of its foe."""
    close_apart: float
    """The close shot has a set of its own, in which the fighters stand this far from the middle."""
    close_crop: float
    """The close shot may cut the fighters off below this height."""
    close_carousel_height: float
    title_height: float
    yaw: float = 0.0
    """The row of coins and a beaten fighter's flight turn this far, to lie square to a camera at the side."""

    def behind(self, striker: Face) -> "Placement":
        return replace(self, yaw=X_SIGN[striker] * self.strike_yaw)

    @cached_property
    def close(self) -> "Placement":
        return replace(
            self,
            apart=self.close_apart,
            fighter_size=1.0,
            coin_radius=CLOSE_COIN_RADIUS,
            carousel_height=self.close_carousel_height,
        )

    def stand(self, face: Face) -> Triple:
        return X_SIGN[face] * self.apart, PLATFORM_HEIGHT * self.fighter_size, FIGHTER_DEPTH

    def behind_fighter(self, face: Face, distance: float, height: float) -> Triple:
        """A point on the line of a fighter's flight. The measures are in the fighter's own size, from its feet."""
        (x, y, z), turn = self.stand(face), math.radians(self.yaw)
        across = X_SIGN[face] * distance * self.fighter_size
        return x + across * math.cos(turn), y + height * self.fighter_size, z - across * math.sin(turn)

    def coin_place(self, index: float) -> Triple:
        along = index - (COINS - 1) / 2
        return self._in_row(along * self.coin_pitch, self.coin_height - self.coin_arch * (along / 2) ** 2)

    def _in_row(self, across: float, height: float) -> Triple:
        turn = math.radians(self.yaw)
        across += self.row_shift * math.sin(turn)
        return across * math.cos(turn), height, COIN_ROW_DEPTH - across * math.sin(turn)

    def damage_place(self, face: Face) -> Triple:
        """The damage label goes under the strike, on the bare floor in front of the fighter."""
        return X_SIGN[face] * self.apart * 0.3, 1.25, FIGHTER_DEPTH

    def badge_place(self, face: Face, along: float) -> Triple:
        """Badges line the front of the platform. `along` counts places from its middle toward the mint."""
        x, y, z = self.stand(face)
        across = -X_SIGN[face] * along * BADGE_PITCH
        ahead = math.sqrt(BADGE_RING**2 - across**2)
        return x + across * self.fighter_size, y + BADGE_HEIGHT, z + ahead * self.fighter_size

    def tie_place(self, index: int) -> Triple:
        """At 2–2 the counted coins close up to the middle, over the one that decides."""
        if index < COINS - 1:
            x, y, z = self.coin_place(index + 0.5)
            return x, y - TIE_DROP_RADII * self.coin_radius, z
        return 0.0, self.coin_height - DECIDER_DROP_RADII * self.coin_radius, COIN_ROW_DEPTH

    def title_place(self, champion: Face | None) -> Triple:
        """A title that is level with the fighters moves over to the side that the beaten one has left empty."""
        x = self.trophy_place(champion)[0] if champion and self.title_height < FIGHTER_HEIGHT else 0.0
        return x, self.title_height, FIGHTER_DEPTH

    def trophy_place(self, champion: Face, along: float = 0.0) -> Triple:
        return along - X_SIGN[champion] * TROPHY_ASIDE, TROPHY_HEIGHT, FIGHTER_DEPTH

    @property
    def board_place(self) -> Triple:
        return 0.0, self.board_height, BOARD_DEPTH

    @property
    def row_corners(self) -> tuple[Triple, ...]:
        room = self.coin_radius * COIN_CLEARANCE
        wide, heights = COINS // 2 * self.coin_pitch + room, (self.coin_place(0)[1] - room, self.coin_height + room)
        return tuple(self._in_row(across, height) for across in (-wide, wide) for height in heights)

    @property
    def tie_corners(self) -> tuple[Triple, ...]:
        (x, _, z), room = self.tie_place(COINS - 2), self.coin_radius * COIN_CLEARANCE
        top = self.coin_height - TIE_DROP_RADII * self.coin_radius + room
        low = self.tie_place(COINS - 1)[1] - room * DECIDER_SIZE
        return volume((-x - room, low, z), (x + room, top, z))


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
        board_width=5.1,
        board_height=5.9,
        mint_size=1.0,
        pitch=9,
        strike_yaw=30,
        row_shift=1.3,
        close_apart=3.0,
        close_crop=1.6,
        close_carousel_height=2.45,
        title_height=4.15,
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
        strike_yaw=32,
        row_shift=1.1,
        close_apart=2.7,
        close_crop=1.2,
        close_carousel_height=2.3,
        title_height=4.3,
    ),
    # A narrow screen draws the fighters in, and lifts the coins over their heads.
    Shape.TALL: Placement(
        apart=2.8,
        fighter_size=0.94,
        shield_gap=1.4,
        coin_radius=0.6,
        coin_pitch=1.36,
        coin_height=5.95,
        coin_arch=0.45,
        carousel_height=5.2,
        board_width=6.4,
        board_height=7.75,
        mint_size=0.72,
        pitch=10,
        strike_yaw=38,
        row_shift=0,
        close_apart=1.65,
        close_crop=0.5,
        close_carousel_height=5.55,
        title_height=7.3,
    ),
}


def placement_for(layout: Layout, free: Rect) -> Placement:
    """A tall screen that is nearly square leaves a wide free area, so it uses the 4:3 placement."""
    return PLACEMENTS[Shape.BOXY if layout.tall and free.w > WIDE_ASPECT * free.h else layout.shape]
