"""The words and figures of a win show."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from cabinet.contract.money import EVENS, amount_text, net_text, price_text
from cabinet.contract.seat import seat_name
from cabinet.contract.wins import WinShow, WinSize
from cabinet.gfx.layout import Rect
from cabinet.gfx.motion import clamp, ease_in, ease_out, lerp, overshoot, progress, wobble
from cabinet.language import tr
from cabinet.ui import icons
from cabinet.ui.seats import SEAT_COLORS, badge
from cabinet.ui.sprites import sprites
from cabinet.ui.theme import Theme, blended, faded
from cabinet.ui.typeface import letter_positions, text_width
from cabinet.ui.widgets import LEFT, SMALLEST_TEXT, Counter, Group, Icon, Label, Panel, Widget
from cabinet.ui.win_show import lights, pictures
from cabinet.ui.win_show.stage import Stage
from cabinet.ui.win_style import WinStyle

WHITE, BLACK = "#ffffff", "#000000"

FLOAT_SIZES = {WinSize.SMALL: 56, WinSize.GOOD: 84}
POP_SECONDS, FLOAT_RISE, FLIGHT_MS, LANDING_ZOOM = 0.22, 26, 330, 0.35

SIGN_SIZES = {WinSize.BIG: (560, 250), WinSize.HUGE: (720, 290), WinSize.TOP: (820, 330)}
SIGN_SWELL, TALLEST_SIGN = 0.1, 0.62
ROLL_ACCELERATION = 1.6
DETAILS_FROM, DETAIL_TEXT_SHARE = 420, 0.62
SIGN_DOWN = 0.72
"""A sign sits low, so that it does not hide how the world reacts."""
FRAME_SHARE, HEADLINE_SHARE, DETAIL_SHARE = 0.1, 0.36, 0.16
OPEN_SECONDS, PUNCH = 0.28, 0.14
HEADLINE_SPACING, LETTER_WAVE, LETTER_HERTZ, LETTER_LAG = 0.05, 0.06, 1.4, 0.09
NAME_TAG = (210, 44)
WALLET_PADDING = (-14, -6)

RECORD_MS, RECORD_FADE_MS, RECORD_HEIGHT, RECORD_SIZE, RECORD_STAR = 2600, 220, 52, 26, 30


class RecordSign(NamedTuple):
    words: str
    seat: int | None
    ms: float = 0.0


def places(shows: Sequence[WinShow], safe: Rect, free: Rect) -> list[Rect]:
    """Gives each big show a place for its sign. Several keep level with the free area, clear of the wallets."""
    area = safe if len(shows) == 1 else safe._replace(y=free.y, h=free.h)
    columns = min(len(shows), 1 if len(shows) == 2 and area.h > area.w else 2)
    rows = area.rows(*[None] * math.ceil(len(shows) / columns))
    cells: list[Rect] = []
    for row in rows:
        count = min(columns, len(shows) - len(cells))
        cells += row.place(row.w * count / columns, row.h).columns(*[None] * count)
    return [_fitted(SIGN_SIZES[show.size], cell) for show, cell in zip(shows, cells, strict=True)]


def _fitted(size: tuple[int, int], cell: Rect) -> Rect:
    width = min(size[0], cell.w / (1 + PUNCH / 2))
    return cell.place(width, min(size[1], cell.h - NAME_TAG[1], width * TALLEST_SIGN), down=SIGN_DOWN)


def floating_profit(stage: Stage) -> Widget:
    """The profit pops up, hangs for long enough to be read, and then flies to the wallet."""
    show, size = stage.show, FLOAT_SIZES[WinSize.SMALL if stage.shared else stage.show.size]
    flown = 0.0 if stage.still else progress(show.ms, show.timeline.arrival - FLIGHT_MS, show.timeline.arrival)
    rise = 0.0 if stage.still else FLOAT_RISE * ease_out(stage.seconds / 0.7)
    x = lerp(stage.centre[0], stage.wallet[0], ease_in(flown))
    y = lerp(stage.centre[1] - rise, stage.wallet[1], ease_in(flown))
    text = net_text(show.profit)
    width = text_width(stage.font, text, size) + 2
    rect = Rect.around((x, y), width, size)
    parts: list[Widget] = [
        sprites(pictures.GLOW, (x, y), (width * 2, size * 2.6), colors=(BLACK,)),
        _shining(rect, text, size, stage.style),
    ]
    if stage.shared:
        parts.append(badge(Rect.around((x, rect.y - size / 5), size / 2, size / 2), show.seat))
    zoom = overshoot(stage.seconds / POP_SECONDS, 3) * lerp(1, LANDING_ZOOM, ease_in(flown))
    return Group(tuple(parts), opacity=clamp(stage.seconds / 0.08) * (flown < 1), zoom=zoom, pivot=(x, y))


def marquee(stage: Stage, rect: Rect) -> Widget:
    """A sign ringed with bulbs. It swells as its number rolls up, and jumps when the number lands."""
    show, frame = stage.show, rect.h * FRAME_SHARE
    rolled = 1.0 if stage.still or show.ending else progress(show.ms, show.timeline.burst, show.timeline.counted)
    profit = max(1, round(show.profit * rolled**ROLL_ACCELERATION))
    inside = rect.inset(frame * 1.6, frame * 1.3)
    headline, figure, detail = inside.rows(inside.h * HEADLINE_SHARE, None, inside.h * DETAIL_SHARE)
    size = _size_to_fit(net_text(show.profit), figure, stage)
    parts = [
        _plate(rect, frame, stage.theme, stage.style),
        lights.bulbs(stage, rect.inset(frame / 2), frame / 30),
        *_headline(stage, headline),
        _shining(figure, net_text(profit), size, stage.style),
        _detail(show.stake, show.stake + profit, detail, stage.theme),
    ]
    if stage.shared:
        tag = Rect.around((rect.centre[0], rect.y + frame - NAME_TAG[1] / 2), *NAME_TAG)
        parts.append(_name_tag(tag, show.seat, stage.theme))
    punch = PUNCH * wobble(stage.since_counted, hertz=2.6, half_life=0.11)
    zoom = overshoot(stage.seconds / OPEN_SECONDS, 2.4) * (1 - SIGN_SWELL * (1 - rolled) + punch)
    opacity = show.strength if stage.still else clamp(stage.seconds / 0.05)
    return Group(tuple(parts), opacity=opacity, zoom=zoom, pivot=rect.centre)


def wallet(counter: Counter, stage: Stage) -> Widget:
    """The HUD fades under a big show, so the winner's wallet comes back on a plate of its own for the coins."""
    label = counter.label
    width = text_width(stage.theme.bold, amount_text(counter.amount + stage.show.in_flight), label.size)
    rect = Rect.around(stage.wallet, min(width, label.rect.w), label.size).inset(*WALLET_PADDING)
    edge = SEAT_COLORS[stage.show.seat] if stage.shared else stage.style.color
    plate = Panel(rect, stage.theme.opaque_panel, edge, edge_width=3)
    return Group((plate, counter), opacity=min(stage.opacity, clamp(stage.since_counted / OPEN_SECONDS + 1)))


def record(sign: RecordSign, free: Rect, theme: Theme) -> Widget:
    """A strip at the top of the free area, small enough to be shown in the middle of a play."""
    width = text_width(theme.bold, tr(sign.words), RECORD_SIZE) + 2 * (RECORD_STAR + RECORD_HEIGHT / 2)
    rect, color = free.place(width, RECORD_HEIGHT, down=0), SEAT_COLORS[sign.seat] if sign.seat else theme.accent
    ends = [rect.inset(RECORD_HEIGHT / 4).place(RECORD_STAR, RECORD_STAR, across) for across in (0, 1)]
    parts: tuple[Widget, ...] = (
        Panel(rect, faded(color, 0.55), blur=16),
        Panel(rect, blended(theme.opaque_panel, color, 0.2), color, theme.opaque_panel, edge_width=3),
        Label(rect, tr(sign.words), RECORD_SIZE, theme.ink, bold=True),
        *(badge(end, sign.seat) if sign.seat else Icon(end, icons.STAR, color) for end in ends),
    )
    opacity = clamp(min(2 * sign.ms, RECORD_MS - sign.ms) / RECORD_FADE_MS)
    return Group(parts, opacity=opacity, zoom=overshoot(sign.ms / 1000 / OPEN_SECONDS, 3), pivot=rect.centre)


@lru_cache(maxsize=8)
def _plate(rect: Rect, frame: float, theme: Theme, style: WinStyle) -> Group:
    color, ground, radius = style.color, blended(theme.opaque_panel, BLACK, 0.35), min(2 * theme.radius, frame)
    metal = blended(color, BLACK, 0.45), blended(color, WHITE, 0.4), blended(color, BLACK, 0.72)
    face = blended(ground, theme.edge[:7], 0.3), color, ground
    return Group(
        (
            Panel(rect, *metal, radius=radius, edge_width=3),
            Panel(rect.inset(frame), *face, radius=radius / 2, edge_width=2),
        )
    )


def _headline(stage: Stage, rect: Rect) -> Iterator[Widget]:
    """A wave runs along the letters, so each is a label of its own."""
    text, font = tr(stage.show.headline) or stage.style.headline(stage.show.size), stage.font
    size = _size_to_fit(text, rect, stage, HEADLINE_SPACING)
    foot, halo = blended(stage.style.color, WHITE, 0.55), faded(stage.style.color, 0.7)
    whole = Label(rect, text, size, WHITE, font=font, spacing=HEADLINE_SPACING, color_end=foot, halo=halo)
    if stage.still:
        yield whole
        return
    starts, length = letter_positions(font, text, HEADLINE_SPACING)
    for place, (letter, start) in enumerate(zip(text, starts, strict=True)):
        lift = LETTER_WAVE * size * math.sin(math.tau * (LETTER_HERTZ * stage.seconds - LETTER_LAG * place))
        at = Rect(rect.centre[0] + (start - length / 2) * size, round(rect.y - lift), 2 * size, rect.h)
        yield replace(whole, rect=at, text=letter, align=LEFT)


def _detail(stake: int, paid: int, rect: Rect, theme: Theme) -> Label:
    """A narrow sign has room only for the price."""
    price = price_text(paid * EVENS // stake)
    amounts = tr("Bet {stake} · paid {paid}", stake=amount_text(stake), paid=amount_text(paid))
    text = f"{amounts} · {price}" if rect.w >= DETAILS_FROM else price
    return Label(rect, text, max(SMALLEST_TEXT, int(rect.h * DETAIL_TEXT_SHARE)), theme.ink)


@lru_cache(maxsize=8)
def _name_tag(rect: Rect, seat: int, theme: Theme) -> Group:
    shape, name = rect.inset(14, 8).columns(rect.h - 16, None)
    label = Label(name, seat_name(seat), 28, SEAT_COLORS[seat], bold=True)
    return Group((Panel(rect, theme.opaque_panel, SEAT_COLORS[seat], edge_width=3), badge(shape, seat), label))


def _size_to_fit(text: str, rect: Rect, stage: Stage, spacing: float = 0.0) -> int:
    return int(min(rect.h, rect.w / text_width(stage.font, text, 1, spacing)))


def _shining(rect: Rect, text: str, size: float, style: WinStyle) -> Label:
    top, outline = blended(style.color, WHITE, 0.75), blended(style.color, BLACK, 0.86)
    return Label(rect, text, size, top, bold=True, font=style.font, color_end=style.color, outline=outline)
