"""A round's results: a grade for skill and, separately, the money."""

from functools import lru_cache
from typing import NamedTuple

from cabinet.contract.intents import Point
from cabinet.contract.money import amount_text
from cabinet.gfx.canvas import Canvas, Gradient, star
from cabinet.gfx.layout import Rect
from cabinet.gfx.motion import overshoot
from cabinet.language import marked, tr
from cabinet.ui.parts import caption
from cabinet.ui.results import another_game, net_result, score_to_beat
from cabinet.ui.widgets import CENTRE, LEFT, RIGHT, Button, Emphasis, Group, Icon, Label, Panel, Readout, Widget
from games.moles import messages
from games.moles.hud.areas import Areas
from games.moles.hud.panels import awning_panel, under_awning
from games.moles.hud.theme import CORAL, CREAM, GOLD, LIME, MIST, SKY_BLUE, THEME, WELL, banner_label
from games.moles.odds import whole_percent_text
from games.moles.view import PLAY_AGAIN, Grade, MoleView, Mound, Report

PRAISE = {
    Grade.WARMING_UP: marked("Warming up"),
    Grade.FAIR: marked("Not bad"),
    Grade.GOOD: marked("Good round!"),
    Grade.SHARP: marked("Sharp!"),
    Grade.PERFECT: marked("PERFECT!"),
}
STAR_SIZE = 54
STAR_GAP_MS = 130
STAR_POP_MS = 240
ALL_STARS_OUT_MS = len(Grade) * STAR_GAP_MS + STAR_POP_MS
STAR_OUTLINE = star(50, 53, 42, 22, 5)
STAR_PAINT = Gradient((0, 10), (0, 90), ((0, "#f0ffd8"), (1, "#6fd02c")))
"""Skill is green, because gold is kept for profit."""
STAR = Canvas().stroke(STAR_OUTLINE, 14, "#10300a").stroke(STAR_OUTLINE, 4, STAR_PAINT).fill(STAR_OUTLINE, STAR_PAINT)
EMPTY_STAR = Canvas().stroke(STAR_OUTLINE, 14, WELL).stroke(STAR_OUTLINE, 4, "#4a4494").fill(STAR_OUTLINE, "#4a4494")
PADDING = 18
TWO_LINES = 52


class ConsoleAreas(NamedTuple):
    net: Rect
    explanation: Rect
    skill: Rect
    record: Rect
    play_again: Rect
    another_game: Rect


def results(view: MoleView, report: Report, areas: Areas) -> list[Widget]:
    line, mound = _console_areas(areas).record, view.mound
    if mound.practice or mound.tally.ranked:
        record: Widget = score_to_beat(line, view, view.speed.value, THEME, tr("{} points"), CENTRE)
    else:
        record = Label(line, tr("Sets no high score"), 18, CORAL)
    console = Group((_console(areas, mound, report), record), "results")
    return [_grade(areas.headline, report.grade, view.elapsed_ms), console]


def _grade(headline: Rect, grade: Grade, since_ms: float) -> Group:
    words, row = headline.rows(None, STAR_SIZE - 14, gap=4)
    praise = banner_label(words.moved(dy=4), tr(PRAISE[grade]), 60, LIME)
    return Group((praise, *stars((row.centre[0], row.centre[1] + 8), grade, since_ms, STAR_SIZE)), "grade")


def stars(centre: Point, grade: Grade, since_ms: float, size: float) -> tuple[Widget, ...]:
    """Draws the grade's stars, which pop in one after another."""
    return _stars(centre, grade, min(since_ms, ALL_STARS_OUT_MS), size)


@lru_cache(maxsize=4)
def _stars(centre: Point, grade: Grade, since_ms: float, size: float) -> tuple[Widget, ...]:
    earned = list(Grade).index(grade) + 1
    parts: list[Widget] = [Readout(tr("Stars"), tr("{earned} of {stars}", earned=earned, stars=len(Grade)))]
    for number, rect in enumerate(Rect.around(centre, len(Grade) * size, size).columns(*[None] * len(Grade))):
        parts.append(Icon(rect, EMPTY_STAR))
        if number < earned and (zoom := overshoot((since_ms - number * STAR_GAP_MS) / STAR_POP_MS, 4)) > 0:
            parts.append(Group((Icon(rect, STAR),), zoom=zoom, pivot=rect.centre))
    return tuple(parts)


@lru_cache(maxsize=4)
def _console_areas(areas: Areas) -> ConsoleAreas:
    inner = under_awning(areas.console, PADDING)
    if not areas.tall:
        return ConsoleAreas(*inner.rows(112, 96, None, 24, 64, 42, gap=16))
    figures, buttons = inner.rows(None, 64, gap=22)
    money, skill = figures.columns(None, None, gap=36)
    again, another = buttons.columns(None, None, gap=36)
    net, explanation = money.rows(112, None, gap=6)
    skill, record = skill.rows(None, 24, gap=8)
    return ConsoleAreas(net, explanation, skill, record, again, another.inset(0, 8))


@lru_cache(maxsize=4)
def _console(areas: Areas, mound: Mound, report: Report) -> Group:
    places = _console_areas(areas)
    parts = (
        *awning_panel(areas.console),
        Panel(places.net, WELL, GOLD if mound.in_profit else THEME.edge),
        outcome(places.net.inset(10, 8), report, mound.practice),
        Label(places.explanation, messages.explanation(mound, report), 19, CREAM, wrap=True),
        *_skill(places.skill, report, mound.tally.points),
        play_again_button(places.play_again, mound, 30),
        another_game(places.another_game),
    )
    return Group(parts)


def outcome(rect: Rect, report: Report, practice: bool) -> Widget:
    """Shows the net of a staked round. Practice has none."""
    if not practice:
        return net_result(rect, report.stake, report.paid, THEME)
    if rect.h < TWO_LINES:
        return Label(rect, tr("Practice"), 24, MIST)
    name, line = rect.rows(None, 22)
    would_pay = tr("Would have paid {amount}", amount=amount_text(report.paid))
    return Group((Label(name, tr("Practice"), 44, CREAM), Label(line, would_pay, 17, MIST)))


def play_again_button(rect: Rect, mound: Mound | None, size: float) -> Button:
    """A seat that only watched has no mound."""
    armed = not mound or mound.calm
    return Button(PLAY_AGAIN, rect, tr("Play again"), (), size, Emphasis.LOUD, SKY_BLUE, primary=True, armed=armed)


def _skill(rect: Rect, report: Report, points: int) -> list[Widget]:
    figures = {
        tr("Points"): str(points),
        tr("Moles hit"): tr("{hit} of {moles}", hit=report.moles_hit, moles=report.moles),
        tr("Accuracy"): whole_percent_text(report.accuracy),
        tr("Best streak"): str(report.best_streak),
    }
    title, *rows = rect.rows(20, *[None] * len(figures), gap=2)
    parts: list[Widget] = [caption(title, tr("Your skill"), LIME)]
    for row, (name, value) in zip(rows, figures.items(), strict=True):
        left, right = row.columns(0.56 * row.w, None)
        parts += [Label(left, name, 19, MIST, LEFT), Label(right, value, 24, CREAM, RIGHT)]
    return parts
