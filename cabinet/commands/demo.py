"""Have bots play, and write a picture of every screen and phase, and a recording of each game.

It needs no display, and uses a throwaway ledger.
"""

import argparse
from pathlib import Path

from cabinet.commands.flags import add_picture_flags
from cabinet.commands.terminal import Status
from cabinet.contract.game import find_games
from cabinet.settings import Settings

CONTACT_SHEET = "contact-sheet.png"
DEFAULT_SEED = 10
"""Its bots reach every moment soon, so the demo is short."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="the folder to write to")
    add_picture_flags(parser, "only this game", quality="high")
    parser.add_argument(
        "--seed", type=int, default=DEFAULT_SEED, metavar="N", help="the same seed gives the same plays"
    )


def run(args: argparse.Namespace) -> int:
    from cabinet.render.display import Display
    from cabinet.render.frame_renderer import FrameRenderer
    from cabinet.render.quality import choose_quality
    from cabinet.render.window import SMALLEST_SIZE, Window
    from cabinet.tools.demo.contact_sheet import contact_sheet
    from cabinet.tools.demo.desktop import picture_game, picture_menu, picture_shared_game
    from cabinet.tools.demo.kiosk import picture_kiosk
    from cabinet.tools.demo.runner import DemoContext

    args.out.mkdir(parents=True, exist_ok=True)
    games, display = find_games(), Display(args.size or Settings().display.size)
    window = Window(SMALLEST_SIZE, visible=False)
    frame_renderer = FrameRenderer(window.gl, display, choose_quality(args.quality, window.renderer_name))
    context = DemoContext(games, frame_renderer, args.out, args.seed)
    chosen = [name for name in games if args.game in (name, None)]
    shows = [picture(context, name) for name in chosen for picture in (picture_game, picture_shared_game)]
    if not args.game:
        shows = [picture_menu(context), *shows, picture_kiosk(context)]
    pictures = []
    for show in shows:
        pictures += (made := sorted(show))
        print(*made, sep="\n", flush=True)
    contact_sheet(pictures, display, args.out / CONTACT_SHEET)
    print(args.out / CONTACT_SHEET)
    return Status.OK
