"""A visit, from its first press to each of its ends."""

import pygame
import pytest

from cabinet.contract.game import game_ids
from cabinet.contract.money import FIRST_CHIP, NEW_WALLET, amount_text
from cabinet.screens.kiosk.farewell import Farewell
from games.moles import rules as moles
from sfx.mixer import Mixer
from tests.support.visitor import SLOW_FRAME_MS, Visitor, key_event, kiosk_settings

QUESTION = "Continue, or new player?"


def stake(visitor):
    visitor.wait_until(
        lambda view: view.money_on_table and view.player.wallet < NEW_WALLET, bot=True, frame_ms=SLOW_FRAME_MS
    )


def lose_a_chip(visitor):
    visitor.house.open("moles", moles.opening(moles.Speed.STEADY, {1: FIRST_CHIP}))
    visitor.house.abandon()
    assert visitor.house.wallet(1) == NEW_WALLET - FIRST_CHIP


def saying_farewell(visitor):
    return isinstance(visitor.cabinet.root, Farewell)


def last_play(visitor):
    [play] = visitor.house.records.last_plays(1).result()
    return play


def test_finish_asks_first_then_shows_the_wallet_and_goes_back_to_attracting():
    visitor = Visitor().start()
    visitor.touch("cabinet.finish")
    visitor.touch("Play on")
    assert visitor.in_menu
    visitor.finish()
    assert {"THANKS FOR PLAYING", "1,000.00", "Play money only: nothing is paid out"} <= set(visitor.text.splitlines())
    visitor.tap("RETURN")
    visitor.settle()
    assert visitor.attracting


def test_nothing_of_the_last_visitor_lingers():
    settings = kiosk_settings()
    visitor = Visitor(settings).start()
    visitor.house.set_word("opensesame")
    lose_a_chip(visitor)
    visitor.preferences.choose("access.clock_percent", 50)
    visitor.tap("M")
    visitor.cabinet.go("duel")
    visitor.settle()
    visitor.tap("E", "E", "E")
    assert visitor.view.player.chip != FIRST_CHIP
    visitor.stay_away(141)
    assert visitor.attracting

    visitor.start("duel")
    assert (visitor.view.player.wallet, visitor.view.player.chip) == (NEW_WALLET, FIRST_CHIP)
    assert visitor.view.promise.word == ""
    assert visitor.preferences.settings == settings
    assert not visitor.cabinet.services.mixer.muted
    visitor.tap("F3", "Z", "Z")
    visitor.idle(0.5)
    assert "Play 2" in visitor.text
    assert "opensesame" not in visitor.text


@pytest.mark.parametrize(("percent", "seconds"), [(100, 1), (50, 2)])
def test_an_idle_visit_ends_after_a_warning_of_ten_seconds(percent, seconds):
    visitor = Visitor(kiosk_settings(idle_seconds=15, access__clock_percent=percent)).start()
    visitor.tap("F1")
    visitor.idle(14.8 * seconds)
    assert "Still there?" not in visitor.text
    visitor.idle(0.4 * seconds)
    assert {"Still there?", "10"} <= set(visitor.text.splitlines())
    visitor.idle(9.6 * seconds)
    assert not visitor.attracting
    visitor.idle(0.4 * seconds)
    assert visitor.attracting


def test_a_press_on_the_warning_only_dismisses_it():
    visitor = Visitor(kiosk_settings(idle_seconds=5)).start()
    visitor.idle(8)
    visitor.tap("RETURN")
    visitor.idle(4)
    assert visitor.in_menu


def test_a_phase_that_runs_by_itself_is_not_idle_time():
    visitor = Visitor(kiosk_settings(idle_seconds=5)).start("moles")
    stake(visitor)
    visitor.idle(15)
    assert visitor.in_game
    visitor.idle(8)
    visitor.stay_away(16)
    assert visitor.attracting


def test_listening_to_the_voice_is_not_idle_time(monkeypatch):
    visitor = Visitor().start()
    monkeypatch.setattr(Mixer, "speaking", True)
    visitor.stay_away(100)
    visitor.tap("F1")
    assert "Page 1" in visitor.text


def test_after_twenty_idle_seconds_the_next_press_only_asks():
    visitor = Visitor().start("tower")
    visitor.wait_until(lambda view: view.wants_stake)
    visitor.stay_away(20)
    visitor.feed(pygame.Event(pygame.MOUSEMOTION, pos=(5, 5)))
    visitor.tap("RETURN", "RETURN", "RETURN")
    assert QUESTION in visitor.text
    visitor.idle(1)
    visitor.tap("RETURN")
    assert visitor.in_game
    assert visitor.house.wallet(1) == NEW_WALLET


def test_after_nineteen_it_does_not():
    visitor = Visitor().start()
    visitor.tap("D")
    visitor.idle(19.5)
    visitor.tap("RETURN")
    visitor.settle()
    assert visitor.in_game


@pytest.mark.parametrize(("free_play", "starts"), [(True, True), (False, False)])
def test_a_new_player_gets_a_new_wallet_if_one_can_be_had(free_play, starts):
    visitor = Visitor(kiosk_settings(free_play=free_play))
    visitor.tap("5")
    visitor.settle()
    lose_a_chip(visitor)
    visitor.stay_away(68)
    visitor.tap("RETURN")
    assert QUESTION in visitor.text
    visitor.idle(1)
    visitor.touch("New player")
    visitor.settle()
    assert (visitor.in_menu, visitor.attracting) == (starts, not starts)
    assert visitor.house.wallet(1) == NEW_WALLET


def test_the_turns_clock_is_shown_and_runs_on_under_a_menu():
    visitor = Visitor(kiosk_settings(turn_minutes=1, idle_seconds=600)).start("duel")
    visitor.tap("ESCAPE")
    visitor.stay_away(10)
    assert {"Paused", "Finish", "0:48"} <= set(visitor.text.splitlines())
    visitor.stay_away(47)
    assert not saying_farewell(visitor)
    visitor.idle(1.5)
    assert "TIME IS UP" in visitor.text


@pytest.mark.parametrize("game", game_ids())
def test_when_the_turn_ends_the_play_is_finished_and_no_other_begun(game):
    visitor = Visitor(kiosk_settings(turn_minutes=1)).start(game)
    stake(visitor)
    visitor.send(ms=60_000)
    assert "Last play" in visitor.text
    visitor.wait_until(lambda view: not view.money_on_table, bot=True, frame_ms=SLOW_FRAME_MS)
    assert visitor.in_game
    wallet, nonce = visitor.house.wallet(1), visitor.house.next_promise.nonce
    while not saying_farewell(visitor):
        visitor.tap("RETURN")
        visitor.idle(0.5)
    assert visitor.house.next_promise.nonce == nonce
    assert wallet == NEW_WALLET - last_play(visitor).staked + last_play(visitor).paid
    assert amount_text(wallet) in visitor.text


def test_finish_in_a_mole_round_plays_the_round_out():
    visitor = Visitor().start("moles")
    stake(visitor)
    visitor.touch("cabinet.finish")
    visitor.touch("Finish")
    visitor.idle(10)
    assert visitor.in_game
    visitor.idle(15)
    assert "THANKS FOR PLAYING" in visitor.text


def test_pausing_the_last_play_does_not_hold_up_the_queue():
    visitor = Visitor(kiosk_settings(turn_minutes=1)).start("moles")
    stake(visitor)
    visitor.send(ms=60_000)
    visitor.tap("ESCAPE")
    for _ in range(21):
        visitor.tap("TAB")
        visitor.stay_away(1)
    visitor.settle()
    assert "TIME IS UP" in visitor.text
    assert last_play(visitor).receipt.game == "moles"


def test_a_jammed_stick_does_not_keep_a_visit_alive():
    visitor = Visitor(kiosk_settings(idle_seconds=5)).start()
    visitor.feed(key_event(pygame.KEYDOWN, "RIGHT"))
    visitor.idle(25)
    assert visitor.attracting


@pytest.mark.parametrize("game", game_ids())
def test_finish_is_in_view_in_every_phase(game):
    visitor = Visitor().start(game)

    def over(view):
        assert any(button.id == "cabinet.finish" for button in visitor.cabinet.top.focus.buttons), view.phase
        return view.receipt

    visitor.wait_until(over, bot=True, frame_ms=SLOW_FRAME_MS)
