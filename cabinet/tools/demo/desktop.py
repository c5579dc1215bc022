"""The menu, and each game through all its phases, alone and shared, with a recording of what was heard."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from cabinet.contract.intents import Intent, Verb
from cabinet.screens.game import GameScreen
from cabinet.settings import Settings
from cabinet.tools.autoplay import Autoplayer
from cabinet.tools.demo.show import FRAME_MS, DemoCamera, Show
from sfx.tape import Tape

OVERLAYS = {"pause": Verb.BACK, "help": Verb.HELP, "fairness": Verb.FAIRNESS}
PARTY_SIZES = (3, 2, 4)
"""Of one shared game after another."""


def picture_menu(studio: DemoCamera) -> Iterator[Path]:
    show = Show(studio, "menu", studio.services(Settings()))
    for number, name in enumerate(studio.games):
        show.press(*[Intent(Verb.NEXT)] * bool(number))
        yield show.picture(name)
    yield from _picture_overlays(show)
    show.press(Intent(Verb.BACK), Intent(Verb.PRESS, control="Options"))
    yield show.picture("options")


def picture_game(studio: DemoCamera, name: str) -> Iterator[Path]:
    tape = Tape()
    show = Show(studio, name, studio.services(Settings(), speaker=tape), name)
    yield from _picture_moments(show, studio, studio.games[name].present().moments)
    tape.write_wav(studio.folder / f"{name}.wav")
    yield from _picture_overlays(show)


def picture_shared_game(studio: DemoCamera, name: str) -> Iterator[Path]:
    if not (moments := studio.games[name].present().shared_moments):
        return
    tape, seats = Tape(), PARTY_SIZES[list(studio.games).index(name) % len(PARTY_SIZES)]
    show = Show(studio, f"{name}-shared", studio.services(Settings(), speaker=tape, seats=seats), name)
    yield from _picture_moments(show, studio, moments)
    tape.write_wav(studio.folder / f"{name}-shared.wav")


def _picture_moments(show: Show, studio: DemoCamera, moments: Mapping[str, Callable[[Any], bool]]) -> Iterator[Path]:
    """Bots play until each has come, and a play has ended."""
    cabinet, autoplayer = show.cabinet, Autoplayer(show.cabinet, studio.seed)
    awaited, finished = dict(moments), False
    while awaited or not finished:
        show.step(autoplayer.intents(FRAME_MS))
        if isinstance(cabinet.top, GameScreen) and cabinet.in_full_view:
            view = cabinet.top.view
            finished |= view.receipt is not None
            for moment in [moment for moment, has_come in awaited.items() if has_come(view)]:
                del awaited[moment]
                yield show.picture(moment, list(moments).index(moment) + 1)
    show.press()


def _picture_overlays(show: Show) -> Iterator[Path]:
    for name, verb in OVERLAYS.items():
        show.press(Intent(verb))
        yield show.picture(name)
        show.press(Intent(Verb.BACK))
