"""The `bench` command."""

import json
import math
import sys
from time import perf_counter
from typing import Any

import click

from cabinet.commands.display_flags import quality_flag, size_flag
from cabinet.commands.flags import chosen_folders, json_flag
from cabinet.commands.terminal import Status, format_table, print_error
from cabinet.contract.game import find_games
from cabinet.contract.seat import SEATS
from cabinet.settings import Settings, with_setting
from cabinet.settings.kinds import Size

KINDS = {
    "at_rest": "camera at rest",
    "camera_move": "camera moving",
    "small_win": "small win show",
    "large_win": "large win show",
}
ROWS = {
    "frames": "busy frames timed",
    "p50_ms": "median, ms",
    "reference_ms": "reference frame, ms",
    "ratio": "median, in reference frames",
    **{kind: f"{words}, in reference frames" for kind, words in KINDS.items()},
    "p99_ms": "99th percentile, ms",
    "slowest_ms": "slowest, ms",
    "any_p99_ms": "99th percentile with the quiet frames, ms",
    "own_p50_ms": "own time, median, ms",
    "own_p99_ms": "own time, 99th percentile, ms",
    "own_cpu_p99_ms": "the same in processor time, ms",
    "swing_p50_ms": "from a key to its swing, median, ms",
    "join_ms": "slowest frame of a join, ms",
    "language_ms": "slowest frame of a change of language, ms",
    "rss_mb": "memory, MB",
    "draw_calls": "most draw calls",
    "shaders": "shaders compiled in play",
    "meshes": "meshes uploaded in play",
    "textures": "textures written in play",
    "glyphs": "glyphs and icons drawn in play",
    "bakes": "bakes during play",
    "full_collections": "full collections in play",
    "enter_ms": "from the menu, ms",
    "first_enter_ms": "from the menu the first time, ms",
    "first_enter_slowest_ms": "slowest frame of that, ms",
}


def positive_number(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise ValueError(f"{text!r} is not a number above 0.")
    return float(text)


@click.command()
@json_flag
@click.option("--game", type=click.Choice([*find_games(presentable=True), "menu"]), help="Time only this scene.")
@size_flag
@quality_flag("auto")
@click.option("--seats", type=click.IntRange(SEATS[0], SEATS[-1]), default=1, help="How many bots play together.")
@click.option("--seconds", type=positive_number, metavar="S", help="The time for each scene's play.")
@click.option("--linked", is_flag=True, help="Play on the books of a throwaway hall.")
@click.option("--soak", type=positive_number, metavar="MINUTES", help="Look for leaks on a fast clock instead.")
def bench(
    as_json: bool,
    game: str | None,
    size: Size | None,
    quality: str,
    seats: int,
    seconds: float | None,
    linked: bool,
    soak: float | None,
) -> Status:
    """Time the real loop while bots play.

    It needs no display, and uses a throwaway ledger.
    """
    settings = with_setting(Settings(), "display.quality", quality)
    if size:
        settings = with_setting(settings, "display.size", size)
    return _soak(settings, game, soak, as_json) if soak else _time(settings, game, seats, seconds, linked, as_json)


def _time(
    settings: Settings, game: str | None, seats: int, seconds: float | None, linked: bool, as_json: bool
) -> Status:
    began = perf_counter()
    from cabinet.tools.bench.harness import SEED, open_harness
    from cabinet.tools.bench.timing import MENU, measure
    from cabinet.tools.bench.wins import win_to_time

    games = [each for each in find_games(presentable=True).values() if game in (each.id, None)]
    win = None if linked else win_to_time(games)  # A hall makes its own secrets, so it cannot play a showcase.
    seed = win.showcase.seed if win else SEED
    with open_harness(settings, seats, chosen_folders(create=True).cache, seed=seed, linked=linked) as harness:
        report = measure(harness, [game] if game else [MENU, *harness.services.games], seconds, began, win)
    print(json.dumps(report, indent=2) if as_json else _as_text(report))
    return Status.OK


def _soak(settings: Settings, game: str | None, minutes: float, as_json: bool) -> Status:
    began = perf_counter()
    from cabinet.tools.bench.harness import open_harness
    from cabinet.tools.bench.scenario import FastClock
    from cabinet.tools.bench.soak import soak
    from cabinet.tools.bench.timing import launch

    def print_round(figures: dict[str, Any]) -> None:
        line = ", ".join(f"{name} {figure}" for name, figure in figures.items())
        print(line, file=sys.stderr if as_json else sys.stdout, flush=True)

    clock = FastClock()
    with open_harness(settings, 1, chosen_folders(create=True).cache, clock, linked=True) as harness:
        games = [game] if game and game in harness.services.games else list(harness.services.games)
        report = launch(harness, began)
        verdict = soak(harness, games, minutes, clock, print_round)
    if as_json:
        print(json.dumps(report | {"rss_mb": verdict["rounds"][-1]["rss_mb"], "scenes": {}, "soak": verdict}, indent=2))
    elif not verdict["leaks"]:
        print("Nothing grew after the warm-up.")
    for leak in verdict["leaks"]:
        print_error(f"After the warm-up, {leak}.")
    return Status.DOES_NOT_HOLD if verdict["leaks"] else Status.OK


def _as_text(report: dict[str, Any]) -> str:
    (width, height), scenes = report["size"], report["scenes"]
    if "win_show" in report:
        scenes = scenes | {"win show": report["win_show"]}
    rows = [(words, *(_cell(scene, key) for scene in scenes.values())) for key, words in ROWS.items()]
    lines = [
        f"{report['renderer']}, {report['quality']} quality, {width}x{height}, seats: {report['seats']}",
        f"launch to the menu {report['start_ms']} ms, memory {report['rss_mb']} MB",
        format_table([("", *scenes), *rows]),
    ]
    return "\n".join(lines)


def _cell(scene: dict[str, Any], key: str) -> str:
    return str(scene[key]["ratio"] if key in KINDS and key in scene else scene.get(key, ""))
