"""A few minutes of the long run in tests/support/monkey.py."""

from tests.support.monkey import PIN, Monkey

NEVER_GONE = (3, 6, 0, 0)


def test_a_monkey_on_every_device_neither_breaks_the_kiosk_nor_gets_out(tmp_path):
    monkey = Monkey(tmp_path, 1, input__profile="panel", free_play=False, turn_minutes=1, idle_seconds=5, pin=PIN)
    monkey.play(2, NEVER_GONE)
    monkey.close()
    assert all(monkey.seen[hand] > 50 for hand in ("Keys", "Pointer", "Pad"))
    assert monkey.seen["frames of GameScreen"] > 100
