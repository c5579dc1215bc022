"""Loading a world: what is waited for, and what is shown meanwhile."""

from cabinet.app.cabinet import Cabinet
from cabinet.app.world_loader import WorldLoader
from cabinet.contract.game import find_games
from cabinet.gfx.layout import Layout
from cabinet.house.opening import memory_house
from cabinet.session.services import Services
from cabinet.settings import Settings
from cabinet.settings.preferences import Preferences
from cabinet.testing.player import FRAME_MS, Player
from cabinet.ui.widgets import Readout, walk
from sfx.backend import SilentBackend
from sfx.mixer import Mixer

GAME = "tower"


def test_a_game_waits_behind_a_rising_bar_until_it_is_prepared_and_memory_is_settled_once(monkeypatch):
    monkeypatch.setattr("cabinet.app.world_loader.SECONDS_A_FRAME", 0)
    games, settled, shown = find_games(), [], []
    house = memory_house({name: game.rules for name, game in games.items()})
    loader = WorldLoader(lambda *_: iter((0.2, 0.6, 1.0)), lambda *flags: settled.append(flags))
    loader.order(GAME, games[GAME].present().world).result()
    services = Services(games, house, Mixer(SilentBackend(), None), Preferences(Settings()))
    cabinet = Cabinet(services, loader, Layout(1280, 720), GAME)
    while not cabinet.takes_input:
        assert not settled
        cabinet.advance(100)
        widgets = walk(cabinet.frame().layers[-1].widgets)
        shown += [widget.value for widget in widgets if isinstance(widget, Readout)]
    assert shown == ["70%", "100%"]  # The first quarter of a second has no sign.

    cabinet.go(GAME)
    while not cabinet.takes_input:
        cabinet.advance(FRAME_MS)
    assert settled == [(True, False), (False, False)]

    cabinet.recover()
    cabinet.go(GAME)
    while not cabinet.takes_input:
        cabinet.advance(FRAME_MS)
    assert settled[-1] == (True, True)


def test_a_game_takes_input_a_fifth_of_a_second_after_its_booth_is_pressed():
    player = Player()
    player.press()
    player.wait(200 - FRAME_MS)
    assert player.cabinet.takes_input
    assert player.cabinet.root.game
