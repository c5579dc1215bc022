"""Where the HUD's parts go on each shape of screen. The mounds stay in one place through every phase."""

from dataclasses import dataclass
from functools import lru_cache

from cabinet.gfx.layout import Layout, Rect, Shape
from cabinet.ui.parts import SEAL_SIZE, SYSTEM_BUTTONS_SIZE
from games.moles.style import Arrangement, arrangement_for
from games.moles.view import MOST_MOUNDS

COLUMN = 280
GUTTER = 20
WIDEST_STAGE = 1440
"""On a wider screen the readouts stay within this width, so that a player watching the mound still sees them."""
SKY = 150
"""The height above the mound that is kept for headlines."""
TALL_SKY = 130
MOUND_HEIGHT = 640
WIDEST_CONSOLE = 760
CONSOLE_HEIGHT = 356
WALLET_SIZE = (188, 70)
COACHING_SIZE = (680, 40)
RECORD_SIZE = (290, 52)
ABOVE_HEADLINE = 34
READOUT_WIDTH = 236
READOUT_HEIGHT = 232
HEADLINE_SIZE = (560, 110)

# The sizes at a shared table.
GAP = 16
FOOTLIGHTS = 30
"""The height left for the footlights between the holes and the stations."""
SHARED_SKY = 100
LONG_STATION = (500, 136)
"""The largest size of a station whose controls stand in one line."""
SHORT_STATION = (216, 192)
WIDEST_SHORT_STATION = 250
ONLOOKER = (216, 40)
UPRIGHT_CONSOLE = (244, 440)
WIDE_CONSOLE = (680, 150)
TITLE_HEIGHT = 56
CLOCK_SIZE = (184, 206)
ANOTHER_GAME_SIZE = (176, 42)
NOTE_HEIGHT = 36
STACKED_SKY = 240
STACKED_HEIGHT = 850
"""The height of two stacked mounds that fill a tall screen's width."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Areas:
    tall: bool
    free: Rect
    console: Rect
    """The panel for choosing a speed, and later for the results."""
    clock: Rect
    score: Rect
    wallet: Rect
    seal: Rect
    system: Rect
    headline: Rect
    coaching: Rect
    """This stays clear in every phase, for one line of coaching."""
    record: Rect
    """A new record is announced here, where it hides no hole and no creature."""


@lru_cache(maxsize=8)
def areas_of(layout: Layout) -> Areas:
    safe = layout.safe
    system = safe.place(*SYSTEM_BUTTONS_SIZE, across=1, down=0)
    wallet = safe.place(*WALLET_SIZE, across=0, down=0)
    return _stacked(layout, wallet, system) if layout.tall else _side_by_side(layout, wallet, system)


def _stacked(layout: Layout, wallet: Rect, system: Rect) -> Areas:
    safe = layout.safe
    console = safe.place(min(safe.w, WIDEST_CONSOLE), CONSOLE_HEIGHT, down=1)
    coaching = console.place(min(console.w, COACHING_SIZE[0]), COACHING_SIZE[1], down=0)
    coaching = coaching.moved(dy=-coaching.h - GAP)
    mound = Rect.between(safe.x, TALL_SKY, safe.right, coaching.y)
    clock, score = console.place(2 * COLUMN + 40, READOUT_HEIGHT, down=0.3).columns(None, None, gap=40)
    spare_sky = max(0.0, mound.h - MOUND_HEIGHT)
    return Areas(
        tall=True,
        free=mound,
        console=console,
        clock=clock,
        score=score,
        wallet=wallet,
        seal=safe.place(*SEAL_SIZE, down=0),
        system=system,
        headline=safe.place(*HEADLINE_SIZE, down=0).moved(dy=wallet.h + 0.3 * spare_sky),
        coaching=coaching,
        record=_under(clock, (console.w, RECORD_SIZE[1]), 0)._replace(x=console.x),
    )


def _side_by_side(layout: Layout, wallet: Rect, system: Rect) -> Areas:
    """Puts the readouts beside the mound: one on each side on a wide screen, and both on the right otherwise."""
    safe, wide = layout.safe, layout.shape is Shape.WIDE
    stage = safe.place(min(safe.w, WIDEST_STAGE), safe.h)
    console = Rect.between(stage.right - COLUMN, system.bottom + GUTTER, stage.right, stage.bottom)
    score = stage.place(READOUT_WIDTH, READOUT_HEIGHT, across=1, down=1)
    clock = score._replace(x=stage.x) if wide else score.moved(dy=-READOUT_HEIGHT - GUTTER)
    mound = Rect.between(stage.x + wide * (COLUMN + GUTTER), SKY, console.x - GUTTER, layout.height - 10)
    sky = Rect.between(max(mound.x, wallet.right + GUTTER), safe.y + ABOVE_HEADLINE, mound.right, SKY)
    return Areas(
        tall=False,
        free=mound,
        console=console,
        clock=clock,
        score=score,
        wallet=wallet,
        seal=_under(wallet, SEAL_SIZE, across=0),
        system=system,
        headline=sky.place(min(sky.w, HEADLINE_SIZE[0]), HEADLINE_SIZE[1], down=0),
        coaching=_top_line(wallet, system),
        record=clock.place(*RECORD_SIZE, across=0 if wide else 1)._replace(y=clock.y - RECORD_SIZE[1] - GUTTER),
    )


def _under(rect: Rect, size: tuple[float, float], across: float) -> Rect:
    return rect.place(*size, across)._replace(y=rect.bottom + GAP / 2)


def _top_line(left: Rect, right: Rect) -> Rect:
    gap = Rect.between(left.right + GAP / 2, left.y - GAP / 2, right.x - GAP / 2, left.bottom)
    return gap.place(min(gap.w, COACHING_SIZE[0]), COACHING_SIZE[1], down=0)


@dataclass(frozen=True, kw_only=True, eq=False)
class SharedAreas:
    free: Rect
    stations: tuple[Rect, ...]
    """Where the stations stand between rounds, in the order of the seats."""
    tallies: tuple[Rect, ...]
    """Where the stations stand during a round, one for each mound."""
    onlookers: tuple[Rect, ...]
    """The tags under `tallies` for the seats that have no mound."""
    console: Rect
    """The panel for choosing a speed, and later for comparing the results."""
    title: Rect
    """The place for the title, above the console."""
    sky: Rect
    """The place for banners during a round, when the console is hidden."""
    clock: Rect
    seal: Rect
    system: Rect
    coaching: Rect
    record: Rect
    note: Rect
    """The place for one line about the board, under the results' title or their panel."""
    another_game: Rect

    @property
    def upright(self) -> bool:
        return self.console.h > self.console.w


@lru_cache(maxsize=8)
def shared_areas_of(layout: Layout, seats: int) -> SharedAreas:
    safe, arrangement = layout.safe, arrangement_for(layout, shared=True)
    stage = safe.place(min(safe.w, WIDEST_STAGE), safe.h)
    if arrangement is Arrangement.STACKED:
        lawn = Rect.between(safe.x, max(STACKED_SKY, safe.bottom - STACKED_HEIGHT), safe.right, safe.bottom)
        stations, tallies = (_beside_each_mound(lawn, count) for count in (seats, MOST_MOUNDS))
        # On a short screen, two stations on the left would reach the far mound's front row.
        crowding = min(0.0, stations[-(seats // MOST_MOUNDS)].y - lawn.centre[1])
        mounds = lawn.moved(dy=max(crowding, -FOOTLIGHTS) - GAP)
    else:
        middle = UPRIGHT_CONSOLE[0] if arrangement is Arrangement.APART else 0
        stations = _along_the_bottom(stage, seats, middle)
        tallies = [rect._replace(y=stations[0].y) for rect in _along_the_bottom(stage, MOST_MOUNDS, middle)]
        mounds = Rect.between(safe.x, SHARED_SKY, safe.right, stations[0].y - FOOTLIGHTS)

    system = safe.place(*SYSTEM_BUTTONS_SIZE, across=1, down=0)
    seal = _under(system, SEAL_SIZE, across=0)
    sky = safe.place(*HEADLINE_SIZE, down=0).moved(dy=ABOVE_HEADLINE)
    corner = safe.place(*ANOTHER_GAME_SIZE, across=0, down=0)
    if arrangement is Arrangement.APART:
        title, console, clock = sky, safe.place(*UPRIGHT_CONSOLE, down=1), safe.place(*CLOCK_SIZE, down=1)
        note = _under(title, (title.w, NOTE_HEIGHT), 0.5).moved(dy=-2 * GAP)
        another_game = console.inset(GAP).place(console.w - 2 * GAP, corner.h, down=1)
    else:
        drop = 0.2 * max(0.0, mounds.y - STACKED_SKY) if arrangement is Arrangement.STACKED else 0.0
        title, sky = sky._replace(h=TITLE_HEIGHT).moved(dy=drop), sky.moved(dy=drop)
        for button in (system, seal):
            title = title.inset(max(0.0, title.right - button.x), 0) if title.overlaps(button) else title
        console = Rect(safe.centre[0] - WIDE_CONSOLE[0] / 2, title.bottom + 6, *WIDE_CONSOLE)
        clock = safe.place(*CLOCK_SIZE, across=0, down=0).moved(dy=3 * drop)
        note, another_game = _under(console, (console.w, NOTE_HEIGHT), 0.5), corner
    return SharedAreas(
        free=mounds,
        stations=tuple(stations),
        tallies=tuple(tallies),
        onlookers=tuple(rect.place(*ONLOOKER)._replace(y=rect.bottom + GAP) for rect in tallies),
        console=console,
        title=title,
        sky=sky,
        clock=clock,
        seal=seal,
        system=system,
        coaching=_top_line(corner._replace(w=CLOCK_SIZE[0]), system),
        record=corner._replace(w=RECORD_SIZE[0]) if arrangement is Arrangement.APART else sky,
        note=note,
        another_game=another_game,
    )


def stations_by_mound(seats: int) -> tuple[int, int]:
    """How many stations stand by each mound."""
    return seats - seats // MOST_MOUNDS, seats // MOST_MOUNDS


def _along_the_bottom(stage: Rect, seats: int, middle: float) -> list[Rect]:
    widest, height = LONG_STATION if seats == MOST_MOUNDS else (WIDEST_SHORT_STATION, SHORT_STATION[1])
    halves = stage.place(stage.w, height, down=1).columns(None, None, gap=middle + (2 if middle else 1) * GAP)
    stations = []
    for inward, half, count in zip((1, 0), halves, stations_by_mound(seats), strict=True):
        width = min(widest, (half.w + GAP) / stations_by_mound(seats)[0] - GAP)
        row = half.place(count * (width + GAP) - GAP, height, across=inward if middle and count > 1 else 0.5)
        stations += row.columns(*[None] * count, gap=GAP)
    return stations


def _beside_each_mound(mounds: Rect, seats: int) -> list[Rect]:
    (width, height), stations = SHORT_STATION, []
    for half, across, count in zip(mounds.rows(None, None), (1, 0), stations_by_mound(seats), strict=True):
        column = half.place(width, count * (height + GAP / 2) - GAP / 2, across, down=0.7)
        column = column.moved(dy=min(0.0, half.bottom - column.bottom))
        column = column._replace(y=max(column.y, STACKED_SKY + 2 * GAP))
        stations += column.rows(*[None] * count, gap=GAP / 2)
    return stations
