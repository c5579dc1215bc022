"""What the painter does before a play, and what it remembers from frame to frame."""

import numpy as np
import pytest

from cabinet.contract.game import find_games
from cabinet.contract.intents import Verb
from cabinet.gfx.canvas import Canvas, circle
from cabinet.gfx.layout import Rect
from cabinet.testing.player import Player
from cabinet.ui.atlas import PRELOAD_LIMIT
from cabinet.ui.painter import Painter
from cabinet.ui.theme import Font
from cabinet.ui.widgets import Icon, Label
from tests.cabinet.ui.test_painting import layer_of

SEED_WITH_SHORT_PLAYS = 11
BOX = Rect(0, 0, 900, 200)


@pytest.fixture(scope="module")
def painter():
    for game in find_games().values():
        game.present()
    return Painter(1)


def preload(painter):
    painter.scale_to(1)
    list(painter.preload())
    painter.atlas.pending.clear()


@pytest.mark.slow
@pytest.mark.parametrize("seats", [1, 4])
@pytest.mark.parametrize("game", find_games())
def test_nothing_is_drawn_into_the_atlas_during_a_play(painter, game, seats):
    player = Player(game, seed=SEED_WITH_SHORT_PLAYS, seats=seats)
    preload(painter)
    painter.paint(player.cabinet.frame().layers)
    painter.atlas.pending.clear()

    def paint(view):
        painter.paint(player.cabinet.frame().layers)
        assert not painter.atlas.pending, f"in {view.phase}: is an icon's canvas made at first use, or larger than 96?"
        return view.receipt

    player.wait_until(paint, bot=True, frame_ms=100)
    player.wait_until(lambda view: not paint(view), bot=True, frame_ms=100)


def test_the_stock_serves_every_size_and_ink_and_another_size_of_window(painter):
    dot = Canvas().fill(circle(50, 50, 40))
    preload(painter)
    assert painter.atlas.share_used < PRELOAD_LIMIT
    for scale in (1, 0.4, 1.13):
        painter.scale_to(scale)
        labels = [
            Label(BOX, "Wq −7.5×", 17 + 31 * scale, font=font, halo="#f00000", outline="#000000") for font in Font
        ]
        painter.paint([layer_of(*labels, Icon(Rect(0, 0, 77, 77), dot))])
    assert not painter.atlas.pending


@pytest.mark.parametrize(
    "stranger", [lambda: Label(BOX, "ß"), lambda: Icon(Rect(0, 0, 9, 9), Canvas().fill("M0 0H9V9"))]
)
def test_what_was_not_stocked_is_drawn_when_it_is_shown(painter, stranger):
    preload(painter)
    assert len(painter.paint([layer_of(stranger())])) == 1
    assert painter.atlas.pending


@pytest.mark.parametrize("game", [None, *find_games()])
def test_what_is_remembered_is_what_would_be_painted_afresh(painter, game):
    player = Player(game, seats=2)
    for verb in (Verb.NEXT, Verb.CHIP_UP, Verb.NEXT, Verb.PRESS, Verb.HELP):
        player.press(verb, seat=2)
        for _ in range(3):
            player.send(ms=40)
            remembered = painter.paint(player.cabinet.frame().layers)
            painter.scale_to(0.5)
            painter.scale_to(1)
            assert np.array_equal(remembered, painter.paint(player.cabinet.frame().layers))


def test_every_games_help_pictures_fit_beside_what_was_preloaded(painter):
    fresh = Painter(1)
    preload(fresh)
    atlas = fresh.atlas
    for game in (None, *find_games()):
        player = Player(game)
        player.press(Verb.HELP)
        fresh.paint(player.cabinet.frame().layers)
    assert fresh.atlas is atlas


def test_pictures_too_large_to_fit_beside_what_was_preloaded_are_still_painted(painter):
    fresh = Painter(1)
    preload(fresh)
    pictures = [Icon(Rect(0, 0, 3000, 3000), Canvas().fill(circle(50, 50, radius))) for radius in range(20, 29)]
    assert len(fresh.paint([layer_of(*pictures)])) == len(pictures)
