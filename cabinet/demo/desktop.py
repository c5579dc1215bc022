"""The menu, and each game through all its phases."""

from collections.abc import Iterator
from pathlib import Path

from cabinet.autoplay import Autoplayer
from cabinet.contract.intents import Intent, Verb
from cabinet.demo.show import FRAME_MS, Show, Studio
from cabinet.screens.game import GameScreen
from cabinet.settings import Settings
from sfx.tape import Tape

OVERLAYS = {"pause": Verb.BACK, "help": Verb.HELP, "fairness": Verb.FAIRNESS}


def picture_menu(studio: Studio) -> Iterator[Path]:
    show = Show(studio, "menu", studio.services(Settings()))
    for number, name in enumerate(studio.games):
        show.press(*[Intent(Verb.NEXT)] * bool(number))
        yield show.picture(name)
    yield from _picture_overlays(show)
    show.press(Intent(Verb.BACK), Intent(Verb.PRESS, control="Options"))
    yield show.picture("options")


def picture_game(studio: Studio, name: str) -> Iterator[Path]:
    """It also writes what was heard."""
    tape = Tape()
    show = Show(studio, name, studio.services(Settings(), speaker=tape), name)
    cabinet, autoplayer = show.cabinet, Autoplayer(show.cabinet, studio.seed)
    moments = dict(studio.games[name].present().moments)
    order = list(moments)
    finished = False
    while moments or not finished:
        show.step(autoplayer.intents(FRAME_MS))
        if isinstance(cabinet.top, GameScreen) and cabinet.in_full_view:
            view = cabinet.top.view
            finished |= view.receipt is not None
            for moment in [moment for moment, has_come in moments.items() if has_come(view)]:
                del moments[moment]
                yield show.picture(moment, order.index(moment) + 1)
    show.press()
    tape.write_wav(studio.folder / f"{name}.wav")
    yield from _picture_overlays(show)


def _picture_overlays(show: Show) -> Iterator[Path]:
    for name, verb in OVERLAYS.items():
        show.press(Intent(verb))
        yield show.picture(name)
        show.press(Intent(Verb.BACK))
