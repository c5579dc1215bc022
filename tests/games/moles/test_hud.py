"""The HUD, played through the real cabinet."""

from itertools import count

import pytest

from cabinet.contract.intents import Intent, Verb
from cabinet.input.keys import NUMBER_PAD_KEYS
from cabinet.testing.legibility import legibility_faults
from cabinet.testing.player import SCREEN_SHAPES, Player
from cabinet.ui.results import GOLD as PROFIT_GOLD
from cabinet.ui.widgets import Button, Label, walk
from games.moles import GAME
from games.moles.hud.areas import areas_of
from games.moles.hud.theme import GOLD
from games.moles.rules import POINTS, Speed
from games.moles.view import PLAY_AGAIN, PRACTICE, START, Phase
from tests.games.moles.company import Table
from tests.games.moles.player import secret_for

pytestmark = pytest.mark.slow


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


@pytest.mark.parametrize("choose", ["click", "keys"])
def test_after_choosing_a_speed_enter_starts(choose):
    player = seated()
    if choose == "click":
        player.click("speed-frantic")
    else:
        while player.focus != "speed-frantic":
            player.press(Verb.UP)
        player.press()
    player.wait(300)
    player.press()
    player.send()
    assert (player.view.phase, player.view.speed) == (Phase.PRICE, Speed.FRANTIC)


def test_the_speed_keys_pick_or_step_and_stop_at_the_ends():
    player, speeds = seated(), []
    for verb in (Verb.OPTION_BEFORE, Verb.OPTION_3, Verb.OPTION_AFTER, Verb.OPTION_BEFORE, Verb.OPTION_1):
        player.press(verb)
        speeds.append(player.view.speed)
    assert speeds == ["steady", "frantic", "frantic", "brisk", "steady"]
    assert player.focus == START


def test_one_hand_on_the_right_big_button_starts_a_round_and_goes_on_from_its_result():
    player = seated()
    player.press(Verb.BIG_RIGHT)
    finish(player)
    player.press(Verb.BIG_RIGHT)
    assert player.view.phase is Phase.PUBLISHED
    player.wait(1000)
    player.press(Verb.BIG_RIGHT)
    player.press(Verb.BIG_RIGHT)
    assert player.view.phase is Phase.CHOOSE
    player.wait(460)
    assert player.view.phase is Phase.PRICE


def played(kinds, hits):
    """Hits the creatures for which `hits` is true, and waits for the results."""
    player = seated(kinds)
    player.press()
    while not player.view.report:
        target = player.view.target
        player.send(*([Intent(Verb.HOLE, hole=target.hole)] if target and hits(target) else []), ms=100)
    return player


def good(creature):
    return creature.kind in POINTS


@pytest.mark.parametrize(
    ("kinds", "hits", "why"),
    [
        ("mmmmmmmmmmmb", good, "No golden moles on this board. The most it held was {most}."),
        ("gbbmmbb", good, "Only one golden mole on this board. The most it held was {most}."),
        ("mmmmmmmmmmmb", lambda _: False, "11 moles got away. The most this board held was {most}."),
        ("ggmg", good, "You won all that this board held."),
        ("ggmg", lambda each: good(each) and each.number, "One mole got away. The most this board held was {most}."),
        ("ggmg", lambda each: good(each) and each.number > 1, "2 moles got away. The most this board held was {most}."),
        ("gggb", lambda each: each.number < 4, "A bomb halved your winnings. The most this board held was {most}."),
        ("gs", bool, "A skull ended the round. The most this board held was {most}."),
    ],
)
def test_a_result_gives_the_net_and_says_why(kinds, hits, why):
    player = played(kinds, hits)
    report = player.view.report
    assert why.format(most=f"{report.perfect_paid / 100:.2f}") in player.text
    assert f"{(report.paid - 2500) / 100:+.2f}".replace("-", "−") in player.text.split()
    assert player.focus == PLAY_AGAIN
    assert not legibility_faults(player.cabinet)


def test_a_perfect_round_that_loses_money_is_praised_without_gold_or_a_win_show():
    player = played("mmmmmmmmmmmb", good)
    player.wait(1000)
    assert "PERFECT!" in player.text
    assert not player.view.win_shows
    painted = [each for each in walk(player.cabinet.widgets) if isinstance(each, Label | Button)]
    colors = {color for each in painted for color in (each.color, getattr(each, "color_end", None))}
    assert not colors & {GOLD, PROFIT_GOLD}
    player.press(Verb.DOWN)
    player.press()
    player.wait(1000)
    assert not hasattr(player.view, "mounds")


def test_a_bomb_gives_back_a_record_that_was_beaten():
    player = seated("gggb")
    player.press()
    for expected in ("To beat: 12 points", "To beat: 12 points", "New record: 15 points", "To beat: 12 points"):
        hit_next(player)
        assert expected in player.text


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
    assert "Would have paid" in player.text
    check()


def test_only_a_round_on_the_number_pad_says_to_hold_the_pause_key():
    player = seated("mm")
    keyboard, player.cabinet.keys = player.cabinet.keys, NUMBER_PAD_KEYS
    player.send()
    assert "Hold to pause" not in player.text
    player.press()
    hit_next(player)
    assert "Hold to pause" in player.text
    player.cabinet.keys = keyboard
    player.send()
    assert "Hold to pause" not in player.text


def test_shared_results_give_each_player_s_own_reason_beside_the_board_s():
    table = Table("mmbmmmmmmmmm", worlds=True).all_press(1, 2)
    table.hit_next(1, 2)
    table.hit_next(1, 2)
    table.hit_next(2)
    table.reach(Phase.PUBLISHED)
    table.pass_time(1500)
    reasons = {"9 moles got away.", "A bomb halved your winnings.", "No golden moles on this board."}
    assert reasons <= set(table.text.split("\n"))
    assert not table.faults_on_every_shape()


def test_a_shared_round_for_the_largest_chips_and_its_record_are_legible_in_each_language(language):
    table = Table("ggbg", seats=(1, 2, 3, 4), language=language)
    for _ in range(3):
        table.send(*(Intent(Verb.CHIP_UP, seat) for seat in (1, 2, 3, 4)))
    table.pass_time(500)
    table.all_press(1, 3)
    for _ in range(2):
        table.hit_next(1, 3)
    assert not table.faults_on_every_shape()
    table.reach(Phase.PUBLISHED)
    table.pass_time(3000)
    assert not table.faults_on_every_shape()
    table.press(Verb.FAIRNESS)
    table.pass_time(500)
    assert not table.faults_on_every_shape()
