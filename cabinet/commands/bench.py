"""Time the real loop, with bots playing each scene's busiest stretch.

It needs no display, and uses a throwaway ledger.
"""

import argparse
import json
import math
from typing import Any

from cabinet.commands.flags import add_picture_flags
from cabinet.commands.terminal import Status
from cabinet.settings import Settings, with_setting


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")
    add_picture_flags(parser, "only this game", quality="auto")
    soak = "then play on for this long on a fast clock, through games, wallets, sizes and qualities, watching for leaks"
    parser.add_argument("--soak", type=_minutes, metavar="MINUTES", help=soak)


def run(args: argparse.Namespace) -> int:
    from time import perf_counter

    began = perf_counter()
    from cabinet.bench import measure

    settings = with_setting(Settings(), "display.quality", args.quality)
    if args.size:
        settings = with_setting(settings, "display.size", args.size)
    report = measure(settings, args.game, args.soak, began)
    print(json.dumps(report, indent=2) if args.json else _as_text(report))
    return Status.OK


def _minutes(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of minutes above 0")


def _as_text(report: dict[str, Any]) -> str:
    width, height = report["size"]
    lines = [
        f"{report['renderer']}, {report['quality']} quality, {width}x{height}",
        f"start {report['start_ms']:.0f} ms, memory {report['rss_mb']} MB",
        f"{'scene':8}{'median ms':>11}{'99% ms':>9}{'draw calls':>12}",
        *(
            f"{name:8}{scene['p50_ms']:11.1f}{scene['p99_ms']:9.1f}{scene['draw_calls']:12}"
            for name, scene in report["scenes"].items()
        ),
    ]
    lines += [f"soak: {name} {first} to {last}" for name, (first, last) in report.get("soak", {}).items()]
    return "\n".join(lines)
