"""Choosing a speed and a chip, with the four creatures introduced on the mound."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from cabinet.contract.intents import Point, Verb
from cabinet.contract.money import chip_text
from cabinet.contract.seat import SEAT_NAMES
from cabinet.gfx.layout import Rect
from cabinet.ui.parts import chip_picker
from cabinet.ui.seats import SEAT_COLORS, station
from cabinet.ui.widgets import LEFT, RIGHT, Button, Emphasis, Group, Label, Panel, Readout, Widget
from games.moles.hud.areas import Areas, SharedAreas
from games.moles.hud.theme import (
    CORAL,
    CREAM,
    GOLD,
    LIME,
    MIST,
    RED,
    THEME,
    UNDER_AWNING,
    UNDER_VALANCE,
    WELL,
    awning_panel,
    banner_label,
    tag,
    valance_panel,
)
from games.moles.odds import EFFECTS, NAMES, band_text, top_prize_text
from games.moles.rules import PACES, POINTS, Kind, Speed
from games.moles.view import PRACTICE, SPEED_CONTROLS, START, MoleView, lip_anchor

ENAMEL = ("#c92420", "#8f1018")
PADDING = 16
TITLE_SIZE = 70
LEGEND_TAG = (164, 54)
SHARED_LEGEND_TAG = (148, 54)
ROOM_FOR_BACK = 220
"""A speed's card this wide has room for the word "back" after its return."""
WHOSE_RETURNS = "Perfect play gets this back"
BY_EAR = Readout("To play by ear", "switch the voice on, open Help and choose Learn by ear")


def choosing(view: MoleView, areas: Areas, anchors: Mapping[str, Point]) -> list[Widget]:
    console = _console(areas, view.speed, view.player.chip, view.player.armed)
    return [BY_EAR, title(areas.headline.inset(10, 0), "Whack-A-Mole"), *legend(view, anchors), console]


@lru_cache(maxsize=8)
def speeds(areas: SharedAreas, chosen: Speed, picker: int) -> Group:
    """Offers the three speeds at a shared table, where only the seat `picker` can press them."""
    console = areas.console
    inner = Rect.between(console.x + 12, console.y + UNDER_VALANCE, console.right - 12, console.bottom - 12)
    picks, color = f"{SEAT_NAMES[picker]} picks the speed", SEAT_COLORS[picker]
    if areas.upright:
        top, row, bottom = inner.rows(26, None, 20, gap=10)
        cards = row.rows(None, None, None, gap=14)
        words = Label(top, picks, 18, color), Label(bottom, WHOSE_RETURNS, 16, MIST)
    else:
        top, row = inner.rows(20, None, gap=14)
        cards = row.columns(None, None, None, gap=12)
        left, right = top.inset(4, 0).columns(None, None)
        words = Label(left, picks, 18, color, LEFT), Label(right, WHOSE_RETURNS, 16, MIST, RIGHT)
    buttons = _speed_cards(cards, chosen, stacked=areas.upright)
    return Group((BY_EAR, *valance_panel(console, RED), *words, station(picker, buttons)), "choosing")


def legend(view: MoleView, anchors: Mapping[str, Point]) -> list[Widget]:
    return [
        _legend_entry(kind, anchors.get(lip_anchor(mound, hole)), SHARED_LEGEND_TAG if view.shared else LEGEND_TAG)
        for mound, holes in enumerate(view.legend_holes)
        for kind, hole in holes.items()
    ]


@lru_cache(maxsize=4)
def title(rect: Rect, text: str, color: str = GOLD) -> Group:
    return Group((banner_label(rect, text, min(TITLE_SIZE, rect.h - 8), CREAM, color),), "title")


def practice_button(rect: Rect, text: str, *, selected: bool = False) -> Button:
    label = Label(rect, text, 18)
    return Button(
        PRACTICE, rect, "Free practice", (label,), emphasis=Emphasis.QUIET, shortcut=Verb.BIG_LEFT, selected=selected
    )


@lru_cache(maxsize=16)
def _legend_entry(kind: Kind, lip: Point | None, size: tuple[int, int]) -> Widget:
    if lip is None:
        return Readout(NAMES[kind], EFFECTS[kind])
    good = kind in POINTS
    rect = Rect.around((lip[0], lip[1] - 6), *size)
    name, effect = rect.inset(6, 7).rows(None, None)
    color = LIME if good else CORAL
    words = Label(name, NAMES[kind], 19, CREAM), Label(effect, EFFECTS[kind], 17, color)
    return Group((*tag(rect, color), *words), f"legend-{kind}")


@lru_cache(maxsize=32)
def _console(areas: Areas, speed: Speed, chip: int, armed: bool) -> Group:
    console = areas.console
    inner = Rect.between(
        console.x + PADDING, console.y + UNDER_AWNING + 10, console.right - PADDING, console.bottom - PADDING
    )
    if areas.tall:
        speeds, odds, actions = inner.rows(None, 58, 96, gap=18)
        cards = speeds.columns(None, None, None, gap=14)
        picker, start, practice = actions.columns(196, None, 150, gap=18)
        picker, practice = picker.inset(0, 10), practice.inset(0, 14)
    else:
        speeds, odds, picker, start, practice = inner.rows(None, 90, 64, 64, 42, gap=17)
        cards = speeds.rows(None, None, None, gap=10)
        picker = picker.inset(24, 0)
    parts = (
        *awning_panel(console),
        *_speed_cards(cards, speed, stacked=areas.tall),
        *_odds(odds, speed, areas.tall),
        chip_picker(picker, chip, THEME),
        Button(
            START, start, f"Start for {chip_text(chip)}", size=32, emphasis=Emphasis.LOUD, primary=True, armed=armed
        ),
        practice_button(practice, "Free practice"),
    )
    return Group(parts, "choosing")


def _speed_cards(rects: Sequence[Rect], chosen: Speed, *, stacked: bool) -> list[Button]:
    cards = zip(rects, SPEED_CONTROLS.items(), strict=True)
    return [_speed_card(rect, control, speed, speed is chosen, stacked) for rect, (control, speed) in cards]


def _speed_card(rect: Rect, control: str, speed: Speed, chosen: bool, stacked: bool) -> Button:
    pace, color = PACES[speed], CREAM if chosen else MIST
    name, band, prize = speed.title(), band_text(pace), top_prize_text(pace)
    limit = f"all golden: {prize}"
    if stacked:
        first, second, third = rect.inset(8, 10).rows(None, None, 20)
        words = Label(first, name, 28, CREAM), Label(second, f"{band} back", 21, color), Label(third, limit, 16, color)
    else:
        first, second = rect.inset(14, 8).rows(None, 18)
        left, right = first.columns(86, None)
        words = (
            Label(left, name, 24, CREAM, LEFT),
            Label(right, f"{band} back" if rect.w >= ROOM_FOR_BACK else band, 17, color, RIGHT),
            Label(second, limit, 16, color, RIGHT),
        )
    spoken = f"{name}: a perfect player gets back {band}; top prize {prize} if every mole is golden"
    face = Panel(rect, ENAMEL[0], GOLD, ENAMEL[1], edge_width=2.5) if chosen else Panel(rect, WELL, "#453d94")
    return Button(control, rect, spoken, (face, *words), emphasis=Emphasis.BARE, selected=chosen)


def _odds(rect: Rect, speed: Speed, wide: bool) -> tuple[Label, Label]:
    pace, gap = PACES[speed], " " if wide else "\n"
    band, prize = rect.rows(None, None, gap=2 if wide else 10)
    return (
        Label(band, f"A perfect player{gap}gets back {band_text(pace)}", 22 if wide else 18, GOLD),
        Label(prize, f"Top prize {top_prize_text(pace)}{gap}if every mole is golden", 16, MIST),
    )
