"""One pad or joystick: its stick, d-pad and buttons."""

from collections.abc import Mapping

from cabinet.contract.intents import InputMode, Intent, Verb
from cabinet.input.keys import Keys
from cabinet.input.repeat import Repeater
from cabinet.input.stick import CENTRE, MOVES, Gate, Way, combined, hole_toward

STICK_AXES = (0, 1)


class Pad:
    def __init__(self, buttons: Mapping[int, Verb], keys: Keys, repeater: Repeater) -> None:
        self.keys = keys
        self._buttons = buttons
        self._repeater = repeater
        self._stick = [0.0, 0.0]
        self._focus_gate = Gate(ways=4)
        self._hole_gate = Gate(ways=8)
        self._d_pad: set[Way] = set()

    def press(self, button: int, mode: InputMode) -> list[Intent]:
        verb = self._buttons.get(button)
        if verb is Verb.PRESS and mode is InputMode.HOLES:
            return [Intent(Verb.HOLE, hole=self._hole)]
        if verb is None or (mode is InputMode.HOLES and verb is not Verb.BACK):
            return []
        self._repeater.stop()
        return [Intent(verb)]

    def tilt(self, axis: int, value: float, mode: InputMode) -> list[Intent]:
        """`value` runs from −1 to 1, rightward or downward."""
        if axis not in STICK_AXES:
            return []
        hole, way = self._hole, self._focus_gate.way
        self._stick[axis] = value
        self._focus_gate.move(*self._stick)
        self._hole_gate.move(*self._stick)
        return self._steer(hole, {way}, {self._focus_gate.way}, mode)

    def set_d_pad(self, way: Way, held: bool, mode: InputMode) -> list[Intent]:
        return self._hold(self._d_pad | {way} if held else self._d_pad - {way}, mode)

    def set_hat(self, way: Way, mode: InputMode) -> list[Intent]:
        x, y = way
        return self._hold({(x, 0), (0, y)} - {CENTRE}, mode)

    def unplug(self) -> None:
        for way in MOVES:
            self._repeater.release((self, way))

    @property
    def _hole(self) -> int:
        return hole_toward(combined(self._d_pad) if self._d_pad else self._hole_gate.way)

    def _hold(self, ways: set[Way], mode: InputMode) -> list[Intent]:
        hole, before = self._hole, self._d_pad
        self._d_pad = ways
        return self._steer(hole, before, ways, mode)

    def _steer(self, hole_before: int, before: set[Way], now: set[Way], mode: InputMode) -> list[Intent]:
        for way in before - now:
            self._repeater.release((self, way))
        if mode is InputMode.HOLES:
            return [Intent(Verb.AIM, hole=self._hole)] if self._hole != hole_before else []
        moves = {way: Intent(verb) for way, verb in MOVES.items() if way in now - before}
        for way, intent in moves.items():
            self._repeater.press((self, way), intent, mode)
        return list(moves.values())
