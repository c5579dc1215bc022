"""Remakes the README's pictures from the demo. Run it with `make pictures`."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

PICTURES = Path(__file__).parent / "pictures"
MOMENTS = {"menu": "moles", "duel": "strike", "moles": "rush", "tower": "pull", "duel-shared": "knockout"}


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder:
        demo = [sys.executable, "-m", "cabinet", "demo", "--out", folder]
        subprocess.run(demo, check=True, stdout=subprocess.DEVNULL)
        for screen, moment in MOMENTS.items():
            (picture,) = Path(folder).glob(f"{screen}-??-{moment}.png")
            pygame.image.save(pygame.image.load(picture), PICTURES / f"{screen}.jpg")
            print(PICTURES / f"{screen}.jpg")


if __name__ == "__main__":
    main()
