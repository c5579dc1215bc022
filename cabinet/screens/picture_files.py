"""Reads the exhibitor's logo and picture cards, and says why any was skipped."""

import io
import os
import warnings
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
import pygame
from PIL import Image, ImageOps

from cabinet.contract.echo import printable
from cabinet.language import marked, tr
from cabinet.ui.photo import Picture, ShowPictures

SUFFIXES = (".png", ".jpg", ".jpeg", ".svg")
LARGEST_FILE_MB, LARGEST_SVG_MB, MOST_MEGAPIXELS = 30, 1, 50
MILLION = 1_000_000
LOGO_SIDE, CARD_SIDE = 1000, 1600
"""Pictures are shrunk to these sides in pixels as they are read, which bounds the memory that they keep."""
MOST_CARDS = 12
PALE_FROM, CLEAR_SHARE = 0.7, 0.1
TOO_MANY_PIXELS = marked("it has more than {most} million pixels. Save a smaller copy.", most=MOST_MEGAPIXELS)


class UnusablePictureError(Exception):
    """The message completes the sentence 'It was skipped, because …'."""


def load_pictures(logo: str, cards: str, folder: Path) -> ShowPictures:
    """`logo` and `cards` are the settings, and a relative one starts in `folder`."""
    problems: list[str] = []

    def read(path: Path, side: int) -> Picture | None:
        try:
            return _picture(path, side)
        except UnusablePictureError as reason:
            problems.append(
                marked(
                    "The picture {path} was skipped, because {reason}",
                    path=printable(str(path)),
                    reason=partial(tr, reason.args[0]),
                )
            )
            return None

    logo_picture = read(folder / os.path.expanduser(logo), LOGO_SIDE) if logo else None  # noqa: PTH111 (never raises)
    files = _card_files(folder / os.path.expanduser(cards), problems) if cards else ()  # noqa: PTH111
    pictures = tuple(picture for file in files if (picture := read(file, CARD_SIDE)))
    return ShowPictures(logo_picture, pictures, tuple(problems))


def _card_files(folder: Path, problems: list[str]) -> Iterator[Path]:
    shown = printable(str(folder))
    try:
        files = sorted(file for file in folder.iterdir() if file.suffix.lower() in SUFFIXES and file.name[0] != ".")
    except OSError as error:
        problems.append(
            marked(
                "The folder of pictures {folder} cannot be read: {cause}. Check show.cards.",
                folder=shown,
                cause=error.strerror,
            )
        )
        return
    if not files:
        problems.append(marked("{folder} holds no PNG, JPEG or SVG file. Add one, or check show.cards.", folder=shown))
    if len(files) > MOST_CARDS:
        problems.append(
            marked(
                "Only the first {most} pictures in {folder} are shown. Remove the others.",
                most=MOST_CARDS,
                folder=shown,
            )
        )
    yield from files[:MOST_CARDS]


def _picture(path: Path, side: int) -> Picture:
    is_svg = path.suffix.lower() == ".svg"
    try:
        if not path.is_file():
            raise UnusablePictureError(marked("there is no such file. Check its name and folder."))
        if path.stat().st_size > (largest := LARGEST_SVG_MB if is_svg else LARGEST_FILE_MB) * MILLION:
            raise UnusablePictureError(marked("it is larger than {most} MB. Save a smaller copy.", most=largest))
        image = _read_svg(path, side) if is_svg else _read_raster(path, side)
    except PermissionError:
        raise UnusablePictureError(marked("this user may not read it. Change its permissions.")) from None
    except Image.DecompressionBombError:
        raise UnusablePictureError(TOO_MANY_PIXELS) from None
    except (OSError, ValueError, SyntaxError, pygame.error):
        raise UnusablePictureError(
            marked("it is damaged, or is not a PNG, JPEG or SVG file. Save it again as a PNG.")
        ) from None
    if (drawn := image.getchannel("A").getbbox()) is None:
        raise UnusablePictureError(marked("nothing in it can be drawn. Save it again as a PNG."))
    image = image.crop(drawn).convert("RGBa")
    red, green, blue, alpha = np.asarray(image).mean(axis=(0, 1))
    pale = (red + green + blue) / 3 > PALE_FROM * alpha and alpha < 255 * (1 - CLEAR_SHARE)
    return Picture(path.stem, pygame.image.frombytes(image.tobytes(), image.size, "RGBA"), bool(pale))


def _read_svg(path: Path, side: int) -> Image.Image:
    surface = pygame.image.load_sized_svg(io.BytesIO(path.read_bytes()), (side, side))
    return Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))


def _read_raster(path: Path, side: int) -> Image.Image:
    """The size is known from the file's header, so an enormous picture is refused without being decoded."""
    with (
        warnings.catch_warnings(action="ignore"),
        Image.open(path, formats=("PNG", "JPEG")) as file,
    ):
        if file.width * file.height > MOST_MEGAPIXELS * MILLION:
            raise UnusablePictureError(TOO_MANY_PIXELS)
        file.draft(None, (side, side))
        image = ImageOps.exif_transpose(file)
    if image.mode == "I;16":  # Pillow would clip 16-bit greys to white.
        image = image.point(lambda level: level / 256)
    image = image.convert("RGBA")
    image.thumbnail((side, side))
    return image
