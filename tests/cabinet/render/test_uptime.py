"""Scenes after a month without a restart."""

from dataclasses import replace

import numpy as np
import pytest

from cabinet.contract.game import find_games
from cabinet.render.uniforms import TIME_WRAP_SECONDS
from cabinet.testing.player import Player, render

MONTH_SECONDS = 30 * 86_400


@pytest.mark.thorough
@pytest.mark.parametrize("game", find_games())
def test_shader_time_still_moves_by_milliseconds_and_wraps_unseen(game):
    player = Player(game, size=(320, 180), worlds=True)
    player.wait_until(player.cabinet.root.presentation.busy, bot=True)
    frame = player.cabinet.frame()
    wrap = MONTH_SECONDS // TIME_WRAP_SECONDS * TIME_WRAP_SECONDS

    def change(start):
        first, second = (render(replace(frame, seconds=start + step), player.display) for step in (0, 0.008))
        return np.abs(first.astype(int) - second).sum()

    across_the_wrap, usual = change(wrap - 0.004), change(0)
    assert 0.5 * usual <= across_the_wrap <= 2 * usual
