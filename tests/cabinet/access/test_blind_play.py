"""A player who knows only what the voice says goes from the menu through every game, and checks each receipt."""

import re

import pytest

from cabinet.access.accessibility import VOICE_OFF, VOICE_ON
from cabinet.contract.intents import Verb
from cabinet.contract.money import NEW_WALLET, amount_text
from cabinet.testing.player import Player
from tests.cabinet.access.listener import Listener, Transcript
from tests.support.visitor import Visitor, kiosk_settings


def checks_the_receipt(player):
    lines = player.does(Verb.FAIRNESS)
    assert lines[:2] == ["Fairness", "Receipt holds"]
    lines = player.does(Verb.PRESS, control="record")
    assert player.view.receipt.secret in "".join(lines).replace(" ", "")
    player.does(Verb.BACK)


def leaves(player):
    player.does(Verb.BACK)
    player.finds("Leave")
    assert f"Wallet: {amount_text(player.house.wallet(1))}" in player.does()


def test_from_the_menu_through_all_three_games_to_their_receipts():
    player = Listener()
    assert player.opening[0] == VOICE_ON

    player.finds("Coin Duel")
    assert "Start the duel" in player.does()
    lines = player.does()
    while "New duel" not in lines:
        assert re.search(r"SUN pays 1\.\d\d×\. MOON pays 1\.\d\d×", lines[0])
        assert player.does(Verb.BIG_RIGHT)[0] == "25 on MOON."
        assert re.search("Your 25 on MOON (pays|is lost)", player.hears("Your 25"))
        player.wait(3000, frame_ms=100)
        lines = player.heard()
        lines = player.does() if "Next round" in lines else lines
    checks_the_receipt(player)
    leaves(player)

    player.finds("Whack-A-Mole")
    assert "Start for 25, key C" in player.does()
    assert "A point pays" in player.does()[0]
    player.hears("Golden Rush")
    player.hears("Pays 0.00")
    checks_the_receipt(player)
    leaves(player)

    player.finds("Collapse Factor")
    player.does()
    player.hears("Start, staking 25.00")
    player.does()
    assert re.search(r"Cash out [\d.]+, or pull to win [\d.]+ at 7\.5% risk", player.hears("Cash out"))
    cashing, cashed, *_ = player.does(Verb.BIG_LEFT)
    assert (cashing, "Cashed out 25.25" in cashed) == ("Cashing out: 25.25", True)
    player.hears("The tower fell")
    player.hears("New tower")
    checks_the_receipt(player)


@pytest.mark.parametrize(
    ("game", "result", "is_shown"),
    [
        ("duel", " wins ", lambda view: view.result),
        ("moles", "Pays ", lambda view: view.report),
        ("tower", "The tower fell", lambda view: view.fallen),
    ],
)
def test_a_result_is_announced_in_the_very_frame_that_shows_it(game, result, is_shown):
    player = Player(game)

    def shown_and_announced(view):
        assert (result in player.cabinet.accessibility.announcement.words) == bool(is_shown(view))
        return is_shown(view)

    player.wait_until(shown_and_announced, bot=True, frame_ms=100)


def test_time_running_short_is_announced():
    player = Listener("duel")
    player.does()
    player.hears("5 seconds left")
    assert player.view.clock_ms > 4000


def test_pausing_reads_out_the_table():
    player = Listener("duel")
    lines = player.does(Verb.BACK)
    assert lines[:2] == ["Paused", "Resume"]
    assert {"Wallet: 1,000.00", "SUN: 12 life, shield 8"} <= set(lines)


def test_a_move_cuts_off_what_was_being_said_and_a_ticking_clock_says_nothing():
    player = Listener("duel")
    player.does()
    interruptions = player.voice.interruptions
    player.wait(5000, frame_ms=100)
    assert (player.heard(), player.voice.interruptions) == ([], interruptions)
    assert player.does(Verb.NEXT)[0].startswith("MOON pays")
    assert player.voice.interruptions == interruptions + 1


def test_a_chip_key_says_the_new_stake():
    player = Listener("moles")
    assert player.does(Verb.CHIP_UP) == ["Start for 50, key C", "Chip: 50"]


def test_turning_a_page_reads_it_and_typing_reads_the_word():
    player = Listener("tower")
    first = player.does(Verb.HELP)
    second = player.does()
    assert any(line.startswith("Page 2 of") for line in second)
    assert len(set(second) - set(first)) > 5
    player.does(Verb.BACK)
    player.does(Verb.FAIRNESS)
    player.finds("Lucky word")
    player.does()
    player.does(Verb.TYPE, text="h")
    assert player.does(Verb.TYPE, text="i") == ["hi", "2/32"]


@pytest.mark.parametrize("control", ["start", "speed-brisk"])
def test_a_finger_hears_a_button_before_it_can_press_it(control):
    player = Listener("moles")
    button = next(button for button in player.cabinet.top.focus.buttons if button.id == control)
    assert player.does(at=button.rect.centre)[0].startswith(button.text)
    assert (player.house.wallet(1), player.view.speed) == (NEW_WALLET, "steady")
    player.does(at=button.rect.centre)
    assert (player.house.wallet(1), player.view.speed) != (NEW_WALLET, "steady")


def test_a_screen_reader_gets_the_news_only_while_the_voice_is_off():
    player = Listener("duel")
    player.does()
    assert player.cabinet.accessibility.announcement.words == ""
    assert player.does(Verb.VOICE) == [VOICE_OFF]
    assert player.does(Verb.BIG_LEFT) == []
    assert player.cabinet.accessibility.announcement.words == "25 on SUN."


def test_a_banner_is_said_once():
    player = Listener()
    assert player.does(Verb.MUTE) == ["Sound off"]
    player.wait(4000, frame_ms=100)
    assert player.heard() == []


def test_in_a_kiosk_holding_back_gives_the_voice_for_one_visit():
    visitor = Visitor(kiosk_settings(idle_seconds=15))
    voice = visitor.cabinet.accessibility.narrator.speech = Transcript()
    visitor.hold("ESCAPE", 2.2)
    visitor.settle()
    assert VOICE_ON in voice.lines
    assert any(line.startswith("Coin Duel") for line in voice.lines)
    visitor.wait_until(lambda _: visitor.attracting, frame_ms=100)
    assert "Still there?" in voice.lines
    assert not visitor.preferences.settings.access.voice


def test_a_deserted_kiosk_falls_silent(monkeypatch):
    monkeypatch.setattr("cabinet.access.narrator.DESERTED_MS", 3000)
    visitor = Visitor(kiosk_settings(access__voice=True))
    voice = visitor.cabinet.accessibility.narrator.speech = Transcript()
    shown = visitor.cabinet.root
    visitor.wait_until(lambda _: visitor.cabinet.root is not shown, frame_ms=100)
    visitor.settle()
    assert voice.lines == []
    visitor.start()
    assert voice.lines


def test_attract_mode_says_how_to_start():
    visitor = Visitor()
    voice = visitor.cabinet.accessibility.narrator.speech = Transcript()
    visitor.tap("V")
    assert any(line.startswith("Press to play") for line in voice.lines)
