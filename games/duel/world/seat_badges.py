"""Each seat's badge floats by the fighter that it bet on, and over the mint if it ends ahead."""

import math
from typing import NamedTuple

import numpy as np
from pyglm import glm

from cabinet.contract.seat import SEATS
from cabinet.gfx.color import light
from cabinet.gfx.motion import approach, arch, ease_out, lerp, overshoot, progress
from cabinet.gfx.scene import Blend, Draw, Material, Prop
from cabinet.gfx.shapes import card
from cabinet.gfx.space import instances, place
from cabinet.gfx.texture import Texture, blurred
from cabinet.ui.seats import SEAT_COLORS, SEAT_SHAPES
from games.duel.rules import Face, Wager
from games.duel.view import ENDING_MS, DuelView, Phase
from games.duel.world.placement import Placement

SHAPE_PIXELS, MARGIN_PIXELS = 112, 56
BEVEL_PIXELS, LIGHT_FROM = 4, (4, 3)
"""The light is offset by this many pixels up and to the left."""
RADIUS = 0.54
"""This is the card's radius, which leaves room round the badge for its glow."""
LEADER_RADIUS, LEADER_PITCH = 3.4, 1.45
"""A leader's radius is in coin radii, and the pitch between leaders is in their own radii."""
ARRIVAL_SECONDS = 0.4
SLOT_HALF_LIFE = 0.06
BOB, BOB_RADIANS_A_SECOND = 0.04, math.tau / 2
SWAY_RADIANS = 0.35
LEAP_MS, LEAP_HEIGHT, WINNER_SWELL = 620, 0.7, 1.2
LOSER_LIGHT, LOSER_SHRINK = 0.22, 0.78
FADE_MS = 300
LEADER_ENTRY_MS = 500
CROWDING = 0.75
"""The badges of tied seats shrink by this power of their number, to fit between the fighters."""


class Badge(NamedTuple):
    seat: int
    at: glm.vec3
    radius: float
    turn: float
    light: float


def _shapes() -> Texture:
    """The seats' shapes lie in a row. The channels are their mask and the lighting of their bevel."""
    cover = np.hstack([np.pad(SEAT_SHAPES[seat].mask(SHAPE_PIXELS), MARGIN_PIXELS) for seat in SEATS])
    bevel = blurred(cover, BEVEL_PIXELS)
    return Texture.of(cover, 0.5 + bevel - np.roll(bevel, LIGHT_FROM, axis=(0, 1)))


class SeatBadges:
    def __init__(self) -> None:
        material = Material(
            "duel/seat_badge.frag", "billboard.vert", textures={"shapes": _shapes()}, blend=Blend.ON_TOP
        )
        self.prop = Prop(card(), material)
        self.visible: list[Badge] = []
        self._ages: dict[Wager, float] = {}
        self._slots: dict[Wager, float] = {}
        self._round = 0

    def update(self, view: DuelView, placement: Placement, seconds: float, clock: float) -> None:
        wagers = view.wagers if view.shared and view.round == self._round else ()
        self._round = view.round
        self._ages = {wager: self._ages.get(wager, -seconds) + seconds for wager in wagers}
        self._slots = {wager: self._slot(wager, wagers, seconds) for wager in wagers}
        if view.shared and view.verdict and view.striker:
            self.visible = _leaders(view.verdict.leaders, view.striker, placement, view.elapsed_ms - ENDING_MS, clock)
        else:
            self.visible = [self._badge(wager, view, placement, clock) for wager in wagers]

    def draw(self) -> Draw:
        matrices = [place(at, scale=(radius * math.cos(turn), radius, 1)) for _, at, radius, turn, _ in self.visible]
        tints = [(*light(SEAT_COLORS[badge.seat]), badge.light) for badge in self.visible]
        data = [(SEATS.index(badge.seat), len(SEATS), badge.turn, 0) for badge in self.visible]
        return self.prop.many(instances(matrices, tints, data))

    def _slot(self, wager: Wager, wagers: tuple[Wager, ...], seconds: float) -> float:
        """Badges by the same fighter slide apart to make room for each other."""
        allies = [each for each in wagers if each.face is wager.face]
        slot = allies.index(wager) - (len(allies) - 1) / 2
        return approach(self._slots.get(wager, slot), slot, seconds, SLOT_HALF_LIFE)

    def _badge(self, wager: Wager, view: DuelView, placement: Placement, clock: float) -> Badge:
        beat, arrived = clock * BOB_RADIANS_A_SECOND + wager.seat, self._ages[wager] / ARRIVAL_SECONDS
        at = glm.vec3(placement.badge_place(wager.face, self._slots[wager]))
        at.y += BOB * math.sin(beat) + LEAP_HEIGHT * (1 - ease_out(arrived))
        radius, turn, lit = RADIUS * placement.fighter_size * overshoot(arrived), SWAY_RADIANS * math.cos(beat), 1.0
        if view.result:
            since = view.landed_ms
            settled = ease_out(since / LEAP_MS)
            if wager.face is view.result.winner:
                at.y += LEAP_HEIGHT * arch(since / LEAP_MS)
                radius, turn = radius * lerp(1, WINNER_SWELL, settled), turn + math.tau * settled
            else:
                radius, lit = radius * lerp(1, LOSER_SHRINK, settled), lerp(1, LOSER_LIGHT, settled)
        if view.phase is Phase.KNOCKOUT:
            radius *= 1 - progress(view.elapsed_ms, 0, FADE_MS)
        return Badge(wager.seat, at, radius, turn, lit)


def _leaders(seats: tuple[int, ...], champion: Face, placement: Placement, ms: float, clock: float) -> list[Badge]:
    radius = LEADER_RADIUS * placement.coin_radius / max(1, len(seats)) ** CROWDING
    visible = []
    for number, seat in enumerate(seats):
        beat = clock * BOB_RADIANS_A_SECOND + seat
        at = glm.vec3(placement.trophy_place(champion, (number - (len(seats) - 1) / 2) * radius * LEADER_PITCH))
        at.y += 2 * BOB * math.sin(beat)
        visible.append(Badge(seat, at, radius * overshoot(ms / LEADER_ENTRY_MS), SWAY_RADIANS * math.cos(beat), 1.0))
    return visible
