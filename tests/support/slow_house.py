"""The real house behind a ledger that can be held up, as a slow disk or the beacon holds it up."""

import time
from collections import deque
from concurrent.futures import Executor, Future
from contextlib import ExitStack
from functools import partial

from cabinet.contract.game import find_games
from cabinet.house.database import connect_in_memory
from cabinet.house.ledger import Ledger
from cabinet.house.local import LocalHouse
from cabinet.house.opening import memory_house, memory_keeper
from cabinet.house.sql import adopt
from cabinet.tools.autoplay import repeatable_secrets


class Answer(Future):
    def result(self, timeout=None):
        assert self.done(), "the cabinet would have frozen, waiting for the house"
        return super().result()


class Writer(Executor):
    """Answers at once, except between `hold` and `catch_up`."""

    def __init__(self):
        self._holding = False
        self._jobs = deque()

    def submit(self, job, /, *args):
        answer = Answer()
        self._jobs.append((answer, partial(job, *args)))
        if not self._holding:
            self.catch_up()
        return answer

    def hold(self):
        self._holding = True

    def catch_up(self):
        self._holding = False
        while self._jobs:
            answer, job = self._jobs.popleft()
            answer.set_result(job())


def new_ledger():
    return Ledger(adopt(connect_in_memory()), time.time)


def slow_house(seed=1, make_beacon=None, ledger=None):
    """Return a house and its writer. A test that needs to read or break the ledger passes its own."""
    rules, writer, resources = {name: game.rules for name, game in find_games().items()}, Writer(), ExitStack()
    ledger = ledger or new_ledger()
    resources.callback(ledger.database.close)
    keeper = memory_keeper(ledger, rules, repeatable_secrets(seed))
    return LocalHouse(keeper, writer, resources, partial(memory_house, rules), make_beacon=make_beacon), writer
