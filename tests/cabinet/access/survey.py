"""The full measurements behind docs/accessibility.md. The tests keep a quick share of each.

python -m tests.cabinet.access.survey contrast|flashes|colours [NAME...] [--look LOOK] [--size WxH] [--out DIR]
"""

import argparse
import sys
from pathlib import Path

import numpy as np
import pygame

from cabinet.contract.game import find_games
from tests.cabinet.access import eyes
from tests.cabinet.access.occasions import BUSY, LOOKS, access, pictures_of, screens
from tests.support.player import Player

MENU = "menu"
FLASH_FRAME_MS = 1000 / 60


def _screens(args, look):
    for name in args.names or [MENU, *find_games()]:
        game = None if name == MENU else name
        player = Player(game, size=args.size, worlds=True, preferences=access(**LOOKS[look]))
        for screen in screens(player, game):
            yield f"{name}-{screen}-{look}", player


def contrast(args):
    for look in args.look or ["usual", "high-contrast"]:
        for name, player in _screens(args, look):
            lines = eyes.text_contrasts(player.cabinet.frame(), player.display, args.quality)
            faint = [f"{words!r} {ratio:.1f}" for ratio, words in lines if ratio < eyes.LEAST_CONTRAST]
            print(f"{name}: {len(lines)} lines, the worst {lines[0][0]:.1f}:1", *faint, sep="\n    ", flush=True)
            if args.out:
                player.save(args.out / f"{name}.png", args.quality)
            yield not faint


def flashes(args):
    for name in args.names or BUSY:
        for look in args.look or LOOKS:
            area, rate = eyes.flashing(pictures_of(BUSY[name], FLASH_FRAME_MS, **LOOKS[look]), FLASH_FRAME_MS)
            print(f"{name}-{look}: {rate} flashes a second; more than three over {area:.1%} of a field", flush=True)
            yield area <= eyes.MOST_AREA


def colours(args):
    """For a person to judge: each screen under the three kinds of colour blindness, and in grey."""
    for name, player in _screens(args, (args.look or ["usual"])[0]):
        seen = [eyes.seen_with(vision, player.picture(args.quality)) for vision in eyes.VISIONS]
        sheet = np.vstack([np.hstack(seen[:2]), np.hstack(seen[2:])])
        pygame.image.save(pygame.surfarray.make_surface(sheet.swapaxes(0, 1)), (args.out or Path()) / f"{name}.png")
        yield True


def main():
    surveys = {survey.__name__: survey for survey in (contrast, flashes, colours)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("survey", choices=surveys)
    parser.add_argument("names", nargs="*", help=f"games or '{MENU}'; for flashes, any of {', '.join(BUSY)}")
    parser.add_argument("--look", action="append", choices=LOOKS)
    parser.add_argument("--size", type=lambda text: tuple(map(int, text.split("x"))), default=(1280, 720))
    parser.add_argument("--quality", default="low")
    parser.add_argument("--out", type=Path, help="a folder for the pictures")
    args = parser.parse_args()
    if args.out:
        args.out.mkdir(parents=True, exist_ok=True)
    return int(False in list(surveys[args.survey](args)))


if __name__ == "__main__":
    sys.exit(main())
