from cabinet.house import wire
from cabinet.house.remote.journal import Unanswered
from cabinet.house.remote.requests import RequestQueue


def test_changes_left_from_before_the_first_run_are_not_sent_without_one():
    waiting = (wire.StartRun(), wire.EndVisits())
    assert RequestQueue(Unanswered("", None, waiting)).first is None
    assert RequestQueue(Unanswered("ab" * 8, None, waiting)).unanswered.waiting == waiting
