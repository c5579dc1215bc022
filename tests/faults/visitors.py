"""A linked cabinet with no window. Careless visitors play on it, and it writes down what they asked and were told."""

import json
import logging
import time
from concurrent.futures import wait
from random import Random

from cabinet.contract.house import Accepted
from cabinet.contract.seat import SEATS
from cabinet.house.opening import open_house
from cabinet.house.remote import client, connection
from cabinet.house.remote.hall_link import HallLink
from cabinet.house.remote.linked import LinkedHouse
from tests.cabinet.house.helpers import RULES, holds, move_in, opening_of

DIARY, CLOSING = "diary.jsonl", "closing"
PAUSE_SECONDS = 0.02
PAUSES_FOR_THE_HALL = 100
"""Between visits the cabinet waits this long for the hall, so that most plays are made there."""


class VisitLostError(Exception):
    """The hall was silent for too long."""


class Visitors:
    def __init__(self, folder, seed):
        self.own = open_house(folder, RULES)
        self.link = HallLink(self.own, folder, RULES)
        self.house = LinkedHouse(self.own, self.link)
        self.diary = (folder / DIARY).open("ab", buffering=0)
        self.random = Random(f"{seed} {self.diary.tell()}")

    def note(self, **entry):
        self.diary.write(f"{json.dumps(entry)}\n".encode())

    def result_of(self, answer):
        while not wait([answer], 0.05).done:
            if self.link.lost:
                raise VisitLostError
        return answer.result()

    def visit(self):
        seats = sorted(self.random.sample(SEATS, self.random.randint(1, len(SEATS))))
        for seat in seats:
            self.note(coin="inserted")
            self.result_of(self.house.add_coin())
            self.note(coin="counted")
            self.result_of(self.house.start_visit(seat, by_coin=True))
        for _ in range(self.random.randint(1, 2)):
            self.play(self.random.choice(list(RULES)), seats)

    def play(self, game, seats):
        commitment = self.house.next_promise.commitment
        answer = self.ask(commitment, opening_of(game, seats, self.random), game)
        for step in range(self.random.choice([2, 14]) if answer else 0):
            if answer.receipt or self.link.take_interruption():
                break
            answer = self.ask(commitment, move_in(game, seats, step, self.random)) or answer
        self.house.abandon()

    def ask(self, commitment, actions, game=None):
        time.sleep(PAUSE_SECONDS)
        self.note(commitment=commitment, actions=actions)
        answer = self.result_of(self.house.open(game, actions) if game else self.house.act(actions))
        self.note(accepted=isinstance(answer, Accepted))
        if not isinstance(answer, Accepted):
            return None
        assert answer.promise.commitment == commitment, "The play was not sealed as promised."
        assert answer.receipt is None or holds(answer.receipt)
        return answer

    def settle_up(self):
        """Returns whether the hall has everything."""
        self.link.follow()
        time.sleep(PAUSE_SECONDS)
        assert not self.link.connection.refusal, self.link.connection.refusal
        return self.link.hall and not (self.link.connection.busy or self.link.connection.uploads.pending)


def run_cabinet(folder, seed):
    """Play until the file `CLOSING` appears, and then wait until everything is uploaded."""
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    client.TRY_SECONDS, connection.FIRST_RETRY_SECONDS, connection.LONGEST_RETRY_SECONDS = 1, 0.02, 0.3
    visitors = Visitors(folder, seed)
    while True:
        try:
            visitors.result_of(visitors.house.end_visits())
            if (folder / CLOSING).exists():
                break
            any(visitors.settle_up() for _ in range(PAUSES_FOR_THE_HALL))
            visitors.visit()
        except VisitLostError:
            visitors.note(lost=True)
            visitors.link.leave_hall()
    while not visitors.settle_up():
        pass
    visitors.link.close()
    visitors.own.close()
