"""A house on disk, and a hall on each kind of database."""

import os
import uuid

import pytest
from sqlalchemy import create_engine, make_url

from cabinet.house import opening
from tests.cabinet.house.hall import Hall
from tests.cabinet.house.helpers import RULES, seeded_secrets

POSTGRES = os.environ.get("FAIRGROUND_TEST_POSTGRES")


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


@pytest.fixture
def postgres_url():
    """A new, empty database on the server that `.ci/postgres` started."""
    url, name = make_url(POSTGRES).set(drivername="postgresql+psycopg"), f"test_{uuid.uuid4().hex}"
    engine = create_engine(url, isolation_level="AUTOCOMMIT")
    with engine.connect() as server:
        server.exec_driver_sql(f"CREATE DATABASE {name}")
        yield url.set(database=name).render_as_string(hide_password=False)
        server.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    engine.dispose()


@pytest.fixture(params=["sqlite", "postgresql"] if POSTGRES else ["sqlite"])
def hall(request, tmp_path):
    if request.param == "sqlite":
        hall = Hall(tmp_path / "hall" / "hall.sqlite3", ["--hall", "--data-dir", tmp_path / "hall"])
    else:
        url = request.getfixturevalue("postgres_url")
        hall = Hall(url, ["--database", url])
    yield hall
    hall.engine.dispose()
