from tests.cabinet.house.conftest import start  # noqa: F401
