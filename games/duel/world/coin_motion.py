"""Where the five coins are: circling the column, diving into the mint, flying, tumbling and locked."""

import math
from typing import NamedTuple

from pyglm import glm

from cabinet.contract.table import WIND_UP_MS
from cabinet.gfx.motion import arch, ease, ease_out, lerp, overshoot, progress, smooth
from cabinet.gfx.space import place
from games.duel import view as shown
from games.duel.rules import COINS, MOON, SUN, Face
from games.duel.view import DuelView, Phase
from games.duel.world.placement import DECIDER_SIZE, MINT_SLOT, Placement

FACE_YAW = {SUN: 0, MOON: 180}
CAROUSEL_COIN_RADII = 2.45
CAROUSEL_TILT = 62
CAROUSEL_SWING_DEGREES, CAROUSEL_SWING_RATE = 16, 0.9
CAROUSEL_SPIN, FACE_LINGER = 84, 0.36
CAROUSEL_SIZE = 0.92
CAROUSEL_DEPTH = 0.8
REGROUP_MS = 650
REGROUP_SHRINK = 0.3
"""Coins shrink by this much as the row curls into a ring, which keeps them clear of each other."""
TROPHY_MS = 1300
TROPHY_SPIN = 540
TROPHY_SIZE = 2.3
TUMBLE_DEGREES_A_SECOND = 430
"""A coin turns edge-on fewer than three times a second, the limit for flashes, even in a hurried round."""
TUMBLE_LEAN = 76
LAUNCH_DEGREES = 300
UNCOUNTED_SIZE, UNCOUNTED_LIGHT = 0.86, 0.62
TIE_GATHER_MS = (shown.COUNT_GAP_MS, shown.COUNT_GAP_MS + 820)
TIE_SCATTER_MS = 380
TIE_LIGHT = 0.35
"""The counted coins dim and close up slowly, because their bright detail flashes as it crosses the screen."""
DECIDER_SLOWING = 0.65
DECIDER_LIGHT = 0.28
DECIDER_LIGHT_MS = (shown.LOCK_MS / 2, shown.LOCK_MS)
LOCK_BACKSPIN = 120
"""A coin that has just passed its face turns back by up to this many degrees, and does not go round again."""
LOSING_LIGHT, DIMMING_MS = 0.42, 300
COUNT_SWELL = 0.2
FLASH_MS = 260
GLINT_MS = 520
IDLE_GLINT_SECONDS = 3.0
HOVER = 0.035


class Coin(NamedTuple):
    at: glm.vec3
    radius: float
    flip: float
    lean: float = 0.0
    """The axis that the coin flips about is tipped this many degrees from upright."""
    light: float = 1.0
    flash: float = 0.0
    glint: float = 0.0
    face: Face | None = None
    """This is None until the coin has been counted."""

    def matrix(self, eye: glm.vec3) -> glm.mat4:
        toward = eye - self.at
        yaw, pitch = math.atan2(toward.x, toward.z), -math.atan2(toward.y, math.hypot(toward.x, toward.z))
        facing = place(self.at, yaw=math.degrees(yaw), pitch=math.degrees(pitch), roll=self.lean, scale=self.radius)
        # Days of turning would be too much for a single-precision matrix.
        return glm.rotate(facing, math.radians(self.flip % 360), (0, 1, 0))


def coins_of(view: DuelView, placement: Placement, seconds: float) -> list[Coin]:
    """`seconds` drives all spinning. No coin's motion depends on its face until the view has counted it."""
    return [_coin(index, view, placement, seconds) for index in range(COINS)]


def _coin(index: int, view: DuelView, placement: Placement, seconds: float) -> Coin:
    ms = view.elapsed_ms
    if view.phase is Phase.LOBBY:
        risen = _risen(index, ms, placement, seconds)
        return _between(risen, _in_mint(risen), ease((view.sealing_ms or 0) / WIND_UP_MS))
    if view.phase is Phase.BET:
        return _regrouping(index, view, placement, seconds)
    if view.phase is Phase.TOSS:
        return _tossed(index, ms, placement, seconds)
    if view.phase is Phase.SETTLE:
        return _settling(index, view, placement, seconds)
    resting = _at_rest(index, view.coins[index], placement, seconds)
    if resting.face is not view.striker:
        dimmed = ease(ms / DIMMING_MS) if view.phase is Phase.STRIKE else 1
        resting = resting._replace(light=lerp(1, LOSING_LIGHT, dimmed))
    if view.phase is Phase.STRIKE and shown.is_tied(view.coins[:-1]):
        return _gathered(index, resting, 1 - progress(ms, 0, TIE_SCATTER_MS), placement)
    if view.phase is Phase.KNOCKOUT and view.striker:
        # With several seats, the badge of whoever came out ahead takes the trophy's place.
        badge_shows = view.shared and any(totals.net > 0 for totals in view.totals.values())
        if index == COINS // 2 and ms > shown.TRIUMPH_MS and not badge_shows:
            return _trophy(view.striker, ms - shown.TRIUMPH_MS, placement, seconds)
        return _in_mint(resting)
    return resting


def _circling(index: int, placement: Placement, seconds: float) -> Coin:
    """The ring swings to and fro, with the coins in the order of their row, so that none has to cross another."""
    swing = CAROUSEL_SWING_DEGREES * math.sin(CAROUSEL_SWING_RATE * seconds)
    angle = math.radians(swing + 360 * (index - COINS // 2) / COINS)
    ring = glm.vec3(math.sin(angle), 0, -math.cos(angle)) * (CAROUSEL_COIN_RADII * placement.coin_radius)
    turn = CAROUSEL_SPIN * seconds + 360 * index / COINS
    # A coin lingers on each face and hurries past the edge.
    flip = turn - math.degrees(math.sin(math.radians(2 * turn))) * FACE_LINGER
    at = glm.vec3(0, placement.carousel_height, CAROUSEL_DEPTH) + glm.rotateX(ring, math.radians(CAROUSEL_TILT))
    radius = placement.coin_radius * CAROUSEL_SIZE
    return Coin(at, radius, flip, -14 * math.sin(angle), glint=_idle_glint(index, seconds))


def _risen(index: int, ms: float, placement: Placement, seconds: float) -> Coin:
    circling = _circling(index, placement, seconds)
    return _between(_in_mint(circling), circling, ease_out(ms / REGROUP_MS))


def _regrouping(index: int, view: DuelView, placement: Placement, seconds: float) -> Coin:
    """Moves a coin into the betting carousel, from the mint or the last round's row."""
    if not view.history or view.elapsed_ms >= REGROUP_MS:
        return _risen(index, view.elapsed_ms, placement, seconds)
    face, share = view.history[-1].coins[index], ease(view.elapsed_ms / REGROUP_MS)
    before = _at_rest(index, face, placement, seconds)
    # Whole turns are counted at the start of the round, so that the spin cannot reverse in mid-move.
    at_opening = _circling(index, placement, seconds - view.elapsed_ms / 1000).flip
    before = before._replace(flip=before.flip + 360 * round((at_opening - FACE_YAW[face]) / 360))
    coin = _between(before, _circling(index, placement, seconds), share)
    return coin._replace(radius=coin.radius * (1 - REGROUP_SHRINK * arch(share)))


def _in_mint(coin: Coin) -> Coin:
    return coin._replace(at=glm.vec3(MINT_SLOT), radius=0.0, flash=0.5)


def _tumbling(index: int, seconds: float, placement: Placement) -> Coin:
    """A coin spins in its place in the row until it is counted."""
    at = glm.vec3(placement.coin_place(index))
    at.y += HOVER * 2 * math.sin(6 * seconds + 2 * index)
    lean = TUMBLE_LEAN + 12 * math.sin(3 * seconds + index)
    flip = TUMBLE_DEGREES_A_SECOND * seconds - 40 * index
    return Coin(at, placement.coin_radius * UNCOUNTED_SIZE, flip, lean, UNCOUNTED_LIGHT)


def _tossed(index: int, ms: float, placement: Placement, seconds: float) -> Coin:
    if ms <= shown.FIRE_MS[index]:
        circling = _circling(index, placement, seconds)
        return _between(circling, _in_mint(circling), progress(ms, 0, shown.MINT_WIND_UP_MS * 0.85) ** 2)
    flown = (ms - shown.FIRE_MS[index]) / shown.FLIGHT_MS
    coin = _tumbling(index, seconds, placement)
    # A coin grows in step with its distance from the slot, so each stays inside a cone of its own.
    flying = _between(_in_mint(coin), coin, overshoot(flown, 1.1))
    return flying._replace(flip=coin.flip - LAUNCH_DEGREES * (1 - ease_out(flown)), flash=1 - ease_out(flown * 2.2))


def _settling(index: int, view: DuelView, placement: Placement, seconds: float) -> Coin:
    coin = _counting(index, view, placement, seconds)
    return _gathered(index, coin, progress(view.tied_ms or 0, *TIE_GATHER_MS), placement)


def _gathered(index: int, coin: Coin, share: float, placement: Placement) -> Coin:
    """Moves a coin toward its place at 2–2. The last coin drops clear of the row before anything moves sideways."""
    way = glm.vec3(placement.tie_place(index)) - glm.vec3(placement.coin_place(index))
    down, across = smooth(share, 0, 0.6), smooth(share, 0.15, 1)
    if index < COINS - 1:
        return coin._replace(at=coin.at + way * across, light=coin.light * lerp(1, TIE_LIGHT, down))
    at = coin.at + way * glm.vec3(across, down, 0)
    lit = coin.light if coin.face else lerp(coin.light, DECIDER_LIGHT, across)
    return coin._replace(at=at, radius=coin.radius * lerp(1, DECIDER_SIZE, across), light=lit)


def _counting(index: int, view: DuelView, placement: Placement, seconds: float) -> Coin:
    # The coin that decides a tie is so large that it must spin slowly, and stop plainly.
    deciding_ms = view.tied_ms if index == COINS - 1 else None
    spun = seconds - DECIDER_SLOWING * min(deciding_ms or 0, shown.TIE_MS) / 1000 / view.pace
    if index >= len(view.coins):
        return _tumbling(index, spun, placement)
    resting = _at_rest(index, view.coins[index], placement, seconds)
    if index < len(view.coins) - 1:
        return resting
    since = view.counted_ms
    caught, locking = _tumbling(index, spun - since / 1000 / view.pace, placement), since / shown.LOCK_MS
    onward = (resting.flip - caught.flip + LOCK_BACKSPIN) % 360 - LOCK_BACKSPIN
    coin = _between(caught, resting, ease_out(locking))._replace(flip=caught.flip + onward * overshoot(locking, 0.9))
    if deciding_ms is not None:
        # It lights up only as it stops, because the bright face of so large a coin flashes as it turns.
        return coin._replace(light=lerp(DECIDER_LIGHT, 1, smooth(since, *DECIDER_LIGHT_MS)), glint=0.0)
    return coin._replace(
        radius=coin.radius * (1 + COUNT_SWELL * arch(since / shown.COUNT_GAP_MS)),
        flash=0.2 * (1 - progress(since, 0, FLASH_MS)),
        glint=progress(since, shown.LOCK_MS / 2, shown.COUNT_GAP_MS),
    )


def _at_rest(index: int, face: Face, placement: Placement, seconds: float) -> Coin:
    at = glm.vec3(placement.coin_place(index))
    at.y += HOVER * math.sin(2 * seconds + index)
    rocking = 9 * math.sin(1.5 * seconds + 0.9 * index)
    return Coin(at, placement.coin_radius, FACE_YAW[face] + rocking, glint=_idle_glint(index, seconds), face=face)


def _trophy(champion: Face, ms: float, placement: Placement, seconds: float) -> Coin:
    """One large coin rises from the mint to show the champion's face."""
    coin = _at_rest(COINS // 2, champion, placement, seconds)
    at = glm.vec3(placement.trophy_place(champion)) + coin.at - glm.vec3(placement.coin_place(COINS // 2))
    coin, risen = coin._replace(at=at, radius=coin.radius * TROPHY_SIZE), ease_out(ms / TROPHY_MS)
    return _between(_in_mint(coin), coin, risen)._replace(flip=coin.flip - TROPHY_SPIN * (1 - risen))


def _idle_glint(index: int, seconds: float) -> float:
    """A highlight runs along the row now and then."""
    return min(1.0, (seconds - 0.12 * index) % IDLE_GLINT_SECONDS * 1000 / GLINT_MS)


def _between(start: Coin, end: Coin, share: float) -> Coin:
    return end._replace(
        at=glm.mix(start.at, end.at, share),
        radius=lerp(start.radius, end.radius, share),
        flip=lerp(start.flip, end.flip, share),
        lean=lerp(start.lean, end.lean, share),
        light=lerp(start.light, end.light, share),
        flash=lerp(start.flash, end.flash, share),
    )
