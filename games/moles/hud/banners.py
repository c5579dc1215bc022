"""Words over the scene: the price, the count-in and the ending in the sky, and what each hit was worth."""

from collections.abc import Mapping
from functools import lru_cache

from cabinet.contract.intents import Point
from cabinet.contract.money import amount_text
from cabinet.gfx.motion import ease_in, ease_out, overshoot, progress
from cabinet.ui import icons
from cabinet.ui.layout import Rect
from cabinet.ui.parts import caption
from cabinet.ui.typeface import text_width
from cabinet.ui.widgets import LEFT, Group, Icon, Label, Line, Widget
from games.moles.hud.places import Places
from games.moles.hud.style import (
    CORAL,
    CREAM,
    GOLD,
    LIME,
    MIST,
    THEME,
    UNDER_AWNING,
    shout,
    stall,
    tag,
)
from games.moles.odds import ceiling_text
from games.moles.rules import PACES, POINTS, Kind
from games.moles.view import BEAT_MS, COUNT_IN_BEATS, MoleView, Phase, Price, Sighting, hole_anchor

POP_MS = 200
FLOAT_MS = 600
FLOAT_FROM = 150
FLOAT_RISE = 50
PRICE_CARD = (480, 190)
STAMP_HEIGHT = 52
COUNT_SIZE = 150
COUNT_FADES_FROM_MS = 350


def banner(view: MoleView, places: Places) -> list[Widget]:
    if view.phase is Phase.PRICE and view.price:
        return [
            _price_card(
                places.headline.place(min(PRICE_CARD[0], places.headline.w), PRICE_CARD[1], down=0).moved(dy=8),
                view.price,
            )
        ]
    if view.phase is Phase.COUNT_IN:
        beats, since_ms = divmod(view.elapsed_ms, BEAT_MS)
        under_stamp = places.headline._replace(y=places.headline.y + STAMP_HEIGHT + 10, h=COUNT_SIZE)
        count = shout(under_stamp, str(COUNT_IN_BEATS - int(beats)), COUNT_SIZE)
        words = "The board is sealed" if view.tally.ranked else "Get ready"
        return [
            _stamp(places.headline, words),
            _popped(count, since_ms, 1 - ease_in(progress(since_ms, COUNT_FADES_FROM_MS, BEAT_MS))),
        ]
    if view.phase is Phase.WIND_DOWN and view.skulled:
        return [_popped(shout(places.headline, "Lights out!", 72, CREAM, LIME), view.elapsed_ms)]
    if view.phase is Phase.WIND_DOWN:
        return [_popped(shout(places.headline, "Time’s up!", 72), view.elapsed_ms)]
    return []


def _popped(label: Label, since_ms: float, opacity: float = 1.0) -> Group:
    return Group((label,), opacity=opacity, zoom=0.4 + 0.6 * overshoot(since_ms / POP_MS, 3), pivot=label.rect.centre)


@lru_cache(maxsize=4)
def _price_card(rect: Rect, price: Price) -> Group:
    inner = Rect.between(rect.x + 16, rect.y + UNDER_AWNING + 10, rect.right - 16, rect.bottom - 10)
    figures, note = inner.rows(None, 28, gap=4)
    divider = Line((rect.centre[0], figures.y + 4), (rect.centre[0], figures.bottom - 8), THEME.edge, 2)
    parts = [*stall(rect), divider, Label(note, "Perfect play averages just under the ceiling", 18, MIST)]
    drawn = ("Ceiling", ceiling_text(price.ceiling), CREAM), ("A point pays", amount_text(price.point), GOLD)
    for column, (name, figure, color) in zip(figures.columns(None, None), drawn, strict=True):
        title, value = column.rows(22, None)
        parts += [caption(title, name, MIST), Label(value.inset(10, 0), figure, 62, color)]
    return Group(tuple(parts), "price")


@lru_cache(maxsize=4)
def _stamp(headline: Rect, words: str) -> Group:
    rect = headline.place(text_width(THEME.font, words, 26) + 92, STAMP_HEIGHT, down=0).moved(dy=4)
    icon, text = rect.inset(20, 10).columns(32, None, gap=12)
    return Group((*tag(rect), Icon(icon, icons.SEAL, LIME), Label(text, words, 26, CREAM, LEFT)), "sealed")


def floating_scores(view: MoleView, anchors: Mapping[str, Point]) -> list[Widget]:
    return [
        _floating_score(view, creature, since_ms, hole)
        for creature in view.creatures
        if (since_ms := creature.since_struck_ms) is not None
        and since_ms < FLOAT_MS
        and creature.kind is not Kind.SKULL
        and (hole := anchors.get(hole_anchor(creature.hole)))
    ]


def _floating_score(view: MoleView, creature: Sighting, since_ms: float, hole: Point) -> Group:
    spent = since_ms / FLOAT_MS
    rect = Rect.around((hole[0] - 40, hole[1] - FLOAT_FROM - FLOAT_RISE * ease_out(spent)), 240, 70)
    if creature.kind is Kind.BOMB:
        label = shout(rect.moved(40, 40), "Halved!", 56, CREAM, CORAL)
    else:
        points = POINTS[creature.kind] * PACES[view.speed].timetable[creature.number].weight
        label = shout(rect, f"+{points}", 72 if creature.kind is Kind.GOLDEN else 56, CREAM, GOLD)
    return _popped(label, since_ms + POP_MS / 4, 0.99 - ease_in(spent))
