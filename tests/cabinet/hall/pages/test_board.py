import re
from datetime import datetime

import pytest
from sqlalchemy import event, select

from cabinet.contract.money import net_text
from cabinet.hall.pages.standings import RECENT_MS
from cabinet.house import ranges, wire
from cabinet.house.schema import plays, scores
from cabinet.reports.wording import share_text
from tests.cabinet.hall.pages.playing import BIG_STAKE, leave, see, text_of, toss, whack
from tests.cabinet.hall.terminal import Terminal, change_books

STEADY = "chart-moles-steady"


@pytest.fixture(autouse=True)
def noon(hall):
    hall.clock.seconds = datetime(2027, 6, 6, 12).astimezone().timestamp()


@pytest.fixture
def board_after(hall, client):
    def board_after(seconds, section=None):
        hall.clock.seconds += seconds
        return text_of(client.get("/"), section)

    return board_after


def rows_of(hall, query):
    with hall.engine.connect() as database:
        return database.execute(query).all()


def best_score(hall):
    return max(rows_of(hall, select(scores.c.value).filter_by(game="moles")))[0]


def test_the_prize_chart_is_featured_with_its_leaders_from_every_cabinet(hall, foyer, annexe, board_after):
    whack(foyer, 1)
    leave(foyer, "ANN")
    whack(annexe, 10)
    assert re.search(
        rf"Today’s prize Whack-A-Mole points at Steady 1 Annexe {best_score(hall)} 2 ANN \d", board_after(10)
    )
    leave(annexe, "BOB")
    assert f"1 BOB {best_score(hall)} 2 ANN" in board_after(1, STEADY)


def unseen_win(terminal, board_after):
    """Returns the board as it was before the win, and the win's profit."""
    paid = 0
    while not paid:
        see(terminal)
        before = board_after(1)
        paid = toss(terminal, seen=False)
    return before, net_text(paid - BIG_STAKE)


def pause(terminal, seconds, board_after):
    """Returns every board that is shown while the player has yet to see the last play."""
    boards = set()
    for _ in range(seconds // wire.STATUS_SECONDS):
        terminal.status(seen_before=terminal.state.promise.nonce - 1)
        boards.add(board_after(wire.STATUS_SECONDS))
    return boards


def test_nothing_of_a_play_shows_until_its_player_has_seen_it_however_long_they_pause(hall, foyer, board_after):
    before, profit = unseen_win(foyer, board_after)
    assert pause(foyer, 200, board_after) == {before}
    see(foyer)
    assert f"{profit} 1." in board_after(1, "wins")
    counted = f"today {len(rows_of(hall, select(plays.c.play)))} play"
    assert all(counted in board_after(RECENT_MS / 2000, "return") for _ in range(4))


def test_the_result_of_a_cabinet_that_died_shows_after_the_stated_time_and_stays(foyer, board_after):
    before, profit = unseen_win(foyer, board_after)
    assert board_after(wire.OUTAGE_SECONDS - 1) == before
    assert f"{profit} 1." in (after := board_after(1))
    assert pause(foyer, 20, board_after) == {after}


def test_one_cabinet_cannot_release_the_result_of_another(foyer, annexe, board_after):
    before, _ = unseen_win(foyer, board_after)
    annexe.status(seen_before=wire.LARGEST_COUNT)
    assert board_after(1) == before


def test_a_leader_keeps_the_old_score_until_the_better_one_has_been_seen(hall, foyer, board_after):
    whack(foyer, 1)
    before = board_after(10, STEADY)
    whack(foyer, 10, seen=False)
    assert all(before in board for board in pause(foyer, 200, board_after))
    see(foyer)
    assert f"1 Foyer {best_score(hall)} 2" in board_after(1, STEADY) != before


def test_a_slowed_score_is_marked(foyer, board_after):
    foyer.ask(wire.Change(slowed=True))
    whack(foyer, 3)
    assert "Foyer slow" in board_after(1, STEADY)


def test_the_return_counts_each_play_once_as_it_ages(hall, foyer, board_after):
    for count in range(1, 8):
        toss(foyer)
        text = board_after(RECENT_MS / 2000, "return")
        staked, paid, expected = map(
            sum, zip(*rows_of(hall, select(*plays.c["staked", "paid", "expected"])), strict=True)
        )
        assert f"today {count} play" in text
        assert f"Measured {share_text(paid / staked)} Promised {share_text(expected / staked)}" in text


@pytest.mark.parametrize("cause", ["a new day", "the start of the show"])
def test_the_board_starts_afresh(hall, foyer, board_after, cause):
    while not toss(foyer):
        pass
    whack(foyer, 3)
    assert "Foyer" in board_after(100)
    if cause == "a new day":
        hall.clock.seconds += 12 * 3600
    else:
        change_books(hall, ranges.mark_show_start, hall.now())
    text = board_after(1)
    assert "Foyer" not in text
    assert "0 plays" in text


def test_many_viewers_cost_one_reading_and_no_body(hall, client):
    first, statements = client.get("/"), []
    event.listen(hall.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    again = [client.get("/", headers={"If-None-Match": first.headers["ETag"]}) for _ in range(20)]
    assert {(each.status_code, each.content) for each in again} == {(304, b"")}
    assert not [statement for statement in statements if "scores" in statement]


def test_names_and_the_sponsor_stay_text(hall, client, board_after):
    terminal = Terminal(hall, client).pair("<script>{count}</script>")
    whack(terminal, 2)
    leave(terminal, '"><i>')
    whack(terminal, 2)
    text = board_after(10)
    assert all(each in text for each in ("<script>{count}</script>", '"><i>', "Thanks to <b>Acme</b> & Sons"))


def test_the_address_or_the_browser_chooses_the_language(client):
    cases = {
        "de": ("/", "de-CH,en;q=0.5"),
        "fr": ("/?lang=fr", "de"),
        "es": ("/?lang=%00", "ja, es"),
        "en": ("/", "ja"),
    }
    for code, (address, browser) in cases.items():
        response = client.get(address, headers={"Accept-Language": browser})
        assert f'<html lang="{code}"' in response.text
        assert ("Today’s leaders" in response.text) == (code == "en")


@pytest.mark.parametrize("address", ["/", "/admin"])
def test_a_page_needs_only_what_the_hall_serves(client, address):
    response = client.get(address)
    assert "default-src 'none'" in response.headers["Content-Security-Policy"]
    assert "unsafe" not in response.headers["Content-Security-Policy"]
    for link in set(re.findall(r'(?:src|href)="([^"#]+)"', response.text)):
        assert link.startswith("/")
        linked = client.get(link)
        assert linked.is_success or link.startswith("/admin")
        for name in re.findall(r"url\((\w[^)]+)\)", linked.text) if link.endswith(".css") else ():
            assert client.get(f"{link.rpartition('/')[0]}/{name}").is_success


def test_only_assets_are_served_as_assets(client):
    assert client.get("/assets/0/..%2Fadmin.py").status_code == client.get("/assets/0/a.css").status_code == 404
    assert "sandbox" in client.get("/logo").headers["Content-Security-Policy"]


def test_a_board_opened_without_a_database_keeps_trying(hall, client):
    change_books(hall, scores.drop)
    response = client.get("/", headers={"Accept": "text/html"})
    assert response.status_code == 503
    assert "cannot reach its database" in response.text
    assert 'http-equiv="refresh"' in response.text
