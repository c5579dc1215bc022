"""The sponsor's line and logo, and the exhibitor's pictures."""

from typing import NamedTuple

from cabinet.gfx.layout import Rect
from cabinet.language import tr
from cabinet.screens.kiosk.signs.board import DEEP_NIGHT, GOLD, PALE_GOLD, SHADOW
from cabinet.screens.menu.palette import THEME
from cabinet.screens.services import PlayerServices
from cabinet.ui.photo import Photo, Picture
from cabinet.ui.theme import Corner
from cabinet.ui.typeface import text_width, wrapped
from cabinet.ui.widgets import CENTRE, CLEAR, LEFT, SMALLEST_TEXT, Label, Panel, Widget

PLAQUE_HEIGHT, PLAQUE_PADDING, PLAQUE_GAP = 64, 8, 12
WIDEST_LOGO_SHARE, WIDEST_LOGO = 0.3, 170
PLAQUE_SIZE, FITTING_PITCH = 22, 1.3
CARD_LINE_HEIGHT, CARD_SIZE, CARD_PADDING, CARD_GAP = 130, 38, 28, 20
FRAME = 8
PAPER = "#ffffff"


class Sponsor(NamedTuple):
    line: str
    logo: Picture | None


def sponsor_of(services: PlayerServices) -> Sponsor | None:
    sponsor = Sponsor(services.preferences.settings.show.sponsor, services.gallery.pictures.logo)
    return sponsor if any(sponsor) else None


def plaque(room: Rect, sponsor: Sponsor, across: float = CENTRE) -> list[Widget]:
    """The plaque is as narrow as its contents allow."""
    line, logo = sponsor
    inner = room.inset(2 * PLAQUE_PADDING, PLAQUE_PADDING)
    logo_width = min(inner.h * logo.aspect, WIDEST_LOGO, WIDEST_LOGO_SHARE * inner.w) if logo else 0.0
    gap = PLAQUE_GAP if logo and line else 0.0
    line_width = min(inner.w - logo_width - gap, text_width(THEME.bold, line, PLAQUE_SIZE) + 1)
    rect = room.place(logo_width + gap + line_width + 4 * PLAQUE_PADDING, room.h, across=across)
    logo_at, line_at = rect.inset(2 * PLAQUE_PADDING, 0).columns(logo_width, None, gap=gap)
    ground = _ground(logo)
    return [
        Panel(rect, ground, GOLD, radius=14, corner=Corner.ROUND, edge_width=2),
        *([_photo(logo_at.inset(0, PLAQUE_PADDING), logo, tr("The sponsor's logo"))] if logo else []),
        *([_line(line_at, line, PLAQUE_SIZE, DEEP_NIGHT if ground == PAPER else PALE_GOLD, LEFT)] if line else []),
    ]


def large(room: Rect, sponsor: Sponsor) -> list[Widget]:
    line, logo = sponsor
    if not logo:
        return [_line(room, line, CARD_SIZE, PALE_GOLD, CENTRE)]
    top, below = room.rows(None, CARD_LINE_HEIGHT, gap=CARD_GAP) if line else (room, room)
    photo = _photo(top.inset(CARD_PADDING), logo, tr("The sponsor's logo"))
    return [
        Panel(photo.rect.inset(-CARD_PADDING), _ground(logo), GOLD, radius=20, corner=Corner.ROUND, edge_width=2),
        photo,
        *([_line(below, line, CARD_SIZE, PALE_GOLD, CENTRE)] if line else []),
    ]


def framed(room: Rect, picture: Picture) -> list[Widget]:
    """A screen reader says the file's name."""
    photo = _photo(room.inset(FRAME), picture, picture.name)
    return [
        Panel(photo.rect.inset(-FRAME).moved(dy=4), SHADOW, CLEAR, blur=18),
        Panel(photo.rect.inset(-FRAME), _ground(picture), GOLD, radius=6, corner=Corner.ROUND, edge_width=FRAME),
        photo,
    ]


def _ground(picture: Picture | None) -> str:
    return PAPER if picture and not picture.needs_dark_ground else DEEP_NIGHT


def _photo(room: Rect, picture: Picture, name: str) -> Photo:
    return Photo(name, "", picture.fitted(room), picture)


def _line(rect: Rect, text: str, largest: int, color: str, align: float) -> Label:
    """Use the largest size at which the wrapped text fits."""
    sizes = range(largest, SMALLEST_TEXT, -1)
    fitting = (size for size in sizes if len(wrapped(THEME.bold, text, size, rect.w)) * size * FITTING_PITCH <= rect.h)
    return Label(rect, text, next(fitting, SMALLEST_TEXT), color, align, font=THEME.bold, wrap=True)
