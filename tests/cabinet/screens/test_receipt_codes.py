"""Taking a receipt home: the code on a result, in the farewell and in the operator's menu."""

from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from cabinet.contract.intents import Verb
from cabinet.house.local import LocalHouse
from cabinet.screens.kiosk.reminder import Reminder
from cabinet.settings import Settings, with_setting
from cabinet.settings.preferences import Preferences
from cabinet.testing.legibility import legibility_faults
from cabinet.testing.player import Player
from cabinet.ui.parts import SEAL
from cabinet.ui.widgets import QUIET_MODULES
from tests.cabinet.house.helpers import RULES, back, play_towers
from tests.cabinet.session.kiosk.party import Friends
from tests.support.codes import URL, code_on, longest_receipt, show, shows_code_of
from tests.support.visitor import Visitor, kiosk_settings

pytestmark = pytest.mark.slow

TIGHTEST_SCREENS = ((1280, 720), (960, 720), (720, 960))
HALL = "https://hall.test/check"


def with_url(url=URL):
    return Preferences(with_setting(Settings(), "fairness.receipt_url", url))


def receipt_numbered(player, nonce):
    return player.house.play_before(nonce + 1).result().receipt


def faults_at_every_size(player):
    faults = []
    for size in TIGHTEST_SCREENS:
        player.resize(size)
        faults += legibility_faults(player.cabinet)
    return faults


@pytest.mark.parametrize("game", RULES)
def test_one_press_on_a_result_shows_its_code(game):
    player = Player(game, preferences=with_url())
    player.wait_until(lambda view: view.receipt and not view.win_shows, bot=True, frame_ms=100)
    button = player.cabinet.top.focus.named(SEAL)
    assert (button.text, button.focusable, button.shortcut) == ("Receipt", True, Verb.FAIRNESS)
    player.click(SEAL)
    assert shows_code_of(player, receipt_numbered(player, 1), URL)
    assert "open the link to fair.test" in player.text
    assert player.house.public_key[:16] in player.text.replace(" ", "")


@pytest.mark.parametrize(("setting", "hall", "url"), [(URL, HALL, URL), ("", HALL, HALL), ("", None, "")])
def test_the_link_goes_to_the_setting_or_the_hall_or_is_plain_text(setting, hall, url, monkeypatch):
    monkeypatch.setattr(LocalHouse, "checker_url", hall)
    player = Player(preferences=with_url(setting))
    play_towers(player.house, 1)
    player.press(Verb.FAIRNESS)
    assert code_on(player) is None
    player.press(Verb.BIG_LEFT)
    assert shows_code_of(player, receipt_numbered(player, 1), url)
    assert ("plain text" in player.text) == (not url)
    assert faults_at_every_size(player) == []


@pytest.mark.parametrize("url", [URL, ""])
def test_the_fullest_viewer_is_legible_in_each_language(url, language):
    player = Player(preferences=with_url(url), language=language)
    show(player, longest_receipt())
    faults = faults_at_every_size(player)
    player.click("proof")
    assert faults + faults_at_every_size(player) == []


@pytest.mark.parametrize("padding", [1200, 5000])
def test_a_receipt_too_long_to_read_says_so(padding):
    player = Player()
    show(player, replace(longest_receipt(), game="outside", outcome={"noise": Random(1).randbytes(padding).hex()}))
    assert code_on(player) is None
    assert "Too long for a code" in player.text
    assert faults_at_every_size(player) == []


@pytest.mark.parametrize(("size", "rotate"), [((1280, 720), 0), ((1365, 767), 90), ((801, 601), 180)])
def test_each_module_is_whole_pixels_of_black_or_white_even_under_a_banner(size, rotate):
    player = Player(size=size, rotate=rotate, preferences=with_url())
    show(player, longest_receipt())
    player.cabinet.show_banner("A banner that is long enough for several lines. " * 3)
    player.wait(300, 100)
    code, scale = code_on(player), player.display.pixels_per_unit
    upright = np.rot90(player.picture(), rotate // 90)
    modules = np.pad([list(row) for row in code.modules], QUIET_MODULES)
    pixels = int(code.rect.w * scale / len(modules))
    expected = np.kron(255 * (1 - modules), np.ones((pixels, pixels), int))
    left, top = (round(units * scale - len(expected) / 2) for units in code.rect.centre)
    drawn = upright[top:, left:][: len(expected), : len(expected)]
    # The white square's corners are rounded.
    assert (drawn == expected[..., None])[pixels * 2 : -pixels * 2, 1:-1].all()


def test_a_code_holds_off_the_idle_warning_for_a_while():
    visitor = Visitor(kiosk_settings(idle_seconds=20)).start()
    play_towers(visitor.house, 1)
    visitor.tap("F3", "Z")
    visitor.stay_away(75)
    assert code_on(visitor)
    visitor.stay_away(8)
    assert isinstance(visitor.cabinet.top, Reminder)
    visitor.stay_away(20)
    assert visitor.attracting


def test_the_farewell_has_a_visitors_own_plays_with_the_one_cut_short():
    visitor = Visitor().start()
    play_towers(visitor.house, 1)
    visitor.house.start_visit(1)
    play_towers(visitor.house, 1)
    visitor.house.open("duel", [back()])
    visitor.finish()
    assert faults_at_every_size(visitor) == []
    visitor.touch("receipts")
    assert shows_code_of(visitor, cut_short := receipt_numbered(visitor, 3))
    assert (cut_short.game, "Play 2 of 2" in visitor.text) == ("duel", True)
    assert faults_at_every_size(visitor) == []
    visitor.tap("Z", "Z", "Z")
    assert shows_code_of(visitor, receipt_numbered(visitor, 2))
    visitor.tap("RETURN", "RETURN")
    assert "Your receipts" in visitor.text, "a double press on Done does not end the farewell"
    visitor.tap("F3")
    visitor.idle(65)
    assert code_on(visitor)
    visitor.idle(30)
    assert visitor.attracting


def test_a_visitor_who_played_nothing_is_offered_no_receipts():
    visitor = Visitor().start()
    visitor.finish()
    visitor.tap("F3")
    assert "THANKS FOR PLAYING" in visitor.text
    assert "Your receipts" not in visitor.text


def test_friends_each_get_their_own_and_nobody_can_hold_up_the_next():
    friends = Friends(turn_minutes=1).clover_joins()
    friends.cash_rung(1, 1)
    friends.cash_rung(2, 1)
    friends.heart_fidgets(until=lambda: not friends.cabinet.session.turn)
    friends.settle()
    friends.tap("F", "Z")
    assert shows_code_of(friends, receipt_numbered(friends, 1))
    friends.heart_fidgets(110, until=lambda: not code_on(friends))
    friends.tap("KP_MULTIPLY", "KP_1")
    assert shows_code_of(friends, receipt_numbered(friends, 2))


def test_the_operator_opens_any_of_the_last_plays():
    player = Visitor()
    play_towers(player.house, 14)
    player.press(Verb.OPERATOR, held=True)
    player.wait(300)
    for control in ("Last plays", "Next", "play 12"):
        player.click(control)
    assert shows_code_of(player, receipt_numbered(player, 2))
    player.press(Verb.BIG_RIGHT)
    assert shows_code_of(player, receipt_numbered(player, 3))
    player.click("done")
    assert "10 to 14" in player.text
    assert faults_at_every_size(player) == []
