"""The ladder of climb prices, with each band beside the pulls that it covers."""

from functools import lru_cache
from typing import NamedTuple

from cabinet.contract.money import percent_text, price_text
from cabinet.ui import parts
from cabinet.ui.layout import Rect
from cabinet.ui.theme import faded
from cabinet.ui.widgets import CLEAR, LEFT, RIGHT, Button, Emphasis, Group, Label, Line, Panel, Readout, Widget
from games.tower import view as v
from games.tower.hud.pens import DIM, HAIRLINE, SPENT, outline, underline
from games.tower.odds import pulls_text
from games.tower.rules import CERTAIN, CURVE, Band
from games.tower.style import AMBER, CYAN, ICE, NAVY, risk_ink
from games.tower.view import Phase, Slip, TowerView

HEADER_HEIGHT = 28
LEAST_BAND_WIDTH = 130
RISK_STRIP = 4
LINE_HEIGHT = 22


class _Marks(NamedTuple):
    """All that the chart shows of a view. It changes only from pull to pull."""

    choosing: bool
    slip: Slip
    pull: int
    """The pull at hand, or 0 before the start."""
    rung: int
    """Where the climb stands or cashed out."""
    climbing: bool
    fallen: bool


def chart(rect: Rect, view: TowerView) -> Group:
    pull = view.pull_at_hand if view.started else 0
    rung = view.pulls if view.climbing else view.cashed_rung
    return _chart(rect, _Marks(view.phase is Phase.STAKE, view.slip, pull, rung, view.climbing, view.fallen))


@lru_cache(maxsize=2)
def _chart(rect: Rect, marks: _Marks) -> Group:
    left, right = rect.columns(None, max(LEAST_BAND_WIDTH, rect.w // 2))
    (climb, ladder), (tumble, bands) = left.rows(HEADER_HEIGHT, None), right.rows(HEADER_HEIGHT, None)
    rows = dict(zip(reversed(CURVE.ladder), ladder.rows(*[None] * CURVE.top_rung), strict=True))
    widgets: list[Widget] = [
        parts.caption(climb, "Climb", CYAN),
        parts.caption(tumble, "Tumble", AMBER),
        underline(rect._replace(h=HEADER_HEIGHT), HAIRLINE),
        Line((right.x, rect.y), (right.x, rect.bottom), HAIRLINE),
        *(_rung(row, rung, marks) for rung, row in rows.items()),
    ]
    for band in CURVE.bands.values():
        lowest, highest = (rows[min(pull, CURVE.top_rung)] for pull in (band.pulls[0], band.pulls[-1]))
        widgets.append(_band(Rect.between(bands.x, highest.y, bands.right, lowest.bottom), band, marks))
    prices = ", ".join(map(price_text, CURVE.ladder.values()))
    return Group(tuple(widgets), spoken=f"Climb prices from rung 1: {prices}")


def _rung(rect: Rect, rung: int, marks: _Marks) -> Widget:
    """Once the climb is over the rungs above it go dim, and the claw's progress never lights their prices."""
    price, reached = price_text(CURVE.ladder[rung]), rung == marks.rung
    open_to_win = marks.climbing or (not marks.pull and marks.slip.climb)
    ink = NAVY if reached else ICE if open_to_win and rung > marks.rung else SPENT
    number, amount = rect.inset(7, 0).moved(1).columns(22, None)
    risk = risk_ink(CURVE.hazard(rung) / CERTAIN)
    shapes: list[Widget] = [underline(rect), Panel(rect.inset(0, 1)._replace(x=rect.x + 1, w=RISK_STRIP), risk, CLEAR)]
    if rung <= marks.rung:
        shapes.append(Panel(rect.inset(1), CYAN if reached else faded(CYAN, 0.14), CLEAR))
    if marks.climbing and rung == marks.pull:
        shapes.append(Panel(rect.inset(1), faded(risk, 0.16), risk))
    if rung == marks.slip.plan and not reached and open_to_win:
        shapes += outline(rect.inset(2), AMBER, 2)
    size = 18 if rect.h >= 30 and rect.w >= 130 else 16
    shapes += [
        Label(number, str(rung), 16, NAVY if reached else DIM if open_to_win else SPENT, RIGHT, bold=reached),
        Label(amount, price, size, ink, RIGHT, bold=reached or ink == ICE),
    ]
    if marks.choosing:
        name = f"Ride to pull {rung}, at {price}"
        return Button(v.rung_control(rung), rect, name, tuple(shapes), emphasis=Emphasis.BARE, focusable=False)
    return Group(tuple(shapes))


def _band(rect: Rect, band: Band, marks: _Marks) -> Widget:
    chosen, here = band == marks.slip.band, marks.pull in band.pulls
    spent = (marks.pull > band.pulls[-1]) or (marks.fallen and not here)
    won = chosen and here and marks.fallen
    ink, quiet = (NAVY, NAVY) if won else (SPENT, SPENT) if spent else (AMBER if chosen else ICE, DIM)
    name, price, chance = rect.inset(8, 0).place(rect.w - 16, 3 * LINE_HEIGHT, down=0.6).rows(None, None, None)
    facts = f"pulls {pulls_text(band)}, chance {percent_text(band.chance)}, pays {price_text(band.price)}"
    shapes: list[Widget] = [underline(rect, HAIRLINE)]
    if chosen and not spent:
        shapes.append(Panel(rect.inset(1), AMBER if won else faded(AMBER, 0.17), AMBER, edge_width=2))
    elif here:
        shapes.append(Panel(rect.inset(1), faded(CYAN, 0.12), CLEAR))
    shapes += [
        Label(name, band.name, 16, ink, LEFT, bold=True),
        Label(name, pulls_text(band), 16, quiet, RIGHT),
        Label(price, price_text(band.price), 22, ink, LEFT, bold=True),
        Label(chance, percent_text(band.chance), 16, quiet, LEFT),
    ]
    if marks.choosing:
        text = f"Tumble on {band.name}: {facts}"
        return Button(v.band_control(band), rect, text, tuple(shapes), emphasis=Emphasis.BARE, selected=chosen)
    return Group((*shapes, Readout(band.name, facts)))
