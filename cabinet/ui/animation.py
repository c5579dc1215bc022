"""The state of the widgets' animations, kept by id outside the widget tree."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cabinet.gfx.motion import approach, ease_out, lerp
from cabinet.ui.widgets import Button, Counter, Widget, with_ids

GLOW_HALF_LIFE = 0.035
PRESS_SECONDS = 0.2
COUNT_UP_SECONDS = 0.9
COUNT_DOWN_SECONDS = 0.25
SETTLED = 0.02


@dataclass(slots=True)
class ButtonState:
    focus: float
    lit: float
    pressed: float = 0.0
    """It jumps to 1 at a press and then falls to 0."""
    seat: int | None = None
    """The seat that last focused it, when each seat has its own focus."""


@dataclass(slots=True)
class CounterState:
    start: int
    end: int
    seconds: float = 0.0

    @property
    def shown(self) -> int:
        length = COUNT_UP_SECONDS if self.end > self.start else COUNT_DOWN_SECONDS
        return round(lerp(self.start, self.end, ease_out(self.seconds / length)))


class Animation:
    def __init__(self) -> None:
        self.buttons: dict[str, ButtonState] = {}
        self.counters: dict[str, CounterState] = {}
        self.ages: dict[str, float] = {}
        """How many seconds each group with an id has been on screen."""

    @property
    def counting_up(self) -> bool:
        return any(counter.shown < counter.end for counter in self.counters.values())

    def press(self, button: Button) -> None:
        if state := self.buttons.get(button.id):
            state.pressed = 1.0

    def advance(self, widgets: Sequence[Widget], focus: Mapping[str, int | None], seconds: float) -> None:
        """`focus` maps each focused button's id to its seat. State is dropped for widgets that have left the tree."""
        buttons, counters, ages = {}, {}, {}
        for widget in with_ids(widgets):
            if isinstance(widget, Button):
                buttons[widget.id] = self._button(widget, focus, seconds)
            elif isinstance(widget, Counter):
                counters[widget.id] = self._counter(widget, seconds)
            else:
                ages[widget.id] = self.ages.get(widget.id, 0.0) + seconds
        self.buttons, self.counters, self.ages = buttons, counters, ages

    def _button(self, button: Button, focus: Mapping[str, int | None], seconds: float) -> ButtonState:
        focused, lit = float(button.id in focus), float(button.armed and button.enabled)
        state = self.buttons.get(button.id) or ButtonState(focused, lit)
        state.seat = focus.get(button.id, state.seat)
        state.focus = _glide(state.focus, focused, seconds)
        state.lit = _glide(state.lit, lit, seconds)
        state.pressed = max(0.0, state.pressed - seconds / PRESS_SECONDS)
        return state

    def _counter(self, counter: Counter, seconds: float) -> CounterState:
        state = self.counters.get(counter.id) or CounterState(counter.amount, counter.amount)
        if state.end != counter.amount:
            state = CounterState(state.shown, counter.amount)
        state.seconds += seconds
        return state


def _glide(value: float, target: float, seconds: float) -> float:
    """Snaps to the target when close, so that the painter can reuse its cached quads."""
    return target if abs(target - value) < SETTLED else approach(value, target, seconds, GLOW_HALF_LIFE)
