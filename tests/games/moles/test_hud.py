"""The HUD, played through the real cabinet."""

from itertools import count

import pytest

from cabinet.contract.intents import Verb
from cabinet.testing.legibility import legibility_faults
from cabinet.testing.player import SCREEN_SHAPES, Player
from cabinet.ui.widgets import Button, walk
from games.moles import GAME
from games.moles.hud.areas import areas_of
from games.moles.view import PLAY_AGAIN, PRACTICE, START, Phase
from tests.games.moles.player import secret_for


def seated(kinds="", size=(1280, 720)):
    numbers = count(secret_for(kinds))
    player = Player("moles", size=size, secrets=lambda: f"{next(numbers):064x}", games={"moles": GAME})
    player.wait(500, frame_ms=100)
    return player


def hit_next(player):
    player.wait_until(lambda view: view.target, frame_ms=100)
    player.press(Verb.HOLE, hole=player.view.target.hole)


def finish(player):
    player.wait_until(lambda view: view.phase is Phase.PUBLISHED, frame_ms=100)


def test_each_speed_says_what_it_returns_and_what_its_top_prize_needs():
    player = seated()
    assert player.focus == START
    player.click("speed-frantic")
    words = " ".join(player.text.split())
    assert "A perfect player gets back 94.5–97%" in words
    assert "Top prize 4.21–4.32× if every mole is golden" in words


def test_a_bomb_cuts_the_old_winnings_and_throws_half_away():
    player = seated("gb")
    player.press()
    hit_next(player)
    whole = player.view.mound.tally.winnings
    hit_next(player)
    kept = player.view.mound.tally.winnings
    assert f"{whole / 100:.2f}" in player.text.split()
    player.wait(300)
    assert {f"{kept / 100:.2f}", f"−{(whole - kept) / 100:.2f}"} <= set(player.text.split())


def test_the_results_set_the_payout_beside_a_perfect_round_s():
    player = seated("m")
    player.press()
    hit_next(player)
    finish(player)
    report = player.view.report
    assert player.focus == PLAY_AGAIN
    assert f"Collect {report.paid / 100:.2f}" in player.text
    assert f"Perfect round\n{report.perfect_paid / 100:.2f}" in player.text


@pytest.mark.parametrize("size", [*SCREEN_SHAPES.values(), (720, 960)])
def test_the_largest_chip_s_figures_fit_and_no_button_lies_over_the_mound(size):
    player = seated(size=size)
    mound = areas_of(player.display.layout).free

    def check():
        assert not legibility_faults(player.cabinet)
        assert not [
            each.id for each in walk(player.cabinet.widgets) if isinstance(each, Button) and each.rect.overlaps(mound)
        ]

    for _ in range(3):
        player.press(Verb.CHIP_UP)
    check()
    player.click(PRACTICE)
    player.wait(400, frame_ms=100)
    check()
    player.wait_until(lambda view: view.phase is Phase.PUBLISHED, bot=True, frame_ms=100)
    assert "WOULD HAVE PAID" in player.text
    check()
