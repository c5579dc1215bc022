"""The results of a shared round: a table that compares the two players' skill and, separately, their money."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from cabinet.contract.money import amount_text
from cabinet.contract.seat import seat_name
from cabinet.gfx.layout import Rect
from cabinet.language import marked, tr
from cabinet.ui.parts import caption
from cabinet.ui.seats import badge, name_tag
from cabinet.ui.widgets import CLEAR, Group, Label, Panel, Readout, Widget
from games.moles.hud.areas import SharedAreas
from games.moles.hud.panels import UNDER_VALANCE, valance_panel
from games.moles.hud.theme import CREAM, GOLD, LIME, MIST, RED, WELL
from games.moles.odds import whole_percent_text
from games.moles.view import Mound, Report

SKILL = (marked("Points"), marked("Moles"), marked("Accuracy"), marked("Streak"))
MONEY = (marked("Bet"), marked("Paid"), marked("Most"))
NOTHING = "–"
FIGURE_SIZE = 20


class Figure(NamedTuple):
    text: str
    color: str = CREAM
    spoken: str = ""


FiguresBySeat = Mapping[int, Sequence[Figure]]
"""Each seat's figures for `SKILL`, followed by those for `MONEY`."""


@lru_cache(maxsize=4)
def comparison(areas: SharedAreas, mounds: tuple[Mound, ...]) -> Group:
    console = areas.console
    bottom = areas.another_game.y - 6 if areas.upright else console.bottom
    inner = Rect.between(console.x + 10, console.y + UNDER_VALANCE + 2, console.right - 10, bottom - 10)
    rivalries = zip(mounds, reversed(mounds), strict=True)
    by_seat = {mound.seat: _figures(mound, rival) for mound, rival in rivalries if mound.seat}
    table = Group(tuple(_measure_rows(inner, by_seat) if areas.upright else _seat_rows(inner, by_seat)), spoken="")
    readouts = (_spoken(seat, figures) for seat, figures in by_seat.items())
    return Group((*valance_panel(console, RED), table, *readouts), "results")


def _skill(mound: Mound, report: Report) -> tuple[int, ...]:
    return mound.tally.points, report.moles_hit, report.accuracy, report.best_streak


def _figures(mound: Mound, rival: Mound) -> list[Figure]:
    """Highlights a figure of skill that beats the rival's, and a payout only if it is a profit."""
    if (report := mound.report) is None:
        return [Figure(NOTHING, MIST)] * (len(SKILL) + len(MONEY))
    own = _skill(mound, report)
    rivals = _skill(rival, rival.report) if rival.report else own
    points, hit, accuracy, streak = own
    moles = Figure(f"{hit}/{report.moles}", spoken=tr("{hit} of {moles}", hit=hit, moles=report.moles))
    plain = Figure(str(points)), moles, Figure(whole_percent_text(accuracy)), Figure(str(streak))
    skill = [each._replace(color=LIME) if a > b else each for each, a, b in zip(plain, own, rivals, strict=True)]
    if mound.practice:
        return [*skill, Figure(tr("none", context="bet"), MIST), Figure(NOTHING, MIST), Figure(NOTHING, MIST)]
    paid = Figure(amount_text(report.paid), GOLD if report.profit else CREAM)
    return [*skill, Figure(amount_text(report.stake)), paid, Figure(amount_text(report.perfect_paid))]


def _spoken(seat: int, figures: Sequence[Figure]) -> Readout:
    named = zip(SKILL + MONEY, figures, strict=True)
    said = [f"{tr(name)} {spoken or text}" for name, (text, _, spoken) in named if text != NOTHING]
    return Readout(seat_name(seat), ", ".join(said) or tr("did not play"))


def _wells(measures: Sequence[Rect]) -> list[Panel]:
    """Returns a panel behind the measures of skill, and one behind those of money."""
    ends = (measures[0], measures[len(SKILL) - 1]), (measures[len(SKILL)], measures[-1])
    areas = (Rect.between(first.x, first.y, last.right, last.bottom) for first, last in ends)
    return [Panel(area, WELL, CLEAR, radius=10) for area in areas]


def _labels(cells: Sequence[Rect], figures: Sequence[Figure]) -> list[Label]:
    return [Label(cell, figure.text, FIGURE_SIZE, figure.color) for cell, figure in zip(cells, figures, strict=True)]


def _measure_rows(rect: Rect, by_seat: FiguresBySeat) -> list[Widget]:
    """Lays the table out with a row for each measure, and each seat's figure on its own side."""
    skill_title, *rows = rect.rows(40, *[None] * len(SKILL), 40, *[None] * len(MONEY))
    money_title = rows.pop(len(SKILL))
    parts: list[Widget] = [
        *_wells(rows),
        caption(skill_title, tr("Skill"), LIME),
        caption(money_title, tr("Money"), MIST),
    ]
    parts += [Label(row, tr(name), 16, MIST) for row, name in zip(rows, SKILL + MONEY, strict=True)]
    for across, (seat, figures) in enumerate(by_seat.items()):
        cells = [row.inset(4, 0).place(70, row.h, across) for row in (skill_title, *rows)]
        parts.append(badge(cells[0].place(26, 26), seat))
        parts += _labels(cells[1:], figures)
    return parts


def _seat_rows(rect: Rect, by_seat: FiguresBySeat) -> list[Widget]:
    """Lays the table out with a row for each seat."""
    names, *columns = rect.columns(104, *[None] * len(SKILL), 10, *[76] * len(MONEY))
    del columns[len(SKILL)]
    parts: list[Widget] = []
    for title, well in zip((tr("Skill"), tr("Money")), _wells(columns), strict=True):
        parts += [well, caption(well.rect._replace(h=26), title, MIST)]
    cells = [column.rows(24, 22, None, None)[1:] for column in (names, *columns)]
    parts += [Label(column[0], tr(name), 16, MIST) for column, name in zip(cells[1:], SKILL + MONEY, strict=True)]
    for row, (seat, figures) in enumerate(by_seat.items(), 1):
        parts.append(name_tag(cells[0][row].inset(2, 0), seat, 18))
        parts += _labels([column[row] for column in cells[1:]], figures)
    return parts
