"""Plays the real cabinet without a display, on a clock that the test controls."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from cabinet.app.cabinet import Cabinet
from cabinet.app.world_loader import WorldLoader
from cabinet.contract.game import Game, find_games, package_of, rules_of
from cabinet.contract.intents import Intent, Verb
from cabinet.house.opening import memory_house
from cabinet.input.keys import usual_keys
from cabinet.language.loading import add_package
from cabinet.render.display import Display
from cabinet.render.frame import Frame
from cabinet.render.frame_renderer import FrameRenderer
from cabinet.render.quality import QUALITIES, Quality
from cabinet.render.window import SMALLEST_SIZE, Window
from cabinet.session.party import Party
from cabinet.session.services import Services
from cabinet.settings import Settings, with_setting
from cabinet.settings.preferences import Preferences
from cabinet.tools.autoplay import Autoplayer, repeatable_secrets
from cabinet.ui.seats import plain_id
from cabinet.ui.widgets import Button, Label, walk
from sfx.backend import SilentBackend
from sfx.mixer import Mixer

FRAME_MS = 20
LONGEST_WAIT_MS = 600_000
SCREEN_SHAPES = {"16:9": (1280, 720), "4:3": (960, 720), "21:9": (1680, 720), "9:16": (720, 1280)}


@cache
def shared_window() -> Window:
    """There can be only one GL context in a process."""
    return Window(SMALLEST_SIZE, visible=False)


@cache
def shared_frame_renderer() -> FrameRenderer:
    return FrameRenderer(shared_window().gl, Display(SMALLEST_SIZE), QUALITIES["low"])


@cache
def shared_loader() -> WorldLoader:
    """Worlds are built once and kept, as they are in the cabinet."""
    return WorldLoader()


def render(frame: Frame, display: Display, quality: str | Quality = "low") -> NDArray[np.uint8]:
    """Returns (height, width, 3) bytes, with the top row first."""
    frame_renderer = shared_frame_renderer()
    frame_renderer.renderer.configure(display, QUALITIES[quality] if isinstance(quality, str) else quality)
    return pygame.surfarray.array3d(frame_renderer.picture(frame)).swapaxes(0, 1)


def game_package(game: Game[Any]) -> str:
    return package_of((game.table.func if isinstance(game.table, partial) else game.table).__module__)


class Player:
    """Starts at `game`, which is a `Game` or an installed game's id, or else at the menu.

    `seats=2` seats two players, and `seats=(2, 4)` seats those two. Without `worlds` there is no 3D scene, and a play
    takes milliseconds. `size` is the screen's, in pixels. The same `seed` gives the same plays. `language` is a code
    such as 'fr', and stays current for the rest of the thread.
    """

    def __init__(
        self,
        game: Game[Any] | str | None = None,
        *,
        seats: int | Sequence[int] = 1,
        size: tuple[int, int] = (1280, 720),
        rotate: int = 0,
        worlds: bool = False,
        seed: int = 1,
        language: str | None = None,
        secrets: Callable[[], str] | None = None,
        **services: Any,
    ) -> None:
        if isinstance(game, Game):
            services["games"], game = {game.id: game}, game.id
        services["party"] = Party(range(1, seats + 1) if isinstance(seats, int) else seats)
        games = services.pop("games", None) or find_games()
        for each in games.values():
            add_package(game_package(each))
        self.house = services.pop("house", None) or memory_house(rules_of(games), secrets or repeatable_secrets(seed))
        services.setdefault("mixer", Mixer(SilentBackend(), None))
        services.setdefault("preferences", Preferences(Settings()))
        if language:
            preferences = services["preferences"]
            preferences.set_owner_settings(with_setting(preferences.owner_settings, "show.languages", language))
        self.display = Display(size, rotate)
        loader = shared_loader() if worlds else None
        self.cabinet = Cabinet(Services(games, self.house, **services), loader, self.display.layout, game)
        self.cabinet.keys = usual_keys([seat.number for seat in self.cabinet.services.party.seats])
        self._autoplayer = Autoplayer(self.cabinet, seed)
        self.wait_until(lambda _: self.cabinet.in_full_view)

    @property
    def _screen(self) -> Any:
        return self.cabinet.root

    @property
    def view(self) -> Any:
        """The game's latest view."""
        return self._screen.view

    @property
    def world(self) -> Any:
        return self._screen.world_handle.world

    @property
    def focus(self) -> str:
        return self.cabinet.top.focus.id

    @property
    def text(self) -> str:
        """All the words on screen."""
        widgets = walk(widget for layer in self.cabinet.frame().layers for widget in layer.widgets)
        return "\n".join(widget.text for widget in widgets if isinstance(widget, Label | Button))

    def send(self, *intents: Intent, ms: float = FRAME_MS) -> None:
        """Runs one frame with these intents."""
        self.cabinet.handle(intents)
        self.cabinet.advance(ms)

    def press(self, verb: Verb = Verb.PRESS, **fields: Any) -> None:
        """Presses Enter, or the key for `verb`, and runs one frame. `fields` are the `Intent`'s, as in `seat=2`."""
        self.send(Intent(verb, **fields))

    def click(self, control: str, seat: int = 1) -> None:
        """Clicks the seat's button that has this id, and runs one frame. Fails if there is no such button."""
        button = self.cabinet.top.focus_of(seat).named(control)
        assert button, f"Seat {seat} has no button {control!r}."
        self.press(at=button.rect.centre, seat=seat)

    def focus_of(self, seat: int) -> str:
        return plain_id(self.cabinet.top.focus_of(seat).id)

    def join(self) -> None:
        self.cabinet.session.join()
        self.send()

    def leave_seat(self, seat: int) -> None:
        self.cabinet.leave_seat(seat)
        self.send()

    def wait(self, ms: float, frame_ms: float = FRAME_MS) -> None:
        """Runs frames with no input until `ms` have passed in the game. It takes almost no real time."""
        for _ in range(round(ms / frame_ms)):
            self.send(ms=frame_ms)

    def wait_until(
        self,
        holds: Callable[[Any], object],
        *,
        bot: bool = False,
        frame_ms: float = FRAME_MS,
        limit_ms: float = LONGEST_WAIT_MS,
    ) -> None:
        """Runs frames until `holds(view)` is true. With `bot`, the game's bot plays meanwhile."""
        for _ in range(round(limit_ms / frame_ms)):
            self.send(*(self._autoplayer.intents(frame_ms) if bot else ()), ms=frame_ms)
            if holds(self.view):
                return
        raise AssertionError(f"Still waiting after {limit_ms} ms, at {self.view}")

    def resize(self, size: tuple[int, int], rotate: int = 0) -> None:
        self.display = Display(size, rotate)
        self.cabinet.layout = self.display.layout
        self.send(ms=0)

    def picture(self, quality: str | Quality = "low") -> NDArray[np.uint8]:
        return render(self.cabinet.frame(), self.display, quality)

    def save(self, path: Path | str, quality: str = "low") -> None:
        """Writes a picture of the screen, as PNG or JPEG. It needs OpenGL, and `worlds` for the 3D scene."""
        pygame.image.save(pygame.surfarray.make_surface(self.picture(quality).swapaxes(0, 1)), path)
