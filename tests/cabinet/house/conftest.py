"""A house on disk that is closed after the test."""

import pytest

from cabinet.house import opening
from tests.cabinet.house.helpers import RULES, seeded_secrets


@pytest.fixture
def start(tmp_path):
    """Starts the cabinet on the test's folder, or on another. No two starts share a secret."""
    secrets, houses = seeded_secrets(), []

    def start(folder=tmp_path, **options):
        houses.append(opening.open_house(folder, RULES, secrets=secrets, **options))
        return houses[-1]

    yield start
    for house in houses:
        house.close()


@pytest.fixture
def ledger(tmp_path):
    return tmp_path / "ledger.sqlite3"


@pytest.fixture
def connections(monkeypatch):
    """The house's own connections, through which a test makes SQLite meet a full or read-only disk."""
    made, connect = [], opening.connect_to_write
    monkeypatch.setattr(opening, "connect_to_write", lambda *args: made.append(connect(*args)) or made[-1])
    return made
