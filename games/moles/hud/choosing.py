"""Choosing a speed and a chip, with the four creatures introduced on the mound."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from cabinet.contract.intents import Point, Verb
from cabinet.contract.money import chip_text
from cabinet.contract.seat import SeatView, seat_name
from cabinet.gfx.layout import Rect
from cabinet.language import marked, tr
from cabinet.ui.parts import chip_picker
from cabinet.ui.results import score_to_beat
from cabinet.ui.seats import SEAT_COLORS, station
from cabinet.ui.widgets import CENTRE, LEFT, RIGHT, Button, Emphasis, Group, Label, Panel, Readout, Widget
from games.moles.hud.areas import Areas, SharedAreas
from games.moles.hud.panels import UNDER_VALANCE, awning_panel, tag, under_awning, valance_panel
from games.moles.hud.theme import CORAL, CREAM, GOLD, LIME, MIST, RED, THEME, WELL, banner_label
from games.moles.names import creature_name, effect_text, speed_name
from games.moles.odds import band_text, top_prize_text
from games.moles.rules import PACES, POINTS, Kind, Speed
from games.moles.view import PRACTICE, SPEED_CONTROLS, SPEED_KEYS, START, MoleView, lip_anchor

ENAMEL = ("#c92420", "#8f1018")
PADDING = 16
TITLE_SIZE = 70
LEGEND_TAG = (164, 54)
SHARED_LEGEND_TAG = (148, 54)
GOOD_TAG_RISE, BAD_TAG_RISE = 6, 34
"""The bomb and the skull stand in the front row, where their tags must clear the foot of the screen."""
WHOSE_RETURNS = marked("Perfect play gets this back")


def _by_ear_hint() -> Readout:
    return Readout(tr("To play by ear"), tr("switch the voice on, open Help and choose Learn by ear"))


def choosing(view: MoleView, areas: Areas, anchors: Mapping[str, Point]) -> list[Widget]:
    record = score_to_beat(_console_areas(areas).record, view, view.speed.value, THEME, tr("{} points"), CENTRE)
    console = Group((_console(areas, view.speed, view.player), record), "choosing")
    return [_by_ear_hint(), title(areas.headline.inset(10, 0), tr("Whack-A-Mole")), *legend(view, anchors), console]


@lru_cache(maxsize=8)
def speeds(areas: SharedAreas, chosen: Speed, picker: int) -> Group:
    """Offers the three speeds at a shared table, where only the seat `picker` can press them."""
    console = areas.console
    inner = Rect.between(console.x + 12, console.y + UNDER_VALANCE, console.right - 12, console.bottom - 12)
    picks, color = tr("{seat} picks the speed", seat=seat_name(picker)), SEAT_COLORS[picker]
    if areas.upright:
        top, row, bottom = inner.rows(26, None, 20, gap=10)
        cards = row.rows(None, None, None, gap=14)
        words = Label(top, picks, 18, color), Label(bottom, tr(WHOSE_RETURNS), 16, MIST)
    else:
        top, row = inner.rows(20, None, gap=14)
        cards = row.columns(None, None, None, gap=12)
        left, right = top.inset(4, 0).columns(None, None)
        words = Label(left, picks, 18, color, LEFT), Label(right, tr(WHOSE_RETURNS), 16, MIST, RIGHT)
    buttons = _speed_cards(cards, chosen, stacked=True)
    return Group((_by_ear_hint(), *valance_panel(console, RED), *words, station(picker, buttons)), "choosing")


def legend(view: MoleView, anchors: Mapping[str, Point]) -> list[Widget]:
    return [
        _legend_entry(kind, anchors.get(lip_anchor(mound, hole)), SHARED_LEGEND_TAG if view.shared else LEGEND_TAG)
        for mound, holes in enumerate(view.legend_holes)
        for kind, hole in holes.items()
    ]


@lru_cache(maxsize=4)
def title(rect: Rect, text: str, color: str = GOLD) -> Group:
    return Group((banner_label(rect, text, min(TITLE_SIZE, rect.h - 8), color),), "title")


def practice_button(rect: Rect, text: str, *, selected: bool = False) -> Button:
    label = Label(rect, text, 18)
    return Button(
        PRACTICE,
        rect,
        tr("Free practice"),
        (label,),
        emphasis=Emphasis.QUIET,
        shortcut=Verb.BIG_LEFT,
        selected=selected,
    )


@lru_cache(maxsize=16)
def _legend_entry(kind: Kind, lip: Point | None, size: tuple[int, int]) -> Widget:
    if lip is None:
        return Readout(creature_name(kind), effect_text(kind))
    good = kind in POINTS
    rect = Rect.around((lip[0], lip[1] - (GOOD_TAG_RISE if good else BAD_TAG_RISE)), *size)
    name, effect = rect.inset(6, 7).rows(None, None)
    color = LIME if good else CORAL
    words = Label(name, creature_name(kind), 19, CREAM), Label(effect, effect_text(kind), 17, color)
    return Group((*tag(rect, color), *words), f"legend-{kind}")


def start_button(rect: Rect, text: str, size: float, seat: SeatView) -> Button:
    return Button(
        START,
        rect,
        text,
        size=size,
        emphasis=Emphasis.LOUD,
        shortcut=Verb.BIG_RIGHT,
        primary=True,
        armed=seat.armed,
        fill=seat.fill,
    )


class ConsoleAreas(NamedTuple):
    cards: Sequence[Rect]
    record: Rect
    odds: Rect
    picker: Rect
    start: Rect
    practice: Rect


@lru_cache(maxsize=4)
def _console_areas(areas: Areas) -> ConsoleAreas:
    inner = under_awning(areas.console, PADDING)
    if areas.tall:
        speeds, record, odds, actions = inner.rows(None, 24, 50, 90, gap=13)
        picker, start, practice = actions.columns(196, None, 150, gap=18)
        cards = speeds.columns(None, None, None, gap=14)
        return ConsoleAreas(cards, record, odds, picker.inset(0, 10), start, practice.inset(0, 14))
    speeds, record, odds, picker, start, practice = inner.rows(None, 24, 90, 64, 64, 42, gap=17)
    return ConsoleAreas(speeds.rows(None, None, None, gap=14), record, odds, picker.inset(24, 0), start, practice)


@lru_cache(maxsize=32)
def _console(areas: Areas, speed: Speed, seat: SeatView) -> Group:
    places = _console_areas(areas)
    parts = (
        *awning_panel(areas.console),
        *_speed_cards(places.cards, speed, stacked=areas.tall),
        *_odds(places.odds, speed, areas.tall),
        chip_picker(places.picker, seat.chip, THEME),
        start_button(places.start, tr("Start for {chip}", chip=chip_text(seat.chip)), 32, seat),
        practice_button(places.practice, tr("Free practice")),
    )
    return Group(parts)


def _speed_cards(rects: Sequence[Rect], chosen: Speed, *, stacked: bool) -> list[Button]:
    cards = zip(rects, SPEED_CONTROLS.items(), strict=True)
    return [_speed_card(rect, control, speed, speed is chosen, stacked) for rect, (control, speed) in cards]


def _speed_card(rect: Rect, control: str, speed: Speed, chosen: bool, stacked: bool) -> Button:
    """The chosen card cannot take the focus, so choosing one sends the focus back to Start."""
    pace, color = PACES[speed], CREAM if chosen else MIST
    name, band, prize = speed_name(speed), band_text(pace), top_prize_text(pace)
    back = tr("{share} back", share=band)
    if stacked:
        first, second = rect.inset(8, 0).place(rect.w - 16, 58).rows(None, 24)
        words = Label(first, name, 28, CREAM), Label(second, back, 20, color)
    else:
        left, right = rect.inset(14, 0).columns(86, None)
        words = Label(left, name, 24, CREAM, LEFT), Label(right, back, 17, color, RIGHT)
    spoken = tr(
        "{speed}: a perfect player gets back {share}; top prize {price} if every mole is golden",
        speed=name,
        share=band,
        price=prize,
    )
    face = Panel(rect, ENAMEL[0], GOLD, ENAMEL[1], edge_width=2.5) if chosen else Panel(rect, WELL, "#453d94")
    return Button(
        control,
        rect,
        spoken,
        (face, *words),
        emphasis=Emphasis.BARE,
        shortcut=SPEED_KEYS[speed],
        selected=chosen,
        focusable=not chosen,
    )


def _odds(rect: Rect, speed: Speed, wide: bool) -> tuple[Label, Label]:
    band, prize = rect.rows(None, None, gap=2 if wide else 10)
    returns = tr("A perfect player gets back {share}", share=band_text(PACES[speed]))
    top_prize = tr("Top prize {price} if every mole is golden", price=top_prize_text(PACES[speed]))
    return (
        Label(band, returns, 22 if wide else 18, GOLD, wrap=not wide),
        Label(prize, top_prize, 16, MIST, wrap=not wide),
    )
