"""Lays out all of the demo's pictures as thumbnails on one image."""

import math
from collections.abc import Sequence
from pathlib import Path

import pygame

from cabinet.render.display import Display

THUMBNAIL_PIXELS = 480 * 270
SHEET_GAP = 6


def contact_sheet(pictures: Sequence[Path], display: Display, path: Path) -> None:
    shrink = min(1.0, math.sqrt(THUMBNAIL_PIXELS / math.prod(display.pixels)))
    width, height = (round(side * shrink) for side in display.pixels)
    columns = math.ceil(math.sqrt(len(pictures) * height / width))
    rows = math.ceil(len(pictures) / columns)
    sheet = pygame.Surface((columns * (width + SHEET_GAP) + SHEET_GAP, rows * (height + SHEET_GAP) + SHEET_GAP))
    for number, picture in enumerate(pictures):
        row, column = divmod(number, columns)
        corner = SHEET_GAP + column * (width + SHEET_GAP), SHEET_GAP + row * (height + SHEET_GAP)
        sheet.blit(pygame.transform.smoothscale(pygame.image.load(picture), (width, height)), corner)
    pygame.image.save(sheet, path)
