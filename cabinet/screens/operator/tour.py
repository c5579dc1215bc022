"""The presses that visit each of the operator's pages, for `demo` to picture them."""

from cabinet.contract.intents import Intent, Verb

BACK = Intent(Verb.BACK)


def _press(*controls: str) -> tuple[Intent, ...]:
    return tuple(Intent(Verb.PRESS, control=control) for control in controls)


def _move(**levels: float) -> tuple[Intent, ...]:
    return tuple(Intent(Verb.CONTROL, text=name.replace("_", " "), level=level) for name, level in levels.items())


TOUR: tuple[tuple[str, tuple[Intent, ...]], ...] = (
    ("home", ()),
    ("kiosk", _press("Kiosk")),
    ("games", _press("Games")),
    ("marquee", (BACK, *_press("Marquee"))),
    ("show", (BACK, BACK, *_press("Show"))),
    ("staff-tasks", (BACK, *_press("Staff tasks"))),
    ("strike-a-name", _press("Strike a name")),
    ("display", (BACK, BACK, *_press("Display"))),
    ("sound", (BACK, *_press("Sound"))),
    ("access", (BACK, *_press("Access"))),
    ("fairness", (BACK, *_press("Fairness"))),
    ("hall", (BACK, *_press("Hall"))),
    ("controls", (BACK, *_press("Controls"))),
    ("holes", _press("Remap the nine holes")),
    ("remap", (BACK, *_press("Remap the controls"))),
    ("remap-press", _press("big_left")),
    ("remap-conflict", _move(key_c=1)),
    (
        "input-test",
        (
            *(BACK, BACK, BACK, *_press("Input test")),
            *_move(key_w=1, key_z=1, key_k=1, pad_south=1, button_6=1),
            *_move(key_w=0, key_k=0, button_6=0, pad_left_stick_right=0.72, pad_right_trigger=0.3),
        ),
    ),
    ("screen-test", (BACK, *_press("Screen test"))),
    ("sound-test", (BACK, *_press("Sound test", "Left"))),
    ("audit", (BACK, *_press("Audit"))),
    ("last-plays", (BACK, *_press("Last plays"))),
    ("receipt", _press("play 0")),
    ("high-scores", (BACK, BACK, *_press("High scores"))),
    ("event", (BACK, *_press("Event"))),
    ("prize", _press("Daily prize")),
    ("claim-code", (BACK, *_press("Check a claim code", "key 7", "key K", "key Q"))),
    ("resets", (BACK, BACK, *_press("Resets"))),
    ("reset-scores", _press("High scores")),
    ("quit", (BACK, BACK, *_press("Quit"))),
    ("pin", (BACK, *_press("Set a PIN", "key 1", "key 9", "key 8"))),
)
"""Each page's name, and the presses that reach it from the one before. The tour needs no PIN and changes nothing."""
