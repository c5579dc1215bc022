"""The win show and records, on a die whose price each test chooses."""

from dataclasses import replace

import numpy as np
import pytest

from cabinet.contract.game import find_games
from cabinet.contract.intents import Verb
from cabinet.contract.money import NEW_WALLET
from cabinet.contract.wins import WinSize, win_size
from cabinet.testing.player import SCREEN_SHAPES, Player
from cabinet.ui.results import score_to_beat
from cabinet.ui.widgets import Counter, Label, Sprites, walk
from fairground_dice import GAME as DICE
from fairground_dice.hud import THEME
from fairground_dice.table import DiceTable
from sfx.dynamics import loudness
from sfx.mixer import Mixer
from sfx.recorder import Recorder
from sfx.signals import frames
from tests.cabinet.access import eyes
from tests.cabinet.access.occasions import access

STAKE = 2500
PRICES = {WinSize.SMALL: 140, WinSize.GOOD: 194, WinSize.BIG: 600, WinSize.HUGE: 3000, WinSize.TOP: 48485}


class TopAtItsPrice(DiceTable):
    def show_win(self, seat, stake, paid):
        super().show_win(seat, stake, paid, top=paid * 100 == stake * PRICES[WinSize.TOP])


@pytest.fixture
def win(monkeypatch):
    def at_price(price, **options):
        monkeypatch.setattr("fairground_dice.rules.PRICE", price)
        monkeypatch.setattr("fairground_dice.rules.SIDES", {"low": range(7)})
        player = Player(replace(DICE, table=TopAtItsPrice), **options)
        player.press(Verb.BIG_LEFT)
        player.wait_until(lambda view: view.receipt, frame_ms=50)
        return player

    return at_price


def wallet_on_screen(player):
    return next(widget.amount for widget in walk(player.cabinet.widgets) if isinstance(widget, Counter))


def drawn(player, kind):
    widgets = walk(widget for layer in player.cabinet.frame().layers for widget in layer.widgets)
    return [widget for widget in widgets if isinstance(widget, kind)]


@pytest.mark.parametrize(
    ("paid", "size"),
    [(0, 0), (2500, 0), (2501, 1), (4499, 1), (4500, 2), (12499, 2), (12500, 3), (62499, 3), (62500, 4)],
)
def test_a_size_is_the_payout_over_the_stake(paid, size):
    assert win_size(STAKE, paid) is WinSize(size)


@pytest.mark.parametrize(("price", "net"), [(60, "−10.00"), (100, "0.00")])
def test_a_payout_that_is_no_profit_gets_its_net_and_no_show(win, price, net):
    player = win(price)
    assert (player.view.win_show, wallet_on_screen(player)) == (None, player.house.wallet(1))
    assert net in player.text.splitlines()
    assert "+" not in player.text


@pytest.mark.parametrize("size", PRICES)
def test_the_wallet_waits_for_the_coins_and_only_a_big_win_stops_play(win, size):
    player = win(PRICES[size])
    show, began_ms = player.view.win_show, player.view.elapsed_ms
    assert show.size is size
    player.wait(show.timeline.arrival - 50, 50)
    assert wallet_on_screen(player) == NEW_WALLET - STAKE
    assert (player.view.elapsed_ms == began_ms) == (size >= WinSize.BIG)
    player.wait(50, 50)
    assert wallet_on_screen(player) == player.house.wallet(1)
    player.wait(show.timeline.end - show.timeline.arrival, 50)
    assert (player.view.win_show, drawn(player, Sprites)) == (None, [])


@pytest.mark.parametrize("verb", [Verb.PRESS, Verb.BIG_LEFT, Verb.BIG_RIGHT, Verb.LEFT])
def test_any_press_skips_a_big_win_and_does_nothing_else(win, verb):
    player = win(PRICES[WinSize.HUGE])
    player.wait(300)
    player.press(verb)
    assert wallet_on_screen(player) == player.house.wallet(1)
    player.wait(300)
    assert (player.view.win_show, player.view.phase) == (None, "result")


def test_a_double_click_that_skips_cannot_press_a_button_that_the_show_has_hidden(win):
    player = win(PRICES[WinSize.HUGE])
    player.wait(1500, 100)
    player.click("cabinet.another-game")
    player.click("cabinet.another-game")
    player.wait(500, 100)
    assert (player.view.win_show, player.view.phase) == (None, "result")


def test_the_taps_that_won_do_not_throw_the_show_away():
    player = Player("tower", seed=593)
    for _ in range(300):
        if player.view.win_show and player.view.win_show.ms > 700:
            break
        player.press(Verb.BIG_RIGHT if player.view.pulls < 9 else Verb.BIG_LEFT)
        player.wait(200, 100)
    assert player.view.win_show.stops_play


@pytest.mark.slow
@pytest.mark.parametrize("shape", SCREEN_SHAPES)
def test_four_winners_each_get_a_sign_of_their_own_and_skip_only_that(shape):
    tower = find_games()["tower"]
    showcase = tower.showcases[WinSize.BIG]
    player = Player(replace(tower, bot=showcase.bot), seats=4, seed=showcase.seed, size=SCREEN_SHAPES[shape])
    player.wait_until(lambda view: len(view.win_shows) == 4, bot=True, frame_ms=100)
    player.wait(1400, 100)
    figures = [label.rect for label in drawn(player, Label) if label.text == "+127.75" and label.size >= 56]
    assert len(figures) == 4
    assert not any(one.overlaps(other) for one in figures for other in figures if one is not other)
    assert all(player.cabinet.layout.safe.holds(corner) for at in figures for corner in (at[:2], (at.right, at.bottom)))
    player.press(seat=2)
    assert [show.seat for show in player.view.win_shows if show.stops_play] == [1, 3, 4]


def test_with_reduced_motion_a_huge_win_stands_still(win):
    player = win(PRICES[WinSize.HUGE], preferences=access(reduced_motion=True))
    player.wait(600, 100)
    early = [each.rows[:, :5].tolist() for each in drawn(player, Sprites)], player.text
    player.wait(1500, 100)
    assert ([each.rows[:, :5].tolist() for each in drawn(player, Sprites)], player.text) == early
    assert {"HUGE WIN", "+725.00"} <= set(player.text.splitlines())


@pytest.mark.thorough
@pytest.mark.parametrize("size", PRICES)
@pytest.mark.parametrize("pixels", [(320, 180), (180, 320)])
def test_no_show_flashes(win, size, pixels):
    player = win(PRICES[size], worlds=True, size=pixels)

    def pictures():
        while player.view.win_show:
            player.send(ms=1000 / 30)
            yield player.picture()

    assert eyes.flashing(pictures(), 1000 / 30).area <= eyes.MOST_AREA


def test_a_fanfare_is_loud_after_a_quiet_and_does_not_clip(win):
    recorder = Recorder()
    player = win(PRICES[WinSize.BIG], mixer=Mixer(recorder, None))
    timeline, ordinary = player.view.win_show.timeline, recorder.samples()
    player.wait(timeline.end, 50)
    fanfare = recorder.samples()[len(ordinary) + frames(timeline.burst / 1000) :]
    assert loudness(fanfare.T) > 2 * loudness(ordinary.T)
    assert np.abs(fanfare).max() < 1


class CountsRolls(DiceTable):
    """Scores a point for each tenth of a second that the die is in the air."""

    def run(self, ms):
        super().run(ms)
        if self.phase == "roll":
            self.show_score(1, "air", int(self.elapsed_ms // 100))


@pytest.mark.parametrize(("par", "said"), [({"air": 5}, ["New record: 6 tenths."]), ({"air": 50}, []), ({}, [])])
def test_a_record_is_announced_once_as_it_falls_and_never_below_par(par, said):
    player, heard = Player(replace(DICE, table=CountsRolls, charts={"air": "{} tenths"}, par=par)), []
    player.cabinet.announce = heard.append
    player.press(Verb.BIG_LEFT)
    player.wait(1300)
    assert [words for words in heard if "record" in words] == said
    assert ("NEW RECORD" in player.text) == bool(said)
    line = score_to_beat(player.cabinet.layout.safe, player.view, "air", THEME)
    words = [each.text for each in walk([line]) if isinstance(each, Label)]
    assert words == ([f"New record: {player.view.elapsed_ms // 100:.0f}"] if said else ["To beat: 50"] if par else [])
