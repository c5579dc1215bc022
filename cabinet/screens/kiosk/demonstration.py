"""A demonstration: bots play the real game on a practice house, so nothing reaches the ledger."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import replace
from typing import Any

from msgspec import structs

from cabinet.contract.game import Game
from cabinet.contract.house import Refusal
from cabinet.contract.intents import Intent
from cabinet.contract.seat import SEATS
from cabinet.gfx.layout import Layout, Rect
from cabinet.gfx.scene import Scene
from cabinet.input.keys import NO_CAP, usual_keys
from cabinet.language import marked, tr
from cabinet.presentation import Tick
from cabinet.screens.game import GameScreen
from cabinet.screens.kiosk.signs import invitation
from cabinet.screens.screen import Navigator, RootScreen, Screen
from cabinet.screens.services import PlayerServices
from cabinet.screens.world_handle import WorldSource
from cabinet.ui.buttons import decorate
from cabinet.ui.parts import SYSTEM_BUTTONS_SIZE
from cabinet.ui.seats import plain_id
from cabinet.ui.widgets import Button, Group, Readout, Slot, Surroundings, Widget, walk

SHORTEST_MS, LONGEST_MS = 20_000, 45_000
ENDING_SHOWN_MS = 2500
PRESS_SHOWN_MS = 350
PLAQUE_SIZE, SMALL_PLAQUE_HEIGHT = (450, 82), 68
TAG = marked("Demonstration")
CLEARANCE = 32
"""The gap between the plaque and a HUD below it, whose small readouts reach into the free area."""


class NullNavigator:
    """Ignores every request, so that the bots' game cannot affect the cabinet."""

    def open(self, overlay: Screen) -> None: ...
    def close(self) -> None: ...
    def go(self, game: str | None) -> None: ...
    def new_wallet(self, seat: int, shown: int | None = None) -> None: ...
    def finish(self, seat: int) -> None: ...
    def report(self, answer: Future[Refusal | None], success: str | None = None) -> None: ...
    def join_refusal(self) -> str | None: ...
    def leave_seat(self, seat: int) -> None: ...
    def show_banner(self, words: str | None, seat: int | None = None) -> None: ...
    def announce(self, words: str) -> None: ...
    def quit(self) -> None: ...


class Demonstration(RootScreen):
    def __init__(
        self,
        navigator: Navigator,
        services: PlayerServices,
        loader: WorldSource | None,
        game: Game[Any],
        practice: PlayerServices,
        bots: Callable[[Any, float], list[Intent]],
    ) -> None:
        """`practice` holds the bots' own house and party. `bots` gives their intents for a view and a time step."""
        self._services, seats = services, len(practice.party.seats)
        self._game = GameScreen(NullNavigator(), practice, loader, game)
        super().__init__(navigator, self._game.theme, game.title, self._game.world_handle)
        self._free_area = self._game.presentation.free_area
        if seats == 1:
            self._game.presentation = replace(self._game.presentation, free_area=self._above_plaque)
        self._bots = bots
        self._keys = usual_keys(SEATS[:seats]) if seats > 1 else None
        """The bots' key labels. A lone bot uses those of the cabinet's own controls."""
        self._motion_ms = self._ended_ms = 0.0
        self._presses: dict[int, tuple[Intent, float]] = {}
        """Each seat's latest intent and its time, so that the button can be shown pressed."""

    @property
    def view(self) -> Any:
        return self._game.view

    @property
    def busy(self) -> bool:
        return self._game.presentation.busy(self.view)

    @property
    def over(self) -> bool:
        """A demonstration stops after a play's result if it can, and otherwise at its time limit."""
        return self.age_ms >= (SHORTEST_MS if self._ended_ms >= ENDING_SHOWN_MS else LONGEST_MS)

    def update(self, ms: float) -> None:
        super().update(ms)
        for intent in self._bots(self.view, ms):
            self._game.handle(intent)
            self._presses[intent.seat] = intent, self.age_ms
        self._game.update(ms)
        self._ended_ms = self._ended_ms + ms if self.view.receipt else 0.0

    def animate(self, tick: Tick) -> None:
        self._motion_ms += 0 if tick.reduced_motion else 1000 * tick.seconds
        self._game.animate(replace(tick, keys=self._keys or tick.keys))

    def widgets(self, surroundings: Surroundings) -> Sequence[Widget]:
        hud = self._game.widgets(replace(surroundings, keys=self._keys or surroundings.keys))
        return [Group(tuple(self._picture_of(hud)), spoken=""), *self._invitation(hud, surroundings)]

    def celebration(self, surroundings: Surroundings, hud: Sequence[Widget]) -> Sequence[Widget]:
        return self._game.celebration(surroundings, hud)

    @property
    def spotlight(self) -> float:
        return self._game.spotlight

    def scene(self) -> Scene | None:
        return self._game.scene()

    def leave(self) -> None:
        self._game.leave()

    def _invitation(self, hud: Sequence[Widget], surroundings: Surroundings) -> Iterator[Widget]:
        """Several stations leave no room for the plaque, so a small one goes where the system buttons were."""
        terms, keys, layout = self._services.admission, surroundings.keys, surroundings.layout
        if not self.view.shared:
            plaque = self._plaque(layout)
            yield invitation.invitation(plaque, terms, keys, self._motion_ms)
            yield invitation.tag(plaque, tr(TAG))
            return
        for slot in (widget for widget in walk(hud) if isinstance(widget, Slot)):
            corner = slot.rect._replace(w=SYSTEM_BUTTONS_SIZE[0])
            yield invitation.small_invitation(corner.place(corner.w, SMALL_PLAQUE_HEIGHT), terms, keys, self._motion_ms)
        yield invitation.ribbon(layout, terms, tr(TAG))

    def _plaque(self, layout: Layout) -> Rect:
        free = self._free_area(self.view, layout)
        hud_below = layout.safe.bottom - free.bottom > CLEARANCE
        return free.place(*PLAQUE_SIZE, down=1).moved(dy=-CLEARANCE * hud_below)

    def _above_plaque(self, view: Any, layout: Layout) -> Rect:
        """The world is framed a little smaller, so that the plaque hides none of the action."""
        free = self._free_area(view, layout)
        return free._replace(h=self._plaque(layout).y - free.y)

    def _picture_of(self, widgets: Iterable[Widget]) -> Iterator[Widget]:
        """Copy the HUD without anything that can be pressed or read aloud."""
        for widget in widgets:
            if isinstance(widget, Button):
                lit, pressed = widget.armed and widget.enabled, self._is_pressed(widget)
                yield from self._picture_of(
                    [decorate(widget, self.theme, NO_CAP, focus=pressed, lit=lit, seat=widget.seat)]
                )
            elif isinstance(widget, Group):
                if not any(isinstance(child, Slot) for child in widget.children):
                    yield structs.replace(widget, children=tuple(self._picture_of(widget.children)), spoken=None)
            elif not isinstance(widget, Readout):
                yield widget

    def _is_pressed(self, button: Button) -> bool:
        return any(
            (button.shortcut is intent.verb or plain_id(button.id) == intent.control) and button.seat in (None, seat)
            for seat, (intent, at_ms) in self._presses.items()
            if self.age_ms - at_ms < PRESS_SHOWN_MS
        )
