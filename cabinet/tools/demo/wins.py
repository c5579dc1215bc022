"""Takes a picture of each size of win that a game showcases, and records the largest."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from cabinet.app.cabinet import LONGEST_FRAME_MS
from cabinet.contract.wins import WinShow
from cabinet.screens.game import GameScreen
from cabinet.settings import Settings
from cabinet.tools.autoplay import Autoplayer
from cabinet.tools.demo.runner import FRAME_MS, DemoContext, DemoRunner
from sfx.recorder import Recorder

PICTURED_AFTER_COUNT_MS = 500


def picture_wins(context: DemoContext, name: str) -> Iterator[Path]:
    showcases = context.games[name].showcases
    for size, showcase in showcases.items():
        recorder = Recorder() if size is max(showcases) else None
        services = replace(context, seed=showcase.seed).services(Settings(), backend=recorder)
        runner = DemoRunner(context, f"{name}-win", services, name)
        autoplayer = Autoplayer(runner.cabinet, showcase.seed, showcase.bot)
        while not (show := _show(runner)) or show.size is not size:
            runner.step(autoplayer.intents(LONGEST_FRAME_MS), LONGEST_FRAME_MS)
        for _ in range(round((show.timeline.counted + PICTURED_AFTER_COUNT_MS) / FRAME_MS)):
            runner.step()
        yield runner.picture(size.name.lower(), size)
        if recorder:
            runner.wait(show.timeline.end - show.timeline.counted)
            recorder.write_wav(context.folder / f"{name}-win.wav")


def _show(runner: DemoRunner) -> WinShow | None:
    root = runner.cabinet.root
    return root.view.win_show if isinstance(root, GameScreen) else None
