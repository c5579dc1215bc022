"""What the duel says on screen, phase by phase, in the real cabinet."""

from dataclasses import replace

import pytest

from cabinet.contract.intents import Intent, Verb
from cabinet.testing.legibility import legibility_faults
from cabinet.testing.player import SCREEN_SHAPES, Player
from cabinet.ui.results import ANOTHER_GAME
from cabinet.ui.widgets import Label, walk
from games.duel import GAME
from games.duel import view as shown
from games.duel.view import Phase
from tests.games.duel.playing import scripted_rules

pytestmark = pytest.mark.slow

LONGEST_DUEL = ("SSSMM", "MMMSS")
SHORTEST_DUEL = ("MMMMM",)


def seated(*tosses, **options):
    return Player("duel", games={"duel": replace(GAME, rules=scripted_rules(*tosses))}, **options)


def to_bet(player):
    player.press()
    player.wait_until(lambda view: view.phase is Phase.BET and view.player.armed, frame_ms=100)


def play(player, verb=Verb.BIG_LEFT):
    to_bet(player)
    player.press(verb)
    player.press()
    player.wait_until(lambda view: view.waits_for_player, frame_ms=100)


def words(player):
    return player.text.split("\n")


def test_the_lobby_says_how_each_side_wins_and_keeps_the_commitment_for_the_fairness_panel():
    player = seated("SSSMM")
    assert {"Wins on 3 or more suns", "Wins on 3 or more moons"} <= set(words(player))
    assert player.view.promise.commitment[:8] not in player.text
    assert player.focus == shown.START


def test_the_bet_shows_two_prices_one_clock_and_what_the_chip_would_pay():
    player = seated("SSSMM")
    to_bet(player)
    player.press(Verb.CHIP_UP)
    assert {"20", "50 pays 97.50", "50 pays 96.50", "Just watch"} <= set(words(player))
    assert [word for word in words(player) if word.endswith("×")] == ["1.95×", "1.93×"]


@pytest.mark.parametrize("size", SCREEN_SHAPES.values(), ids=SCREEN_SHAPES)
@pytest.mark.parametrize("seats", [1, 4])
def test_sun_and_moon_are_one_step_apart(size, seats):
    player = seated("SSSMM", size=size, seats=seats)
    all_press(player)
    player.wait(500, 100)
    player.press(Verb.RIGHT)
    assert player.focus_of(1) == "back-moon"
    player.press(Verb.LEFT)
    assert player.focus_of(1) == "back-sun"


@pytest.mark.parametrize(
    ("verb", "headline", "left"), [(Verb.BIG_LEFT, "+23.75", True), (Verb.BIG_RIGHT, "−25.00", False)]
)
def test_the_net_is_the_largest_text_and_lies_on_the_side_that_was_backed(verb, headline, left):
    player = seated("SSSMM")
    play(player, verb)
    largest = max(
        (each for each in walk(player.cabinet.widgets) if isinstance(each, Label)), key=lambda each: each.size
    )
    assert (largest.text, largest.rect.centre[0] < player.display.layout.width / 2) == (headline, left)


def test_a_streak_is_counted_through_a_watched_round_and_ends_with_a_loss():
    player = seated("SSSMM")
    play(player)
    to_bet(player)
    player.click(shown.WATCH)
    player.wait_until(lambda view: view.phase is Phase.REVIEW, frame_ms=100)
    for _ in range(2):
        play(player)
    assert {"Streak: 3", "New record: 3 in a row"} <= set(words(player))
    play(player, Verb.BIG_RIGHT)
    assert "Streak: 0" in words(player)


def test_the_pointer_alone_plays_a_round_and_the_focus_remembers_the_face():
    player = seated("MMMMS")
    player.click(shown.START)
    player.wait(800)
    player.click("back-moon")
    player.click(shown.HURRY)
    player.wait_until(lambda view: view.phase is Phase.REVIEW)
    assert {"MOON wins 4–1", "A hit: SUN takes 3", "+23.25", "Bet 25.00 · paid 48.25", "Another game"} <= set(
        words(player)
    )
    player.click(shown.NEXT_ROUND)
    assert player.focus == "back-moon"


def test_a_broken_shield_says_that_it_doubles_and_the_ending_leads_with_the_net():
    player = seated("SSSSS", size=SCREEN_SHAPES["4:3"])
    play(player)
    play(player, Verb.BIG_RIGHT)
    assert {"A sweep: MOON takes 5, and its shield breaks", "NO SHIELD: DAMAGE ×2", "−25.00"} <= set(words(player))
    to_bet(player)
    player.press(Verb.BIG_LEFT)
    player.wait_until(lambda view: view.result, frame_ms=100)
    assert "A sweep: MOON takes 5, doubled to 10: no shield" in words(player)
    assert legibility_faults(player.cabinet) == []
    player.wait_until(lambda view: view.receipt, frame_ms=100)
    assert {"SUN wins", "+22.50", "New duel", "Another game"} <= set(words(player))
    assert player.view.receipt.secret[:8] not in "".join(words(player))


@pytest.mark.parametrize(
    ("shape", "tosses"), [("4:3", LONGEST_DUEL), *((each, SHORTEST_DUEL) for each in SCREEN_SHAPES)]
)
def test_the_largest_chip_is_legible_through_a_whole_duel(shape, tosses):
    player = seated(*tosses, size=SCREEN_SHAPES[shape])
    for _ in range(3):
        player.press(Verb.CHIP_UP)
    while not player.view.receipt:
        play(player, Verb.BIG_LEFT if tosses[player.view.round % len(tosses)][0] == "S" else Verb.BIG_RIGHT)
        assert legibility_faults(player.cabinet) == []
    player.wait(600, 100)
    assert legibility_faults(player.cabinet) == []
    player.press()
    to_bet(player)
    assert legibility_faults(player.cabinet) == []
    player.press(Verb.BIG_RIGHT)
    assert legibility_faults(player.cabinet) == []


def all_press(player, verb=Verb.PRESS):
    player.send(*(Intent(verb, seat.number) for seat in player.view.seats))


def test_each_seat_has_its_own_focus_chip_and_buttons():
    player = seated("SSSMM", seats=(2, 4))
    player.press(seat=4)
    assert {"Ready", "Waiting for", "10"} <= set(words(player))
    player.click(shown.START, 2)
    player.wait(800)
    player.press(Verb.CHIP_UP, seat=4)
    player.press(Verb.RIGHT, seat=4)
    assert (player.focus_of(2), player.focus_of(4)) == ("back-sun", "back-moon")
    assert {"pays 48.75", "pays 97.50"} <= set(words(player))
    player.click("back-moon", 4)
    assert "50 on MOON" in words(player)
    player.press(seat=2)
    player.press(seat=2)
    assert "Hurry 1/2" in words(player)
    player.leave_seat(4)
    player.wait_until(lambda view: view.phase is Phase.REVIEW, frame_ms=100)
    assert {"+23.75", "−50.00", "Has left", "SUN wins 3–2"} <= set(words(player))


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_largest_chips_are_legible_at_every_station(seats):
    player = seated("MMMMM", seats=seats)

    def look():
        for size in SCREEN_SHAPES.values():
            player.resize(size)
            assert legibility_faults(player.cabinet) == []

    for _ in range(3):
        all_press(player, Verb.CHIP_UP)
    for number in range(3):
        all_press(player)
        player.wait(800, 100)
        player.press(Verb.BIG_LEFT)
        if not number:
            look()
        all_press(player, Verb.BIG_RIGHT)
        all_press(player)
        player.wait_until(lambda view: view.waits_for_player, frame_ms=100)
        player.wait(600, 100)
        player.press()
        look()
    assert {"CLOVER" if seats == 2 else "A TIE", "−750.00", "+697.50"} <= set(words(player))


@pytest.mark.parametrize("size", SCREEN_SHAPES.values(), ids=SCREEN_SHAPES)
@pytest.mark.parametrize("seats", [2, 4])
def test_every_shared_result_has_another_game_one_step_up_from_each_seat(size, seats):
    player = seated(*SHORTEST_DUEL, size=size, seats=seats)
    while not player.view.ending_shown:
        all_press(player)
        player.wait(800, 100)
        all_press(player, Verb.BIG_RIGHT)
        player.wait_until(lambda view: view.phase is Phase.REVIEW or view.ending_shown, frame_ms=100)
        player.wait(1000, 100)
        all_press(player, Verb.UP)
        assert {player.focus_of(seat.number) for seat in player.view.seats} == {ANOTHER_GAME}
        if not player.view.ending_shown:
            all_press(player, Verb.DOWN)
    player.press(seat=seats)
    player.wait(1000, 100)
    assert GAME.pitch in player.text


@pytest.mark.parametrize("seats", [1, 2])
@pytest.mark.parametrize("toss", ["SSSMM", "SSSSM", "SSSSS", "MMMMM"])
def test_each_blow_s_result_fits_the_narrowest_cards_in_each_language(toss, seats, language):
    player = seated(toss, size=SCREEN_SHAPES["4:3"], seats=seats, language=language)
    while not player.view.ending_shown:
        all_press(player)
        player.wait(800, 100)
        all_press(player, Verb.BIG_RIGHT)
        all_press(player)
        player.wait_until(lambda view: view.phase is Phase.REVIEW or view.ending_shown, frame_ms=100)
        player.wait(600, 100)
        assert legibility_faults(player.cabinet) == []
