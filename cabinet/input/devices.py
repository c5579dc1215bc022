"""Turns SDL's events from every input device into intents."""

from collections.abc import Callable

import pygame

from cabinet.contract.intents import InputMode, Intent, Point, Verb
from cabinet.input.coins import CoinSwitches
from cabinet.input.holds import HoldTimer
from cabinet.input.keyboard import TYPING_MODES, Keyboard
from cabinet.input.label_tracker import LabelTracker
from cabinet.input.pads import PAD_EVENTS, PLUG_EVENTS, Pads
from cabinet.input.pointer import FINGER_EVENTS, MOUSE_EVENTS, Pointer
from cabinet.input.remap import bindings_for
from cabinet.input.repeat import Repeater
from cabinet.settings import Settings
from cabinet.settings.schema import ControlSettings


class Devices:
    """Create this after the window opens. With no window, it handles only key and pointer events."""

    def __init__(
        self, profile: str, to_grid: Callable[[Point], Point], window_size: Callable[[], tuple[int, int]]
    ) -> None:
        """`to_grid` converts a point from fractions of the window, measured from the top left, to the HUD's grid."""
        self._repeater = Repeater()
        self.holds = HoldTimer()
        self.coins = CoinSwitches()
        bindings = bindings_for(profile, ControlSettings())
        self.keyboard = Keyboard(bindings, self._repeater, self.holds, self.coins)
        self.pointer = Pointer(to_grid, window_size, self.holds)
        self.pads = Pads(bindings, self._repeater, self.holds, self.coins)
        self._text_input: bool | None = None
        self.labels = LabelTracker(bindings.key_sets, self.pads.labels)

    def follow(self, settings: Settings) -> None:
        bindings = bindings_for(settings.input.profile, settings.controls)
        if bindings is not self.pads.bindings:
            self.pads.bindings = bindings
            self.keyboard.bind(bindings)
            self._read_labels()
        if settings.input.numbered_buttons != self.pads.by_number:
            self.pads.read_by_number(settings.input.numbered_buttons)
            self._read_labels()
        self.keyboard.takes_coins = not settings.kiosk.free_play

    def intents(self, event: pygame.Event, mode: InputMode) -> list[Intent]:
        if event.type in MOUSE_EVENTS:
            intents = self.pointer.mouse(event, mode)
        elif event.type in FINGER_EVENTS:
            intents = self.pointer.finger(event)
        elif event.type in PAD_EVENTS:
            intents = self.pads.intents(event, mode)
        else:
            intents = self._from_keyboard(event, mode)
        if event.type in PLUG_EVENTS:
            self._read_labels()
        elif intents:
            self.labels.use(intents[0].source, by_finger=event.type in FINGER_EVENTS)
        return intents

    def repeats(self, ms: float, mode: InputMode) -> list[Intent]:
        """Returns the auto-repeats and long presses that fall due in `ms` of real time."""
        # A held BACK only pauses a round. If that has been paused meanwhile, it would resume it.
        held = [intent for intent in self.holds.advance(ms) if intent.verb is not Verb.BACK or mode is InputMode.HOLES]
        return [*self._repeater.advance(ms, mode), *held]

    def set_mode(self, mode: InputMode) -> None:
        """Enables text input only in a text field, because an input method or accent popup would steal keys."""
        self.labels.type_digits(mode is InputMode.DIGITS)
        wanted = mode in TYPING_MODES
        if wanted != self._text_input and pygame.display.get_init():
            self._text_input = wanted
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()

    def _from_keyboard(self, event: pygame.Event, mode: InputMode) -> list[Intent]:
        match event.type:
            case pygame.KEYDOWN:
                return self.keyboard.press(event.scancode, event.mod, mode)
            case pygame.KEYUP:
                return self.keyboard.release(event.scancode, mode)
            case pygame.TEXTINPUT:
                return self.keyboard.type(event.text, mode)
            case pygame.KEYMAPCHANGED | pygame.WINDOWFOCUSGAINED:
                self._read_labels()
            case pygame.WINDOWFOCUSLOST:
                self.keyboard.forget_held()
                self.pointer.forget_held()
                self._repeater.stop_all()
                self.holds.stop()
        return []

    def _read_labels(self) -> None:
        self.labels.read(self.pads.bindings.key_sets, self.pads.labels)
