"""Every game, against a house whose answers take time to come."""

from dataclasses import replace
from random import Random

import pytest

from cabinet.contract.game import find_games
from cabinet.contract.house import Refusal
from cabinet.contract.intents import Intent, Verb
from cabinet.contract.seat import Seat
from cabinet.contract.view import Declined
from cabinet.house.opening import memory_house
from cabinet.tools.autoplay import repeatable_secrets
from sfx.commands import Play
from tests.support.distant_house import DistantHouse

FRAME_MS = 50
GAMES = ["duel", "moles", "tower"]
PRESSES = {
    "starting a duel": ("duel", "lobby", Verb.BIG_RIGHT),
    "backing a face": ("duel", "bet", Verb.BIG_RIGHT),
    "starting a mole round": ("moles", "choose", Verb.BIG_RIGHT),
    "starting a tower": ("tower", "stake", Verb.BIG_RIGHT),
    "a pull": ("tower", "hold", Verb.BIG_RIGHT),
    "a cash-out": ("tower", "hold", Verb.BIG_LEFT),
}


class Table:
    def __init__(self, name, delay_ms, seats=1):
        game = find_games()[name]
        self.house = DistantHouse(memory_house({name: game.rules}, repeatable_secrets(1)), delay_ms)
        self.table = game.table(self.house, [Seat(number + 1) for number in range(seats)])
        self.bots = {number: game.bot(Random(number), number) for number in self.table.seats}
        self.sound = game.present().sound()
        self.view, self.cues = self.table.view(), []

    def frame(self, *intents):
        for intent in intents:
            self.table.handle(intent)
        self.house.pass_time(FRAME_MS)
        self.table.advance(FRAME_MS)
        self.view, self.cues = self.table.view(), self.table.take_cues()
        return self.view, self.cues

    def bots_play(self, *, hurrying=False):
        hurry = [Intent(Verb.PRESS, seat) for seat in self.bots if hurrying and self.view.money_on_table]
        presses = [
            replace(each, seat=seat) for seat, bot in self.bots.items() for each in bot.intents(self.view, FRAME_MS)
        ]
        return self.frame(*presses, *hurry)

    def reach(self, phase):
        """Presses the right big button until every seat may press it in this phase."""
        while not (self.view.phase == phase and all(seat.armed for seat in self.view.seats)):
            self.press(Verb.BIG_RIGHT) if self.view.waits_for_player and self.view.player.armed else self.frame()
        return self

    def press(self, verb):
        return self.frame(*(Intent(verb, seat) for seat in self.bots))

    def frames(self, ms):
        return [self.frame() for _ in range(ms // FRAME_MS)]


def without_signature(frame):
    view, cues = frame
    return replace(view, receipt=view.receipt and view.receipt.bets), cues


@pytest.mark.parametrize("hurrying", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_every_frame_is_the_same_with_200_ms_of_delay_as_with_none(game, hurrying, thorough):
    near, far = Table(game, 0), Table(game, 200)
    results = set()
    while len(results) < (10 if thorough else 1):
        assert without_signature(far.bots_play(hurrying=hurrying)) == without_signature(
            near.bots_play(hurrying=hurrying)
        )
        results |= {near.view.receipt.nonce} if near.view.receipt else set()


@pytest.mark.parametrize("press", PRESSES)
def test_two_who_press_together_wait_at_most_100_ms_longer(press):
    def ms_until_answered(delay_ms):
        table = Table(game, delay_ms, seats=2).reach(phase)
        table.press(verb)
        waited_ms = 0
        while table.table.waiting:
            table.frame()
            waited_ms += FRAME_MS
        return waited_ms

    game, phase, verb = PRESSES[press]
    assert 0 <= ms_until_answered(200) - ms_until_answered(0) <= 100


@pytest.mark.parametrize("press", PRESSES)
def test_a_press_shows_at_once_but_no_money_moves_until_the_house_has_answered(press):
    game, phase, verb = PRESSES[press]
    table = Table(game, 1000).reach(phase)
    before = table.view
    table.sound.hear(before, [])
    view, cues = table.press(verb)
    assert view.phase != phase or view.sealing_ms
    assert any(isinstance(command, Play) for command in table.sound.hear(view, cues)) or verb is Verb.BIG_LEFT
    *_, (late, _) = waiting = table.frames(900)
    assert {(view.player.wallet, view.win_shows) for view, _ in waiting} == {(before.player.wallet, ())}
    assert late.held_up
    assert not table.frames(100)[-1][0].held_up


@pytest.mark.parametrize("delay_ms", [0, 200, 1000])
@pytest.mark.parametrize("press", PRESSES)
def test_a_refusal_is_shown_as_it_comes_and_the_wind_up_runs_back(press, delay_ms):
    game, phase, verb = PRESSES[press]
    table = Table(game, delay_ms).reach(phase)
    wallet, table.house.refusal = table.view.player.wallet, Refusal("No.")
    frames = [table.press(verb), *table.frames(delay_ms + 500)]
    refused = [Declined() in cues for _, cues in frames].index(True)
    assert FRAME_MS * refused <= delay_ms
    winding = [view.elapsed_ms for view, _ in frames[refused:] if view.phase != phase]
    assert winding == sorted(winding, reverse=True)
    assert {view.player.wallet for view, _ in frames} == {wallet}
    assert (table.view.phase, table.view.refusal, table.table.waiting) == (phase, "No.", False)
    table.house.refusal = None
    table.reach(phase).press(verb)
    *_, (accepted, _) = table.frames(delay_ms + 500)
    assert (accepted.phase == phase, accepted.refusal) == (False, "")


@pytest.mark.parametrize("press", ["backing a face", "a pull", "a cash-out"])
def test_two_who_are_both_refused_can_soon_choose_again(press):
    game, phase, verb = PRESSES[press]
    table = Table(game, 200, seats=2).reach(phase)
    table.frames(3000)
    table.house.refusal = Refusal("No.")
    table.press(verb)
    table.frames(800)
    assert (table.view.phase, table.table.waiting) == (phase, False)
    assert not any(seat.ready for seat in table.view.seats)
