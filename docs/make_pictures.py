"""Remakes the manual's pictures. Run it with `make pictures`."""

import subprocess
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import pygame
from PIL import Image

from cabinet.contract.game import find_games
from cabinet.contract.wins import WinSize
from cabinet.testing import Player
from cabinet.tools.autoplay import Autoplayer

PICTURES = Path(__file__).parent / "pictures"
EXAMPLE = Path(__file__).parents[1] / "examples" / "dice"
MOMENTS = {"menu": "moles", "duel": "strike", "moles": "rush", "tower": "pull", "duel-shared": "strike"}

ANIMATION_SIZE = (640, 360)
ANIMATION_FRAME_MS = 60
ANIMATION_QUALITY = 45


class Clip(NamedTuple):
    """A stretch of a bot's play, around one of the moments that the game names."""

    game: str
    moment: str
    lead_ms: int
    """The clip starts this long before the moment."""
    length_ms: int
    seed: int = 1
    bot: Any = None


BIG_CLIMB = find_games()["tower"].showcases[WinSize.HUGE]
CLIPS = (
    Clip("duel", "knockout", 3300, 4500, seed=10),
    Clip("moles", "rush", 600, 2700),
    Clip("tower", "tumble", 1200, 2700),
    Clip("tower", "cash-out", 4700, 3300, BIG_CLIMB.seed, BIG_CLIMB.bot),
)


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
    animate()


def picture_example() -> None:
    sys.path.append(str(EXAMPLE))
    from fairground_dice import GAME

    player = Player(GAME, worlds=True)
    player.wait_until(GAME.present().moments["win"], bot=True)
    player.save(PICTURES / "dice.jpg", "high")


def animate() -> None:
    first, *rest = (frame for clip in CLIPS for frame in film(clip))
    first.save(
        PICTURES / "play.webp",
        save_all=True,
        append_images=rest,
        duration=ANIMATION_FRAME_MS,
        quality=ANIMATION_QUALITY,
    )


def film(clip: Clip) -> Iterator[Image.Image]:
    """Plays the same seed twice: once to find when the moment comes, and once to draw the frames around it."""
    has_come = find_games()[clip.game].present().moments[clip.moment]
    moment = next(frame for frame, player in enumerate(play(clip)) if has_come(player.view))
    start = moment - clip.lead_ms // ANIMATION_FRAME_MS
    for player in islice(play(clip), start, start + clip.length_ms // ANIMATION_FRAME_MS):
        yield Image.fromarray(player.picture("medium")).resize(ANIMATION_SIZE, Image.Resampling.LANCZOS)


def play(clip: Clip) -> Iterator[Player]:
    """Yields the player after each frame."""
    player = Player(clip.game, worlds=True, seed=clip.seed)
    autoplayer = Autoplayer(player.cabinet, clip.seed, clip.bot)
    while True:
        player.send(*autoplayer.intents(ANIMATION_FRAME_MS), ms=ANIMATION_FRAME_MS)
        yield player


if __name__ == "__main__":
    main()
