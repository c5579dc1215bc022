"""What must hold for any folder in `games`."""

from dataclasses import replace

import pytest

from cabinet.contract.game import find_games
from cabinet.contract.intents import Verb
from cabinet.contract.money import NEW_WALLET
from cabinet.ui.widgets import Button, walk
from tests.support.legibility import legibility_faults
from tests.support.player import SCREEN_SHAPES, Player

pytestmark = pytest.mark.parametrize("name", find_games())

SEED_WITH_SHORT_PLAYS = 11
ODD_SHAPES = [(1280, 1024), (1440, 900), (900, 900), (768, 1024), (1080, 2400), (3840, 1080)]


def moments(player, phases_played):
    """Stops at each moment that `demo` pictures."""
    waiting = dict(player.cabinet.place.presentation.moments)
    while waiting:
        player.wait_until(lambda _: True, bot=True, frame_ms=50)
        phases_played.add(player.view.phase)
        for moment in [moment for moment, come in waiting.items() if come(player.view)]:
            del waiting[moment]
            yield moment


def test_enter_alone_plays_it_to_a_receipt_and_the_wallet_agrees(name):
    player = Player(name)
    for _ in range(400):
        player.wait(800, frame_ms=100)
        if player.view.receipt:
            break
        player.press()
    bets = player.view.receipt.bets
    assert bets
    assert player.house.wallet(1) == NEW_WALLET + sum(bet["paid"] - bet["stake"] for bet in bets)


@pytest.mark.parametrize("verb", [Verb.PRESS, Verb.BIG_LEFT, Verb.BIG_RIGHT])
def test_tapping_fast_never_runs_on_into_a_bet(name, verb):
    player = Player(name)
    player.press(Verb.HELP)
    player.press(Verb.BACK)
    for _ in range(60):
        player.press(verb)
        player.wait(200, frame_ms=100)
    assert player.house.wallet(1) == NEW_WALLET


def test_every_pictured_moment_is_legible_on_every_shape_of_screen(name, thorough):
    player = Player(name, worlds=thorough, seed=SEED_WITH_SHORT_PLAYS)
    faults, phases_pictured, phases_played = [], set(), set()
    for moment in moments(player, phases_played):
        phases_pictured.add(player.view.phase)
        ids = [widget.id for widget in walk(player.cabinet.widgets) if isinstance(widget, Button)]
        assert len(ids) == len(set(ids))
        for size in (*ODD_SHAPES, *reversed(SCREEN_SHAPES.values())):
            player.resize(size)
            faults += [f"{moment} at {size}: {fault}" for fault in legibility_faults(player.cabinet)]
    assert faults == []
    assert phases_pictured == phases_played


def test_no_view_holds_the_secret_before_the_receipt_does(name):
    secret = "5e" * 32
    secrets = iter([secret, "11" * 32, "22" * 32])
    player = Player(name, secrets=lambda: next(secrets))

    def hidden_until_the_end(view):
        assert secret not in repr(replace(view, receipt=None))
        return view.receipt

    player.wait_until(hidden_until_the_end, bot=True, frame_ms=100)
    assert player.view.receipt.secret == secret
