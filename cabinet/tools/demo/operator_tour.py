"""The presses that visit each of the operator's pages, for `demo` to picture them."""

from collections.abc import Sequence

from cabinet.contract.intents import Intent, Verb
from cabinet.tools.demo.runner import presses

BACK = Intent(Verb.BACK)


def _move(**levels: float) -> tuple[Intent, ...]:
    return tuple(Intent(Verb.CONTROL, text=name.replace("_", " "), level=level) for name, level in levels.items())


TOUR: tuple[tuple[str, Sequence[Intent]], ...] = (
    ("home", ()),
    ("kiosk", presses("Kiosk")),
    ("games", presses("Games")),
    ("marquee", (BACK, *presses("Marquee"))),
    ("show", (BACK, BACK, *presses("Show"))),
    ("staff-tasks", (BACK, *presses("Staff tasks"))),
    ("strike-a-name", presses("Strike a name")),
    ("display", (BACK, BACK, *presses("Display"))),
    ("sound", (BACK, *presses("Sound"))),
    ("access", (BACK, *presses("Access"))),
    ("fairness", (BACK, *presses("Fairness"))),
    ("hall", (BACK, *presses("Hall"))),
    ("controls", (BACK, *presses("Controls"))),
    ("holes", presses("Remap the nine holes")),
    ("remap", (BACK, *presses("Remap the controls"))),
    ("remap-press", presses("big_left")),
    ("remap-conflict", _move(key_c=1)),
    (
        "input-test",
        (
            *(BACK, BACK, BACK, *presses("Input test")),
            *_move(key_w=1, key_z=1, key_k=1, pad_south=1, button_6=1),
            *_move(key_w=0, key_k=0, button_6=0, pad_left_stick_right=0.72, pad_right_trigger=0.3),
        ),
    ),
    ("screen-test", (BACK, *presses("Screen test"))),
    ("sound-test", (BACK, *presses("Sound test", "Left"))),
    ("audit", (BACK, *presses("Audit"))),
    ("last-plays", (BACK, *presses("Last plays"))),
    ("receipt", presses("play 0")),
    ("high-scores", (BACK, BACK, *presses("High scores"))),
    ("event", (BACK, *presses("Event"))),
    ("prize", presses("Daily prize")),
    ("claim-code", (BACK, *presses("Check a claim code", "key 7", "key K", "key Q"))),
    ("resets", (BACK, BACK, *presses("Resets"))),
    ("reset-scores", presses("High scores")),
    ("quit", (BACK, BACK, *presses("Quit"))),
    ("pin", (BACK, *presses("Set a PIN", "key 1", "key 9", "key 8"))),
)
"""Each page's name, and the presses that reach it from the one before. The tour needs no PIN and changes nothing."""
