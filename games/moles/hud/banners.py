"""Text drawn over the scene: the price, the count-in, the ending, and what each hit was worth."""

from collections.abc import Mapping
from functools import lru_cache
from math import ceil

from cabinet.contract.intents import Point
from cabinet.contract.money import amount_text
from cabinet.contract.seat import seat_name
from cabinet.gfx.layout import Rect
from cabinet.gfx.motion import ease_in, ease_out, overshoot, progress
from cabinet.language import tr, tr_plural
from cabinet.ui import icons
from cabinet.ui.typeface import text_width
from cabinet.ui.widgets import LEFT, Group, Icon, Label, Line, Panel, Widget
from games.moles import messages
from games.moles.hud.panels import UNDER_AWNING, awning_panel, tag
from games.moles.hud.theme import CORAL, CREAM, GOLD, LIME, MIST, SKY_BLUE, THEME, WELL, banner_label
from games.moles.odds import ceiling_text
from games.moles.rules import PACES, POINTS, Kind
from games.moles.style import STREAK_COLORS
from games.moles.view import (
    BEAT_MS,
    COUNT_IN_BEATS,
    DRAW_MS,
    LINGER_MS,
    STREAK_STEPS,
    MoleView,
    Mound,
    Phase,
    Price,
    Sighting,
    hole_anchor,
)

POP_MS = 200
FLOAT_AFTER_MS = 100
"""What a hit was worth appears after the held frame, which it would otherwise cover."""
FLOAT_MS = 600
FLOAT_ASIDE = 85
FLOAT_FROM = 140
FLOAT_RISE = 50
SHARED_SCALE = 0.7
"""Two mounds are drawn about this much smaller than one."""
PRICE_CARD = (480, 190)
LIGHTS, LIGHT_SIZE, LIGHT_GAP = 5, 24, 12
SAVING_CARD_HEIGHT = 190
STAMP_HEIGHT = 52
COUNT_SIZE = 150
COUNT_FADES_FROM_MS = 350


def banner(view: MoleView, headline: Rect) -> list[Widget]:
    if view.phase is Phase.PRICE:
        card = headline.place(min(PRICE_CARD[0], headline.w), PRICE_CARD[1], down=0)
        playing = [mound for mound in view.mounds if mound.price or mound.awaits_price]
        prices = tuple((_whose_point(view, mound), mound.price) for mound in playing)
        return [_price_card(card.moved(dy=8), prices, ceil(LIGHTS * progress(view.elapsed_ms, 0, DRAW_MS)))]
    if view.phase is Phase.COUNT_IN:
        beats, since_ms = divmod(view.elapsed_ms, BEAT_MS)
        under_stamp = headline._replace(y=headline.y + STAMP_HEIGHT + 10, h=COUNT_SIZE)
        count = banner_label(under_stamp, str(COUNT_IN_BEATS - int(beats)), COUNT_SIZE)
        words = tr("The board is sealed") if _first_count_in(view) else tr("Get ready")
        return [
            _stamp(headline, words),
            _popped(count, since_ms=since_ms, opacity=1 - ease_in(progress(since_ms, COUNT_FADES_FROM_MS, BEAT_MS))),
        ]
    if view.saving:
        return [_saving_card(headline, view.save_fault)]
    if view.phase is Phase.WIND_DOWN and view.left_ms:
        return [_popped(banner_label(headline, tr("Lights out!"), 72, LIME), since_ms=view.elapsed_ms)]
    if view.phase is Phase.WIND_DOWN:
        return [_popped(banner_label(headline, tr("Time’s up!"), 72, SKY_BLUE), since_ms=view.elapsed_ms)]
    return []


def _first_count_in(view: MoleView) -> bool:
    return any(mound.in_play and mound.tally.ranked for mound in view.mounds)


def _whose_point(view: MoleView, mound: Mound) -> str:
    return tr("{seat}’s point pays", seat=seat_name(mound.seat)) if view.shared and mound.seat else tr("A point pays")


def _popped(*labels: Label, since_ms: float, opacity: float = 1.0) -> Group:
    return Group(labels, opacity=opacity, zoom=0.4 + 0.6 * overshoot(since_ms / POP_MS, 3), pivot=labels[0].rect.centre)


@lru_cache(maxsize=4)
def _price_card(rect: Rect, prices: tuple[tuple[str, Price | None], ...], lit: int) -> Group:
    """Until the house has drawn the price, a row of lights fills up in its place."""
    inner = Rect.between(rect.x + 16, rect.y + UNDER_AWNING + 10, rect.right - 16, rect.bottom - 10)
    figures, note = inner.rows(None, 28, gap=4)
    columns = figures.columns(*[None] * len(prices))
    dividers = [
        Line((column.x, figures.y + 4), (column.x, figures.bottom - 8), THEME.edge, 2) for column in columns[1:]
    ]
    parts = [*awning_panel(rect), *dividers]
    if drawn := prices[0][1]:
        returned = tr("Perfect play averages just under {share} back", share=ceiling_text(drawn.ceiling))
        parts.append(Label(note, returned, 17, MIST))
    for column, (name, price) in zip(columns, prices, strict=True):
        title, value = column.rows(24, None)
        figure = [Label(value.inset(10, 0), amount_text(price.point), 62, CREAM)] if price else _lights(value, lit)
        parts += [Label(title, name, 22, MIST), *figure]
    return Group(tuple(parts), "price")


def _lights(rect: Rect, lit: int) -> list[Panel]:
    row = rect.place(LIGHTS * LIGHT_SIZE + (LIGHTS - 1) * LIGHT_GAP, LIGHT_SIZE)
    return [
        Panel(place, GOLD if number < lit else WELL, THEME.edge, radius=LIGHT_SIZE / 2)
        for number, place in enumerate(row.columns(*[None] * LIGHTS, gap=LIGHT_GAP))
    ]


@lru_cache(maxsize=2)
def _saving_card(headline: Rect, fault: str) -> Group:
    rect = headline._replace(h=SAVING_CARD_HEIGHT)
    words = f"{tr(messages.SAVING)} {tr(fault)}".strip()
    return Group((*tag(rect, CORAL), Label(rect.inset(16, 10), words, 19, CREAM, wrap=True)), "saving")


@lru_cache(maxsize=4)
def _stamp(headline: Rect, words: str) -> Group:
    rect = headline.place(text_width(THEME.font, words, 26) + 92, STAMP_HEIGHT, down=0).moved(dy=4)
    icon, text = rect.inset(20, 10).columns(32, None, gap=12)
    return Group((*tag(rect), Icon(icon, icons.SEAL, LIME), Label(text, words, 26, CREAM, LEFT)), "sealed")


def floating_scores(view: MoleView, anchors: Mapping[str, Point]) -> list[Widget]:
    scale = SHARED_SCALE if view.shared else 1.0
    return [
        _floating_score(view, creature, since_ms - FLOAT_AFTER_MS, hole, scale)
        for number, mound in enumerate(view.mounds)
        for creature in mound.creatures
        if (since_ms := creature.since_struck_ms) is not None
        and 0 <= since_ms - FLOAT_AFTER_MS < FLOAT_MS
        and creature.kind is not Kind.SKULL
        and (hole := anchors.get(hole_anchor(number, creature.hole)))
    ]


def _floating_score(view: MoleView, creature: Sighting, since_ms: float, hole: Point, scale: float) -> Group:
    """Points carry no plus sign, which is kept for profit."""
    spent = since_ms / FLOAT_MS
    rect = Rect.around((hole[0], hole[1] - scale * (FLOAT_FROM + FLOAT_RISE * ease_out(spent))), 240, 70)
    labels: tuple[Label, ...]
    if creature.kind is Kind.BOMB:
        labels = (banner_label(rect, tr("Halved!"), 56, CORAL),)
    else:
        rect = rect.moved(dx=-scale * FLOAT_ASIDE)
        points = POINTS[creature.kind] * PACES[view.speed].timetable[creature.number].weight
        color = GOLD if points > 1 else CREAM
        number = banner_label(rect, str(points), 72 if creature.kind is Kind.GOLDEN else 56, color)
        labels = number, banner_label(rect.moved(dy=42), tr_plural("point", "points", points), 22, color)
    return _popped(*labels, since_ms=since_ms + POP_MS / 4, opacity=0.99 - ease_in(spent))


def streak_call(view: MoleView, headline: Rect) -> list[Widget]:
    """Names each step of a lone player's streak in the sky, unless the Golden Rush's sign is there."""
    tally, hits = view.mound.tally, [ms for each in view.creatures if (ms := each.since_struck_ms) is not None]
    if view.phase is not Phase.FRENZY or tally.streak not in STREAK_STEPS or not hits or hits[-1] >= LINGER_MS:
        return []
    text = tr("{streak} in a row!", streak=tally.streak)
    label = banner_label(headline, text, 56, STREAK_COLORS[tally.streak_level - 1])
    return [_popped(label, since_ms=hits[-1], opacity=0.99 - ease_in(progress(hits[-1], LINGER_MS / 2, LINGER_MS)))]
