"""What opens over a game."""

import pytest

from cabinet.contract.game import find_games
from cabinet.contract.intents import Verb
from cabinet.settings import Settings, load_settings
from cabinet.settings.preferences import Preferences
from cabinet.testing.legibility import legibility_faults
from cabinet.testing.player import SCREEN_SHAPES, Player
from games.moles.rules import Speed, opening


def betting_on_a_duel(**services):
    player = Player("duel", **services)
    player.wait(500)
    player.press()
    player.wait_until(lambda view: view.phase == "bet" and view.player.armed)
    return player


@pytest.mark.parametrize("verb", [Verb.BACK, Verb.HELP, Verb.FAIRNESS])
def test_every_overlay_stops_the_clock_and_prices_must_then_be_seen_again(verb):
    player = betting_on_a_duel()
    before = player.view.elapsed_ms
    player.press(verb)
    player.wait(30_000, frame_ms=100)
    assert player.view.elapsed_ms == before
    player.press(Verb.BACK)
    player.press(Verb.BIG_LEFT)
    player.wait(100)
    assert (player.view.phase, player.house.wallet(1)) == ("bet", 100_000)


def test_losing_the_windows_focus_pauses_with_resume_in_focus():
    player = betting_on_a_duel()
    player.cabinet.lose_focus()
    player.wait(100)
    assert player.focus == "Resume"
    assert "Nothing is at stake. The duel ends and its secret is revealed." in player.text


def test_a_stall_costs_a_tenth_of_a_second():
    player = betting_on_a_duel()
    before = player.view.elapsed_ms
    player.send(ms=60_000)
    assert player.view.elapsed_ms == before + 100


@pytest.mark.parametrize("shape", ["16:9", "4:3", "9:16"])
@pytest.mark.parametrize("name", find_games())
def test_enter_alone_turns_through_help_which_holds_every_derived_figure(name, shape):
    player = Player(name, size=SCREEN_SHAPES[shape])
    player.press(Verb.HELP)
    read = []
    while player.cabinet.overlays:
        assert legibility_faults(player.cabinet) == []
        read += player.text.splitlines()
        player.press()
    cells = {cell for section in find_games()[name].odds_tables() for row in section.rows for cell in row if cell}
    assert cells
    assert cells <= set(read)


def open_options(player):
    player.press(Verb.BACK)
    player.click("Options")


def test_an_option_takes_effect_at_once_and_is_there_tomorrow(tmp_path):
    file = tmp_path / "fairground.toml"
    player = Player(preferences=Preferences(Settings(), file))
    open_options(player)
    player.press(Verb.DOWN)
    for _ in range(9):
        player.press(Verb.LEFT)
    assert player.cabinet.services.preferences.settings.sound.music == 0
    assert load_settings(file)[0].sound.music == 0


def test_an_option_that_cannot_be_saved_says_so_and_still_applies(tmp_path):
    (tmp_path / "in the way").touch()
    player = Player(preferences=Preferences(Settings(), tmp_path / "in the way" / "fairground.toml"))
    open_options(player)
    player.press(Verb.RIGHT)
    assert "not saved" in player.text
    assert player.cabinet.services.preferences.settings.sound.master == 90


def left_with(amount):
    """A player whose wallet has gone on a mole round without a hit."""
    house = Player().house
    house.open("moles", opening(Speed.STEADY, {1: house.wallet(1) - amount}))
    house.abandon()
    assert house.wallet(1) == amount
    return house


def test_a_stake_that_the_wallet_cannot_cover_is_refused_with_the_reason():
    player = betting_on_a_duel(house=left_with(2499))
    player.press(Verb.BIG_LEFT)
    player.wait(200)
    assert "24.99" in player.view.refusal
    assert player.view.refusal in player.text.replace("\n", " ")
    assert (player.view.phase, player.house.wallet(1)) == ("bet", 2499)


@pytest.mark.parametrize("name", find_games())
def test_a_player_who_cannot_afford_the_smallest_chip_is_offered_a_new_wallet(name):
    player = Player(name, house=left_with(999))
    if not player.cabinet.overlays:
        player.wait_until(lambda _: player.cabinet.overlays, bot=True)
    assert "Your wallet holds 9.99" in player.text
    player.wait(600)
    player.click("New wallet")
    player.wait(600)
    assert (player.cabinet.root.game.id, player.view.player.wallet, player.view.player.chip) == (name, 100_000, 2500)
