"""A round's results: a grade for skill and, separately, the money."""

from functools import lru_cache

from cabinet.contract.intents import Point
from cabinet.contract.money import amount_text
from cabinet.gfx.canvas import Canvas, Gradient, star
from cabinet.gfx.layout import Rect
from cabinet.gfx.motion import overshoot
from cabinet.ui.parts import caption
from cabinet.ui.widgets import LEFT, RIGHT, Button, Emphasis, Group, Icon, Label, Panel, Readout, Widget
from games.moles.hud.areas import Areas
from games.moles.hud.theme import (
    CORAL,
    CREAM,
    GOLD,
    MIST,
    OUTLINE,
    THEME,
    UNDER_AWNING,
    WELL,
    awning_panel,
    banner_label,
)
from games.moles.view import COLLECT, Grade, MoleView, Mound, Report

PRAISE = {
    Grade.WARMING_UP: "Warming up",
    Grade.FAIR: "Not bad",
    Grade.GOOD: "Good round!",
    Grade.SHARP: "Sharp!",
    Grade.PERFECT: "PERFECT!",
}
STAR_SIZE = 54
STAR_GAP_MS = 130
STAR_POP_MS = 240
ALL_STARS_OUT_MS = len(Grade) * STAR_GAP_MS + STAR_POP_MS
STAR_OUTLINE = star(50, 53, 42, 22, 5)
STAR_GILT = Gradient((0, 10), (0, 90), ((0, "#fff6b0"), (1, "#ffa800")))
STAR = Canvas().stroke(STAR_OUTLINE, 14, OUTLINE).stroke(STAR_OUTLINE, 4, STAR_GILT).fill(STAR_OUTLINE, STAR_GILT)
EMPTY_STAR = Canvas().stroke(STAR_OUTLINE, 14, WELL).stroke(STAR_OUTLINE, 4, "#4a4494").fill(STAR_OUTLINE, "#4a4494")
CONSOLE_HEIGHT = 540
PADDING = 18


def results(view: MoleView, report: Report, areas: Areas) -> list[Widget]:
    return [_grade(areas.headline, report.grade, view.elapsed_ms), _console(areas, view.mound, report, _note(view))]


def _note(view: MoleView) -> str:
    if view.mound.skulled:
        return "A skull ended the round"
    if view.practice:
        return "Practice pays nothing"
    return "" if view.mound.tally.ranked else "Sets no high score"


def _grade(headline: Rect, grade: Grade, since_ms: float) -> Group:
    words, row = headline.rows(None, STAR_SIZE - 14, gap=4)
    praise = banner_label(words.moved(dy=4), PRAISE[grade], 66)
    return Group((praise, *stars((row.centre[0], row.centre[1] + 8), grade, since_ms, STAR_SIZE)), "grade")


def stars(centre: Point, grade: Grade, since_ms: float, size: float) -> tuple[Widget, ...]:
    """Draws the grade's stars, which pop in one after another."""
    return _stars(centre, grade, min(since_ms, ALL_STARS_OUT_MS), size)


@lru_cache(maxsize=4)
def _stars(centre: Point, grade: Grade, since_ms: float, size: float) -> tuple[Widget, ...]:
    earned = list(Grade).index(grade) + 1
    parts: list[Widget] = [Readout("Stars", f"{earned} of {len(Grade)}")]
    for number, rect in enumerate(Rect.around(centre, len(Grade) * size, size).columns(*[None] * len(Grade))):
        parts.append(Icon(rect, EMPTY_STAR))
        if number < earned and (zoom := overshoot((since_ms - number * STAR_GAP_MS) / STAR_POP_MS, 4)) > 0:
            parts.append(Group((Icon(rect, STAR),), zoom=zoom, pivot=rect.centre))
    return tuple(parts)


@lru_cache(maxsize=4)
def _console(areas: Areas, mound: Mound, report: Report, note: str) -> Group:
    console = areas.console if areas.tall else areas.console.place(areas.console.w, CONSOLE_HEIGHT, down=1)
    inner = Rect.between(
        console.x + PADDING, console.y + UNDER_AWNING + 12, console.right - PADDING, console.bottom - PADDING
    )
    if areas.tall:
        figures, last = inner.rows(None, 76, gap=22)
        skill, money = figures.columns(None, None, gap=36)
        remark, button = last.columns(None, None, gap=36)
    else:
        skill, money, remark, button = inner.rows(146, None, 24, 70, gap=16)
    parts = (
        *awning_panel(console),
        *_skill(skill, report),
        *_money(money, report, mound.practice),
        Label(remark, note or "Fairness lists the whole board", 16, CORAL if note else MIST),
        collect_button(button, mound, 30),
    )
    return Group(parts, "results")


def collect_button(rect: Rect, mound: Mound | None, size: float) -> Button:
    """Builds the button that ends the review. A seat that only watched has no mound."""
    paid = mound.report.paid if mound and mound.report and not mound.practice else 0
    text = f"Collect {amount_text(paid)}" if paid else "Continue"
    return Button(COLLECT, rect, text, size=size, emphasis=Emphasis.LOUD, primary=True, armed=not mound or mound.calm)


def _row(rect: Rect, name: str, value: str, size: float) -> list[Widget]:
    left, right = rect.columns(0.56 * rect.w, None)
    return [Label(left, name, 19, MIST, LEFT), Label(right, value, size, CREAM, RIGHT)]


def _skill(rect: Rect, report: Report) -> list[Widget]:
    title, moles, accuracy, streak = rect.rows(20, None, None, None, gap=4)
    return [
        caption(title, "Skill", GOLD),
        *_row(moles, "Moles hit", f"{report.moles_hit} of {report.moles}", 26),
        *_row(accuracy, "Accuracy", f"{report.accuracy}%", 26),
        *_row(streak, "Best streak", str(report.best_streak), 26),
    ]


def _money(rect: Rect, report: Report, practice: bool) -> list[Widget]:
    title, well, stake, perfect = rect.rows(20, 80, None, None, gap=6)
    paid = Label(well.inset(10, 0), amount_text(report.paid), 60, CREAM, color_end=GOLD if report.profit else None)
    return [
        caption(title, "Would have paid" if practice else "Pays", GOLD),
        Panel(well, WELL, GOLD if report.profit and not practice else THEME.edge),
        paid,
        *_row(stake, "Chip" if practice else "Stake", amount_text(report.stake), 22),
        *_row(perfect, "Perfect round", amount_text(report.perfect_paid), 22),
    ]
