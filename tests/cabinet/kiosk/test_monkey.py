"""Three minutes of the long run in tests/support/monkey.py."""

from tests.support.monkey import PIN, Monkey

NEVER_GONE = (3, 6, 0, 0)


def test_a_monkey_on_every_device_neither_breaks_the_kiosk_nor_gets_out(tmp_path):
    monkey = Monkey(tmp_path, 1, input__profile="panel", free_play=False, turn_minutes=1, pin=PIN)
    monkey.play(3, NEVER_GONE)
    monkey.close()
    assert all(monkey.seen[device] > 50 for device in ("key", "mouse", "finger", "pad"))
    assert monkey.seen["frames of GameScreen"] > 100
