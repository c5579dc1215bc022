"""The HUD, read and pressed at the real cabinet."""

import re
from itertools import pairwise

import pytest

from cabinet.contract.intents import Verb
from cabinet.contract.money import price_text
from cabinet.contract.table import WIND_UP_MS
from cabinet.testing.legibility import legibility_faults
from cabinet.testing.player import SCREEN_SHAPES, Player
from cabinet.ui.typeface import text_width
from cabinet.ui.widgets import Icon, Label, walk
from games.tower import GAME
from games.tower.hud.areas import areas_of
from games.tower.hud.gauge import SWEEP, gauge, needle_angle
from games.tower.hud.theme import THEME
from games.tower.rules import CURVE
from games.tower.view import Phase
from games.tower.view import controls as c
from tests.games.tower.play import house_falling_at

pytestmark = pytest.mark.slow

FRAME_MS = 100


def at_the_stake(falls_at, **options):
    player = Player("tower", games={"tower": GAME}, house=house_falling_at(falls_at), **options)
    return until(player, Phase.STAKE)


def until(player, phase, pulls=None):
    player.wait_until(lambda view: view.phase is phase and pulls in (None, view.pulls), frame_ms=FRAME_MS)
    return player


def start(player, *choices):
    for control in choices:
        player.click(control)
    player.wait(500, FRAME_MS)
    player.click(c.START)
    return player


def labels(player):
    return {widget.text: widget for widget in walk(player.cabinet.widgets) if isinstance(widget, Label)}


def numbers_shown(player):
    return [text for text in labels(player) if re.search(r"\d", text)]


def test_the_stake_screen_shows_the_bands_the_top_prize_and_the_total():
    player = at_the_stake(5)
    player.click("band-4-6")
    player.click(c.TUMBLE_CHIP + c.LESS)
    shown = set(labels(player))
    assert {"Shaky", "2.72×", "Monolith", "6.11×", "484.85×", "35.00", "Shaky pays 27.20"} <= shown
    player.click("rung-7")
    assert price_text(CURVE.ladder[7]) in set(labels(player)) - shown


def test_a_whole_tower_is_played_in_few_numbers_and_plain_words():
    player = start(at_the_stake(5), "band-4-6", "rung-3")
    for phase in (Phase.PULL, Phase.HOLD, Phase.CASH_OUT, Phase.TUMBLE, Phase.RECORD):
        until(player, phase)
        assert len(numbers_shown(player)) <= 20
        assert not re.search(r"(?i)roll|hazard|pull for|zone|commitment|[0-9a-f]{8}", player.text)


def test_the_keys_alone_reach_every_choice():
    player, reached = at_the_stake(5), set()
    assert player.focus == c.START
    for _ in range(20):
        player.press(Verb.NEXT)
        reached.add(player.focus)
    assert {c.CLIMB_TICKET, c.PLAN + c.MORE, c.TUMBLE_CHIP + c.LESS, "band-1-3", "band-10+"} <= reached


def test_a_hold_shows_the_cash_the_risk_and_the_prize_under_a_clock():
    player = until(start(at_the_stake(9), "rung-5"), Phase.HOLD, pulls=3)
    player.press(Verb.BIG_RIGHT)
    player.wait(980)
    cash, prize = (labels(player)[text] for text in ("30.50", "35.75"))
    assert cash.size == prize.size >= 56
    assert {"Next pull: 14.5% risk", "Cashes out in 7.0 s"} <= set(labels(player))
    assert player.focus == c.PULL


@pytest.mark.parametrize("size", SCREEN_SHAPES.values(), ids=SCREEN_SHAPES)
@pytest.mark.parametrize("seats", [1, 2, 4])
def test_in_a_hold_left_moves_to_cash_out_and_right_back_to_pull(size, seats):
    player = at_the_stake(9, size=size, seats=seats)
    for seat in range(1, seats + 1):
        player.press(Verb.BIG_RIGHT, seat=seat)
    until(player, Phase.HOLD).press(Verb.LEFT)
    assert player.focus_of(1) == c.CASH_OUT
    for _ in range(2):
        player.press(Verb.RIGHT)
        assert player.focus_of(1) == c.PULL


def test_a_plan_goes_on_after_a_pause():
    player = until(start(at_the_stake(12), "rung-8"), Phase.HOLD, pulls=2)
    assert "Ride to pull 8" in player.text
    player.press(Verb.BACK)
    player.wait(20_000, FRAME_MS)
    player.press()
    until(player, Phase.CASH_OUT).wait(WIND_UP_MS)
    assert player.view.own.cashed_rung == 8


def test_the_dial_is_linear():
    assert [needle_angle(risk) / SWEEP for risk in (0, 0.25, 0.5, 1)] == [-0.5, -0.25, 0, 0.5]


def test_after_a_cash_out_the_tumble_ticket_stays_alive_and_no_higher_prize_is_held_up():
    player = until(start(at_the_stake(8), "band-7-9", "rung-1"), Phase.PULL, pulls=5)
    assert "Sturdy pays 87.50" in player.text
    assert [rung for rung, price in CURVE.ladder.items() if price_text(price) in labels(player)] == [1]
    assert "43.75" not in player.text
    player.press()
    player.wait(60 + WIND_UP_MS)
    assert (player.view.phase, player.view.pulls) == (Phase.TUMBLE, 8)


def test_the_needle_stands_higher_for_every_pull():
    player = start(at_the_stake(29), "band-10+", c.CLIMB_TICKET)
    angles, rect = [], areas_of(player.cabinet.layout).gauge
    for pulls in range(0, 29, 7):
        player.wait_until(lambda view, pulls=pulls: view.pulls == pulls and view.progress > 0.95, frame_ms=FRAME_MS)
        angles += [w.angle for w in walk([gauge(rect, player.view)]) if isinstance(w, Icon)]
    assert len(angles) == 5
    assert all(low < high for low, high in pairwise(angles))
    assert angles[-1] == pytest.approx(SWEEP / 2, abs=1)


@pytest.mark.parametrize(
    ("falls_at", "choices", "net"),
    [(1, [], "−25.00"), (2, ["band-7-9", "rung-1"], "−24.75"), (5, ["band-4-6", "rung-9"], "+18.00")],
)
def test_every_result_gives_the_net_and_only_a_profit_has_a_plus_sign(falls_at, choices, net):
    player = until(start(at_the_stake(falls_at), *choices), Phase.RECORD)
    player.wait(2000, FRAME_MS)
    assert labels(player)[net].size >= 56
    assert ("+" in "".join(labels(player))) == net.startswith("+")


def test_the_run_record_and_another_game_are_one_press_from_the_result():
    player = until(start(until(Player("tower", games={"tower": GAME}), Phase.STAKE), "rung-1"), Phase.RECORD)
    roll = str(player.view.receipt.outcome["rolls"][0])
    assert roll not in labels(player)
    player.press(Verb.UP)
    assert player.cabinet.top.focus.button.text == "Another game"
    player.click("cabinet.record")
    player.wait(500)
    assert roll in labels(player)


def test_the_longest_run_at_the_largest_stakes_is_legible_on_every_screen():
    player = at_the_stake(29)
    start(player, "band-10+", "rung-16", *[c.CLIMB_CHIP + c.MORE, c.TUMBLE_CHIP + c.MORE] * 3)
    for phase, pulls in ((Phase.HOLD, 15), (Phase.PULL, 16), (Phase.RECORD, 29)):
        until(player, phase, pulls).wait(400, FRAME_MS)
        for size in SCREEN_SHAPES.values():
            player.resize(size)
            assert legibility_faults(player.cabinet) == []
    assert player.view.own.paid == 12_121_250 + 152_750


def test_numbers_are_monospaced():
    assert len({text_width(font, text, 20) for font in (THEME.font, THEME.bold) for text in ("1.1", "888", "9,0")}) == 1
