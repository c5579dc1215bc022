"""What a player is shown while the house still owes an answer."""

import pytest

from cabinet.contract.intents import Verb
from cabinet.contract.money import NEW_WALLET
from cabinet.contract.rules import Action
from cabinet.contract.table import WIND_UP_MS
from cabinet.testing.player import Player
from tests.support.slow_house import slow_house

FRAME_MS = 100


def wait_until_armed(player, phase):
    player.wait_until(lambda view: view.phase == phase and view.player.armed, frame_ms=FRAME_MS)


def about_to_stake(game, **options):
    house, writer = slow_house(**options)
    player = Player(game, house=house)
    if game == "duel":
        player.press()
    wait_until_armed(player, {"duel": "bet", "moles": "choose", "tower": "stake"}[game])
    return player, writer


def go(player, game):
    player.cabinet.go(game)
    player.wait_until(lambda _: player.cabinet.takes_input, frame_ms=FRAME_MS)


@pytest.mark.parametrize(
    ("game", "warning"),
    [
        ("duel", "Your 25 on SUN is still tossed"),
        ("moles", "Your 25 is staked, and with no hits it pays nothing."),
        ("tower", "Pull 1 is ordered: your climb cashes out at 25.25 if the tower survives it."),
    ],
)
def test_the_pause_menu_counts_a_stake_that_is_on_its_way(game, warning):
    player, writer = about_to_stake(game)
    writer.hold()
    player.press()
    player.press(Verb.BACK)
    assert warning in player.text


@pytest.mark.parametrize(
    ("button", "words"),
    [
        (Verb.BIG_RIGHT, "Pull 2 is ordered: your climb cashes out at 27.25 if the tower survives it."),
        (Verb.BIG_LEFT, "Your climb cashes out at 25.25."),
    ],
)
def test_the_pause_menu_counts_a_choice_that_is_on_its_way(button, words):
    player, writer = about_to_stake("tower")
    player.press()
    wait_until_armed(player, "hold")
    writer.hold()
    player.press(button)
    player.press(Verb.BACK)
    assert words in player.text


@pytest.mark.parametrize("next_game", ["duel", "moles", "tower"])
def test_a_play_that_was_left_reaches_the_wallet_in_the_next_game(next_game):
    player, writer = about_to_stake("tower")
    player.press()
    writer.hold()
    go(player, next_game)
    assert player.view.player.wallet == NEW_WALLET - 2500
    writer.catch_up()
    player.send()
    assert player.view.player.wallet == player.house.wallet(1) == NEW_WALLET + 25


def test_a_play_that_was_left_reaches_the_wallet_of_a_duel_that_was_started_meanwhile():
    player, writer = about_to_stake("tower")
    player.press()
    writer.hold()
    go(player, "duel")
    player.press()
    writer.catch_up()
    player.wait(WIND_UP_MS)
    assert (player.view.phase, player.view.player.wallet) == ("bet", NEW_WALLET + 25)


def test_no_new_wallet_is_urged_on_a_player_whose_winnings_are_on_their_way():
    house, writer = slow_house()
    house.open("tower", [Action(1, "climb", stake=NEW_WALLET)])
    writer.hold()
    house.abandon()
    player = Player("duel", house=house)
    writer.catch_up()
    player.send()
    assert house.wallet(1) > NEW_WALLET
    assert "Out of credits" not in player.text


class DeadBeacon:
    def __init__(self, url):
        pass

    def next_round(self):
        return 1234

    def wait_for(self, number):
        return None


@pytest.mark.parametrize("game", ["duel", "moles", "tower"])
def test_a_play_that_missed_the_beacon_says_so_once(game):
    house, _ = slow_house(make_beacon=DeadBeacon)
    house.use_beacon("https://relay.invalid")
    player = Player(game, house=house)
    player.wait_until(lambda view: view.wants_stake and view.player.armed, frame_ms=FRAME_MS)
    player.press()
    player.wait(500)
    assert "drand round 1234 did not come" in player.text
    player.wait(2600, FRAME_MS)
    assert "drand" not in player.text


@pytest.mark.parametrize("verb", [Verb.BACK, Verb.FAIRNESS, Verb.MUTE])
def test_nothing_hides_the_name_of_the_round_that_a_play_waits_for(verb):
    player = Player("duel")
    player.house.awaited_round = 1234
    player.press(verb)
    assert "drand round 1234" in player.text
