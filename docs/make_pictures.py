"""Remakes the manual's pictures. Run it with `make pictures`."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from cabinet.testing import Player

PICTURES = Path(__file__).parent / "pictures"
EXAMPLE = Path(__file__).parents[1] / "examples" / "dice"
MOMENTS = {"menu": "moles", "duel": "strike", "moles": "rush", "tower": "pull", "duel-shared": "champion"}


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder:
        demo = [sys.executable, "-m", "cabinet", "demo", "--out", folder]
        subprocess.run(demo, check=True, stdout=subprocess.DEVNULL)
        for screen, moment in MOMENTS.items():
            (picture,) = Path(folder).glob(f"{screen}-??-{moment}.png")
            pygame.image.save(pygame.image.load(picture), PICTURES / f"{screen}.jpg")
            print(PICTURES / f"{screen}.jpg")
    picture_example()


def picture_example() -> None:
    sys.path.append(str(EXAMPLE))
    from fairground_dice import GAME

    player = Player(GAME, worlds=True)
    player.wait_until(GAME.present().moments["win"], bot=True)
    player.save(PICTURES / "dice.jpg", "high")


if __name__ == "__main__":
    main()
