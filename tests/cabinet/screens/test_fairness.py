"""The fairness panel, as a sceptic uses it."""

import re
from concurrent.futures import Future
from contextlib import closing
from dataclasses import replace

import pytest

from cabinet.commands import main
from cabinet.contract.house import Refusal
from cabinet.contract.intents import InputMode, Intent, Verb
from cabinet.contract.rules import ABANDON
from cabinet.house import opening
from cabinet.house.database import connect_in_memory
from cabinet.house.keeper import Keeper
from cabinet.house.ledger import Ledger
from cabinet.house.local import LocalHouse
from cabinet.house.opening import open_house
from cabinet.house.sql import adopt
from cabinet.screens.fairness.panel import FairnessPanel
from cabinet.testing.legibility import legibility_faults
from cabinet.testing.player import Player
from tests.cabinet.house.helpers import RULES, climb, play_towers, seeded_secrets, vector

GAMES = list(RULES)
COARSE_MS = 100
TIGHTEST_SCREENS = ((1280, 720), (960, 720), (720, 960))


def shows(player, digits):
    return digits in re.sub(r"\s", "", player.text)


def play_to_the_receipt(player):
    player.wait_until(lambda view: view.receipt, bot=True, frame_ms=COARSE_MS)
    return player.view.receipt


def panel_after(towers, **services):
    player = Player(**services)
    receipts = play_towers(player.house, towers)
    player.press(Verb.FAIRNESS)
    player.press(control="record")
    return player, receipts


@pytest.fixture
def database(monkeypatch):
    """The ledger of the next house in memory, for a test to tamper with."""
    with closing(connect_in_memory()) as database:
        monkeypatch.setattr(opening, "connect_in_memory", lambda: database)
        yield database


@pytest.mark.parametrize("game", GAMES)
def test_the_commitment_shown_before_is_the_one_checked_after(game):
    player = Player(game)
    promise = player.view.promise
    player.press(Verb.FAIRNESS)
    assert shows(player, promise.commitment)
    assert "Hidden until the play ends" in player.text
    player.press()

    receipt = play_to_the_receipt(player)
    player.press(Verb.FAIRNESS)
    player.click("record")
    assert shows(player, promise.commitment)
    assert shows(player, receipt.secret)
    assert "Receipt holds" in player.text
    player.click("proof")
    assert "could have picked a secret" in player.text
    assert "What it does not prove" in player.text


@pytest.mark.parametrize("game", GAMES)
def test_no_road_leads_to_a_receipt_that_the_table_has_not_shown(game):
    player = Player(game)
    player.wait_until(lambda _: player.house.play_before(2).result(), bot=True, frame_ms=COARSE_MS)
    secret = player.house.play_before(2).result().receipt.secret
    assert player.view.receipt is None
    player.press(Verb.FAIRNESS)
    assert "The play on the table" in player.text
    player.press(control="record")
    for verb in (Verb.BIG_LEFT, Verb.BIG_RIGHT, Verb.BIG_RIGHT, Verb.BIG_LEFT, Verb.BIG_LEFT):
        player.press(verb)
        assert not shows(player, secret)


def test_nor_does_opening_the_panel_in_the_instant_of_staking():
    player = Player("tower")
    player.wait_until(lambda view: view.wants_stake and view.player.armed)
    promise = player.view.promise
    player.send(Intent(Verb.PRESS), Intent(Verb.FAIRNESS))
    assert player.house.next_promise != promise
    assert shows(player, promise.commitment)


def test_browsing_visits_every_play_and_stops_at_the_ends():
    player, receipts = panel_after(3)
    seen = []
    for verb in [Verb.BIG_LEFT] * 4 + [Verb.BIG_RIGHT] * 4:
        player.press(verb)
        seen.append([receipt.nonce for receipt in receipts if shows(player, receipt.secret)])
    assert seen == [[3], [2], [1], [1], [2], [3], [], []]
    assert shows(player, player.house.next_promise.commitment)


def test_a_visitor_cannot_browse_the_plays_of_the_one_before():
    player = Player()
    receipts = play_towers(player.house, 3)
    cabinet = player.cabinet
    cabinet.open(FairnessPanel(cabinet, cabinet.top.theme, replace(cabinet.services, earliest_play=3), None))
    player.press(control="record")
    for _ in range(3):
        player.press(Verb.BIG_LEFT)
    assert [shows(player, receipt.secret) for receipt in receipts] == [False, False, True]


def test_a_verdict_belongs_to_the_receipt_on_screen(database):
    player = Player()
    play_towers(player.house, 3)
    database.execute("UPDATE plays SET bets = json_set(bets, '$[0].paid', 777) WHERE nonce = 2")
    player.press(Verb.FAIRNESS)
    player.press(control="record")
    verdicts = []
    for _ in range(3):
        player.press(Verb.BIG_LEFT)
        verdicts.append(("Receipt holds" in player.text, "Does not hold" in player.text, "found 777" in player.text))
    assert verdicts == [(True, False, False), (False, True, True), (True, False, False)]


def proof_of(player):
    """Every page of what the play on screen proves."""
    player.press(control="proof")
    turner, pages = re.search(r"Page \d+/(\d+)", player.text), []
    for _ in range(int(turner[1]) if turner else 1):
        assert legibility_faults(player.cabinet) == []
        pages.append(player.text)
        player.press(control="more")
    return " ".join(" ".join(pages).split())


def proof_after_changing(database, statement):
    """Plays once, changes the stored play, and opens the panel again at that play."""
    player, _ = panel_after(1)
    database.execute(statement)
    for verb in (Verb.BACK, Verb.FAIRNESS, Verb.BIG_LEFT):
        player.press(verb)
    return proof_of(player)


def test_a_receipt_that_does_not_hold_is_said_to_prove_nothing(database):
    proof = proof_after_changing(database, "UPDATE plays SET bets = json_set(bets, '$[0].paid', 777)")
    assert ("Nothing is proved" in proof, "What this proves" in proof, "signed these" in proof) == (True, False, False)


def test_an_unsigned_receipt_holds_and_names_no_key(database):
    proof = proof_after_changing(database, "UPDATE plays SET public_key = '', signature = '', signed_name = ''")
    assert ("Receipt holds" in proof, "has no signature" in proof, "signed these" in proof) == (True, True, False)


@pytest.mark.parametrize(
    ("word", "claim"),
    [
        ("", "If you saw drand round 657413 named"),
        ("fig", "after the commitment appeared, or you saw drand round 657413 named"),
    ],
)
def test_a_beacons_receipt_names_its_round(database, word, claim):
    keeper = opening.memory_keeper(Ledger(adopt(database), lambda: 0), RULES, seeded_secrets(9))
    keeper.change(word=word)
    keeper.run(Keeper.open_before_beacon, "tower", [climb(), ABANDON], 657413)
    keeper.complete_seal(f"drand:657413:{vector('drand')['beacons'][2]['signature']}")
    player, _ = panel_after(0)
    player.press(Verb.BIG_LEFT)
    assert claim in proof_of(player)


def test_with_the_beacon_on_the_next_play_is_said_to_wait_for_a_round(monkeypatch):
    monkeypatch.setattr(LocalHouse, "uses_beacon", True)
    player, _ = panel_after(0)
    assert "a future drand round" in player.text
    assert "waits for a public random number" in " ".join(player.text.split())
    assert "plays offline" not in player.text
    assert faults_on_every_page(player) == []


def test_a_play_that_could_not_be_read_is_asked_for_again(monkeypatch):
    player = Player()
    [receipt] = play_towers(player.house, 1)
    refused = Future()
    refused.set_result(Refusal("The ledger is busy."))
    with monkeypatch.context() as patch:
        patch.setattr(player.house, "play_before", lambda nonce: refused)
        player.press(Verb.FAIRNESS)
        player.press(control="record")
        player.press(Verb.BIG_LEFT)
    assert "The ledger is busy." in player.text
    player.press(Verb.BIG_LEFT)
    assert shows(player, receipt.secret)


def test_while_the_ledger_is_slow_the_last_play_stays_up_whole(tmp_path, monkeypatch):
    with closing(open_house(tmp_path, RULES, secrets=seeded_secrets())) as house:
        player, [first, second] = panel_after(2, house=house)
        house.wait(10)
        player.press(Verb.BIG_LEFT)
        house.wait(10)
        player.press(Verb.BIG_LEFT)
        slow = Future()
        monkeypatch.setattr(house, "play_after", lambda nonce: slow)
        player.press(Verb.BIG_RIGHT)
        assert (shows(player, first.secret), "Play 1" in player.text) == (True, True)
        slow.set_result(house.play_before(3).result())
        player.wait(20)
        assert (shows(player, second.secret), "Play 2" in player.text) == (True, True)


def test_a_typed_word_is_sealed_into_the_next_play():
    player = Player("tower")
    player.press(Verb.FAIRNESS)
    player.click("word")
    assert player.cabinet.mode is InputMode.TEXT
    player.press(Verb.UP)
    for text in ("cafe", "\u0301", "\n\x1b", "!?"):
        player.press(Verb.TYPE, text=text)
    player.press(Verb.ERASE)
    player.press()
    assert "café!" in player.text
    player.press()
    assert play_to_the_receipt(player).word == "café!"


def test_a_stick_and_one_button_set_a_word():
    player, _ = panel_after(0)
    for verb in (Verb.LEFT, Verb.PRESS, *[Verb.LEFT] * 4, Verb.PRESS, Verb.UP, Verb.PRESS, Verb.UP, Verb.PRESS):
        player.press(verb)
    player.press(Verb.BACK)
    assert player.house.next_promise.word == "ZA"


def test_a_left_hand_erases_with_tab_and_space():
    player, _ = panel_after(0)
    player.click("word")
    for text in "a bc":
        player.press(Verb.TYPE, text=text)
    player.press(Verb.PREVIOUS)
    player.press(Verb.PREVIOUS)
    player.press(Verb.TYPE, text=" ")
    player.press(Verb.BACK)
    assert player.house.next_promise.word == "a b"


def test_a_word_stops_at_its_limit_and_can_be_cleared():
    player, _ = panel_after(0)
    player.click("word")
    player.press(Verb.TYPE, text="x" * 40)
    player.click("done")
    assert player.house.next_promise.word == "x" * 32
    for control in ("word", "clear", "key 7", "key  ", "key q", "erase", "done"):
        player.click(control)
    assert player.house.next_promise.word == "7 "


def test_a_saved_receipt_is_the_one_on_screen_and_verifies(tmp_path, capsys):
    player, [first, _] = panel_after(2, saved=tmp_path / "saved")
    player.press(Verb.BIG_LEFT)
    player.press(Verb.BIG_LEFT)
    player.click("save")
    [path] = (tmp_path / "saved").iterdir()
    assert shows(player, path.name)
    assert main(["verify", str(path)]) == 0
    assert first.commitment in capsys.readouterr().out


def test_a_receipt_that_cannot_be_saved_says_so(tmp_path):
    (tmp_path / "saved").touch()
    player, _ = panel_after(1, saved=tmp_path / "saved")
    player.press(Verb.BIG_LEFT)
    player.click("save")
    assert "could not be saved" in player.text


def test_where_nothing_may_be_written_saving_is_not_offered():
    player, _ = panel_after(1)
    player.press(Verb.BIG_LEFT)
    assert "Receipt holds" in player.text
    assert "Save" not in player.text


def faults_on_every_page(player):
    faults = []
    for size in TIGHTEST_SCREENS:
        player.resize(size)
        for tab in ("code", "proof", "record") if "What it proves" in player.text else ("none",):
            player.press(control=tab)
            turner = re.search(r"Page \d+/(\d+)", player.text)
            for _ in range(int(turner[1]) if turner else 1):
                faults += [f"{size}: {fault}" for fault in legibility_faults(player.cabinet)]
                player.press(control="more")
    return faults


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_fullest_panel_is_legible_on_every_screen(game, database, tmp_path):
    keeper = opening.memory_keeper(Ledger(adopt(database), lambda: 0), RULES, seeded_secrets(9))
    keeper.change(next_nonce=1_798_000_001, word="W" * 32)
    for block in (f"drand:657413:{vector('drand')['beacons'][2]['signature']}", "offline"):
        keeper.run(Keeper.open_before_beacon, "tower", [climb(25000), ABANDON], 35_000_000)
        keeper.complete_seal(block)
    player = Player(game, saved=tmp_path)
    play_to_the_receipt(player)
    player.press(Verb.FAIRNESS)
    faults = faults_on_every_page(player)
    for step, expected in ((Verb.BIG_LEFT, "did not come"), (Verb.BIG_LEFT, "drand round 657413")):
        player.press(step)
        player.press(control="record")
        assert expected in player.text
        faults += faults_on_every_page(player)
    player.click("word")
    faults += faults_on_every_page(player)
    player.press(Verb.BACK)
    assert faults + faults_on_every_page(player) == []
