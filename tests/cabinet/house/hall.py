"""The least that a hall's worker does with its books."""

from cabinet.contract.rules import Refused
from cabinet.house.hall_database import hall_engine
from cabinet.house.keeper import Keeper, KeeperConfig
from cabinet.house.keys import house_signer
from cabinet.house.ledger import Ledger, add_cabinet
from cabinet.house.schema import BY_HALL
from tests.cabinet.house.helpers import RULES, seeded_secrets


class Hall:
    def __init__(self, place, flags):
        self.engine = hall_engine(place)
        self.flags = flags
        """These make a command use this hall's books."""
        with self.engine.connect() as database:
            self.config = KeeperConfig(RULES, house_signer(database), seeded_secrets(77), settled_by=BY_HALL)

    def clock(self):
        return 1_800_000_000

    def pair(self, name):
        with self.engine.connect() as database:
            cabinet = add_cabinet(database, name)
        self.ask(cabinet, Keeper.start_run)
        return cabinet

    def ask(self, cabinet, request, *args):
        """Answer with a new connection and a new keeper. A refusal is returned, and its transaction is committed."""
        with self.engine.connect() as database:
            ledger = Ledger(database, self.clock, cabinet)
            with ledger.transaction():
                try:
                    return request(Keeper(ledger, self.config), *args)
                except Refused as refused:
                    return refused
