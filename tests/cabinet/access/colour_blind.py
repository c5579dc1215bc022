"""Shows pictures, such as `demo`'s, under the three kinds of colour blindness and in grey, for someone to judge.

python -m tests.cabinet.access.colour_blind OUT PICTURE...
"""

import sys
from pathlib import Path

import numpy as np
import pygame

from tests.cabinet.access.eyes import VISIONS, seen_with


def main(folder, *pictures):
    folder.mkdir(parents=True, exist_ok=True)
    for path in pictures:
        picture = pygame.surfarray.array3d(pygame.image.load(path))
        seen = [seen_with(vision, picture) for vision in VISIONS]
        pygame.image.save(
            pygame.surfarray.make_surface(np.hstack([np.vstack(seen[:2]), np.vstack(seen[2:])])), folder / path.name
        )


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
