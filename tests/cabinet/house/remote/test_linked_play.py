"""A whole cabinet, linked to a hall, over a network that is slow, faulty or down."""

import pytest

from cabinet.contract.intents import Verb
from cabinet.contract.money import NEW_WALLET
from cabinet.contract.rules import ABANDON
from cabinet.hall import pairing
from cabinet.house.remote.link_file import JOURNAL_NAME
from cabinet.house.schema import BY_CABINET, BY_HALL, cabinets, coins, notices, plays, visits
from cabinet.house.verdict import first_fault
from cabinet.house.wire import OUTAGE_SECONDS, STATUS_SECONDS
from cabinet.language import current_language, marked, speaking, tr
from cabinet.screens.fairness.receipt_code import code_for
from cabinet.screens.outage.news import NewsDialog
from cabinet.screens.outage.reconnecting import Reconnecting
from cabinet.session.session import State
from cabinet.testing.legibility import legibility_faults
from games.moles.view import Phase as MolePhase
from tests.cabinet.hall.terminal import change_books
from tests.cabinet.house.helpers import climb
from tests.cabinet.house.remote.venue import RULES, URL, LinkedVisitor
from tests.support.visitor import SLOW_FRAME_MS, kiosk_settings

pytestmark = pytest.mark.slow

GAMES = ["duel", "moles", "tower"]
QUICK_GAMES = [*(pytest.param(game, marks=pytest.mark.thorough) for game in ("duel", "moles")), "tower"]


def play_to_receipt(visitor):
    visitor.wait_until(lambda view: not view.receipt, bot=True, frame_ms=SLOW_FRAME_MS)
    visitor.wait_until(lambda view: view.receipt, bot=True, frame_ms=SLOW_FRAME_MS)
    return visitor.view.receipt


def stake(visitor):
    """Play until the hall holds a stake, and the table has been told so."""
    visitor.wait_until(lambda view: view.player.wallet < NEW_WALLET, bot=True, frame_ms=SLOW_FRAME_MS)


def reconnecting(visitor):
    return isinstance(visitor.cabinet.top, Reconnecting)


def cut_network(visitor):
    visitor.venue.network.down = True
    visitor.wait_until(lambda _: reconnecting(visitor), bot=True, frame_ms=SLOW_FRAME_MS, limit_ms=15_000)


def mend_network(visitor):
    visitor.venue.network.down = False
    visitor.idle(4)


def outlast_the_hall(visitor):
    visitor.venue.network.down = True
    visitor.wait_until(lambda _: not visitor.link.hall, frame_ms=1000, limit_ms=(OUTAGE_SECONDS + 1) * 1000)
    visitor.wait_until(lambda _: isinstance(visitor.cabinet.top, NewsDialog), frame_ms=SLOW_FRAME_MS)
    visitor.tap("RETURN", "ESCAPE")  # An impatient press does not close the news.
    visitor.idle(2)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_over_a_faulty_network_is_settled_once_by_the_hall(venue, game, thorough):
    visitor = LinkedVisitor(venue, game=game)
    venue.network.fault_rate = 0.3
    receipts = [play_to_receipt(visitor) for _ in range(12 if thorough else 1 + 2 * (game == "tower"))]
    bets = [bet for receipt in receipts for bet in receipt.bets]
    assert venue.network.faults
    assert {(receipt.key, first_fault(receipt, RULES[game])) for receipt in receipts} == {
        (venue.hall.config.signer.key, None)
    }
    books = venue.books
    assert (books.plays, books.balanced) == (len(receipts), True)
    assert (books.staked, books.paid) == (sum(bet["stake"] for bet in bets), sum(bet["paid"] for bet in bets))
    assert visitor.house.wallet(1) == books.held
    assert game != "moles" or bets[-1]["paid"] == visitor.view.mounds[0].tally.winnings
    assert visitor.booth.own.next_promise.nonce == 1


def test_leaving_a_mole_round_keeps_every_hit_without_waiting_for_the_hall(venue, monkeypatch):
    visitor = LinkedVisitor(venue, game="moles")
    stake(visitor)
    visitor.link.connection.step, step = (lambda: None), visitor.link.connection.step
    visitor.wait_until(lambda view: view.mounds[0].tally.points >= 3, bot=True, frame_ms=SLOW_FRAME_MS)
    shown = visitor.view.mounds[0].tally.winnings
    monkeypatch.delattr("games.moles.table.outbox.wait")
    visitor.cabinet.go(None)
    visitor.link.connection.step = step
    visitor.idle(1)
    assert (venue.books.open_plays, venue.books.paid) == (0, shown)


def test_a_crash_keeps_the_hits_that_were_waiting_behind_an_unanswered_call(venue):
    visitor = LinkedVisitor(venue, game="moles")
    stake(visitor)
    visitor.link.connection.step = lambda: None
    visitor.wait_until(lambda view: view.mounds[0].tally.points >= 4, bot=True, frame_ms=SLOW_FRAME_MS)
    assert (visitor.booth.folder / JOURNAL_NAME).read_text().count('"Act"') == 1  # The hits go in one request.
    visitor.booth.crash()
    venue.start(visitor.booth.folder)
    assert (venue.books.open_plays, venue.books.paid) == (0, visitor.view.mounds[0].tally.winnings)


def on_the_board(venue):
    return [shown_at for (shown_at,) in venue.rows(plays.c.shown_at) if shown_at and shown_at <= venue.hall.now()]


@pytest.mark.parametrize("game", QUICK_GAMES)
def test_a_result_is_kept_off_the_board_while_its_player_pauses_and_until_any_win_has_been_shown(venue, game):
    visitor = LinkedVisitor(venue, game=game)
    visitor.wait_until(lambda _: venue.rows(plays.c.ended_at) not in ([], [(None,)]), bot=True, frame_ms=SLOW_FRAME_MS)
    visitor.cabinet.lose_focus()
    visitor.stay_away(OUTAGE_SECONDS + 10)
    assert (visitor.view.receipt, on_the_board(venue)) == (None, [])
    visitor.cabinet.close()
    visitor.wait_until(lambda _: on_the_board(venue), frame_ms=SLOW_FRAME_MS, limit_ms=20_000)
    assert visitor.view.receipt
    assert (visitor.view.player.wallet, visitor.view.win_shows) == (visitor.house.wallet(1), ())


def test_a_play_that_was_walked_away_from_is_not_kept_off_the_board(venue):
    visitor = LinkedVisitor(venue, game="tower")
    stake(visitor)
    visitor.cabinet.go(None)
    visitor.idle(1)
    assert on_the_board(venue)


def test_a_visit_starts_as_soon_with_a_distant_hall_as_with_a_near_one(venue):
    def ms_to_the_menu(delay_ms):
        visitor = LinkedVisitor(venue, kiosk_settings(), delay_ms=delay_ms)
        visitor.idle(1)
        began = venue.clock.seconds
        visitor.tap("RETURN")
        visitor.wait_until(lambda _: visitor.in_menu and visitor.cabinet.in_full_view)
        return round(1000 * (venue.clock.seconds - began))

    assert ms_to_the_menu(200) == ms_to_the_menu(0)


@pytest.mark.parametrize("language", ["fr", "es", "de"])
def test_a_refused_token_is_explained_in_the_cabinets_language(venue, language):
    booth = venue.start()
    change_books(venue.hall, pairing.revoke, venue.rows(cabinets.c.cabinet)[-1][0], venue.hall.now())
    booth.pass_time(STATUS_SECONDS)
    with speaking(venue.hall.languages[language]):
        notice, reason = tr(booth.own.notices[-1]), tr(booth.link.status.reason)
    assert notice.endswith(reason)
    assert "cabinet" not in notice


def test_the_staff_get_a_notice_in_the_shows_first_language_whichever_a_visitor_chose(venue):
    visitor = LinkedVisitor(venue, kiosk_settings(show__languages=("fr", "de"))).start()
    visitor.press(Verb.LANGUAGE)
    visitor.cabinet.services.notices.append(marked("No backup was made: {cause}.", cause="EIO"))
    visitor.idle(STATUS_SECONDS + 1)
    [(text,)] = venue.rows(notices.c.text)
    assert (current_language().code, text) == ("de", "Aucune sauvegarde n’a été faite : EIO.")


@pytest.mark.parametrize("game", QUICK_GAMES)
def test_an_outage_stops_the_clock_and_play_carries_on(venue, game):
    visitor = LinkedVisitor(venue, game=game)
    stake(visitor)
    cut_network(visitor)
    before = visitor.view
    visitor.tap("RETURN", "ESCAPE", "C", "Z")
    visitor.stay_away(30)
    assert "Reconnecting" in visitor.words
    assert "ledger" not in visitor.words
    assert visitor.view == before
    assert not legibility_faults(visitor.cabinet)
    mend_network(visitor)
    assert visitor.in_game
    assert play_to_receipt(visitor).nonce == 1
    assert (venue.books.plays, venue.books.balanced) == (1, True)


def test_an_outage_counts_a_mole_round_back_in_and_leaves_it_ranked(venue):
    visitor = LinkedVisitor(venue, game="moles")
    visitor.wait_until(lambda view: view.clock_ms > 2000, bot=True, frame_ms=SLOW_FRAME_MS)
    cut_network(visitor)
    venue.network.down = False
    visitor.wait_until(lambda _: visitor.in_game, frame_ms=SLOW_FRAME_MS)
    assert visitor.view.phase is MolePhase.COUNT_IN
    play_to_receipt(visitor)
    visitor.idle(4)
    assert visitor.house.best_scores("moles") == {"steady": visitor.view.mounds[0].tally.points}


def test_a_long_pause_does_not_lose_the_play(venue):
    visitor = LinkedVisitor(venue, game="tower")
    stake(visitor)
    visitor.press(Verb.BACK)
    visitor.stay_away(OUTAGE_SECONDS + 10)
    venue.settle_silent_cabinets()
    assert venue.books.open_plays == 1


@pytest.mark.parametrize("game", QUICK_GAMES)
def test_after_the_stated_time_the_visitor_is_told_and_plays_on_the_own_ledger(venue, game):
    visitor = LinkedVisitor(venue, kiosk_settings(free_play=False, idle_seconds=30))
    visitor.insert_coins(2)
    visitor.settle()
    visitor.cabinet.go(game)
    visitor.settle()
    stake(visitor)
    cut_network(visitor)
    outlast_the_hall(visitor)
    assert "as if you had walked away" in visitor.words
    assert not legibility_faults(visitor.cabinet)
    visitor.tap("RETURN")
    visitor.cabinet.go("tower")
    visitor.settle()
    assert (visitor.view.player.wallet, visitor.house.coins) == (NEW_WALLET, 1)
    receipt = play_to_receipt(visitor)
    assert receipt.key == visitor.booth.own.public_key

    mend_network(visitor)
    assert visitor.link.hall is None  # A visit never changes houses by choice.
    visitor.cabinet.session.turn.walk_away(None)
    visitor.idle(4)
    assert venue.rows(plays.c.game, plays.c.settled_by) == [(game, BY_HALL), ("tower", BY_CABINET)]
    assert len(venue.rows(coins.c.uid)) == 2
    books = venue.books
    assert (books.open_plays, books.visits, books.held, books.balanced) == (0, 2, 0, True)
    assert visitor.link.hall
    assert visitor.link.status.waiting_plays == 0


def test_a_visit_that_the_hall_never_starts_begins_on_the_own_ledger_for_its_one_coin(venue):
    visitor = LinkedVisitor(venue, kiosk_settings(free_play=False))
    visitor.idle(1)
    venue.network.down = True
    visitor.insert_coins(1)
    visitor.idle(3)
    assert (visitor.in_menu, visitor.link.hall, visitor.house.coins) == (True, None, 0)
    mend_network(visitor)
    visitor.finish()
    visitor.wait_until(lambda _: visitor.attracting, frame_ms=1000)
    visitor.idle(2)
    assert (venue.rows(visits.c.merged), len(venue.rows(coins.c.uid))) == ([(True,)], 1)


def test_a_stake_that_is_made_before_the_hall_has_started_the_visit_waits_for_both(venue):
    visitor = LinkedVisitor(venue, kiosk_settings(), game="moles")
    visitor.idle(1)
    venue.network.down = True
    visitor.tap("RETURN")
    visitor.wait_until(lambda _: visitor.in_game and visitor.view.player.armed)
    visitor.tap("C")
    visitor.idle(3)
    assert (reconnecting(visitor), visitor.view.player.wallet) == (True, NEW_WALLET)
    mend_network(visitor)
    assert visitor.view.player.wallet == NEW_WALLET - venue.books.staked < NEW_WALLET


def test_the_results_of_a_visit_wait_for_the_hall(venue):
    visitor = LinkedVisitor(venue, kiosk_settings()).start()
    venue.network.down = True
    visitor.cabinet.finish(1)
    visitor.idle(30)
    assert "Reconnecting" in visitor.words
    mend_network(visitor)
    assert visitor.cabinet.session.state is State.FAREWELL
    assert "THANKS FOR PLAYING" in visitor.words


def test_a_visit_whose_end_is_never_answered_is_ended_when_the_hall_is_back(venue):
    visitor = LinkedVisitor(venue, kiosk_settings()).start()
    venue.network.down = True
    visitor.cabinet.finish(1)
    visitor.wait_until(lambda _: visitor.attracting, frame_ms=1000)
    assert "when it is back" in visitor.words
    assert venue.books.held == NEW_WALLET
    mend_network(visitor)
    assert (venue.books.held, venue.books.retired) == (0, NEW_WALLET)


def test_a_play_that_the_hall_settled_while_the_cabinet_slept_is_explained(venue):
    visitor = LinkedVisitor(venue, game="moles")
    stake(visitor)
    venue.clock.seconds += OUTAGE_SECONDS + 1
    venue.settle_silent_cabinets()
    visitor.idle(4)
    assert "The hall has settled your play" in visitor.words
    visitor.tap("RETURN")
    assert (visitor.in_menu, visitor.house.wallet(1)) == (True, venue.books.held)


def test_a_desktop_goes_back_to_its_wallet_in_the_hall_at_the_menu(venue):
    visitor = LinkedVisitor(venue, game="tower")
    play_to_receipt(visitor)
    in_hall = venue.books.held
    outlast_the_hall(visitor)
    visitor.tap("RETURN")
    assert visitor.house.wallet(1) == NEW_WALLET != in_hall
    mend_network(visitor)
    assert visitor.house.wallet(1) == in_hall
    assert "You are playing in the hall" in visitor.words


def test_a_cabinet_starts_on_its_own_ledger_if_the_hall_is_down(venue):
    folder = venue.new_folder()
    venue.network.down = True
    visitor = LinkedVisitor(venue, booth=venue.start(folder), game="tower")
    assert play_to_receipt(visitor).key == visitor.booth.own.public_key


@pytest.mark.parametrize(("setting", "checker"), [("", f"{URL}/check"), ("https://x.example/c", "https://x.example/c")])
def test_a_visitor_takes_home_receipts_that_lead_to_the_halls_checker(venue, setting, checker):
    visitor = LinkedVisitor(venue, kiosk_settings(fairness__receipt_url=setting)).start()
    house, booth = visitor.house, visitor.booth
    receipts = [booth.answer(house.open("tower", [climb(), ABANDON])).receipt for _ in range(2)]
    ended = booth.answer(house.end_visit(1))
    booth.answer(house.open("tower", [climb(), ABANDON]))
    assert [play.receipt for play in booth.answer(house.plays_of(ended.visit))] == receipts[::-1]
    assert code_for(receipts[0], visitor.cabinet.services).checker_url == checker
