import pytest
from litestar.testing import TestClient

from cabinet.contract.game import find_games
from cabinet.hall.app import create_app
from cabinet.hall.worker import Hall
from cabinet.house.hall_database import HALL_NAME, hall_engine
from cabinet.settings.folders import find_folders


@pytest.fixture
def hall(tmp_path):
    hall = Hall(hall_engine(tmp_path / HALL_NAME), find_games(), find_folders(tmp_path, None))
    yield hall
    hall.close()


@pytest.fixture
def client(hall):
    with TestClient(create_app(hall)) as client:
        yield client
