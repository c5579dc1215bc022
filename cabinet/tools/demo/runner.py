"""Steps a cabinet on a fixed clock, and saves pictures of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

import pygame

from cabinet.app.cabinet import LONGEST_FRAME_MS, Cabinet
from cabinet.app.world_loader import WorldLoader
from cabinet.contract.errors import CannotRun
from cabinet.contract.game import Game, rules_of
from cabinet.contract.intents import FIRST_SEAT, Intent, Verb
from cabinet.contract.seat import SEATS
from cabinet.house.local import LocalHouse
from cabinet.house.opening import memory_house
from cabinet.input.keys import JoinKey, usual_keys
from cabinet.render.frame_renderer import FrameRenderer
from cabinet.session.party import Party
from cabinet.session.services import Services
from cabinet.settings import Settings, with_setting
from cabinet.settings.preferences import Preferences
from cabinet.tools.autoplay import repeatable_secrets
from sfx.backend import Backend, SilentBackend
from sfx.mixer import Mixer

ScreenT = TypeVar("ScreenT")

FRAME_MS = 1000 / 30
SETTLE_MS = 900
TIMEOUT_MS = 20 * 60 * 1000


def presses(*controls: str, seat: int = FIRST_SEAT) -> list[Intent]:
    return [Intent(Verb.PRESS, seat, control) for control in controls]


@dataclass(frozen=True)
class DemoContext:
    games: Mapping[str, Game[Any]]
    frame_renderer: FrameRenderer
    folder: Path
    seed: int
    loader: WorldLoader | None = field(default_factory=WorldLoader)
    language: str = "en"
    catalogue_folder: Path | None = None

    def new_house(self, **options: Callable[[], float]) -> LocalHouse:
        return memory_house(rules_of(self.games), repeatable_secrets(self.seed), **options)

    def services(
        self, settings: Settings, house: LocalHouse | None = None, backend: Backend | None = None, seats: int = 1
    ) -> Services:
        mixer, party = Mixer(backend or SilentBackend(), None), Party(SEATS[:seats])
        preferences = Preferences(with_setting(settings, "show.languages", self.language))
        preferences.catalogue_folder = self.catalogue_folder
        return Services(self.games, house or self.new_house(), mixer, preferences, party=party)


class DemoRunner:
    """Runs one cabinet. The names of its pictures begin with `name`."""

    def __init__(self, context: DemoContext, name: str, services: Services, game: str | None = None) -> None:
        self.cabinet = Cabinet(services, context.loader, context.frame_renderer.renderer.display.layout, game)
        self.joins: tuple[JoinKey, ...] = ()
        """The demo has no devices, so it sets the join keys to show."""
        self._context = context
        self._name = name
        self._played_ms = 0.0
        self._pictures = 0

    def step(self, intents: Sequence[Intent] = (), ms: float = FRAME_MS) -> None:
        if self._played_ms > TIMEOUT_MS:
            raise CannotRun(f"The bot never reached all that {self._name} has to show. Try another --seed.")
        seats = [seat.number for seat in self.cabinet.services.party.seats]
        self.cabinet.keys = replace(usual_keys(seats), joins=self.joins)
        self.cabinet.handle(intents)
        self.cabinet.advance(ms)
        self._played_ms += ms

    def wait(self, ms: float) -> None:
        for _ in range(round(ms / LONGEST_FRAME_MS)):
            self.step(ms=LONGEST_FRAME_MS)

    def settle(self) -> None:
        self.wait(SETTLE_MS)

    def press(self, *intents: Intent) -> None:
        """Sends one intent a frame, and then waits for the screen to settle."""
        for intent in intents:
            self.step([intent])
        self.settle()

    def skip_to(self, kind: type[ScreenT]) -> ScreenT:
        """Moves attract mode on until it shows this kind of screen."""
        while not isinstance(screen := self.cabinet.root, kind):
            self.cabinet.session.attract.move_on()
            self.settle()
        return screen

    def picture(self, name: str, number: int | None = None) -> Path:
        self._pictures += 1
        path = self._context.folder / f"{self._name}-{number or self._pictures:02}-{name}.png"
        pygame.image.save(self._context.frame_renderer.picture(self.cabinet.frame()), path)
        return path
