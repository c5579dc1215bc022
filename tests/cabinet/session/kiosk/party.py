"""Friends at a kiosk: Heart has the main keys, and Clover the number pad."""

from cabinet.contract.rules import Action
from cabinet.ui.widgets import with_ids
from games.tower import rules as tower
from tests.support.slow_house import new_ledger, slow_house
from tests.support.visitor import SLOW_FRAME_MS, Visitor, kiosk_settings

HEART, CLOVER = "SPACE", "KP_ENTER"
"""The keys that they press with."""


class Friends(Visitor):
    """Heart alone, in the menu, with `coins` more in the till."""

    def __init__(self, coins=0, **settings):
        self.ledger = new_ledger()
        super().__init__(kiosk_settings(**settings), house=slow_house(ledger=self.ledger)[0])
        self.insert_coins(coins + 1)
        self.settle()

    @property
    def seats(self):
        return [seat.number for seat in self.cabinet.services.party.present]

    @property
    def lines(self):
        return set(self.text.splitlines())

    @property
    def open_visits(self):
        return sorted(self.ledger.in_progress().visits)

    @property
    def signatures(self):
        tables = self.house.records.tables().result().today
        return {entry.value: entry.initials for entry in tables["tower", "rung"]}

    def clover_joins(self, game=None):
        self.hold("KP_PERIOD", 1.1)
        self.idle(0.2)
        return self.enter(game) if game else self

    def enter(self, game):
        self.cabinet.go(game)
        self.settle()
        if game:
            self.wait_until(lambda view: view.waits_for_player, frame_ms=SLOW_FRAME_MS)
        return self

    def heart_fidgets(self, seconds=600, until=lambda: False):
        """Presses that stake nothing."""
        for _ in range(seconds):
            self.tap("Q")
            self.wait(980, 98)
            if until():
                return

    def shows(self, card, seat=2):
        return any(widget.id == f"{card}@{seat}" for widget in with_ids(self.cabinet.widgets))

    def finish_seat(self, seat):
        self.press(control="cabinet.finish", seat=seat)
        self.press(control="Finish", seat=seat)

    def cash_rung(self, seat, rung):
        """Out of sight."""
        rides = [Action(seat, tower.RIDE), tower.PULL] * (rung - 1)
        self.house.open("tower", [Action(seat, tower.CLIMB, stake=10_000), tower.PULL, *rides])
        self.house.abandon()
