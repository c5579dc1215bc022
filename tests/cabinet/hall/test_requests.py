"""A cabinet's requests count exactly once, whatever the network does to them."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from itertools import islice
from random import Random

import msgspec
import pytest
from litestar.testing import TestClient
from sqlalchemy import func, select

from cabinet.contract.house import Accepted, Refusal
from cabinet.contract.money import NEW_WALLET
from cabinet.contract.rules import ABANDON, Action, Standing
from cabinet.hall import answers, commands
from cabinet.hall.app import create_app
from cabinet.hall.outages import settle_silent_cabinets
from cabinet.hall.worker import Hall
from cabinet.house import drand, schema, scores, wire
from cabinet.house.hall_database import hall_engine
from cabinet.house.history import FinishedPlay
from cabinet.house.known import decode_known
from cabinet.house.period import Period, PlayTotals
from cabinet.house.seal import Seal
from cabinet.house.wire import Fault
from games.duel.rules import TOSS
from games.moles import rules as moles
from tests.cabinet.hall.terminal import Terminal, books_of, change_books
from tests.cabinet.house.helpers import RULES, back, careless_answers, climb, holds, vector

DUEL = wire.Open("duel", (back(),))


class TerminalHouse:
    """Just enough of a house for careless players. It sends every request twice."""

    def __init__(self, terminal):
        self.terminal, self.heard = terminal, []

    def ask(self, command):
        first = self.terminal.send(self.terminal.request(command))
        result = self.terminal.ask(command)
        assert wire.Reply(result, self.terminal.state) == first
        self.heard.append(first)
        answer = Future()
        if isinstance(result, wire.Played):
            known = decode_known(RULES[self.game], result.known)
            answer.set_result(Accepted(known, result.promise, first.state.wallets, result.receipt))
        else:
            answer.set_result(Refusal(""))
        return answer

    def open(self, game, actions):
        self.game = game
        return self.ask(wire.Open(game, tuple(actions)))

    def act(self, actions):
        return self.ask(wire.Act(self.terminal.state.open_nonce, tuple(actions)))

    def wallet(self, seat):
        return self.terminal.state.wallets[seat]

    def end_visit(self, seat):
        return self.ask(wire.EndVisits(seat))

    def new_wallet(self, seat):
        return self.ask(wire.NewWallet(seat))


def count_rows(hall, table):
    return change_books(hall, lambda database: database.scalar(select(func.count()).select_from(table)))


def sweep(hall, client):
    client.blocking_portal.call(settle_silent_cabinets, hall)


def test_tables_are_told_what_the_rules_say_and_no_secret_comes_early(hall, foyer):
    house, games = TerminalHouse(foyer), set()
    for count, (answer, log) in enumerate(islice(careless_answers(house, Random(5)), 2000)):
        latest = select(schema.plays).order_by(schema.plays.c.play.desc()).limit(1)
        play = change_books(hall, lambda database, query=latest: database.execute(query).one())
        waiting = change_books(hall, lambda database: database.scalar(select(schema.cabinets.c.next_secret)))
        known = RULES[play.game].replay(Seal(game=play.game, secret=play.secret, nonce=play.nonce), log).known
        assert repr(answer.known) == repr(known)
        heard = msgspec.json.encode([house.heard[-1], foyer.status()]).decode()
        assert waiting not in heard
        assert (play.secret in heard) == (play.ended_at is not None)
        assert answer.receipt is None or (holds(answer.receipt) and answer.receipt.cabinet == "Foyer")
        games.add(play.game)
        if count >= 70 and games == set(RULES):  # The hall's secrets are random, and so are the plays' lengths.
            break
    assert games == set(RULES)
    assert books_of(hall).balanced


def test_two_workers_given_one_request_at_once_take_the_stake_once(place, hall, foyer):
    other = Hall(hall_engine(place), hall.games, hall.folders)
    with TestClient(create_app(other)) as second, ThreadPoolExecutor(4) as threads:
        twin, request = Terminal(other, second, foyer.token, foyer.instance), foyer.request(DUEL)
        replies = list(threads.map(lambda terminal: terminal.send(request), [foyer, twin] * 4))
    other.close()
    assert replies == [replies[0]] * 8
    assert books_of(hall).staked == 2500


def test_a_late_copy_gets_its_first_answer_and_changes_nothing(hall, foyer):
    request = foyer.request(DUEL)
    first = foyer.send(request)
    foyer.state = first.state
    foyer.act(TOSS)
    before = books_of(hall)
    assert foyer.send(request) == first
    assert foyer.send(msgspec.structs.replace(request, command=wire.Abandon())).fault is Fault.OUT_OF_STEP
    assert books_of(hall) == before


def test_old_answers_are_forgotten_but_their_requests_still_do_nothing(hall, foyer, monkeypatch):
    monkeypatch.setattr(answers, "ANSWERS_KEPT", 3)
    request = foyer.request(DUEL)
    foyer.ask(DUEL)
    for _ in range(10):
        foyer.ask(wire.Change(slowed=False))
    assert count_rows(hall, schema.answers) <= 6
    assert foyer.send(request).fault is Fault.OUT_OF_STEP
    assert books_of(hall).staked == 2500


def test_a_withdrawn_request_is_either_answered_or_barred(hall, foyer):
    lost = foyer.request(DUEL)
    assert foyer.ask(wire.Withdraw()) == wire.Withdrawn()
    assert foyer.send(lost).fault is Fault.OUT_OF_STEP
    assert books_of(hall).staked == 0
    arrived = foyer.send(foyer.request(DUEL))
    assert foyer.ask(wire.Withdraw()) == arrived.result


def test_a_restart_settles_the_play_replaces_the_secret_and_bars_the_old_run(foyer):
    foyer.ask(DUEL)
    late, promised = foyer.request(DUEL), foyer.state.promise
    assert holds(foyer.start().receipt)
    assert foyer.state.promise.nonce == promised.nonce
    assert foyer.state.promise.commitment != promised.commitment
    assert foyer.send(late).fault is Fault.COPIED


def test_books_restored_from_a_backup_cannot_play_their_waiting_secret(foyer):
    ahead = wire.Request(foyer.run, foyer.state.number + 2, DUEL)
    assert foyer.send(ahead).fault is Fault.OUT_OF_STEP
    assert foyer.send(msgspec.structs.replace(ahead, run="ab" * 8)).fault is Fault.OUT_OF_STEP


def test_a_crash_records_nothing_so_the_request_can_be_sent_again(hall, foyer, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(commands, "encode_known", lambda *_: 1 / 0)
        assert foyer.ask(DUEL).fault is Fault.UNAVAILABLE
    assert books_of(hall).staked == 0
    assert isinstance(foyer.ask(DUEL), wire.Played)


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (wire.Open("pinball", ()), "not installed"),
        (wire.Open("duel", (back(stake=10**30),)), "not enough credits"),
        (wire.Open("duel", (back(seat=9),)), "seat"),
        (wire.Change(word="a\nb"), "control characters"),
    ],
)
def test_a_refusal_takes_nothing(hall, foyer, command, reason):
    assert reason in foyer.ask(command).reason.lower()
    assert foyer.state.wallets[1] == NEW_WALLET
    assert count_rows(hall, schema.plays) == 0


@pytest.mark.parametrize(("known", "travels"), [({"face": [4]}, True), (Action(1, "roll"), False), (object(), False)])
def test_a_game_with_no_annotation_may_tell_its_table_only_plain_json(hall, foyer, known, travels):
    hall.config.rules["outside"] = replace(RULES["duel"], replay=lambda draws, actions: Standing(known, ()))
    result = foyer.ask(wire.Open("outside", (back(),)))
    assert result.known == known if travels else "cannot be played through a hall" in result.reason
    assert books_of(hall).staked == 2500 * travels


def test_a_refusal_is_in_the_cabinets_language(foyer):
    too_dear = wire.Open("duel", (back(stake=10**6),))
    assert "Guthaben" in foyer.ask(too_dear, language="de").reason
    assert "wallet" in foyer.ask(too_dear, language="xx").reason


def test_a_log_cannot_grow_for_ever(foyer, monkeypatch):
    monkeypatch.setattr(commands, "LONGEST_LOG", 5)
    foyer.ask(wire.Open("moles", tuple(moles.opening(moles.Speed.STEADY, {1: 1000}))))
    assert "at most 5" in foyer.act(*[Action(1, moles.UNRANK)] * 4).reason
    assert holds(foyer.ask(wire.Abandon()).receipt)


def test_a_silent_cabinets_play_is_settled_as_walking_away_does(hall, client, foyer, annexe):
    for terminal in (foyer, annexe):
        terminal.ask(wire.Open("tower", (climb(),)))
    hall.clock.seconds += wire.OUTAGE_SECONDS - 1
    annexe.status()
    sweep(hall, client)
    assert books_of(hall).open_plays == 2
    hall.clock.seconds += 2
    sweep(hall, client)
    assert annexe.status().state.open_nonce == 1
    settled = foyer.act(Action(1, "cash_out"))
    assert isinstance(settled, wire.Settled)
    assert holds(settled.receipt)
    assert foyer.state.wallets[1] == NEW_WALLET - 2500 + settled.receipt.bets[0]["paid"]


def test_a_beacon_play_takes_only_the_genuine_round_that_the_hall_named(hall, foyer):
    first, second = (drand.Block(each["round"], each["signature"]) for each in vector("drand")["beacons"][:2])
    hall.clock.seconds = drand.due_at(first.round) - 1
    assert foyer.ask(wire.Open("tower", (climb(),), beacon=True)) == wire.AwaitsBeacon(1, first.round)
    assert foyer.state.wallets[1] == NEW_WALLET - 2500
    assert "waiting for the beacon" in foyer.act(ABANDON).reason
    for wrong in (second, first._replace(signature=second.signature), "drand"):
        assert "not drand round" in foyer.ask(wire.CompleteSeal(1, str(wrong))).reason
    assert foyer.ask(wire.CompleteSeal(1, str(first))).promise.block == str(first)
    assert "already complete" in foyer.ask(wire.CompleteSeal(1, "offline")).reason
    assert holds(foyer.ask(wire.Abandon()).receipt)
    named = foyer.ask(wire.Open("duel", (), beacon=True)).round
    assert foyer.ask(wire.CompleteSeal(2, "offline")).promise.missed_round == named


def win_a_score(terminal, initials):
    """Hits the first mole of each board until one of them scores."""
    while True:
        board = terminal.ask(wire.Open("moles", tuple(moles.opening(moles.Speed.STEADY, {1: 1000})))).known["board"]
        good = next(number for number, creature in enumerate(board) if creature["kind"] in moles.POINTS)
        terminal.act(Action(1, moles.HIT, good), moles.FINISH)
        if (ended := terminal.ask(wire.EndVisits(1)).visits[1]).ranks:
            terminal.ask(wire.Sign(ended.visit, initials))
            return ended.visit


def initials_on_the_chart(terminal):
    charts = terminal.call(wire.CHARTS, answer=wire.Charts)
    assert charts.today == charts.all_time
    return sorted(entry.initials for entry in charts.today if entry.game == "moles")


def test_the_charts_are_the_whole_halls_but_a_cabinet_changes_only_its_own(foyer, annexe):
    ann, bob = win_a_score(foyer, "ANN"), win_a_score(annexe, "BOB")
    assert initials_on_the_chart(foyer) == ["ANN", "BOB"]
    assert foyer.status().best_scores["moles"]["steady"] > 0
    foyer.ask(wire.Sign(bob, "EVE"))
    for command in (wire.Strike(bob), wire.DeleteScore(bob, "moles", "steady")):
        assert "another cabinet" in foyer.ask(command).reason
    foyer.ask(wire.Strike(ann))
    assert initials_on_the_chart(annexe) == ["", "BOB"]
    foyer.ask(wire.ResetScores())
    assert initials_on_the_chart(foyer) == ["BOB"]
    annexe.ask(wire.DeleteScore(bob, "moles", "steady"))
    assert initials_on_the_chart(foyer) == []


def test_a_cabinet_reads_only_its_own_finished_plays(foyer, annexe):
    def nonces(terminal, **query):
        return [play.receipt.nonce for play in terminal.call(wire.PLAYS, answer=list[FinishedPlay], **query)]

    for _ in range(4):
        foyer.ask(DUEL)
    assert (nonces(foyer, count=9), nonces(foyer, before=9), nonces(foyer, after=1)) == ([3, 2, 1], [3], [2])
    assert (nonces(foyer, visit=1), nonces(annexe, visit=1)) == ([3, 2, 1], [])
    assert nonces(foyer, after=3) == nonces(annexe, count=9) == nonces(annexe, before=9) == []
    assert annexe.ask(wire.Act(1, (TOSS,))) == annexe.ask(wire.Act(4, (TOSS,))) == wire.Settled(None)
    assert foyer.call(wire.PERIOD, answer=Period).total.staked == 7500
    assert foyer.call(wire.DAY, answer=list[PlayTotals], game="duel")[-1].plays == 3
    assert annexe.call(wire.DAY, answer=list[PlayTotals], game="duel") == []
    foyer.ask(wire.ResetPeriod())
    assert foyer.call(wire.PERIOD, answer=Period).total.staked == 0


def test_browsing_passes_over_a_garbled_play(hall, foyer):
    for _ in range(4):
        foyer.ask(DUEL)
    change_books(hall, lambda database: database.exec_driver_sql("UPDATE plays SET bets = '[' WHERE nonce = 2"))
    [earlier] = foyer.call(wire.PLAYS, answer=list[FinishedPlay], before=3)
    [later] = foyer.call(wire.PLAYS, answer=list[FinishedPlay], after=1)
    assert (earlier.receipt.nonce, later.receipt.nonce) == (1, 3)


@pytest.mark.parametrize("count", [scores.BUSY_DAY_SCORES, scores.BUSY_DAY_SCORES + 1])
def test_a_busy_days_chart_is_ranked_as_a_quiet_days_is(hall, foyer, count):
    def add_scores(database):
        ledger = hall.ledger(database, 1)
        start, stop = ledger.today_ms()
        for number, set_at in enumerate([start - 1, stop, *range(start, start + count)]):
            visit = ledger.add_visit(uid=str(number), seat=1, started_at=0, ended_at=0, granted=0, wallet=0)
            scores.add_score(
                ledger, ("tower", "rung"), visit, 99 if number < 2 else number % 100 // 2, set_at, slowed=False
            )

    change_books(hall, add_scores)
    today = foyer.call(wire.CHARTS, answer=wire.Charts).today
    assert [(entry.value, entry.visit) for entry in today] == [(49, visit) for visit in (99, 100, 199, 200, 299)]
