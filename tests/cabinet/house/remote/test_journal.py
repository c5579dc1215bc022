from threading import Event

from cabinet.contract.rules import Action
from cabinet.house import wire
from cabinet.house.remote.journal import Unanswered
from cabinet.house.remote.link_file import JOURNAL_NAME
from cabinet.house.remote.requests import RequestQueue
from tests.support.x_server import wait_for


def test_changes_left_from_before_the_first_run_are_not_sent_without_one():
    waiting = (wire.StartRun(), wire.EndVisits())
    assert RequestQueue(Unanswered("", None, waiting)).first is None
    assert RequestQueue(Unanswered("ab" * 8, None, waiting)).unanswered.waiting == waiting


def test_a_hit_reaches_the_journal_while_the_links_thread_is_waiting_for_the_hall(venue, monkeypatch):
    def hang(request):
        calling.set()
        answered.wait()
        raise OSError

    booth, calling, answered = venue.start(), Event(), Event()
    monkeypatch.setattr(venue.network, "handle_request", hang)
    booth.link.connection.start_thread()
    try:
        booth.house.open("moles", [])
        assert calling.wait(60)
        booth.house.act([Action(1, "hit", 7)])
        wait_for(lambda: '[1,"hit",7,0]' in (booth.folder / JOURNAL_NAME).read_text())
    finally:
        booth.link.connection.close()
        answered.set()
