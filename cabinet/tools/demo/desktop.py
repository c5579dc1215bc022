"""Takes pictures of the menu and of each game's phases, solo and shared, and records the sound."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from cabinet.contract.intents import Intent, Verb
from cabinet.screens.game import GameScreen
from cabinet.settings import Settings
from cabinet.tools.autoplay import Autoplayer
from cabinet.tools.demo.runner import FRAME_MS, DemoContext, DemoRunner
from sfx.recorder import Recorder

OVERLAYS = {"pause": Verb.BACK, "help": Verb.HELP, "fairness": Verb.FAIRNESS}
PARTY_SIZES = (3, 2, 4)


def picture_menu(context: DemoContext) -> Iterator[Path]:
    runner = DemoRunner(context, "menu", context.services(Settings()))
    for number, name in enumerate(context.games):
        runner.press(*[Intent(Verb.NEXT)] * bool(number))
        yield runner.picture(name)
    yield from _picture_overlays(runner)
    runner.press(Intent(Verb.BACK), Intent(Verb.PRESS, control="Options"))
    yield runner.picture("options")


def picture_game(context: DemoContext, name: str) -> Iterator[Path]:
    recorder = Recorder()
    runner = DemoRunner(context, name, context.services(Settings(), backend=recorder), name)
    yield from _picture_moments(runner, context, context.games[name].present().moments)
    recorder.write_wav(context.folder / f"{name}.wav")
    yield from _picture_overlays(runner)


def picture_shared_game(context: DemoContext, name: str) -> Iterator[Path]:
    if not (moments := context.games[name].present().shared_moments):
        return
    recorder, seats = Recorder(), PARTY_SIZES[list(context.games).index(name) % len(PARTY_SIZES)]
    runner = DemoRunner(context, f"{name}-shared", context.services(Settings(), backend=recorder, seats=seats), name)
    yield from _picture_moments(runner, context, moments)
    recorder.write_wav(context.folder / f"{name}-shared.wav")


def _picture_moments(
    runner: DemoRunner, context: DemoContext, moments: Mapping[str, Callable[[Any], bool]]
) -> Iterator[Path]:
    """Lets the bots play until every moment has been pictured and one play has ended."""
    cabinet, autoplayer = runner.cabinet, Autoplayer(runner.cabinet, context.seed)
    awaited, finished = dict(moments), False
    while awaited or not finished:
        runner.step(autoplayer.intents(FRAME_MS))
        if isinstance(cabinet.top, GameScreen) and cabinet.in_full_view:
            view = cabinet.top.view
            finished |= view.receipt is not None
            for moment in [moment for moment, has_come in awaited.items() if has_come(view)]:
                del awaited[moment]
                yield runner.picture(moment, list(moments).index(moment) + 1)
    runner.settle()


def _picture_overlays(runner: DemoRunner) -> Iterator[Path]:
    for name, verb in OVERLAYS.items():
        runner.press(Intent(verb))
        yield runner.picture(name)
        runner.press(Intent(Verb.BACK))
