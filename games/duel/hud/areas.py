"""Where each part of the HUD goes on each shape of screen, and what it leaves free."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from cabinet.gfx.layout import Layout, Rect, Shape
from cabinet.ui.parts import SYSTEM_BUTTONS_SIZE
from games.duel.rules import SUN, Face
from games.duel.view import DuelView

WIDEST = 1440
GAP = 16
TOP_BAR_HEIGHT = 48
LOGO_WIDTH = 262
WALLET_WIDTH = 176
GAUGE_HEIGHT = 50
STRIP_HEIGHT = 34
STRIP_WIDTH = 460
CARD_HEIGHT = 112
CARD_WIDTHS = {Shape.WIDE: 340, Shape.BOXY: 254}
GAUGE_WIDTHS = {Shape.WIDE: 340, Shape.BOXY: 240}
HEADLINE_HEIGHT = 150
CONTROLS_HEIGHT = 58
CHIP_WIDTH = CONTROLS_HEIGHT + 108
CLOCK_SIDE = 64
WATCH_WIDTH = 130
COACHING_WIDTH, COACHING_HEIGHT = 620, 38
TIE_BANNER_HEIGHT = 38
MIDDLE_WIDTH = 520

STATION_HEIGHT = 128
LEAST_STATION_WIDTH = 216
STATION_GAP = 12
PLATE_HEIGHT = 74
PLATE_WIDTHS = {Shape.WIDE: 340, Shape.BOXY: 262}
PLATE_OVERLAP = 16
"""How far the plates overlap the fighters' platforms."""
BOARD_TOPS = {Shape.WIDE: 8, Shape.BOXY: 34}
"""The top of the scoreboard. If it were any higher, the outer coins would reach the gauges."""
PILL_ROW_HEIGHT = 30
PILL_HEIGHT = 40


class Offer(NamedTuple):
    """The solo console during betting. No button lies between SUN and MOON, so they are one focus step apart."""

    sun: Rect
    moon: Rect
    chip: Rect
    clock: Rect
    watch: Rect


@dataclass(frozen=True, eq=False)
class Areas:
    logo: Rect
    wallet: Rect
    system: Rect
    gauges: tuple[Rect, Rect]
    strip: Rect
    """The line for the streak and the score to beat."""
    left: Rect
    middle: Rect
    right: Rect
    """The console is `middle`, with the `left` and `right` cards beside it, or above it on a tall screen."""
    offer: Offer
    free: Rect
    scrim: Rect | None
    """A dark strip behind the top bar, on screens where the spotlights would shine through it."""
    stations: tuple[Rect, ...] = ()
    """Each seat's station at a shared table. There the cards become slim plates, and `middle` says who is awaited."""

    def card(self, face: Face) -> Rect:
        return self.left if face is SUN else self.right

    def headline(self, face: Face) -> Rect:
        """A card grows upward to hold the player's result."""
        return self.card(face).place(self.left.w, HEADLINE_HEIGHT, down=1)

    @property
    def coaching(self) -> Rect:
        """One line of coaching fits here, over the floor of the pit."""
        bottom = min(self.free.bottom, self.strip.y, self.middle.y) - GAP / 2
        return Rect.around((self.free.centre[0], bottom - COACHING_HEIGHT / 2), COACHING_WIDTH, COACHING_HEIGHT)


def free_area(view: DuelView, layout: Layout) -> Rect:
    """The area is the same in every phase, so that every shot stays baked."""
    return areas_of(layout, len(view.seats)).free


@lru_cache(maxsize=8)
def areas_of(layout: Layout, seats: int) -> Areas:
    safe = layout.safe.place(min(layout.safe.w, WIDEST), layout.safe.h)
    lone = _solo_areas(layout, safe)
    return lone if seats == 1 else _shared_areas(lone, layout, safe, seats)


def _solo_areas(layout: Layout, safe: Rect) -> Areas:
    bar = safe.place(safe.w, TOP_BAR_HEIGHT, down=0)
    logo, _, wallet, system = bar.columns(LOGO_WIDTH, None, WALLET_WIDTH, SYSTEM_BUTTONS_SIZE[0], gap=GAP)
    if layout.tall:
        rows = safe.rows(None, GAUGE_HEIGHT, STRIP_HEIGHT, HEADLINE_HEIGHT, CARD_HEIGHT, gap=GAP)
        _, gauge_row, strip, cards, middle = rows
        left, right = cards.columns(None, None, gap=GAP)
        first, second = gauge_row.columns(None, None, gap=2 * GAP)
        free = Rect.between(0, bar.bottom + GAP, layout.width, gauge_row.y - GAP)
        chip, watch = (middle.place(CHIP_WIDTH, CONTROLS_HEIGHT, across) for across in (0.1, 0.9))
        offer = Offer(left, right, chip, middle.place(CLOCK_SIDE, CLOCK_SIDE), watch)
    else:
        card, gauge = CARD_WIDTHS[layout.shape], GAUGE_WIDTHS[layout.shape]
        console = safe.place(safe.w, CARD_HEIGHT, down=1)
        left, middle, right = console.columns(card, None, card, gap=GAP)
        middle = middle.place(min(middle.w, MIDDLE_WIDTH), middle.h)
        strip = Rect(middle.x, middle.y - STRIP_HEIGHT - GAP / 2, middle.w, STRIP_HEIGHT)
        first, _, second = Rect(safe.x, bar.bottom + GAP / 2, safe.w, GAUGE_HEIGHT).columns(gauge, None, gauge)
        # On a wide screen the scoreboard rises between the two ends of the top bar.
        top = GAP / 2 if layout.shape is Shape.WIDE else bar.bottom
        free = Rect.between(0, top, layout.width, middle.y - GAP)
        offer = _offer_in_a_row(console, card)
    strip = strip.place(min(strip.w, STRIP_WIDTH), strip.h)
    scrim = Rect(0, 0, layout.width, bar.bottom + GAP / 4) if layout.shape is not Shape.WIDE else None
    return Areas(logo, wallet, system, (first, second), strip, left, middle, right, offer, free, scrim)


def _offer_in_a_row(row: Rect, card: float) -> Offer:
    widths = (CHIP_WIDTH, card, CLOCK_SIDE, card, max(WATCH_WIDTH, min(CHIP_WIDTH, row.w - 3 * card)))
    whole = row.place(min(row.w, sum(widths) + 4 * GAP), row.h)
    chip, sun, clock, moon, watch = whole.columns(widths[0], None, CLOCK_SIDE, None, widths[-1], gap=STATION_GAP)
    chip, watch = (rect.place(rect.w, CONTROLS_HEIGHT) for rect in (chip, watch))
    return Offer(sun, moon, chip, clock.place(CLOCK_SIDE, CLOCK_SIDE), watch)


def _shared_areas(areas: Areas, layout: Layout, safe: Rect, seats: int) -> Areas:
    stations = _stations(safe, seats)
    above = Rect.between(safe.x, safe.y, safe.right, stations[0].y - STATION_GAP)
    if layout.tall:
        _, gauges, middle, strip, plates = above.rows(
            None, GAUGE_HEIGHT, PILL_ROW_HEIGHT, STRIP_HEIGHT, PLATE_HEIGHT, gap=STATION_GAP
        )
        left, right = plates.columns(None, None, gap=STATION_GAP)
        areas = replace(areas, gauges=(areas.gauges[0]._replace(y=gauges.y), areas.gauges[1]._replace(y=gauges.y)))
        top, bottom = areas.free.y, gauges.y - GAP
    else:
        plates, plate = above.place(above.w, PLATE_HEIGHT, down=1), PLATE_WIDTHS[layout.shape]
        left, between, right = plates.columns(plate, None, plate, gap=STATION_GAP)
        between = between.place(min(between.w, MIDDLE_WIDTH), between.h)
        middle, _, strip = between.rows(PILL_ROW_HEIGHT, None, STRIP_HEIGHT)
        # With no wallet in the top bar, the scoreboard has room to rise into it.
        areas, top, bottom = replace(areas, scrim=None), BOARD_TOPS[layout.shape], plates.y + PLATE_OVERLAP
    strip, free = strip.place(min(strip.w, STRIP_WIDTH), STRIP_HEIGHT), Rect.between(0, top, layout.width, bottom)
    return replace(areas, strip=strip, left=left, middle=middle, right=right, free=free, stations=stations)


def _stations(safe: Rect, seats: int) -> tuple[Rect, ...]:
    """Lays the stations out in one row along the bottom, or in two rows if one would be too tight."""
    across = seats if seats * (LEAST_STATION_WIDTH + STATION_GAP) - STATION_GAP <= safe.w else 2
    down = -(-seats // across)
    block = safe.place(safe.w, down * (STATION_HEIGHT + STATION_GAP) - STATION_GAP, down=1)
    rows = block.rows(*[None] * down, gap=STATION_GAP)
    return tuple(rect for row in rows for rect in row.columns(*[None] * across, gap=STATION_GAP))[:seats]
