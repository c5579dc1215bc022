"""One pad or joystick: its stick, d-pad and buttons."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from cabinet.contract.intents import InputMode, Intent, Verb
from cabinet.input.holds import Holds
from cabinet.input.remap import Bindings, needed_in_rounds
from cabinet.input.repeat import Repeater
from cabinet.input.stick import LEANS_AT, MOVES, RETURNS_AT, WAYS, Gate, Way, combined, hole_toward


class Pad:
    """Every control has a level from 0 to 1. An axis is two of them, and off the main stick each is a button."""

    def __init__(self, source: str, stick: Sequence[str], repeater: Repeater, holds: Holds) -> None:
        """`stick` names the main stick's left, right, up and down."""
        self.source = source
        self._stick = stick
        self._repeater = repeater
        self._holds = holds
        self._levels: dict[str, float] = {}
        self._held: set[str] = set()
        self._focus_gate = Gate(ways=4)
        self._hole_gate = Gate(ways=8)
        self._d_pad: set[Way] = set()

    def change(self, levels: Mapping[str, float], bindings: Bindings, mode: InputMode) -> list[Intent]:
        changed = {control: level for control, level in levels.items() if level != self._levels.get(control, 0)}
        self._levels |= changed
        hole, ways, held = self._hole, self._ways, self._held
        self._settle(bindings)
        cut_short = [self._holds.release((self, control)) for control in held - self._held]
        for way in ways - self._ways:
            self._repeater.release((self, way))
        pressed = sorted(self._held - held)
        if mode is InputMode.CONTROLS:
            coins = [Intent(Verb.COIN) for control in pressed if bindings.verbs.get(control) is Verb.COIN]
            moved = [Intent(Verb.CONTROL, text=control, level=level) for control, level in changed.items()]
            return [replace(intent, source=self.source) for intent in (*moved, *coins)]
        taps = [Intent(Verb.BACK, source=self.source)] if Verb.JOIN in cut_short else []
        presses = [intent for control in pressed if (intent := self._press(control, bindings, mode))]
        return [*self._steer(hole, ways, mode), *taps, *presses]

    def unplug(self, bindings: Bindings, mode: InputMode) -> list[Intent]:
        """Everything that it held is let go."""
        return self.change(dict.fromkeys(self._levels, 0.0), bindings, mode)

    @property
    def _hole(self) -> int:
        return hole_toward(combined(self._d_pad) if self._d_pad else self._hole_gate.way)

    @property
    def _ways(self) -> set[Way]:
        return self._d_pad | {self._focus_gate.way}

    def _settle(self, bindings: Bindings) -> None:
        left, right, up, down = (self._levels.get(control, 0) for control in self._stick)
        self._focus_gate.move(right - left, down - up)
        self._hole_gate.move(right - left, down - up)
        self._held = {
            control
            for control, level in self._levels.items()
            if level >= (RETURNS_AT if control in self._held else LEANS_AT)
        }
        self._d_pad = {WAYS[verb] for control in self._held if (verb := bindings.verbs.get(control)) in WAYS}

    def _press(self, control: str, bindings: Bindings, mode: InputMode) -> Intent | None:
        verb = bindings.verbs.get(control)
        if mode is InputMode.HOLES and not needed_in_rounds(control, verb):
            swings = control in bindings.holes or verb is Verb.PRESS
            hole = bindings.holes.get(control, self._hole)
            return Intent(Verb.HOLE, hole=hole, source=self.source) if swings else None
        if verb is None or verb in WAYS:
            return None
        self._repeater.stop(self.source)
        if verb is Verb.JOIN and self._holds.begin_join((self, control), self.source):
            return None  # Only time will tell a join from a tap.
        intent = Intent(Verb.BACK if verb is Verb.JOIN else verb, source=self.source)
        self._holds.press((self, control), intent)
        return intent

    def _steer(self, hole_before: int, ways_before: set[Way], mode: InputMode) -> list[Intent]:
        if mode is InputMode.HOLES:
            return [Intent(Verb.AIM, hole=self._hole, source=self.source)] if self._hole != hole_before else []
        moves = {
            way: Intent(verb, source=self.source) for way, verb in MOVES.items() if way in self._ways - ways_before
        }
        for way, intent in moves.items():
            self._repeater.press((self, way), intent, mode)
        return list(moves.values())
