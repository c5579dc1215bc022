"""Bots play the real cabinet on a ledger in memory, and every phase is pictured."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pygame

from cabinet.autoplay import Autoplayer, repeatable_secrets
from cabinet.contract.game import Game
from cabinet.contract.intents import Intent, Verb
from cabinet.errors import CannotRun
from cabinet.gfx.display import Display
from cabinet.gfx.gl.projector import Projector
from cabinet.house.opening import memory_house
from cabinet.machine import Cabinet
from cabinet.preferences import Preferences
from cabinet.screens.game import GameScreen
from cabinet.screens.screen import Services
from cabinet.settings import Settings
from cabinet.workshop import Workshop
from sfx.backend import Backend, Silence
from sfx.mixer import Mixer
from sfx.tape import Tape

MENU = "menu"
FRAME_MS = 1000 / 30
SETTLE_MS = 900
LONGEST_SHOW_MS = 20 * 60 * 1000
THUMBNAIL_PIXELS = 480 * 270
SHEET_GAP = 6
OVERLAYS = {"pause": Verb.BACK, "help": Verb.HELP, "fairness": Verb.FAIRNESS}


@dataclass(frozen=True)
class Demo:
    games: Mapping[str, Game[Any]]
    projector: Projector
    folder: Path
    seed: int

    def of_menu(self) -> Iterator[Path]:
        show = Show(self, None, Silence())
        for number, name in enumerate(self.games):
            show.press(*[Intent(Verb.NEXT)] * bool(number))
            yield show.picture(name)
        yield from show.overlays()
        show.press(Intent(Verb.BACK), Intent(Verb.PRESS, control="Options"))
        yield show.picture("options")

    def of_game(self, name: str) -> Iterator[Path]:
        tape = Tape()
        show = Show(self, name, tape)
        moments = dict(show.game.presentation.moments)
        order = list(moments)
        autoplayer = Autoplayer(show.cabinet, self.seed)
        finished = False
        while moments or not finished:
            if show.played_ms > LONGEST_SHOW_MS:
                raise CannotRun(f"The bot never reached {', '.join(moments)} in {name}. Try another --seed.")
            show.step(autoplayer.intents(FRAME_MS))
            view = show.game.view
            finished |= view.receipt is not None
            for moment in [moment for moment, has_come in moments.items() if show.in_full_view and has_come(view)]:
                del moments[moment]
                yield show.picture(moment, order.index(moment) + 1)
        show.press()
        tape.write_wav(self.folder / f"{name}.wav")
        yield from show.overlays()


class Show:
    """One screen's turn: a cabinet of its own, stepped on a steady clock."""

    def __init__(self, demo: Demo, game: str | None, speaker: Backend) -> None:
        house = memory_house({name: each.rules for name, each in demo.games.items()}, repeatable_secrets(demo.seed))
        services = Services(demo.games, house, Mixer(speaker, None), Preferences(Settings()))
        self.cabinet = Cabinet(services, Workshop(), demo.projector.renderer.display.layout, game)
        self.played_ms = 0.0
        self._demo = demo
        self._name = game or MENU
        self._pictures = 0

    @property
    def game(self) -> GameScreen[Any]:
        assert isinstance(self.cabinet.place, GameScreen)
        return self.cabinet.place

    @property
    def in_full_view(self) -> bool:
        return self.cabinet.in_full_view and not self.cabinet.overlays

    def step(self, intents: Sequence[Intent] = ()) -> None:
        self.cabinet.handle(intents)
        self.cabinet.advance(FRAME_MS)
        self.played_ms += FRAME_MS

    def press(self, *intents: Intent) -> None:
        self.step(intents)
        for _ in range(round(SETTLE_MS / FRAME_MS)):
            self.step()

    def overlays(self) -> Iterator[Path]:
        for name, verb in OVERLAYS.items():
            self.press(Intent(verb))
            yield self.picture(name)
            self.press(Intent(Verb.BACK))

    def picture(self, name: str, number: int | None = None) -> Path:
        self._pictures += 1
        path = self._demo.folder / f"{self._name}-{number or self._pictures:02}-{name}.png"
        pygame.image.save(self._demo.projector.picture(self.cabinet.frame()), path)
        return path


def contact_sheet(pictures: Sequence[Path], display: Display, path: Path) -> None:
    shrink = min(1.0, math.sqrt(THUMBNAIL_PIXELS / math.prod(display.pixels)))
    width, height = (round(side * shrink) for side in display.pixels)
    columns = math.ceil(math.sqrt(len(pictures) * height / width))
    rows = math.ceil(len(pictures) / columns)
    sheet = pygame.Surface((columns * (width + SHEET_GAP) + SHEET_GAP, rows * (height + SHEET_GAP) + SHEET_GAP))
    for number, picture in enumerate(pictures):
        row, column = divmod(number, columns)
        corner = SHEET_GAP + column * (width + SHEET_GAP), SHEET_GAP + row * (height + SHEET_GAP)
        sheet.blit(pygame.transform.smoothscale(pygame.image.load(picture), (width, height)), corner)
    pygame.image.save(sheet, path)
