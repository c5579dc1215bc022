"""Turns one pad's stick, d-pad and buttons into intents."""

from collections.abc import Mapping
from dataclasses import replace

from cabinet.contract.intents import InputMode, Intent, Verb
from cabinet.input.coins import CoinSwitches
from cabinet.input.holds import HoldTimer
from cabinet.input.remap import Bindings, needed_in_rounds
from cabinet.input.repeat import Repeater
from cabinet.input.stick import (
    DIRECTIONS,
    MOVES,
    PRESS_THRESHOLD,
    RELEASE_THRESHOLD,
    Direction,
    StickQuantizer,
    combined,
    hole_toward,
)
from cabinet.settings.controls import JOYSTICK_STICK, PAD_STICK


class Pad:
    """Every control has a level from 0 to 1. An axis is two controls, which act as buttons except on the main stick."""

    def __init__(self, source: str, repeater: Repeater, holds: HoldTimer, coins: CoinSwitches) -> None:
        self.source = source
        self._repeater = repeater
        self._holds = holds
        self._coins = coins
        self._levels: dict[str, float] = {}
        self._held: set[str] = set()
        self._focus_stick = StickQuantizer(directions=4)
        self._hole_stick = StickQuantizer(directions=8)
        self._d_pad: set[Direction] = set()

    def change(self, levels: Mapping[str, float], bindings: Bindings, mode: InputMode) -> list[Intent]:
        changed = {control: level for control, level in levels.items() if level != self._levels.get(control, 0)}
        self._levels |= changed
        hole, directions, held = self._hole, self._directions, self._held
        self._update_state(bindings)
        unfinished_holds = [self._holds.release((self, control)) for control in held - self._held]
        for direction in directions - self._directions:
            self._repeater.release((self, direction))
        for control in held - self._held:
            self._coins.open((self.source, control))
        pressed = [
            control
            for control in sorted(self._held - held)
            if bindings.verbs.get(control) is not Verb.COIN or self._coins.close((self.source, control))
        ]
        if mode is InputMode.CONTROLS:
            coins = [Intent(Verb.COIN) for control in pressed if bindings.verbs.get(control) is Verb.COIN]
            still_down = held & self._held
            moved = [
                Intent(Verb.CONTROL, text=control, level=level, held=control in still_down)
                for control, level in changed.items()
            ]
            return [replace(intent, source=self.source) for intent in (*moved, *coins)]
        taps = [Intent(Verb.BACK, source=self.source)] if Verb.JOIN in unfinished_holds else []
        presses = [intent for control in pressed if (intent := self._press(control, bindings, mode))]
        return [*self._steer(hole, directions, mode), *taps, *presses]

    def release_all(self, bindings: Bindings, mode: InputMode) -> list[Intent]:
        return self.change(dict.fromkeys(self._levels, 0.0), bindings, mode)

    @property
    def _hole(self) -> int:
        return hole_toward(combined(self._d_pad) if self._d_pad else self._hole_stick.direction)

    @property
    def _directions(self) -> set[Direction]:
        return self._d_pad | {self._focus_stick.direction}

    def _update_state(self, bindings: Bindings) -> None:
        # The main stick has one set of names with SDL's mapping, and another without.
        stick = zip(PAD_STICK, JOYSTICK_STICK, strict=True)
        left, right, up, down = (max(self._levels.get(name, 0) for name in names) for names in stick)
        self._focus_stick.move(right - left, down - up)
        self._hole_stick.move(right - left, down - up)
        self._held = {
            control
            for control, level in self._levels.items()
            if level >= (RELEASE_THRESHOLD if control in self._held else PRESS_THRESHOLD)
        }
        self._d_pad = {
            DIRECTIONS[verb] for control in self._held if (verb := bindings.verbs.get(control)) in DIRECTIONS
        }

    def _press(self, control: str, bindings: Bindings, mode: InputMode) -> Intent | None:
        verb = bindings.verbs.get(control)
        if mode is InputMode.HOLES and not needed_in_rounds(control, verb):
            swings = control in bindings.holes or verb is Verb.PRESS
            hole = bindings.holes.get(control, self._hole)
            return Intent(Verb.HOLE, hole=hole, source=self.source) if swings else None
        if verb is None or verb in DIRECTIONS:
            return None
        self._repeater.stop(self.source)
        if verb is Verb.JOIN and self._holds.begin_join((self, control), self.source):
            return None  # It is not yet known whether this is a hold or a tap.
        intent = Intent(Verb.BACK if verb is Verb.JOIN else verb, source=self.source)
        self._holds.press((self, control), intent)
        return intent

    def _steer(self, hole_before: int, before: set[Direction], mode: InputMode) -> list[Intent]:
        if mode is InputMode.HOLES:
            return [Intent(Verb.AIM, hole=self._hole, source=self.source)] if self._hole != hole_before else []
        moves = {
            direction: Intent(verb, source=self.source)
            for direction, verb in MOVES.items()
            if direction in self._directions - before
        }
        for direction, intent in moves.items():
            self._repeater.press((self, direction), intent, mode)
        return list(moves.values())
