"""A hall on each kind of database, with a clock that the test moves."""

import pytest
from litestar.testing import TestClient

from cabinet.contract.game import find_games
from cabinet.hall.app import create_app
from cabinet.hall.worker import Hall
from cabinet.house.hall_database import HALL_NAME, hall_engine
from cabinet.settings.folders import find_folders
from tests.cabinet.hall.terminal import Clock, Terminal
from tests.cabinet.house.conftest import POSTGRES, postgres_url  # noqa: F401


@pytest.fixture(params=["sqlite", "postgresql"] if POSTGRES else ["sqlite"])
def place(request, tmp_path):
    return tmp_path / HALL_NAME if request.param == "sqlite" else request.getfixturevalue("postgres_url")


@pytest.fixture
def hall(place, tmp_path):
    hall = Hall(hall_engine(place), find_games(), find_folders(tmp_path, None), clock=Clock())
    yield hall
    hall.close()


@pytest.fixture
def client(hall):
    with TestClient(create_app(hall)) as client:
        yield client


@pytest.fixture
def foyer(hall, client):
    return Terminal(hall, client).pair("Foyer")


@pytest.fixture
def annexe(hall, client):
    return Terminal(hall, client).pair("Annexe")
