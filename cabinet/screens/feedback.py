"""Turns an intent into one about a button, with the focus move, the squash and the sound that go with it."""

from dataclasses import replace

from cabinet.contract.intents import InputMode, Intent, Verb
from cabinet.input.stick import DIRECTIONS
from cabinet.screens import sound
from cabinet.screens.screen import Screen
from cabinet.ui.focus import TAB_STEPS, Focus
from cabinet.ui.seats import plain_id
from cabinet.ui.widgets import Button, Emphasis
from sfx.commands import Play
from sfx.mixer import Mixer

PITCH_VARIATION = 0.4
TICK_EVERY_MS = 60
HIGHEST_TICK_SEMITONES = 7
BUTTON_SOUNDS = {Verb.BACK: sound.BACK, Verb.CHIP_DOWN: None, Verb.CHIP_UP: None}


class Feedback:
    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer
        self._counting_ms = 0.0
        self._waiting_to_arm: set[str] = set()

    def resolve(self, intent: Intent, screen: Screen) -> Intent:
        focus = screen.focus_of(intent.seat)
        if self._moved_focus(intent, focus, screen.mode):
            self._mixer.run([Play(sound.MOVE, vary=PITCH_VARIATION)])
        if intent.verb is not Verb.PRESS:
            intent = replace(intent, control=_control_id(focus.named(intent.control or focus.id)) or intent.control)
            self._press(focus.with_shortcut(intent.verb), screen, intent)
            return intent
        button = focus.under(intent.at) if intent.at else focus.named(intent.control or focus.id)
        if button is None:
            return intent
        if screen.mode is not InputMode.HOLES:
            focus.put_on(button)
        self._press(button, screen, intent)
        return replace(intent, verb=button.shortcut or Verb.PRESS, control=_control_id(button), hasty=not intent.at)

    def follow(self, screen: Screen, ms: float) -> None:
        """Play the sounds of widgets that change by themselves, such as a wallet counting up."""
        loud = [button for focus in screen.foci for button in focus.buttons if button.emphasis is Emphasis.LOUD]
        if any(button.armed and button.id in self._waiting_to_arm for button in loud):
            self._mixer.run([Play(sound.ARMED)])
        self._waiting_to_arm = {button.id for button in loud if not button.armed}

        before = self._counting_ms // TICK_EVERY_MS
        self._counting_ms = self._counting_ms + ms if screen.animation.counting_up else 0.0
        if (ticks := self._counting_ms // TICK_EVERY_MS) > before:
            self._mixer.run([Play(sound.WALLET_TICK, pitch=min(ticks // 2, HIGHEST_TICK_SEMITONES))])

    @staticmethod
    def _moved_focus(intent: Intent, focus: Focus, mode: InputMode) -> bool:
        if intent.verb is Verb.AIM and intent.control:  # a screen reader moves the focus by id
            return any(focus.put_on(button) for button in focus.buttons if button.id == intent.control)
        if intent.verb in DIRECTIONS or intent.verb in TAB_STEPS:
            return focus.move(intent.verb)
        if intent.verb is Verb.AIM and intent.at and mode is not InputMode.HOLES:
            hovered = focus.under(intent.at)
            return hovered is not None and focus.put_on(hovered)
        return False

    def _press(self, button: Button | None, screen: Screen, intent: Intent) -> None:
        if button and (button.armed or (button.fill is not None and intent.deliberate)):
            screen.animation.press(button)
            if clip := BUTTON_SOUNDS.get(button.shortcut or Verb.PRESS, sound.PRESS):
                self._mixer.run([Play(clip, vary=PITCH_VARIATION)])


def _control_id(button: Button | None) -> str:
    """Return the button's id without its seat."""
    if button is None:
        return ""
    return plain_id(button.id) if button.seat else button.id
