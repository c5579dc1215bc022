"""Each of the suite's checks fails for a game that has the fault it looks for."""

from dataclasses import replace
from fractions import Fraction
from importlib import import_module

import pytest

from cabinet.contract.errors import CannotRun
from cabinet.contract.game import find_games
from cabinet.contract.intents import Verb
from cabinet.contract.pages import Check
from cabinet.contract.rules import ABANDON, Standing
from cabinet.gfx.layout import Rect
from cabinet.testing import Player, checks
from cabinet.testing.imports import private_imports
from cabinet.ui.seats import station
from cabinet.ui.widgets import Label
from fairground_dice import GAME as DICE
from fairground_dice.table import DiceTable
from fairground_dice.view import Phase

TOWER = find_games()["tower"]


class Peeking(DiceTable):
    """Keeps the house's answer, which holds the result from the start of the roll."""

    answer = None

    def expect(self, answer, accepted):
        def keep(result):
            accepted(result)
            self.answer = result
            self.peek()

        super().expect(answer, keep)

    def peek(self):
        pass


class FaceShownInMidRoll(Peeking):
    def view(self):
        return replace(super().view(), face=self.answer and self.answer.known)


class WinPaidInMidRoll(Peeking):
    def peek(self):
        self.show_house_wallets()


class ReceiptShownInMidRoll(Peeking):
    def peek(self):
        self.receipt = self.answer.receipt


class SecretInTheView(Peeking):
    def view(self):
        return replace(super().view(), side=self.answer.receipt.secret if self.answer else "")


class AlwaysArmed(DiceTable):
    def respond(self, intent, seat):
        seat.armed = True
        super().respond(intent, seat)

    def view(self):
        self.seats[1].armed = True
        return super().view()


class NeedsNoQuiet(DiceTable):
    def may_spend(self, intent, seat):
        return super().may_spend(intent, seat) or seat.fill == 1


class DropsEarlyPresses(DiceTable):
    def may_spend(self, intent, seat):
        return seat.armed


class NeverCleared(DiceTable):
    def clear_play(self):
        pass


class ClearedTheOldWay(DiceTable):
    def clear_play(self):
        self.receipt = None


class StakesForAnotherSeat(DiceTable):
    def respond(self, intent, seat):
        super().respond(intent, self.seats.get(2, seat))


class Impatient(TOWER.table):
    @property
    def time_to_stake(self):
        return any(seat.ready for seat in self.present)


class PaysASeatThatLeaves(TOWER.table):
    def parted(self, seat):
        super().parted(seat)
        seat.wallet += 1


def with_rules(game, **changes):
    return replace(game, rules=replace(game.rules, **changes))


def with_presentation(**changes):
    return replace(DICE, present=lambda: replace(DICE.present(), **changes))


def ignoring_abandon(draws, log):
    standing = TOWER.rules.replay(draws, [action for action in log if action != ABANDON])
    return Standing(standing.known, standing.bets)


def hud_with_small_text(view, surroundings):
    return [*DICE.present().hud(view, surroundings), Label(Rect(20, 300, 200, 20), "Small print", 9)]


def run(game, name):
    next(check for check in checks(game, worlds=False) if name in str(check))()


@pytest.mark.parametrize(
    ("game", "name", "message"),
    [
        (replace(DICE, table=FaceShownInMidRoll), "draws_stay", "In phase roll, draw 0 changes face"),
        (replace(DICE, table=WinPaidInMidRoll), "draws_stay", "In phase roll, draw 0 changes seats"),
        (replace(DICE, table=ReceiptShownInMidRoll), "draws_stay", "receipt is shown before"),
        (replace(DICE, table=SecretInTheView), "secret_stays", "holds the secret"),
        (replace(DICE, table=AlwaysArmed), "no_bet_while", "placed a bet"),
        (replace(DICE, table=NeedsNoQuiet), "a_burst_of_enter", "ran on into a bet"),
        (replace(DICE, table=DropsEarlyPresses), "an_early_press", "was lost"),
        (replace(DICE, table=StakesForAnotherSeat, shared=True), "idle_seat", "Only the seat that presses"),
        (replace(DICE, check=lambda: [Check("The die is fair", False)]), "odds_hold", "The die is fair"),
        (with_rules(DICE, actions_of=lambda roll, bets: []), "enter_alone", "does not verify"),
        (with_presentation(hud=hud_with_small_text), "legible", "'Small print' is only 9 high"),
        (with_presentation(moments={"win": lambda view: view.paid}), "legible", "have no moment"),
        (with_rules(TOWER, replay=ignoring_abandon), "leaving_ends", "ABANDON"),
        (replace(TOWER, table=Impatient), "start_waits", "without waiting"),
        (replace(TOWER, table=PaysASeatThatLeaves), "play_outlasts", "revealed the result early"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_is_caught(game, name, message):
    with pytest.raises(AssertionError, match=message):
        run(game, name)


@pytest.mark.parametrize(
    ("source", "private"),
    [
        ("from cabinet.gfx.shapes import box\nfrom cabinet.ui import icons\nicons.STAR\nfrom . import own", None),
        ("from cabinet.gfx.shapes import SHARP_DEGREES", "cabinet.gfx.shapes.SHARP_DEGREES"),
        ("from cabinet.ui import icons\nicons.STROKE", "cabinet.ui.icons.STROKE"),
        ("import sfx.clips\nsfx.clips.CEILINGS", "sfx.clips.CEILINGS"),
        ("def late():\n    import sfx.mixer", "sfx.mixer"),
        ("from cabinet.settings import Settings", "cabinet.settings.Settings"),
        ("from games.duel import GAME", "games.duel.GAME"),
    ],
)
def test_a_private_import_is_named(tmp_path, monkeypatch, source, private):
    (tmp_path / "stranger.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    assert [found.rpartition(" ")[2] for found in private_imports("stranger")] == ([private] if private else [])


def test_a_game_with_a_private_import_fails(tmp_path, monkeypatch):
    (tmp_path / "prying.py").write_text("import sfx.mixer\nclass Table: ...")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(AssertionError, match=r"prying\.py:1: sfx\.mixer"):
        run(replace(DICE, table=import_module("prying").Table), "imports_only")


def test_a_game_that_never_sets_its_promise_keeps_its_result_out_of_the_fairness_panel():
    secret = "5ec2e7" * 10 + "abcd"
    player = Player(DICE, secrets=lambda: secret)
    offered = player.view.promise
    player.wait_until(lambda view: view.phase is Phase.ROLL, bot=True)
    assert player.view.promise.nonce == offered.nonce
    player.press(Verb.FAIRNESS)
    player.wait(200)
    assert secret[:8] not in player.text
    assert "Take it home" not in player.text
    player.press(Verb.BACK)
    player.wait_until(lambda view: view.receipt)
    player.press(Verb.FAIRNESS)
    player.wait(200)
    player.click("record")
    assert secret[:8] in player.text


def test_taking_the_receipt_down_also_clears_the_play():
    run(replace(DICE, table=ClearedTheOldWay), "one_play_follows")


def test_a_game_that_never_clears_its_play_still_lets_a_player_join():
    player = Player(replace(DICE, table=NeverCleared))
    player.wait_until(lambda view: view.receipt, bot=True)
    assert not player.cabinet.root.between_plays
    player.wait_until(lambda view: view.wants_stake, bot=True)
    assert player.cabinet.root.between_plays
    assert player.view.promise.nonce == player.view.receipt.nonce + 1
    run(replace(DICE, table=NeverCleared), "one_play_follows")


def test_a_game_that_reads_armed_still_takes_a_tapped_big_button():
    player = Player(replace(DICE, table=DropsEarlyPresses))
    for _ in range(4):
        player.press(Verb.BIG_LEFT)
        player.wait(180)
    assert player.view.money_on_table


@pytest.mark.parametrize(("seat", "side"), [(1, None), (3, None), (3, "low")], ids=["enter", "third seat", "click"])
def test_a_lone_player_can_use_the_buttons_in_their_station(seat, side):
    def hud_in_a_station(view, surroundings):
        return [station(view.player.number, DICE.present().hud(view, surroundings))]

    player = Player(with_presentation(hud=hud_in_a_station), seats=(seat,))
    player.wait(1000)
    if side:
        player.click(side, seat)
    else:
        player.press(seat=seat)
    player.wait(100)
    assert (player.view.phase, player.view.side) == (Phase.ROLL, side or "high")


def test_odds_that_are_not_json_name_their_game():
    with pytest.raises(CannotRun, match=r"dice.*Fraction"):
        run(replace(DICE, odds=lambda: {"chance": Fraction(1, 2)}), "odds_hold")


def test_a_game_needs_no_sound():
    presentation = DICE.present()
    silent = type(presentation)(**{name: part for name, part in vars(presentation).items() if name != "sound"})
    assert not silent.sound().clips
    run(replace(DICE, present=lambda: silent), "enter_alone")
