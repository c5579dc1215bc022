"""Time the real loop, with bots playing each scene's busiest stretch.

It needs no display, and uses a throwaway ledger.
"""

import argparse
import json
import math
import sys
from time import perf_counter
from typing import Any

from cabinet.commands.flags import add_picture_flags
from cabinet.commands.terminal import Status, complain, table_lines
from cabinet.contract.seat import SEATS
from cabinet.settings import Settings, with_setting

SECONDS_A_SCENE = 5.0
ROWS = {
    "frames": "busy frames timed",
    "p50_ms": "median, ms",
    "p99_ms": "99th percentile, ms",
    "slowest_ms": "slowest, ms",
    "any_p99_ms": "99th percentile with the quiet frames, ms",
    "draw_calls": "most draw calls",
    "shaders": "shaders compiled in play",
    "meshes": "meshes uploaded in play",
    "textures": "textures written in play",
    "glyphs": "glyphs and icons drawn in play",
    "bakes": "sets drawn in play",
    "full_collections": "full collections in play",
    "enter_ms": "from the menu, ms",
    "first_enter_ms": "from the menu the first time, ms",
    "first_enter_slowest_ms": "slowest frame of that, ms",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")
    add_picture_flags(parser, "only this scene", quality="auto", other_scenes=["menu"])
    parser.add_argument("--seats", type=int, choices=SEATS, default=1, help="how many bots play together")
    parser.add_argument("--seconds", type=_above_zero, default=SECONDS_A_SCENE, help="time each scene for this long")
    soak = "in place of timing, run for this long on a fast clock, and fail if memory or any count keeps growing"
    parser.add_argument("--soak", type=_above_zero, metavar="MINUTES", help=soak)


def run(args: argparse.Namespace) -> int:
    settings = with_setting(Settings(), "display.quality", args.quality)
    if args.size:
        settings = with_setting(settings, "display.size", args.size)
    return (_soak if args.soak else _time)(args, settings, began=perf_counter())


def _time(args: argparse.Namespace, settings: Settings, began: float) -> int:
    from cabinet.tools.bench.harness import open_harness
    from cabinet.tools.bench.timing import MENU, measure

    with open_harness(settings, args.seats, args.folders.cache) as harness:
        report = measure(harness, [args.game] if args.game else [MENU, *harness.services.games], args.seconds, began)
    print(json.dumps(report, indent=2) if args.json else _as_text(report))
    return Status.OK


def _soak(args: argparse.Namespace, settings: Settings, began: float) -> int:
    from cabinet.tools.bench.harness import open_harness
    from cabinet.tools.bench.scenario import FastClock
    from cabinet.tools.bench.soak import soak
    from cabinet.tools.bench.timing import launch

    def show_banner(figures: dict[str, Any]) -> None:
        line = ", ".join(f"{name} {figure}" for name, figure in figures.items())
        print(line, file=sys.stderr if args.json else sys.stdout, flush=True)

    clock = FastClock()
    with open_harness(settings, 1, args.folders.cache, clock) as harness:
        games = [args.game] if args.game in harness.services.games else list(harness.services.games)
        report = launch(harness, began)
        verdict = soak(harness, games, args.soak, clock, show_banner)
    if args.json:
        print(json.dumps(report | {"rss_mb": verdict["rounds"][-1]["rss_mb"], "scenes": {}, "soak": verdict}, indent=2))
    elif not verdict["leaks"]:
        print("Nothing grew after the warm-up.")
    for leak in verdict["leaks"]:
        complain(f"After the warm-up, {leak}.")
    return Status.DOES_NOT_HOLD if verdict["leaks"] else Status.OK


def _above_zero(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a number above 0")


def _as_text(report: dict[str, Any]) -> str:
    (width, height), scenes = report["size"], report["scenes"]
    rows = [(words, *(str(scene.get(key, "")) for scene in scenes.values())) for key, words in ROWS.items()]
    lines = [
        f"{report['renderer']}, {report['quality']} quality, {width}x{height}, seats: {report['seats']}",
        f"launch to the menu {report['start_ms']} ms, memory {report['rss_mb']} MB",
        *table_lines([("", *scenes), *rows]),
    ]
    return "\n".join(lines)
