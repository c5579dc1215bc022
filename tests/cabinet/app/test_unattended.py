"""Running unattended: the crash guard, the watchdog, and a window that follows its monitor."""

import logging
import socket
import sys
from copy import copy
from dataclasses import replace
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import pygame
import pytest

from cabinet.app.crash_guard import MOST_REPEATED_CRASHES, CrashGuard
from cabinet.app.watchdog import Watchdog
from cabinet.contract.game import find_games
from cabinet.contract.money import NEW_WALLET
from cabinet.render import sdl
from cabinet.render.monitors import Monitor, Monitors
from cabinet.render.window import SMALLEST_SIZE
from cabinet.screens.kiosk.cards import TitleCard
from cabinet.screens.kiosk.demonstration import Demonstration
from cabinet.testing.player import shared_window
from tests.support.visitor import SLOW_FRAME_MS, Visitor, key_event, kiosk_settings


def with_a_tower_that_crashes_when(goes_wrong):
    games = find_games()
    presentation = games["tower"].present()

    def hud(view, surroundings):
        if goes_wrong(view):
            raise ZeroDivisionError("a bug")
        return presentation.hud(view, surroundings)

    return games | {"tower": replace(games["tower"], present=lambda: replace(presentation, hud=hud))}


def test_a_crash_in_a_game_is_logged_and_settled_and_the_visit_carries_on_in_the_menu(caplog):
    visitor = Visitor(games=with_a_tower_that_crashes_when(lambda view: view.pulls == 1)).start("tower")
    visitor.wait_until(lambda view: view.player.armed and view.wants_stake)
    visitor.tap("RETURN")
    guard = CrashGuard(visitor.cabinet)
    while not caplog.records:
        guard.run(visitor.send)
    visitor.idle(0.3)
    assert visitor.in_menu
    assert visitor.cabinet.in_full_view
    assert visitor.view.wallet == NEW_WALLET + 25
    assert "Collapse Factor crashed" in caplog.text
    assert "ZeroDivisionError: a bug" in caplog.text


def test_a_game_that_always_crashes_does_not_stop_attract_mode():
    games = with_a_tower_that_crashes_when(lambda view: True)
    visitor = Visitor(kiosk_settings(games=("tower", "duel")), games=games)
    guard, places = CrashGuard(visitor.cabinet), []
    while not isinstance(visitor.cabinet.root, Demonstration):
        guard.run(lambda: visitor.send(ms=SLOW_FRAME_MS))
        places += [visitor.cabinet.root] * (visitor.cabinet.root not in places)
    assert [type(place) for place in places] == [TitleCard, TitleCard, Demonstration]
    assert places[-1].title == "Coin Duel"


def test_a_menu_that_keeps_crashing_ends_the_program():
    guard = CrashGuard(Visitor().start().cabinet)
    for _ in range(MOST_REPEATED_CRASHES):
        guard.run(lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        guard.run(lambda: 1 / 0)


def test_a_game_that_cannot_even_start_never_does():
    games = find_games()
    visitor = Visitor(games=games | {"duel": replace(games["duel"], table=lambda *_: 1 / 0)}).start()
    guard = CrashGuard(visitor.cabinet)
    for _ in range(2 * MOST_REPEATED_CRASHES):
        visitor.tap("RETURN")
        guard.run(visitor.settle)
        visitor.settle()
        assert visitor.in_menu
        assert "something went wrong" in visitor.text


@pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")
def test_the_watchdog_hears_once_a_second_while_frames_are_made(caplog):
    with TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(f"{folder}/notify")
        listener.setblocking(False)
        watchdog = Watchdog({"NOTIFY_SOCKET": f"{folder}/notify"})
        for _ in range(25):
            watchdog.beat(100)
        assert [listener.recv(99) for _ in range(3)] == [b"READY=1\nWATCHDOG=1"] * 3
        with pytest.raises(BlockingIOError):
            listener.recv(99)
    watchdog.beat(1000)
    watchdog.beat(1000)
    assert [record.levelno for record in caplog.records] == [logging.WARNING]


def test_the_window_takes_the_rate_of_the_monitor_that_it_is_dragged_to(monkeypatch):
    window, rates = copy(shared_window()), [59, 143]
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: rates)
    monkeypatch.setattr(sdl, "display_of", lambda _: 1)
    window.handle_events([], 1000)
    assert window.hertz == 144
    rates.pop()
    window.handle_events([], 1000)
    assert window.hertz == 60


def test_a_window_whose_pixels_sdl_cannot_tell_has_as_many_as_its_size():
    window = copy(shared_window())
    window.native = SimpleNamespace(id=0, size=(800, 600))
    assert window.pixels == (800, 600)
    window.native.size = (0, 0)
    assert window.pixels == SMALLEST_SIZE


def test_a_monitor_that_sdl_lists_last_when_it_returns_keeps_its_number(monkeypatch):
    """This is how monitors are listed away from X11, where test_desktop.py cannot go."""
    listed = first, second, third = [Monitor(x, 0, 800, 600) for x in (0, 800, 1600)]
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [each[2:] for each in listed])
    monkeypatch.setattr(sdl, "display_origin", lambda index: listed[index][:2])
    monitors, chosen = Monitors(None), []
    for listed[:] in ([first, third], [], [first, third, second]):
        monitors.refresh()
        chosen.append(monitors.numbered(2))
    assert chosen == [third, None, second]


def test_a_mac_kiosk_ignores_cmd_q_and_lets_the_machine_shut_down(monkeypatch):
    visitor = Visitor()
    monkeypatch.setattr("cabinet.app.controls.sys", SimpleNamespace(platform="darwin"))
    visitor.feed(key_event(pygame.KEYDOWN, "LGUI"), pygame.Event(pygame.QUIT), key_event(pygame.KEYUP, "LGUI"))
    assert visitor.cabinet.running
    visitor.feed(pygame.Event(pygame.QUIT))
    assert not visitor.cabinet.running
