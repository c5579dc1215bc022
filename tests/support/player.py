"""Someone at the real cabinet, on a clock that the test controls."""

from functools import cache

import pygame

from cabinet.app.cabinet import Cabinet
from cabinet.app.world_loader import WorldLoader
from cabinet.contract.game import find_games
from cabinet.contract.intents import Intent, Verb
from cabinet.house.opening import memory_house
from cabinet.input.keys import usual_keys
from cabinet.render.display import Display
from cabinet.render.frame_renderer import FrameRenderer
from cabinet.render.quality import QUALITIES
from cabinet.render.window import SMALLEST_SIZE, Window
from cabinet.session.party import Party
from cabinet.session.services import Services
from cabinet.settings import Settings
from cabinet.settings.preferences import Preferences
from cabinet.tools.autoplay import Autoplayer, repeatable_secrets
from cabinet.ui.seats import plain_id
from cabinet.ui.widgets import Button, Label, walk
from sfx.backend import SilentBackend
from sfx.mixer import Mixer

FRAME_MS = 20
SCREEN_SHAPES = {"16:9": (1280, 720), "4:3": (960, 720), "21:9": (1680, 720), "9:16": (720, 1280)}


@cache
def shared_window():
    """There can be only one GL context in a process."""
    return Window(SMALLEST_SIZE, visible=False)


@cache
def shared_frame_renderer():
    return FrameRenderer(shared_window().gl, Display(SMALLEST_SIZE), QUALITIES["low"])


@cache
def shared_loader():
    """Worlds are built once and kept, as they are in the cabinet."""
    return WorldLoader()


def render(frame, display, quality="low"):
    """(height, width, 3) bytes, top row first."""
    frame_renderer = shared_frame_renderer()
    frame_renderer.renderer.configure(display, QUALITIES[quality] if isinstance(quality, str) else quality)
    return pygame.surfarray.array3d(frame_renderer.picture(frame)).swapaxes(0, 1)


class Player:
    """Stands in `game`, or in the menu. Without `worlds` there is no 3D scene, and a play takes milliseconds."""

    def __init__(self, game=None, *, size=(1280, 720), rotate=0, worlds=False, seed=1, secrets=None, **services):
        """`seats=2` seats two players, and `seats=(2, 4)` those two."""
        seats = services.pop("seats", 1)
        services["party"] = Party(range(1, seats + 1) if isinstance(seats, int) else seats)
        games = services.pop("games", None) or find_games()
        rules = {name: each.rules for name, each in games.items()}
        self.house = services.pop("house", None) or memory_house(rules, secrets or repeatable_secrets(seed))
        services = {"mixer": Mixer(SilentBackend(), None), "preferences": Preferences(Settings())} | services
        self.display = Display(size, rotate)
        loader = shared_loader() if worlds else None
        self.cabinet = Cabinet(Services(games, self.house, **services), loader, self.display.layout, game)
        self.cabinet.keys = usual_keys([seat.number for seat in self.cabinet.services.party.seats])
        self._autoplayer = Autoplayer(self.cabinet, seed)
        self.wait_until(lambda _: self.cabinet.in_full_view)

    @property
    def view(self):
        return self.cabinet.root.view

    @property
    def world(self):
        return self.cabinet.root.world_handle.world

    @property
    def focus(self):
        return self.cabinet.top.focus.id

    @property
    def text(self):
        """All the words on screen."""
        widgets = walk(widget for layer in self.cabinet.frame().layers for widget in layer.widgets)
        return "\n".join(widget.text for widget in widgets if isinstance(widget, Label | Button))

    def send(self, *intents, ms=FRAME_MS):
        """One frame."""
        self.cabinet.handle(intents)
        self.cabinet.advance(ms)

    def press(self, verb=Verb.PRESS, **fields):
        self.send(Intent(verb, **fields))

    def click(self, control, seat=1):
        self.press(at=self.cabinet.top.focus_of(seat).named(control).rect.centre, seat=seat)

    def focus_of(self, seat):
        return plain_id(self.cabinet.top.focus_of(seat).id)

    def join(self):
        self.cabinet.session.join()
        self.send()

    def leave_seat(self, seat):
        self.cabinet.leave_seat(seat)
        self.send()

    def wait(self, ms, frame_ms=FRAME_MS):
        for _ in range(round(ms / frame_ms)):
            self.send(ms=frame_ms)

    def wait_until(self, holds, *, bot=False, frame_ms=FRAME_MS, limit_ms=600_000):
        """`holds` is asked of the view after each frame. With `bot`, the game's bot plays meanwhile."""
        for _ in range(round(limit_ms / frame_ms)):
            self.send(*(self._autoplayer.intents(frame_ms) if bot else ()), ms=frame_ms)
            if holds(self.view):
                return
        raise AssertionError(f"Still waiting after {limit_ms} ms, at {self.view}")

    def resize(self, size, rotate=0):
        self.display = Display(size, rotate)
        self.cabinet.layout = self.display.layout
        self.send(ms=0)

    def picture(self, quality="low"):
        return render(self.cabinet.frame(), self.display, quality)

    def save(self, path, quality="low"):
        pygame.image.save(pygame.surfarray.make_surface(self.picture(quality).swapaxes(0, 1)), path)
