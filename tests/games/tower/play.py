"""A tower that falls where a test says, and a player to sit at it."""

from dataclasses import replace

from cabinet.contract.intents import Intent, Verb
from cabinet.contract.seat import Seat
from cabinet.house.opening import memory_house
from games.tower.rules import RULES, replay
from games.tower.table import TowerTable
from games.tower.view import Phase
from games.tower.view import controls as c

SECRET = "5e" * 32


class FallsAt:
    """Draws whose rolls are all safe but one. No search would find a secret that lasts to pull 29."""

    def __init__(self, pull):
        self.pull = pull

    def pick(self, draw, choices):
        return 0 if draw == self.pull - 1 else choices - 1


def rules_falling_at(pull):
    return replace(RULES, replay=lambda _, actions: replay(FallsAt(pull), actions))


def house_falling_at(pull):
    secrets = (f"{SECRET[:-8]}{number:08x}" for number in range(10**6))
    return memory_house({"tower": rules_falling_at(pull)}, lambda: next(secrets))


class Player:
    def __init__(self, falls_at=5, frame_ms=20, house=None, seats=(1,)):
        self.house = house or house_falling_at(falls_at)
        self.table = TowerTable(self.house, [Seat(number) for number in seats])
        self.frame_ms = frame_ms
        self.now_ms = 0
        self.views = []
        self.cues = []

    @property
    def view(self):
        return self.table.view()

    @property
    def wallet(self):
        return self.view.player.wallet

    def frame(self):
        self.table.advance(self.frame_ms)
        self.now_ms += self.frame_ms
        self.views.append(self.view)
        self.cues += self.table.take_cues()

    def wait(self, ms):
        for _ in range(round(ms / self.frame_ms)):
            self.frame()

    def until(self, phase, pulls=None):
        deadline = self.now_ms + 200_000
        while self.view.phase is not phase or pulls not in (None, self.view.pulls):
            assert self.now_ms < deadline, f"stuck in {self.view.phase}"
            self.frame()
        return self

    def press(self, control="", verb=Verb.PRESS, seat=1):
        self.table.handle(Intent(verb, seat, control))
        self.frame()

    def start(self, *choices):
        self.until(Phase.STAKE)
        for control in choices:
            self.press(control)
        self.wait(500)
        self.press(c.START)
        return self.answered()

    def answered(self):
        """Lets a wind-up run until the house's answer is shown."""
        while self.table.waiting:
            self.frame()
        return self

    def leave_seat(self, seat):
        self.table.seats[seat].gone = True
        self.table.parted(self.table.seats[seat])
        self.frame()

    def pull(self, seat=1):
        self.until(Phase.HOLD)
        self.wait(500)
        self.press(c.PULL, Verb.BIG_RIGHT, seat)

    def cash_out(self, seat=1):
        self.until(Phase.HOLD)
        self.press(c.CASH_OUT, Verb.BIG_LEFT, seat)
        self.answered()
