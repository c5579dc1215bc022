"""Two minutes of the long run in tests/support/monkey.py."""

import pytest

from tests.support.monkey import PIN, Monkey

NEVER_GONE = (2, 6, 0, 0)
SHOW = {"input__profile": "panel", "free_play": False, "turn_minutes": 2, "idle_seconds": 5, "pin": PIN}


@pytest.mark.slow
def test_a_crowd_on_every_device_neither_breaks_the_kiosk_nor_gets_out(tmp_path):
    monkey = Monkey(tmp_path, 3, games=("tower", "moles"), **SHOW)
    monkey.start_with_a_friend()
    monkey.play(2, NEVER_GONE)
    monkey.close()
    assert all(monkey.seen[hand] > 50 for hand in ("Keys", "Pointer", "Pad"))
    assert monkey.seen["payments in company"]
