"""Random presses in the operator's menu."""

from random import Random

import pytest

from cabinet.contract.intents import InputMode, Intent, Verb
from cabinet.screens.operator import OperatorScreen
from cabinet.settings.controls import KEYS, PAD_BUTTONS
from cabinet.testing.legibility import legibility_faults

STEPS = 300
CONTROLS = (*KEYS[:100], *PAD_BUTTONS, "button 3", "axis 1+", "axis 4-")
MOVES = (Verb.UP, Verb.DOWN, Verb.LEFT, Verb.RIGHT, Verb.NEXT, Verb.BACK, Verb.ERASE)


def whim(operator, random):
    if operator.cabinet.mode is InputMode.CONTROLS and random.random() < 0.8:
        return Intent(Verb.CONTROL, text=random.choice(CONTROLS), level=random.choice([0, 0.3, 1]))
    if operator.cabinet.mode in (InputMode.TEXT, InputMode.DIGITS) and random.random() < 0.3:
        return Intent(Verb.TYPE, text=random.choice(["7", "W" * 40, '"\\', "語", "\u200d", "\n"]))
    if random.random() < 0.3:
        return Intent(random.choice(MOVES))
    return Intent(Verb.PRESS, control=random.choice(operator.cabinet.top.focus.buttons).id)


@pytest.mark.slow
@pytest.mark.parametrize("size", [(960, 720), (720, 960)])
def test_whatever_is_pressed_the_page_is_legible_and_the_file_holds_the_settings(new_operator, busy_house, size):
    operator = new_operator('[fairness]\nbeacon_url = "http://127.0.0.1:9"', house=busy_house, size=size)
    cabinet, random = operator.cabinet, Random(size[0])
    for _ in range(STEPS):
        if isinstance(cabinet.top, OperatorScreen):
            operator.send(whim(operator, random), ms=250)
        else:
            cabinet.open(OperatorScreen(cabinet, cabinet.services))
            operator.send(ms=250)
        if isinstance(cabinet.top, OperatorScreen):
            assert legibility_faults(cabinet) == []
    assert operator.saved == cabinet.services.preferences.owner_settings
