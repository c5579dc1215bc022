"""Opens a house, on disk or in memory."""

import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from cabinet.house.keeper import Keeper, RuleBook, Secrets
from cabinet.house.ledger import Ledger
from cabinet.house.local import AtOnce, LocalHouse
from cabinet.house.schema import migrate
from cabinet.house.seal import new_secret


def memory_house(rules: RuleBook, secrets: Secrets | None = None) -> LocalHouse:
    """A house that leaves no trace, and whose answers are there at once."""
    database = sqlite3.connect(":memory:", isolation_level=None)
    migrate(database)
    keeper = Keeper(Ledger(database, time.time), rules, secrets or new_secret)
    return LocalHouse(keeper, AtOnce(), partial(memory_house, rules, secrets))


def open_house(
    data_dir: Path, rules: RuleBook, beacon_url: str | None = None, secrets: Secrets | None = None
) -> LocalHouse:
    data_dir.mkdir(parents=True, exist_ok=True)
    database = sqlite3.connect(data_dir / "ledger.sqlite3", isolation_level=None, check_same_thread=False)
    database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;")
    migrate(database)
    keeper = Keeper(Ledger(database, time.time), rules, secrets or new_secret)
    keeper.abandon()
    return LocalHouse(keeper, ThreadPoolExecutor(1, "house"), partial(memory_house, rules, secrets))
