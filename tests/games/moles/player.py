"""A player at a real Whack-A-Mole table, on a clock that jumps."""

from functools import cache
from itertools import count

from cabinet.contract.intents import Intent, Verb
from cabinet.contract.seat import Seat
from cabinet.house.opening import memory_house
from cabinet.house.seal import Seal
from games.moles.rules import PACES, RULES, Speed, draw_outcome
from games.moles.table import MoleTable
from games.moles.view import START, Phase


@cache
def secret_for(kinds, speed=Speed.STEADY):
    """The number of a secret whose first play's board begins with these kinds, by initial: 'mgbs'."""
    for number in range(100_000):
        board = draw_outcome(Seal(game="moles", secret=f"{number:064x}", nonce=1), speed).board
        if "".join(creature.kind[0] for creature in board).startswith(kinds):
            return number
    raise LookupError(f"no board begins {kinds}")


class Player:
    def __init__(self, kinds="", speed=Speed.STEADY):
        first = secret_for(kinds, speed)
        numbers = count(first)
        self.house = memory_house({"moles": RULES}, lambda: f"{next(numbers):064x}")
        self.table = MoleTable(self.house, [Seat(1)])
        self.speed = speed
        self.timetable = PACES[speed].timetable
        self.outcome = draw_outcome(Seal(game="moles", secret=f"{first:064x}", nonce=1), speed)
        self.cues = []

    @property
    def view(self):
        return self.table.view()

    def heard(self, kind):
        self.cues += self.table.take_cues()
        return [cue for cue in self.cues if isinstance(cue, kind)]

    def send(self, verb, **details):
        self.table.handle(Intent(verb, **details))

    def press(self, control):
        self.send(Verb.PRESS, control=control)
        self.table.advance(0)

    def swing(self, hole):
        self.send(Verb.HOLE, hole=hole)

    def wait(self, ms, frame=50):
        while ms > 0:
            self.table.advance(min(ms, frame))
            ms -= frame

    def wait_for(self, phase, frame=50):
        """Returns how long it took."""
        for frames in range(int(30_000 / frame)):
            if self.view.phase is phase:
                return frames * frame
            self.table.advance(frame)
        raise AssertionError(f"still in {self.view.phase}, not {phase}")

    def stake(self):
        self.press(f"speed-{self.speed}")
        self.wait(400)
        self.press(START)
        return self

    def start(self):
        self.stake().wait_for(Phase.FRENZY)
        return self

    def run_to(self, clock_ms):
        self.wait(clock_ms - self.view.clock_ms)

    def hit(self, *numbers):
        for number in numbers:
            self.run_to(self.timetable[number].rises + 300)
            self.swing(self.outcome.board[number].hole)

    def finish(self):
        self.wait_for(Phase.PUBLISHED)
        return self.view.report
