"""What must hold for any folder in `games`."""

from dataclasses import replace

import pytest

from cabinet.contract.game import find_games
from cabinet.contract.intents import Intent, Verb
from cabinet.contract.money import NEW_WALLET
from cabinet.contract.table import READY_WAIT_MS
from cabinet.ui.widgets import Button, walk
from tests.support.legibility import legibility_faults
from tests.support.player import SCREEN_SHAPES, Player

pytestmark = pytest.mark.parametrize("name", find_games())

SEED_WITH_SHORT_PLAYS = 11
ODD_SHAPES = [(1280, 1024), (1440, 900), (900, 900), (768, 1024), (1080, 2400), (3840, 1080)]


def moments(player, phases_played):
    """Stops at each moment that `demo` pictures."""
    presentation = player.cabinet.root.presentation
    waiting = dict(presentation.shared_moments if player.view.shared else presentation.moments)
    while waiting:
        player.wait_until(lambda _: True, bot=True, frame_ms=50)
        phases_played.add(player.view.phase)
        for moment in [moment for moment, come in waiting.items() if come(player.view)]:
            del waiting[moment]
            yield moment


def bets_from_pressing(player, seats):
    """These seats press Enter, or its like, now and then, until there is a receipt."""
    for _ in range(800):
        player.wait(800, frame_ms=100)
        if player.view.receipt:
            break
        player.send(*(Intent(Verb.PRESS, seat) for seat in seats if not player.view.seat(seat).ready))
    return player.view.receipt.bets


@pytest.mark.parametrize("seats", [(1,), (3,), (1, 2), (2, 4)])
def test_enter_alone_plays_it_to_a_receipt_and_the_wallets_agree(name, seats):
    player = Player(name, seats=seats)
    bets = bets_from_pressing(player, seats)
    assert {bet["seat"] for bet in bets} == set(seats)
    for seat in seats:
        net = sum(bet["paid"] - bet["stake"] for bet in bets if bet["seat"] == seat)
        assert player.house.wallet(seat) == NEW_WALLET + net


@pytest.mark.parametrize(("keen", "idle"), [(1, 2), (2, 1)])
def test_a_seat_that_presses_nothing_stakes_nothing_and_holds_nobody_up_for_good(name, keen, idle):
    player = Player(name, seats=2)
    assert {bet["seat"] for bet in bets_from_pressing(player, [keen])} == {keen}
    assert player.house.wallet(idle) == NEW_WALLET


def test_a_shared_start_waits_ten_seconds_for_a_seat_that_is_not_ready(name):
    player = Player(name, seats=2)
    player.wait_until(lambda view: view.wants_stake and view.player.armed)
    player.press()
    player.wait(READY_WAIT_MS - 200, frame_ms=100)
    assert player.cabinet.root.between_plays
    player.wait(400, frame_ms=100)
    assert not player.cabinet.root.between_plays


def test_the_secret_waits_for_the_end_of_a_play_that_one_seat_has_left(name):
    player = Player(name, seats=2)
    player.wait_until(lambda view: all(seat.wallet < NEW_WALLET for seat in view.seats), bot=True, frame_ms=100)
    wallet = player.view.seat(1).wallet
    player.leave_seat(1)
    assert (player.view.receipt, player.view.seat(1).wallet) == (None, wallet)
    player.wait_until(lambda view: view.receipt, bot=True, frame_ms=100)
    assert {bet["seat"] for bet in player.view.receipt.bets} == {1, 2}


@pytest.mark.parametrize("verb", [Verb.PRESS, Verb.BIG_LEFT, Verb.BIG_RIGHT])
def test_tapping_fast_never_runs_on_into_a_bet(name, verb):
    player = Player(name)
    player.press(Verb.HELP)
    player.press(Verb.BACK)
    for _ in range(60):
        player.press(verb)
        player.wait(200, frame_ms=100)
    assert player.house.wallet(1) == NEW_WALLET


@pytest.mark.parametrize("seats", [1, 2, 4])
def test_every_pictured_moment_is_legible_on_every_shape_of_screen(name, seats, thorough):
    player = Player(name, worlds=thorough, seed=SEED_WITH_SHORT_PLAYS, seats=seats)
    faults, phases_pictured, phases_played = [], set(), set()
    for moment in moments(player, phases_played):
        phases_pictured.add(player.view.phase)
        ids = [widget.id for widget in walk(player.cabinet.widgets) if isinstance(widget, Button)]
        assert len(ids) == len(set(ids))
        for size in (*ODD_SHAPES, *reversed(SCREEN_SHAPES.values())):
            player.resize(size)
            faults += [f"{moment} at {size}: {fault}" for fault in legibility_faults(player.cabinet)]
    assert faults == []
    assert phases_pictured == phases_played if seats == 1 else phases_pictured


@pytest.mark.parametrize("seats", [1, 3])
def test_no_view_holds_the_secret_before_the_receipt_does(name, seats):
    secret = "5e" * 32
    secrets = iter([secret, "11" * 32, "22" * 32])
    player = Player(name, secrets=lambda: next(secrets), seats=seats)

    def hidden_until_the_end(view):
        assert secret not in repr(replace(view, receipt=None))
        return view.receipt

    player.wait_until(hidden_until_the_end, bot=True, frame_ms=100)
    assert player.view.receipt.secret == secret
