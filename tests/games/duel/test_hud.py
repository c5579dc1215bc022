"""What the duel says on screen, phase by phase, in the real cabinet."""

from dataclasses import replace

import pytest

from cabinet.contract.intents import Intent, Verb
from cabinet.testing.legibility import legibility_faults
from cabinet.testing.player import SCREEN_SHAPES, Player
from games.duel import GAME
from games.duel import view as shown
from games.duel.view import Phase
from tests.games.duel.playing import scripted_rules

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


def test_the_lobby_shows_the_whole_commitment():
    player = seated("SSSMM")
    assert player.view.promise.commitment in "".join(words(player))
    assert player.focus == shown.START


def test_the_bet_shows_the_clock_the_ladder_and_what_the_chip_would_pay():
    player = seated("SSSMM")
    to_bet(player)
    player.press(Verb.CHIP_UP)
    ladder = {"1.89×", "1.91×", "1.93×", "1.95×", "1.97×", "1.99×"}
    assert {"20", "50 pays 97.50", "50 pays 96.50", "Watch this one", *ladder} <= set(words(player))


def test_the_pointer_alone_plays_a_round_and_the_focus_remembers_the_face():
    player = seated("MMMMS")
    player.click(shown.START)
    player.wait(500)
    player.click("back-moon")
    player.click(shown.HURRY)
    player.wait_until(lambda view: view.phase is Phase.REVIEW)
    assert {"MOON wins 4–1", "A hit: SUN takes 3", "+23.25", "Your 25 on MOON pays 48.25", "4–1"} <= set(words(player))
    player.click(shown.NEXT_ROUND)
    assert player.focus == "back-moon"


def test_a_broken_shield_says_that_it_doubles_and_the_ending_reveals_the_secret():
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
    assert {"SUN WINS", "+22.50", "New duel"} <= set(words(player))
    assert player.view.receipt.secret in "".join(words(player))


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
    player.wait(500)
    player.press(Verb.CHIP_UP, seat=4)
    player.press(Verb.RIGHT, seat=4)
    assert (player.focus_of(2), player.focus_of(4)) == ("back-sun", shown.WATCH)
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
        player.wait(500, 100)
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
