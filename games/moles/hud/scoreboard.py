"""The clock, the points and the winnings, drawn large enough to read without looking away from the mound."""

import math
from collections.abc import Iterator
from functools import lru_cache

from cabinet.contract.intents import Point
from cabinet.contract.money import amount_text
from cabinet.gfx.layout import Rect
from cabinet.gfx.motion import arch, ease_in, ease_out, progress
from cabinet.language import tr, tr_plural
from cabinet.ui.parts import caption
from cabinet.ui.results import score_to_beat
from cabinet.ui.widgets import CENTRE, CLEAR, Arc, Group, Label, Line, Panel, Readout, Widget
from games.moles.hud.areas import Areas
from games.moles.hud.panels import UNDER_AWNING, awning_panel
from games.moles.hud.theme import CORAL, CREAM, GOLD, LIME, MIST, RED, THEME, WELL
from games.moles.names import creature_name, hole_name
from games.moles.rules import ROUND_MS, RUSH_MS, RUSH_WEIGHT, Kind
from games.moles.style import STREAK_COLORS
from games.moles.view import LINGER_MS, MoleView, Mound, Tally

AROUND_DIAL = 104
"""The clock's panel keeps this much of its height for the awning and the score to beat."""
DIAL_WIDTH = 15
TRACK = "#332c7a"
RUSH_SWEEP = 360 * (ROUND_MS - RUSH_MS) / ROUND_MS
FRENZY_END = RUSH_SWEEP + 6
"""A gap marks where the Rush begins, since lime and gold are one colour to many eyes."""
BUMP_MS = 220
SLASH_MS = 90
CUT_MS = 220
BLADE = (110, 32)
"""Half the width and half the height of the slash that a bomb draws across the winnings."""
THROW = 150
WINNINGS_SIZE = 60


def scoreboard(view: MoleView, areas: Areas) -> list[Widget]:
    return [*readouts(view), clock(view, areas.clock), _score(view.mound, areas.score)]


def readouts(view: MoleView) -> list[Widget]:
    target = view.target
    up = Readout(tr("Up now"), f"{creature_name(target.kind)}, {hole_name(target.hole)}" if target else tr("nothing"))
    return [up, Readout(tr("Golden Rush"), tr("points count ×{factor}", factor=RUSH_WEIGHT))] if view.golden else [up]


def clock(view: MoleView, rect: Rect) -> Group:
    radius = (rect.h - AROUND_DIAL) / 2
    centre = rect.centre[0], rect.y + UNDER_AWNING + radius + 14
    sweep = 360 * view.left_ms / ROUND_MS
    arcs = [Arc(centre, radius, DIAL_WIDTH, LIME, FRENZY_END, sweep - FRENZY_END)] if sweep > FRENZY_END else []
    if sweep:
        arcs.append(Arc(centre, radius, DIAL_WIDTH, GOLD, 0, min(sweep, RUSH_SWEEP)))
    seconds = _seconds(centre, radius, math.ceil(view.left_ms / 1000), view.golden)
    line = rect.inset(8, 10).place(rect.w - 16, 24, down=1)
    record = score_to_beat(line, view, view.speed.value, THEME, "{}" if view.shared else tr("{} points"), CENTRE)
    return Group((_dial(rect, centre, radius), *arcs, seconds, record), "clock")


@lru_cache(maxsize=4)
def _seconds(centre: Point, radius: float, seconds: int, golden: bool) -> Group:
    number = Label(Rect.around(centre, 110, 70), str(seconds), radius + 5, GOLD if golden else CREAM)
    return Group((number,), spoken=tr_plural("{count} second left", "{count} seconds left", seconds))


@lru_cache(maxsize=4)
def _dial(rect: Rect, centre: Point, radius: float) -> Group:
    across = 2 * radius
    face = Panel(Rect.around(centre, across, across), WELL, CLEAR, radius=radius)
    return Group((*awning_panel(rect), face, Arc(centre, radius, DIAL_WIDTH, TRACK)))


def _score(mound: Mound, rect: Rect) -> Group:
    money = _score_areas(rect)[1]
    return Group((_score_panel(rect, mound.tally, mound.practice), *winnings(money, mound, WINNINGS_SIZE)), "score")


@lru_cache(maxsize=4)
def _score_areas(rect: Rect) -> list[Rect]:
    inner = Rect.between(rect.x + 16, rect.y + UNDER_AWNING + 6, rect.right - 16, rect.bottom - 12)
    return inner.rows(20, 74, None, gap=6)


def winnings(money: Rect, mound: Mound, size: float) -> list[Widget]:
    """Draws the winnings, which swell at each hit, turn gold above the stake, and are cut in two by a bomb."""
    latest = next((creature for creature in reversed(mound.creatures) if creature.struck_at_ms is not None), None)
    since = LINGER_MS if latest is None or latest.since_struck_ms is None else latest.since_struck_ms
    if latest and latest.kind is Kind.BOMB:
        return _cut_in_two(money, mound.tally.winnings, -latest.gain, since, size)
    color = CORAL if mound.skulled else GOLD if mound.in_profit else CREAM
    return [_figure(money, mound.tally.winnings, min(since, BUMP_MS), color, size)]


@lru_cache(maxsize=4)
def _figure(money: Rect, amount: int, since_change_ms: float, color: str, size: float) -> Group:
    label = Label(money.inset(10, 0), amount_text(amount), size, CREAM, color_end=color)
    bump = arch(since_change_ms / BUMP_MS) if since_change_ms < BUMP_MS else 0
    return Group((label,), zoom=1 + 0.2 * bump, pivot=money.centre, spoken=tr("Winnings: {amount}", amount=label.text))


@lru_cache(maxsize=8)
def _score_panel(rect: Rect, tally: Tally, practice: bool) -> Group:
    name, money, figures = _score_areas(rect)
    title = caption(name, tr("Would win") if practice else tr("Winnings"), MIST)
    parts = *awning_panel(rect), title, Panel(money, WELL, TRACK), *counts(figures, tally, 46)
    return Group(parts, spoken=spoken_tally(tally))


def spoken_tally(tally: Tally, *, ahead: bool = False) -> str:
    if ahead:
        return tr("Points: {points}, ahead. Streak: {streak}", points=tally.points, streak=tally.streak)
    return tr("Points: {points}. Streak: {streak}", points=tally.points, streak=tally.streak)


def counts(rect: Rect, tally: Tally, size: float, points_color: str = CREAM) -> Iterator[Label]:
    """Sets the points and the streak side by side, each over its name."""
    streak_color = (CREAM, *STREAK_COLORS)[tally.streak_level]
    figures = (tr("Points"), tally.points, points_color), (tr("Streak"), tally.streak, streak_color)
    for column, (name, number, color) in zip(rect.columns(None, None), figures, strict=True):
        value, title = column.rows(None, 16)
        yield Label(value, str(number), min(size, value.h), color)
        yield Label(title, name, 16, MIST)


def _cut_in_two(money: Rect, kept: int, lost: int, since_ms: float, size: float) -> list[Widget]:
    """A blade crosses the old winnings; then one half stays and the other flies off."""
    if since_ms < CUT_MS:
        (x, y), drawn = money.centre, 2 * ease_out(since_ms / SLASH_MS) - 1
        run, rise = (reach * size / WINNINGS_SIZE for reach in BLADE)
        start, end = (x - run, y + rise), (x + run * drawn, y - rise * drawn)
        return [
            _figure(money, kept + lost, BUMP_MS, CREAM, size),
            Line(start, end, RED, 12),
            Line(start, end, CREAM, 4),
        ]
    spent = progress(since_ms, CUT_MS, LINGER_MS)
    thrown = money.moved(dy=-THROW * ease_out(spent))
    half = Label(thrown, amount_text(-lost), size, CORAL, color_end=RED, outline=WELL)
    return [_figure(money, kept, since_ms - CUT_MS, CORAL, size), Group((half,), opacity=0.99 - ease_in(spent))]
