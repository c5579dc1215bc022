"""Whatever the network or the cabinet does, each request counts once, and no answer is never called a refusal."""

import shutil
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from cabinet.contract.house import Accepted, Refusal
from cabinet.contract.money import NEW_WALLET
from cabinet.contract.rules import ABANDON, Action
from cabinet.hall import pairing
from cabinet.house import drand
from cabinet.house.beacon import Beacon
from cabinet.house.play import decode_actions
from cabinet.house.remote.link_file import JOURNAL_NAME, LINK_NAME
from cabinet.house.remote.protocols import LinkState
from cabinet.house.schema import BY_CABINET, answers, coins, plays
from cabinet.house.wire import MOST_ACTIONS, OUTAGE_SECONDS, STATUS_SECONDS
from cabinet.language import load_language, speaking
from games.duel.rules import TOSS
from games.moles import rules as moles
from games.tower.rules import PULL
from tests.cabinet.hall.terminal import change_books
from tests.cabinet.house.helpers import RULES, back, climb, play_towers
from tests.cabinet.house.remote.venue import FAULTS
from tests.cabinet.house.test_beacon import BEACONS, ROUND


def logs(venue):
    return [decode_actions(actions) for (actions,) in venue.rows(plays.c.actions)]


@pytest.mark.parametrize("fault", FAULTS)
def test_a_stake_counts_once(venue, fault):
    booth = venue.start()
    venue.network.next_faults, venue.network.lateness = [fault, fault], 0
    assert booth.answer(booth.house.open("tower", [climb()])).wallets[1] == NEW_WALLET - 2500
    if fault == "held back":
        venue.network.deliver_held_back()
    assert (venue.books.staked, logs(venue)) == (2500, [(climb(),)])


def test_an_action_may_be_asked_for_before_its_play_has_been_answered(venue):
    booth = venue.start()
    booth.house.open("duel", [])
    assert isinstance(booth.answer(booth.house.act([back()])), Accepted)
    booth.house.abandon()
    assert booth.answer(booth.house.act([TOSS])) == Refusal("That play is over.")
    assert not booth.link.take_interruption()


def test_a_request_that_the_hall_refuses_takes_nothing_and_play_goes_on(venue):
    booth = venue.start()
    too_long = booth.house.open("tower", [climb()] * (MOST_ACTIONS + 1))
    with speaking(load_language("de", None)):
        *losses, too_dear = [
            booth.house.open("moles", moles.opening(moles.Speed.STEADY, {1: 25_000})) for _ in range(5)
        ]
    assert "Guthaben" in booth.answer(too_dear).reason
    assert isinstance(too_long.result(), Refusal)
    assert [loss.result().wallets[1] for loss in losses] == [75_000, 50_000, 25_000, 0]


@pytest.mark.parametrize("signature", ["genuine", "missed", "forged"])
def test_the_cabinet_fetches_the_round_that_the_hall_names(venue, monkeypatch, signature):
    def wait_for(_, number):
        assert booth.house.awaited_round == number == ROUND
        return {"genuine": genuine, "missed": None, "forged": drand.Block(number, "ab" * 48)}[signature]

    genuine = drand.Block(ROUND, BEACONS[ROUND]["signature"])
    venue.clock.seconds = drand.due_at(ROUND) - 2
    monkeypatch.setattr(Beacon, "wait_for", wait_for)
    booth = venue.start(on_disk=True)
    booth.house.use_beacon("https://relay.invalid")
    venue.network.next_faults = ["lost reply", None, "lost reply"]
    receipt = booth.answer(booth.house.open("tower", [climb(), ABANDON])).receipt
    assert (receipt.block, receipt.missed_round) == (
        (str(genuine), None) if signature == "genuine" else ("offline", ROUND)
    )
    assert (venue.books.staked, booth.house.awaited_round) == (2500, None)


@pytest.mark.parametrize(("fault", "staked"), [("lost reply", 2500), ("held back", 0)])
def test_a_stake_that_is_given_up_on_is_never_called_refused_and_is_never_taken_late(venue, fault, staked):
    booth = venue.start()
    venue.network.next_faults = [fault]
    answer = booth.house.open("tower", [climb()])
    booth.catch_up()
    venue.network.down = True
    booth.pass_time(OUTAGE_SECONDS - 1)
    assert not booth.link.lost
    booth.pass_time(1)
    assert booth.link.lost
    booth.link.leave_hall()
    venue.network.down, venue.network.lateness = False, 0
    booth.pass_time(3)
    if fault == "held back":
        venue.network.deliver_held_back()
    assert booth.link.status.state is LinkState.CONNECTED
    assert (answer.done(), venue.books.staked, venue.books.open_plays) == (False, staked, 0)


@pytest.mark.parametrize("fault", ["lost request", "lost reply"])
def test_moves_that_a_crash_cut_off_count_once_at_the_next_start(venue, fault):
    booth = venue.start(on_disk=True)
    opening = moles.opening(moles.Speed.STEADY, {1: 2500})
    booth.answer(booth.house.open("moles", opening))
    hits = [Action(1, moles.HIT, number) for number in (0, 1)]
    venue.network.next_faults = [fault]
    for hit in hits:
        booth.house.act([hit])
    booth.catch_up()
    booth.crash()
    booth = venue.start(booth.folder, on_disk=True)
    assert logs(venue) == [(*opening, *hits, ABANDON)]
    assert "settled as if you had walked away" in booth.house.notices[0]
    assert booth.house.wallet(1) == venue.books.held


def test_a_stake_that_a_crash_cut_off_is_not_sent_for_nobody_to_play(venue):
    booth = venue.start(on_disk=True)
    venue.network.next_faults = ["lost request"]
    booth.house.open("tower", [climb()])
    booth.catch_up()
    booth.crash()
    assert venue.start(booth.folder, on_disk=True).link.hall
    assert venue.books.staked == 0


@pytest.mark.parametrize("damage", ["garbled", "old"])
def test_a_bad_journal_does_not_stop_the_link(venue, damage):
    booth = venue.start()
    booth.answer(booth.house.open("tower", [climb()]))
    venue.network.next_faults = ["lost request"]
    booth.house.act([PULL])
    booth.catch_up()
    old = (journal := booth.folder / JOURNAL_NAME).read_bytes()
    journal.unlink()
    venue.start(booth.folder)
    journal.write_bytes(old if damage == "old" else old[:20] + b"\xff")
    assert venue.start(booth.folder).link.hall
    assert logs(venue) == [(climb(), ABANDON)]


def test_a_copied_folder_is_refused_with_the_reason_and_the_original_plays_on(venue, caplog):
    original = venue.start()
    copy = venue.start(shutil.copytree(original.folder, venue.folder / "copy"))
    assert (copy.link.status.state, copy.link.hall) == (LinkState.REFUSED, None)
    assert "copied from another machine" in copy.link.status.reason
    assert "copied from another machine" in copy.house.notices[0]
    assert isinstance(original.answer(original.house.open("tower", [climb()])), Accepted)
    assert original.link.connection.link.token not in caplog.text + repr(original.link.connection.link)


def test_an_exact_clone_displaces_the_original_which_says_so_and_does_not_fight_back(venue):
    original = venue.start()
    clone = venue.start(original.folder)
    original.pass_time(STATUS_SECONDS)
    assert original.link.lost
    assert "Another machine has started" in original.link.status.reason
    assert isinstance(clone.answer(clone.house.open("tower", [climb()])), Accepted)


def test_a_cabinet_that_is_removed_in_mid_play_gets_no_false_refusal(venue):
    booth = venue.start()
    venue.network.next_faults = ["lost reply"]
    answer = booth.house.open("tower", [climb()])
    booth.catch_up()
    change_books(venue.hall, pairing.revoke, 1, venue.hall.now())
    booth.pass_time(1)
    assert (booth.link.lost, answer.done()) == (True, False)


def test_a_hall_that_has_lost_its_latest_requests_gets_a_new_run(venue):
    booth = venue.start()
    commitment = booth.house.next_promise.commitment
    change_books(venue.hall, lambda database: database.execute(answers.delete()))
    booth.pass_time(STATUS_SECONDS)
    assert booth.link.lost
    for _ in range(2):
        booth.link.follow()
        booth.catch_up()
    assert booth.answer(booth.house.open("tower", [climb()])).promise.commitment != commitment


def test_a_damaged_link_file_is_reported_and_the_cabinet_plays_alone(venue):
    (folder := venue.new_folder(linked=False)).joinpath(LINK_NAME).write_text('{"token": "abc')
    booth = venue.start(folder)
    assert "Link the cabinet again" in booth.house.notices[0]
    assert play_towers(booth.house, 1)[0].key == booth.own.public_key


def test_the_lucky_word_and_slowed_clocks_reach_the_hall_even_if_set_during_an_outage(venue):
    folder = venue.new_folder()
    venue.network.down = True
    booth = venue.start(folder)
    booth.house.set_word("café")
    booth.house.set_slowed(True)
    venue.network.down = False
    booth.pass_time(1)
    booth.link.follow()
    assert booth.house.next_promise.word == "café"
    assert booth.answer(booth.house.open("tower", [climb(), ABANDON])).receipt.word == "café"
    assert venue.rows(plays.c.slowed) == [(True,)]


def test_the_charts_are_the_whole_halls_and_the_audit_adds_the_own_ledger(venue):
    foyer, annexe = venue.start(), venue.start()
    annexe.answer(annexe.house.open("moles", moles.opening(moles.Speed.STEADY, {1: 2500})))
    annexe.answer(annexe.house.act([Action(1, moles.HIT, 0), moles.FINISH]))
    ended = annexe.answer(annexe.house.end_visit(1))
    annexe.answer(annexe.house.records.sign(ended.visit, "ANN"))
    (entry,) = foyer.answer(foyer.house.records.tables()).today["moles", "steady"]
    assert entry.initials == "ANN"
    foyer.pass_time(STATUS_SECONDS)
    assert foyer.house.best_scores("moles") == {"steady": entry.value}
    assert "another cabinet" in foyer.answer(foyer.house.records.delete(entry)).reason

    annexe.house.add_coin()
    play_towers(annexe.own, 2)
    period = annexe.answer(annexe.house.records.period())
    assert (period.total.plays, period.games["tower"].plays, period.coins, period.visits) == (3, 2, 1, 2)
    assert sum(hour.total.staked for hour in period.hours) == period.total.staked == 4500
    assert annexe.answer(annexe.house.play_before(2)).receipt.game == "moles"
    assert annexe.answer(annexe.house.play_after(1)) is None


def test_a_coin_counts_as_pending_at_every_moment_until_the_hall_has_it(venue, monkeypatch):
    def watched(job):
        pending.append(booth.link.connection.uploads.pending)
        return on_writer(job)

    booth, pending = venue.start(), []
    on_writer = booth.own.on_writer
    booth.house.add_coin()
    monkeypatch.setattr(booth.own, "on_writer", watched)
    booth.catch_up()
    assert (set(pending), len(venue.rows(coins.c.uid)), booth.link.connection.uploads.pending) == ({True}, 1, False)


def test_a_long_outage_is_uploaded_in_pieces_over_a_faulty_network(venue):
    folder = venue.new_folder()
    venue.network.down = True
    booth = venue.start(folder)
    receipts = play_towers(booth.house, 60)
    booth.house.end_visits()
    venue.network.down, venue.network.fault_rate = False, 0.4
    while not booth.link.hall or booth.link.connection.uploads.pending:
        booth.pass_time(0.5)
        booth.link.follow()
    assert venue.rows(plays.c.commitment, plays.c.settled_by) == [(each.commitment, BY_CABINET) for each in receipts]
    assert (venue.books.visits, venue.books.held, venue.books.balanced, booth.house.notices) == (1, 0, True, [])


@pytest.mark.thorough
def test_coins_and_plays_count_once_through_faults_outages_and_crashes(venue):
    random, booth, count = Random(7), venue.start(on_disk=True), Counter()
    venue.network.fault_rate, shown = 0.25, set()

    def answered(future):
        """Wait as a session does, unless the cabinet crashes first."""
        while booth.link.hall and not future.done() and not booth.link.lost and random.random() > 0.02:
            booth.pass_time(2)
        return future.result(10) if future.done() or not booth.link.hall else None

    for _ in range(400):
        venue.network.down = random.random() < 0.3
        booth.pass_time(1)
        booth.link.follow()
        for _ in range(random.randint(1, 2)):
            booth.house.add_coin().result(10)
            count["inserted"] += 1
        booth.house.start_visit(1, by_coin=True)
        count["spent"] += 1
        result = answered(booth.house.open("tower", [climb(), ABANDON]))
        shown |= {result.receipt.commitment} if isinstance(result, Accepted) else set()
        if result is None or random.random() < 0.2:
            booth.crash()
            booth = venue.start(booth.folder, on_disk=True)
            count["crashes"] += 1
        answered(booth.house.end_visits())
        assert booth.house.coins == count["inserted"] - count["spent"]

    venue.network.down, venue.network.fault_rate = False, 0
    for _ in range(3):
        booth.link.follow()
        booth.pass_time(3)
    stored = [commitment for (commitment,) in venue.rows(plays.c.commitment)]
    assert count["crashes"] > 40
    assert shown <= set(stored)
    assert len(set(stored)) == len(stored) <= count["spent"]
    assert len(venue.rows(coins.c.uid)) == count["inserted"]
    assert (venue.books.open_plays, venue.books.held, venue.books.balanced) == (0, 0, True)


def crash(*_):
    raise ZeroDivisionError


def test_a_move_that_crashes_the_hall_is_withdrawn_once_nobody_waits_for_it(venue, monkeypatch):
    booth = venue.start()
    booth.answer(booth.house.open("tower", [climb()]))
    replay = RULES["tower"].replay
    broken = replace(RULES["tower"], replay=lambda seal, log: crash() if PULL in log else replay(seal, log))
    monkeypatch.setitem(venue.hall.config.rules, "tower", broken)
    answer = booth.house.act([PULL])
    booth.pass_time(2)
    booth.link.follow()
    booth.pass_time(5)
    assert (booth.link.status.state, answer.done()) == (LinkState.CONNECTED, False)
    assert logs(venue) == [(climb(), ABANDON)]


def test_a_read_or_an_upload_that_crashes_the_hall_does_not_stop_play(venue, monkeypatch):
    booth = venue.start()
    monkeypatch.setattr("cabinet.hall.records.read_charts", crash)
    monkeypatch.setattr("cabinet.house.batch_merger.BatchMerger.run", crash)
    booth.house.add_coin()
    assert isinstance(booth.answer(booth.house.records.tables()), Refusal)
    assert "could not all be uploaded" in booth.house.notices[0]
    assert isinstance(booth.answer(booth.house.open("tower", [climb()])), Accepted)
    monkeypatch.undo()
    booth.house.end_visits()
    booth.catch_up()
    assert len(venue.rows(coins.c.uid)) == 1
