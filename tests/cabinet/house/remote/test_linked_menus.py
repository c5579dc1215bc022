"""The operator and the players of a linked cabinet read and change the hall's records through the real screens."""

from dataclasses import replace
from datetime import datetime

import pytest

from cabinet.contract.intents import Verb
from cabinet.contract.money import NEW_WALLET, amount_text
from cabinet.contract.rules import ABANDON
from cabinet.house.signatures import fingerprint
from cabinet.language import date_text, tr
from cabinet.testing.legibility import legibility_faults
from games.tower.rules import PULL
from tests.cabinet.house.helpers import RULES, back, climb, play_towers
from tests.cabinet.house.remote.venue import LinkedVisitor
from tests.support.visitor import kiosk_settings

pytestmark = pytest.mark.slow

DAY_SECONDS = 24 * 3600
SCREENS_BEFORE_THE_PLOT = 6
RUNGS = ("tower", "rung")


class LinkedOperator(LinkedVisitor):
    """Waits for the hall's answer after each press."""

    def __init__(self, venue, settings=None, **options):
        super().__init__(venue, settings, **options)
        self.press(Verb.OPERATOR)

    def go(self, *controls):
        for control in controls:
            self.click(control)
            self.wait(400, 200)
            self.wait_until(lambda _: not self.house.busy, frame_ms=200)

    def count(self, name):
        return self.text.splitlines().count(name)


def win_and_sign(booth, initials, house=None):
    """A visitor climbs one rung, leaves with a profit and signs. Returns the claim code."""
    house = house or booth.house
    booth.venue.clock.seconds += 1  # Equal scores are ranked by their times.
    while not booth.answer(house.open("tower", [climb(), PULL, ABANDON])).receipt.bets[0]["paid"]:
        booth.answer(house.end_visit(1))
    ended = booth.answer(house.end_visit(1))
    booth.answer(house.records.sign(ended.visit, initials))
    return ended.claim_code


def upload(booth):
    booth.link.note_own_change()
    booth.catch_up()


def names(booth, house=None):
    """The initials on the chart of wallets, and those on the tower's."""
    tables = booth.answer((house or booth.house).records.tables()).all_time
    return [[entry.initials for entry in tables.get(chart, ())] for chart in (("", "wallet"), RUNGS)]


def play_in_the_hall(booth, count):
    return [booth.answer(booth.house.open("tower", [climb(1000), ABANDON])).receipt for _ in range(count)]


def shown(visitor, receipts):
    """The nonces of those whose secret is on the screen."""
    text = "".join(visitor.text.split())
    return [receipt.nonce for receipt in receipts if receipt.secret in text]


@pytest.fixture
def booth(venue):
    return venue.start()


def test_the_audit_counts_this_cabinets_plays_and_coins_once_until_a_new_period(venue, booth):
    play_in_the_hall(venue.start(), 1)
    play_towers(booth.own, 2)
    booth.house.add_coin()
    play_in_the_hall(booth, 3)
    operator = LinkedOperator(venue, booth=booth)
    assert venue.books.plays == 6
    operator.go("Audit")
    assert "PLAYS 5 VISITS 2 MEAN VISIT 0 min 0 s COINS 1" in operator.words
    assert "Collapse Factor 5 50.00" in operator.words
    operator.press(Verb.BACK)
    operator.go("Resets", "The audit's period", "Reset")
    assert "A new period has begun." in operator.words
    operator.press(Verb.BACK)
    operator.go("Audit")
    assert "PLAYS 0 VISITS 0 MEAN VISIT – COINS 0" in operator.words
    assert venue.books.plays == 6


def test_the_last_plays_are_this_cabinets_from_both_ledgers_and_each_names_its_own_key(venue, booth):
    play_in_the_hall(venue.start(), 3)
    [alone] = play_towers(booth.own, 1)
    upload(booth)
    venue.clock.seconds += 1
    first, second = play_in_the_hall(booth, 2)
    operator = LinkedOperator(venue, booth=booth)
    operator.go("Last plays")
    assert [line for line in operator.text.splitlines() if line.startswith("#")] == ["#2", "#1", "#1"]
    operator.go("play 0", "proof")
    for receipt in (second, first, alone):
        assert shown(operator, [receipt])
        assert "Receipt holds" in operator.words
        operator.press(control="more")
        assert f"The key {fingerprint(receipt.key)} signed" in operator.words
        operator.press(Verb.BIG_LEFT)


def test_the_high_scores_turn_back_to_another_cabinets_earlier_day(venue, booth):
    then = datetime.fromtimestamp(venue.clock.seconds).astimezone()
    win_and_sign(venue.start(), "OLD")
    venue.clock.seconds += 3 * DAY_SECONDS
    win_and_sign(booth, "NEW")
    operator = LinkedOperator(venue, booth=booth)
    operator.go("High scores")
    assert (operator.count("NEW"), operator.count("OLD")) == (2, 1)
    operator.go("Earlier day")
    assert date_text(then.date(), "MMMEd") in operator.words
    assert (operator.count("NEW"), operator.count("OLD")) == (1, 2)
    operator.go("Later day")
    assert (operator.count("Today"), operator.count("NEW")) == (1, 2)


def test_a_cabinet_deletes_its_own_visitors_score_and_not_anothers(venue, booth):
    win_and_sign(venue.start(), "FAR")
    win_and_sign(booth, "OWN")
    operator = LinkedOperator(venue, booth=booth)
    operator.go("High scores", "All time 1", "Delete")
    assert "set on another cabinet" in operator.words
    operator.go("All time 2", "Delete")
    assert "The score is deleted." in operator.words
    assert (operator.count("FAR"), operator.count("OWN")) == (2, 0)
    assert names(booth) == [["FAR"], ["FAR", "OWN"]]


@pytest.mark.parametrize("own_first", [False, True])
def test_a_struck_name_that_another_cabinets_visitor_also_signed_is_not_said_to_be_gone(venue, booth, own_first):
    other = venue.start()
    for each in (booth, other) if own_first else (other, booth):
        win_and_sign(each, "BAD")
    operator = LinkedOperator(venue, booth=booth)
    operator.go("Staff tasks", "Strike a name", "name BAD", "Strike")
    assert sorted(names(booth)[0]) == ["", "BAD"]
    assert "set on another cabinet" in operator.words


def test_what_is_struck_or_deleted_in_the_hall_does_not_come_back_in_the_next_outage(venue, booth):
    for initials in ("DEL", "BAD", "YES"):
        win_and_sign(booth, initials, booth.own)
    win_and_sign(venue.start(), "FAR")
    upload(booth)
    operator = LinkedOperator(venue, booth=booth)
    operator.go("Staff tasks", "Strike a name", "name BAD", "Strike")
    assert "The name is gone." in operator.words
    operator.press(Verb.BACK)
    operator.press(Verb.BACK)
    operator.go("High scores", "All time 4", "Delete", "All time 1", "Delete")
    upload(booth)
    assert names(booth) == [["", "YES", "FAR"], ["DEL", "", "YES", "FAR"]]
    assert names(booth, booth.own) == [["", "YES"], ["DEL", "", "YES"]]


def test_resetting_the_high_scores_clears_both_ledgers_and_spares_other_cabinets(venue, booth):
    win_and_sign(venue.start(), "FAR")
    win_and_sign(booth, "OUT", booth.own)
    win_and_sign(booth, "OWN")
    assert sorted(names(booth)[0]) == ["FAR", "OUT", "OWN"]
    operator = LinkedOperator(venue, booth=booth)
    operator.go("Resets", "High scores")
    assert "this cabinet's visitors are deleted from the hall" in operator.words
    operator.go("Reset")
    assert "The high scores are gone." in operator.words
    assert (names(booth), names(booth, booth.own)) == ([["FAR"], ["FAR"]], [[], []])


def test_staff_check_the_codes_of_another_cabinet_and_of_an_outage(venue, booth):
    other = venue.start()
    far = win_and_sign(other, "FAR")
    alone = win_and_sign(other, "OUT", other.own)
    upload(other)
    other.answer(other.house.start_visit(1))
    unranked = other.answer(other.house.end_visit(1)).claim_code
    operator = LinkedOperator(venue, kiosk_settings(enabled=False, show__prize="tower.rung"), booth=booth)
    operator.go("Staff tasks", "Check a claim code")
    for code, expected in (
        (far, ("No. 1 on", "FAR · Booth 2")),
        (alone, ("No. 2 on", "OUT · Booth 2")),
        (unranked, ("its visit has no score", "No initials · Booth 2")),
    ):
        operator.go(*(f"key {letter}" for letter in code[:1] * 2), "erase")
        operator.press(Verb.TYPE, text=code[1:])
        operator.idle(0.3)
        assert [words for words in expected if words not in operator.words] == []
        operator.press(Verb.BACK)


@pytest.mark.parametrize("row", ["Start of the show", "Save the report"])
def test_the_event_page_sends_the_operator_to_the_hall(venue, row, language):
    operator = LinkedOperator(venue, language=language)
    operator.go("Event", row)
    assert "This cabinet is linked" not in operator.words
    assert tr("This cabinet is linked. Mark the show’s start and save the report on the hall.") in operator.text
    assert legibility_faults(operator.cabinet) == []


def test_a_page_that_waits_for_a_hall_that_has_gone_shows_its_records_when_the_hall_is_back(venue, booth):
    play_in_the_hall(booth, 1)
    operator = LinkedOperator(venue, booth=booth)
    venue.network.down = True
    operator.click("Last plays")
    operator.stay_away(5)
    assert "Reading the ledger" in operator.words
    venue.network.down = False
    operator.stay_away(5)
    assert operator.count("#1") == 1


def test_the_fairness_panel_steps_through_the_halls_plays_and_skips_those_of_an_outage(venue, booth):
    play_towers(booth.own, 4)
    upload(booth)
    receipts = play_in_the_hall(booth, 3)
    visitor, seen = LinkedVisitor(venue, booth=booth), []
    visitor.press(Verb.FAIRNESS)
    visitor.press(control="record")
    for verb in [Verb.BIG_LEFT] * 4 + [Verb.BIG_RIGHT] * 4:
        visitor.press(verb)
        visitor.wait(400, 200)
        seen.append(shown(visitor, receipts))
    assert seen == [[3], [2], [1], [1], [2], [3], [], []]
    assert visitor.house.next_promise.commitment in "".join(visitor.text.split())


def test_a_visitor_pays_a_coin_and_takes_home_only_their_own_receipts(venue, booth):
    earlier = play_in_the_hall(booth, 1)
    booth.answer(booth.house.end_visits())
    visitor = LinkedVisitor(venue, kiosk_settings(free_play=False), booth=booth)
    visitor.insert_coins(2)
    visitor.settle()
    assert (visitor.in_menu, visitor.house.coins) == (True, 1)
    receipts = earlier + play_in_the_hall(booth, 2)
    visitor.finish()
    visitor.press(Verb.FAIRNESS)
    visitor.press(control="record")
    assert "Play 2 of 2" in visitor.words
    seen = []
    for _ in range(3):
        seen += shown(visitor, receipts)
        visitor.press(Verb.BIG_LEFT)
    assert seen == [3, 2, 2]
    assert (visitor.house.coins, venue.books.visits, venue.books.held) == (1, 2, 0)


def test_a_desktop_gets_its_new_wallet_from_the_hall(venue, booth):
    while booth.house.wallet(1) >= NEW_WALLET:
        booth.answer(booth.house.open("tower", [climb(), PULL, ABANDON]))
    old = booth.house.wallet(1)
    visitor = LinkedVisitor(venue, booth=booth)
    visitor.press(Verb.BACK)
    visitor.idle(0.5)
    visitor.click("New wallet")
    visitor.idle(0.5)
    assert amount_text(old) in visitor.words
    visitor.click("New wallet")
    visitor.idle(1)
    assert visitor.view.wallets == ((1, NEW_WALLET),)
    books = venue.books
    assert (books.visits, books.retired, books.held, books.balanced) == (2, old, NEW_WALLET, True)


def test_a_player_who_leaves_a_shared_game_ends_only_their_own_visit_in_the_hall(venue, booth):
    booth.answer(booth.house.open("tower", [climb(seat=1), climb(seat=2), ABANDON]))
    wallets = booth.house.wallet(1), booth.house.wallet(2)
    visitor = LinkedVisitor(venue, booth=booth, seats=2)
    visitor.leave_seat(2)
    visitor.idle(1)
    assert (venue.books.held, venue.books.retired) == wallets


def test_a_practice_round_stays_off_the_halls_books(venue):
    visitor = LinkedVisitor(venue, game="moles")
    visitor.idle(0.5)
    visitor.press(Verb.BIG_LEFT)
    visitor.wait_until(lambda view: view.mound.report, frame_ms=1000)
    assert visitor.view.mound.practice
    assert (venue.books.plays, venue.books.open_plays, visitor.house.next_promise.nonce) == (0, 0, 1)


def test_the_notices_say_why_the_hall_left_a_play_out(venue, booth):
    operator = LinkedOperator(venue, booth=booth)
    play_towers(booth.own, 1)
    booth.own.open("duel", [back(), ABANDON]).result()
    overpay = "UPDATE plays SET bets = json_set(bets, '$[0].paid', 777) WHERE nonce = 1"
    booth.own.on_writer(lambda database: database.exec_driver_sql(overpay))
    venue.hall.config = replace(venue.hall.config, rules={"tower": RULES["tower"]})
    upload(booth)
    overpaid, unknown = booth.own.notices
    assert overpaid.endswith("found 777.")
    assert unknown.endswith('Its game, "duel", is not installed.')
    operator.send()
    operator.go("Read the notices")
    assert "not installed" in operator.words


def test_an_idle_kiosk_plots_its_own_day_in_the_hall(venue, booth):
    play_in_the_hall(venue.start(), 2)
    play_in_the_hall(booth, 3)
    visitor = LinkedVisitor(venue, kiosk_settings(), booth=booth)
    for _ in range(SCREENS_BEFORE_THE_PLOT):
        visitor.cabinet.session.attract.move_on()
        visitor.idle(1.5)
    visitor.idle(5)
    assert ("TODAY’S LUCK" in visitor.words, "Play 3" in visitor.text.splitlines()) == (True, True)
    assert venue.books.plays == 5
