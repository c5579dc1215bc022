import pytest

from tests.cabinet.house.remote.venue import open_venue


@pytest.fixture
def venue(tmp_path):
    with open_venue(tmp_path) as venue:
        yield venue
