"""Several seats at Whack-A-Mole, in the real cabinet."""

from itertools import count

from cabinet.contract.intents import Intent, Verb
from cabinet.testing.legibility import legibility_faults
from cabinet.testing.player import SCREEN_SHAPES, Player
from games.moles import GAME
from games.moles.view import Phase
from tests.games.moles.player import secret_for


class Table(Player):
    """Its first board begins with these kinds, by initial."""

    def __init__(self, kinds="", seats=2, **how):
        numbers = count(secret_for(kinds))
        super().__init__("moles", seats=seats, secrets=lambda: f"{next(numbers):064x}", games={"moles": GAME}, **how)
        self.said = []
        self.cabinet.announce = self.said.append
        self.pass_time(500)

    def pass_time(self, ms):
        self.wait(ms, frame_ms=100)

    def reach(self, phase):
        self.wait_until(lambda view: view.phase is phase, frame_ms=100)

    def all_press(self, *seats):
        self.send(*(Intent(Verb.PRESS, seat) for seat in seats))
        return self

    def hit_next(self, *seats):
        last = max((creature.number for creature in self.view.creatures), default=-1)
        self.wait_until(lambda view: view.target and view.target.number > last, frame_ms=100)
        self.send(*(Intent(Verb.HOLE, seat, hole=self.view.target.hole) for seat in seats))

    def bets(self):
        if not self.view.receipt:
            self.reach(Phase.PUBLISHED)
        return {bet["seat"]: (bet["stake"], list(bet["hits"])) for bet in self.view.receipt.bets}

    def faults_on_every_shape(self):
        faults = []
        for size in (*SCREEN_SHAPES.values(), (720, 960)):
            self.resize(size)
            faults += [f"{size}: {fault}" for fault in legibility_faults(self.cabinet)]
        return faults
