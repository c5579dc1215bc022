"""The pit moves the same at any frame rate, and after any time switched on."""

from functools import cache

import numpy as np
import pytest
from pyglm import glm

from cabinet.contract.intents import Verb
from cabinet.gfx.layout import Shape
from games.duel.rules import FACES
from games.duel.view import Phase
from games.duel.world.coin_motion import coins_of
from games.duel.world.fighter import Fighter
from games.duel.world.placement import PLACEMENTS
from games.duel.world.seat_badges import SeatBadges
from tests.games.duel.playing import Duel

PLACEMENT = PLACEMENTS[Shape.WIDE]
EYE = glm.vec3(0, 4, 14)
LOOK_EVERY_MS = 50
FILM_MS = 10_500
THIRTY_DAYS = 30 * 24 * 3600


@cache
def cast():
    return [Fighter(face) for face in FACES], SeatBadges()


@cache
def film(hertz):
    """Every bone, coin and badge through the toss, the strike and the knockout, twenty times a second."""
    duel = Duel("SSSSS", "SSSSS", "SMSMS", frame_ms=LOOK_EVERY_MS, seats=(1, 2)).play().play().ready()
    duel.press(Verb.BIG_LEFT, 1).press(Verb.BIG_RIGHT, 2)
    duel.table.advance(1)  # so that no look falls on the very instant of a beat
    duel.frame_ms, seconds, stills = 1000 / hertz, 1 / hertz, []
    fighters, badges = cast()
    for frame in range(1, FILM_MS * hertz // 1000 + 1):
        duel.frame()
        view, clock = duel.views.pop(), frame / hertz
        badges.update(view, PLACEMENT, seconds, clock)
        for fighter in fighters:
            fighter.update(view, PLACEMENT, seconds, clock, flashes=True)
        if frame * 1000 % (LOOK_EVERY_MS * hertz) == 0:
            bones = [np.frombuffer(fighter.draws()[0].uniforms["bones"], np.float32) for fighter in fighters]
            coins = [np.ravel(coin.matrix(EYE)) for coin in coins_of(view, PLACEMENT, clock)]
            shown = [(*badge.at, badge.radius, badge.light) for badge in badges.visible if clock > 1]
            stills.append(np.concatenate([*bones, *coins, *shown]))
    assert duel.view.ending_shown
    return stills


@pytest.mark.slow
@pytest.mark.parametrize("hertz", [60, 240])
def test_fighters_coins_and_badges_are_in_the_same_places_at_any_frame_rate(hertz):
    assert max(np.abs(slow - fast).max() for slow, fast in zip(film(20), film(hertz), strict=True)) < 1e-3


@pytest.mark.parametrize("start", [3599.95, THIRTY_DAYS])
def test_the_carousel_turns_smoothly_however_long_the_cabinet_has_been_on(start):
    view = Duel("SSSMM").wait(1000).view
    assert view.phase is Phase.LOBBY
    frames = [coins_of(view, PLACEMENT, start + frame / 240) for frame in range(24)]
    axes = np.array([[tuple(coin.matrix(EYE)[2]) for coin in coins] for coins in frames])
    assert np.abs(np.diff(axes, axis=0)).max(axis=(1, 2)).min() > 1e-3
    assert np.abs(np.diff(axes, 2, axis=0)).max() < 1e-4
