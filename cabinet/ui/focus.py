"""Which button has the focus, and how keys and the pointer move it."""

from collections.abc import Hashable, Sequence

from cabinet.contract.intents import Point, Verb
from cabinet.gfx.layout import Rect
from cabinet.input.stick import DIRECTIONS
from cabinet.ui.seats import plain_id
from cabinet.ui.widgets import Button, Widget, with_ids

TAB_STEPS = {Verb.NEXT: 1, Verb.PREVIOUS: -1}
OUT_OF_LINE_COST = 6.0
OFF_CENTRE_COST = 0.1


class Focus:
    def __init__(self, seat: int | None = None, *, alone: bool = False) -> None:
        """The focus reaches the buttons of `seat`, and those of no seat. If it is `alone`, every device moves it."""
        self.seat = None if alone else seat
        self._owners = None, seat
        self.id = ""
        self.buttons: Sequence[Button] = ()
        self._page: Hashable = None
        self._placed_by_player = False

    @property
    def button(self) -> Button | None:
        return next((button for button in self._focusable() if button.id == self.id), None)

    def show(self, widgets: Sequence[Widget], page: Hashable) -> None:
        """Takes a new widget tree. On a new page the focus stays on the primary button until the player moves it."""
        buttons = (widget for widget in with_ids(widgets) if isinstance(widget, Button))
        self.buttons = [button for button in buttons if button.enabled and button.seat in self._owners]
        if page != self._page or self.button is None:
            self._page, self._placed_by_player = page, False
        if not self._placed_by_player:
            self.id = next((button.id for button in self._focusable() if button.primary), "")

    def named(self, control: str) -> Button | None:
        """Finds a button by its id, with or without the seat suffix that a station adds."""
        return next((button for button in self.buttons if control in (button.id, plain_id(button.id))), None)

    def under(self, point: Point) -> Button | None:
        return next((button for button in reversed(self.buttons) if button.rect.holds(point)), None)

    def with_shortcut(self, verb: Verb) -> Button | None:
        return next((button for button in self.buttons if button.shortcut is verb), None)

    def put_on(self, button: Button) -> bool:
        """Returns whether the focus moved."""
        if not button.focusable or button.id == self.id:
            return False
        self.id, self._placed_by_player = button.id, True
        return True

    def move(self, verb: Verb) -> bool:
        """Returns whether the focus moved."""
        stops, current = self._focusable(), self.button
        if not stops:
            return False
        if current is None:
            return self.put_on(stops[0])
        if verb in TAB_STEPS:
            return self.put_on(stops[(stops.index(current) + TAB_STEPS[verb]) % len(stops)])
        costs = [(_cost(current.rect, stop.rect, DIRECTIONS[verb]), place) for place, stop in enumerate(stops)]
        reachable = [(cost, place) for cost, place in costs if cost is not None]
        return bool(reachable) and self.put_on(stops[min(reachable)[1]])

    def _focusable(self) -> list[Button]:
        return [button for button in self.buttons if button.focusable]


def _cost(start: Rect, end: Rect, direction: tuple[int, int]) -> float | None:
    """Scores a move, or returns None if `end` is not in that direction. A button in line beats a nearer one aside."""
    dx, dy = end.centre[0] - start.centre[0], end.centre[1] - start.centre[1]
    gap_x, gap_y = abs(dx) - (start.w + end.w) / 2, abs(dy) - (start.h + end.h) / 2
    ahead, aside, off_centre = (gap_x, gap_y, dy) if direction[0] else (gap_y, gap_x, dx)
    if dx * direction[0] + dy * direction[1] <= 0 or ahead < -1:
        return None
    return ahead + OUT_OF_LINE_COST * max(0.0, aside) + OFF_CENTRE_COST * abs(off_centre)
