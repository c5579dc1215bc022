"""`link`, the link's part of `doctor`, and the link's own thread."""

import socket
import stat
import subprocess
import sys
import threading
from contextlib import closing

import httpx
import pytest

from cabinet.commands import main
from cabinet.contract.rules import ABANDON
from cabinet.hall import pairing
from cabinet.house.opening import open_house
from cabinet.house.remote.checkup import examine_link
from cabinet.house.remote.hall_link import HallLink
from cabinet.house.remote.link_file import JOURNAL_NAME, LINK_NAME, read_link
from cabinet.house.remote.linked import LinkedHouse
from tests.cabinet.hall.terminal import change_books, new_code
from tests.cabinet.house.helpers import ROOT, RULES, accepted, climb, play_towers
from tests.cabinet.house.remote.venue import URL


@pytest.fixture
def folder(venue, monkeypatch):
    monkeypatch.setattr(httpx.HTTPTransport, "handle_request", lambda _, request: venue.network.handle_request(request))
    return venue.folder / "cabinet"


@pytest.fixture
def link(folder, capsys):
    """Returns the status and all that was printed."""
    return lambda *arguments: (main(["link", "--data-dir", str(folder), *arguments]), "".join(capsys.readouterr()))


def test_linking_keeps_the_token_in_one_private_file_even_if_the_first_reply_is_lost(venue, folder, link):
    venue.network.next_faults = ["lost reply"]
    status, printed = link(URL, new_code(venue.hall, "Foyer"))
    assert (status, printed) == (0, f"This cabinet is linked to the hall at {URL}, as Foyer.\n")
    token = read_link(folder).token
    assert [path.name for path in folder.iterdir() if token.encode() in path.read_bytes()] == [LINK_NAME]
    assert sys.platform == "win32" or stat.S_IMODE((folder / LINK_NAME).stat().st_mode) == 0o600
    assert link("--off")[0] == 0
    assert read_link(folder) is None
    assert link("--off") == (0, "This cabinet is not linked to a hall.\n")


def test_a_mistake_is_explained_and_links_nothing(venue, folder, link):
    code = new_code(venue.hall, "Foyer")
    mistakes = {
        (): "Give the hall's URL",
        (URL,): "Give the hall's URL",
        ("--off", URL): "Give the hall's URL",
        (URL, "2222-2222"): "does not know that pairing code",
        (URL, "\udcff\x1b" * 500): "pairing code",
        (f"{URL}/elsewhere", code): "Check the address",
        **{
            (address, code): "not a hall's address"
            for address in ("", "ftp://x", "http://a:b@c", "x:99999", "a b", "\udcff")
        },
    }
    for arguments, cause in mistakes.items():
        status, printed = link(*arguments)
        assert (status, cause in printed, "Traceback" in printed) == (2, True, False), printed
    with closing(open_house(folder, RULES)):
        assert "operator's menu" in link(URL, code)[1]
    assert read_link(folder) is None
    assert link(URL, code)[0] == 0
    assert "has been used" in link(URL, code)[1]


def test_doctor_gives_the_state_and_never_the_token(venue, folder, link):
    link(URL, new_code(venue.hall, "Foyer"))
    with closing(open_house(folder, RULES)) as own:
        play_towers(own, 2)
    stored = read_link(folder)
    assert examine_link(stored, folder) == (
        {"state": "connected", "url": URL, "name": "Foyer", "plays_to_upload": 2},
        [],
    )
    change_books(venue.hall, pairing.revoke, 1, venue.hall.now())
    refused = examine_link(stored, folder)
    venue.network.down = True
    silent = examine_link(stored, folder)
    assert (refused[0]["state"], silent[0]["state"]) == ("refused", "no answer")
    assert "removed from the hall" in refused[1][0]
    assert stored.token not in repr((refused, silent))


def test_the_links_of_a_linked_cabinets_own_plays_lead_to_the_halls_checker(venue, folder, link, capsys):
    link(URL, new_code(venue.hall, "Foyer"))
    with closing(open_house(folder, RULES)) as own:
        play_towers(own, 1)
    assert main(["history", "--links", "--data-dir", str(folder)]) == 0
    assert capsys.readouterr().out.startswith(f"{URL}/check#")


def test_on_its_own_thread_a_link_starts_in_the_hall_and_settles_its_play_as_it_closes(venue, monkeypatch):
    monkeypatch.setattr("cabinet.house.remote.hall_link.OPENING_SECONDS", 60)
    monkeypatch.setattr("cabinet.house.remote.hall_link.CLOSING_SECONDS", 60)
    folder = venue.new_folder()
    with (
        closing(open_house(folder, RULES)) as own,
        closing(HallLink(own, folder, RULES, transport=venue.network)) as link,
    ):
        accepted(LinkedHouse(own, link).open("tower", [climb()]))
    assert (venue.books.plays, venue.books.open_plays) == (1, 0)


def test_an_unlinked_cabinet_starts_no_thread_opens_no_socket_and_writes_no_link_file(tmp_path, monkeypatch):
    monkeypatch.delattr(socket, "socket")
    with closing(open_house(tmp_path, RULES)) as own:
        threads = set(threading.enumerate())
        with closing(HallLink(own, tmp_path, RULES)) as link:
            link.follow()
            assert accepted(LinkedHouse(own, link).open("tower", [climb(), ABANDON])).receipt.key == own.public_key
            assert not any(thread.name == "hall" for thread in set(threading.enumerate()) - threads)
    assert not any((tmp_path / name).exists() for name in (LINK_NAME, JOURNAL_NAME))


def test_an_unlinked_cabinet_does_not_load_httpx():
    check = "import sys, cabinet.app.loop, cabinet.house.remote.linked; sys.exit('httpx' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=ROOT).returncode == 0
