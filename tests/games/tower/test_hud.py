"""The HUD, read and pressed at the real cabinet."""

from itertools import pairwise

import pytest

from cabinet.contract.intents import Verb
from cabinet.contract.money import price_text
from cabinet.testing.legibility import legibility_faults
from cabinet.testing.player import SCREEN_SHAPES, Player
from cabinet.ui.typeface import text_width
from cabinet.ui.widgets import Icon, Label, walk
from games.tower import GAME
from games.tower.hud.areas import areas_of
from games.tower.hud.gauge import SWEEP, gauge
from games.tower.hud.theme import SPENT, THEME
from games.tower.rules import CURVE
from games.tower.view import Phase
from games.tower.view import controls as c
from tests.games.tower.play import house_falling_at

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


def test_the_stake_screen_shows_every_price_the_total_and_the_commitment():
    player = at_the_stake(5)
    player.click("band-4-6")
    player.click(c.TUMBLE_CHIP + c.LESS)
    shown = labels(player)
    assert {price_text(price) for price in CURVE.ladder.values()} <= set(shown)
    assert {"Shaky", "35.54%", "2.72×", "Monolith", "15.86%", "6.11×", "35.00", "Shaky pays 27.20"} <= set(shown)
    assert player.view.promise.commitment[:10] in player.text


def test_the_keys_alone_reach_every_choice():
    player, reached = at_the_stake(5), set()
    assert player.focus == c.START
    for _ in range(20):
        player.press(Verb.NEXT)
        reached.add(player.focus)
    assert {c.CLIMB_TICKET, c.PLAN + c.MORE, c.TUMBLE_CHIP + c.LESS, "band-1-3", "band-10+"} <= reached


def test_a_hold_sets_the_cash_the_risk_and_the_prize_side_by_side_under_a_clock():
    player = until(start(at_the_stake(9), "rung-5"), Phase.HOLD, pulls=3)
    player.press(Verb.BIG_RIGHT)
    player.wait(980)
    cash, risk, prize = (labels(player)[text] for text in ("30.50", "14.5%", "35.75"))
    assert cash.rect.right < risk.rect.x < risk.rect.right < prize.rect.x
    assert cash.rect.y == risk.rect.y == prize.rect.y
    assert cash.size == risk.size == prize.size >= 56
    assert "Cashes out in 7.0 s" in player.text
    assert player.focus == c.PULL


def test_after_a_cash_out_the_tumble_ticket_stays_alive_and_no_higher_prize_is_held_up():
    player = until(start(at_the_stake(8), "band-7-9", "rung-1"), Phase.PULL, pulls=5)
    assert "Live: pays 87.50" in player.text
    assert {labels(player)[price_text(CURVE.ladder[rung])].color for rung in range(2, 9)} == {SPENT}
    assert "43.75" not in player.text
    player.press()
    player.wait(60)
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


def test_the_record_lists_every_roll_beside_its_hazard_and_reveals_the_secret():
    player = start(at_the_stake(3), "rung-9")
    until(player, Phase.RECORD)
    rows = [line.split() for line in player.text.splitlines()]
    assert [r for r in rows if len(r) == 3 and r[1].isdigit()] == [
        ["1", "999", "40"],
        ["2", "999", "75"],
        ["3", "0", "110"],
    ]
    assert player.view.receipt.secret in player.text.replace("\n", "")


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
