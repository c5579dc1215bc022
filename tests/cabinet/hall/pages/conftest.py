import pytest

from cabinet.settings.folders import CONFIG_NAME

SETTINGS = """
[show]
sponsor = "Thanks to <b>Acme</b> & Sons"
logo = "logo.svg"
prize = "moles.steady"
"""
LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><rect width="2" height="1"/></svg>'


@pytest.fixture(autouse=True)
def show(tmp_path):
    (tmp_path / CONFIG_NAME).write_text(SETTINGS)
    (tmp_path / "logo.svg").write_text(LOGO)
