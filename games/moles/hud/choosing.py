"""Choosing a speed and a chip, with the four creatures introduced on the mound."""

from collections.abc import Mapping
from functools import lru_cache

from cabinet.contract.intents import Point, Verb
from cabinet.contract.money import chip_text
from cabinet.gfx.layout import Rect
from cabinet.ui.parts import chip_picker
from cabinet.ui.widgets import LEFT, RIGHT, Button, Emphasis, Group, Label, Panel, Readout, Widget
from games.moles.hud.areas import Areas
from games.moles.hud.theme import (
    CORAL,
    CREAM,
    GOLD,
    LIME,
    MIST,
    THEME,
    UNDER_AWNING,
    WELL,
    awning_panel,
    banner_label,
    tag,
)
from games.moles.odds import EFFECTS, NAMES, band_text, top_prize_text
from games.moles.rules import PACES, POINTS, Kind, Speed
from games.moles.view import PRACTICE, SPEED_CONTROLS, START, MoleView, lip_anchor

ENAMEL = ("#c92420", "#8f1018")
PADDING = 16
LEGEND_TAG = (164, 54)
SHARED_LEGEND_TAG = (148, 54)
ROOM_FOR_BACK = 220
"""A card this wide has room for that word beside its name."""
BY_EAR = Readout("To play by ear", "switch the voice on, open Help and choose Learn by ear")


def choosing(view: MoleView, areas: Areas, anchors: Mapping[str, Point]) -> list[Widget]:
    console = _console(areas, view.speed, view.player.chip, view.player.armed)
    return [BY_EAR, _title(areas.headline), *legend(view, anchors), console]


def legend(view: MoleView, anchors: Mapping[str, Point]) -> list[Widget]:
    return [
        _legend_entry(kind, anchors.get(lip_anchor(mound, hole)), SHARED_LEGEND_TAG if view.shared else LEGEND_TAG)
        for mound, holes in enumerate(view.legend_holes)
        for kind, hole in holes.items()
    ]


@lru_cache(maxsize=4)
def _title(rect: Rect) -> Group:
    return Group((banner_label(rect.inset(10, 0), "Whack-A-Mole", 72),), "title")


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
    controls = zip(cards, SPEED_CONTROLS.items(), strict=True)
    parts = (
        *awning_panel(console),
        *(speed_card(rect, control, its, its is speed, areas.tall) for rect, (control, its) in controls),
        *_odds(odds, speed, areas.tall),
        chip_picker(picker, chip, THEME),
        Button(
            START, start, f"Start for {chip_text(chip)}", size=32, emphasis=Emphasis.LOUD, primary=True, armed=armed
        ),
        Button(PRACTICE, practice, "Free practice", size=19, emphasis=Emphasis.QUIET, shortcut=Verb.BIG_LEFT),
    )
    return Group(parts, "choosing")


def speed_card(rect: Rect, control: str, speed: Speed, chosen: bool, stacked: bool) -> Button:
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
