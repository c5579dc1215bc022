"""Every input device behind one door: SDL's events in, intents out."""

from collections.abc import Callable
from dataclasses import replace

import pygame

from cabinet.contract.intents import InputMode, Intent, Point
from cabinet.input.holds import Holds
from cabinet.input.keyboard import Keyboard
from cabinet.input.keys import Keys
from cabinet.input.pads import PAD_EVENTS, Pads
from cabinet.input.pointer import FINGER_EVENTS, MOUSE_EVENTS, Pointer
from cabinet.input.remap import bindings_for
from cabinet.input.repeat import Repeater
from cabinet.settings import Settings
from cabinet.settings.schema import Controls

TOUCH = Keys(pointing=True)


class Devices:
    """Make it once the window is open. Without one it still turns key and pointer events into intents."""

    def __init__(
        self, profile: str, to_grid: Callable[[Point], Point], window_size: Callable[[], tuple[int, int]]
    ) -> None:
        """`to_grid` takes a point in fractions of the window, from its top left, to the HUD's grid."""
        self._repeater = Repeater()
        self._holds = Holds()
        bindings = bindings_for(profile, Controls())
        self._keyboard = Keyboard(bindings.key_sets, self._repeater, self._holds)
        self._pointer = Pointer(to_grid, window_size, self._holds)
        self._pads = Pads(bindings, self._repeater, self._holds)
        self._text_input: bool | None = None
        self._labels: Callable[[], Keys] = self._keyboard_labels

    @property
    def keys(self) -> Keys:
        """The labels of the device last used."""
        return self._labels()

    def follow(self, settings: Settings) -> None:
        bindings = bindings_for(settings.input.profile, settings.controls)
        if bindings is not self._pads.bindings:
            self._pads.bindings = bindings
            self._keyboard.bind(bindings.key_sets)
        self._keyboard.takes_coins = not settings.kiosk.free_play

    def intents(self, event: pygame.Event, mode: InputMode) -> list[Intent]:
        if event.type in MOUSE_EVENTS:
            return self._used(self._pointer.mouse(event, mode), self._mouse_labels)
        if event.type in FINGER_EVENTS:
            return self._used(self._pointer.finger(event), lambda: TOUCH)
        if event.type in PAD_EVENTS:
            return self._used(self._pads.intents(event, mode), lambda: self._pads.keys)
        return self._used(self._from_keyboard(event, mode), self._keyboard_labels)

    def repeats(self, ms: float, mode: InputMode) -> list[Intent]:
        """What held controls add in a frame of `ms`, in real time."""
        return [*self._repeater.advance(ms, mode), *self._holds.advance(ms)]

    def set_mode(self, mode: InputMode) -> None:
        """Text input is on only in a text field. Elsewhere it would let an input method or accent popup take keys."""
        wanted = mode is InputMode.TEXT
        if wanted != self._text_input and pygame.display.get_init():
            self._text_input = wanted
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()

    def _from_keyboard(self, event: pygame.Event, mode: InputMode) -> list[Intent]:
        match event.type:
            case pygame.KEYDOWN:
                return self._keyboard.press(event.scancode, event.mod, mode)
            case pygame.KEYUP:
                return self._keyboard.release(event.scancode, mode)
            case pygame.TEXTINPUT:
                return self._keyboard.type(event.text, mode)
            case pygame.KEYMAPCHANGED | pygame.WINDOWFOCUSGAINED:
                self._keyboard.read_labels()
            case pygame.WINDOWFOCUSLOST:
                self._keyboard.forget_held()
                self._pointer.forget_held()
                self._repeater.stop()
                self._holds.stop()
        return []

    def _used(self, intents: list[Intent], labels: Callable[[], Keys]) -> list[Intent]:
        if intents:
            self._labels = labels
        return intents

    def _keyboard_labels(self) -> Keys:
        return self._keyboard.keys

    def _mouse_labels(self) -> Keys:
        return replace(self._keyboard.main_keys, pointing=True)
