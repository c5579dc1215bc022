"""The ladder of climb prices. It gives figures only for the rungs that matter now; Help has them all."""

from functools import lru_cache
from typing import NamedTuple

from cabinet.contract.money import percent_text, price_text
from cabinet.contract.seat import names
from cabinet.gfx.layout import Rect
from cabinet.language import tr
from cabinet.ui.seats import SEAT_COLORS
from cabinet.ui.theme import blended, faded
from cabinet.ui.widgets import CLEAR, LEFT, RIGHT, Button, Emphasis, Group, Label, Line, Panel, Readout, Widget
from games.tower.hud.areas import RUNG_WIDTH
from games.tower.hud.marks import seat_marks
from games.tower.hud.theme import DIM, FAINT_LINE, HAIRLINE, THEME
from games.tower.odds import pulls_text
from games.tower.rules import CERTAIN, CURVE, Band
from games.tower.style import AMBER, CYAN, ICE, NAVY, risk_ink
from games.tower.view import Phase, TowerView, controls
from games.tower.view.climber import Climber, TumbleState

PRICED_EVERY = 4
"""Before the start, every so many rungs show their prices."""
RUNG_GAP, RISK_STRIP = 1.5, 3
BRACKET_WIDTH, BRACKET_PITCH = 2, 4


class _RungLook(NamedTuple):
    priced: bool
    passed: bool
    reached: bool
    next: bool
    planned: bool
    button: bool


def ladder(rect: Rect, view: TowerView) -> Group:
    return _ladder(rect, view.climbers, view.started, view.phase is Phase.STAKE)


@lru_cache(maxsize=2)
def _ladder(rect: Rect, climbers: tuple[Climber, ...], started: bool, choosing: bool) -> Group:
    beside, rungs = rect.columns(None, RUNG_WIDTH)
    rows = dict(zip(reversed(CURVE.ladder), rungs.rows(*[None] * CURVE.top_rung), strict=True))
    widgets = [_rung(row, rung, _rung_look(rung, climbers, started, choosing)) for rung, row in rows.items()]
    for band in reversed(CURVE.bands.values()):  # A band's key cap reaches into the band above it.
        lowest, highest = (rows[min(pull, CURVE.top_rung)] for pull in (band.pulls[0], band.pulls[-1]))
        place = Rect.between(beside.x, highest.y, beside.right - RISK_STRIP, lowest.bottom).inset(0, RUNG_GAP)
        holders = [one for one in climbers if one.tickets.band == band and one.tumble is not TumbleState.OUT]
        if choosing:
            widgets.append(_band(place, band, bool(holders), len(climbers) > 1))
        widgets += _brackets(place._replace(x=rungs.right), band, holders, len(climbers) > 1)
    marks = seat_marks(rows, climbers) if started and len(climbers) > 1 else ()
    prices = ", ".join(map(price_text, CURVE.ladder.values()))
    return Group((*widgets, *marks), spoken=tr("Climb prices from rung 1: {prices}", prices=prices))


def _rung_look(rung: int, climbers: tuple[Climber, ...], started: bool, choosing: bool) -> _RungLook:
    """Once every climb is over, no higher price is shown, because it can no longer be won."""
    live = [climber for climber in climbers if climber.climbing or (not started and climber.tickets.climb)]
    highest = max((climber.rung for climber in climbers if climber.climbing or climber.cashed_rung), default=0)
    planned = rung > highest and any(climber.tickets.plan == rung for climber in live)
    is_next = started and bool(live) and rung == highest + 1
    milestone = rung == CURVE.top_rung if started else rung % PRICED_EVERY == 0
    priced = rung == highest or is_next or planned or (milestone and bool(live))
    return _RungLook(priced, rung <= highest, rung == highest, is_next, planned, choosing)


@lru_cache(maxsize=6 * CURVE.top_rung)
def _rung(row: Rect, rung: int, look: _RungLook) -> Widget:
    bar, price, risk = row.inset(0, RUNG_GAP), price_text(CURVE.ladder[rung]), risk_ink(CURVE.hazard(rung) / CERTAIN)
    fill = CYAN if look.reached else blended(THEME.panel, CYAN, 0.4 * look.passed)
    edge = AMBER if look.planned else risk if look.next else HAIRLINE if look.priced else FAINT_LINE
    shapes: list[Widget] = [
        Panel(bar, fill, edge, edge_width=2 if look.planned or look.next else 1),
        Panel(bar._replace(w=RISK_STRIP), risk, CLEAR),
    ]
    if look.priced:
        words = row.inset(8, 0)
        shapes += [
            Label(words, str(rung), 16, NAVY if look.reached else DIM, LEFT),
            Label(words, price, 16, NAVY if look.reached else ICE, RIGHT, bold=True),
        ]
    if look.button:
        name = tr("Ride to pull {pull}, at {price}", pull=rung, price=price)
        return Button(controls.rung_control(rung), row, name, tuple(shapes), emphasis=Emphasis.BARE, focusable=False)
    return Group(tuple(shapes))


def _band(rect: Rect, band: Band, chosen: bool, shared: bool) -> Button:
    """Where seats share the ladder, their keys choose a band at their own stations."""
    name, price = rect.place(rect.w - 14, 44).rows(None, None)
    ink = AMBER if chosen else ICE
    labels = (
        Label(name, tr(band.name), 16, ink if chosen else DIM),
        Label(price, price_text(band.price), 20, ink, bold=True),
    )
    text = tr(
        "Tumble on {band}: pulls {pulls}, chance {chance}, pays {price}",
        band=tr(band.name),
        pulls=pulls_text(band),
        chance=percent_text(band.chance),
        price=price_text(band.price),
    )
    return Button(
        controls.band_control(band), rect, text, labels, 0, Emphasis.QUIET, AMBER, selected=chosen, focusable=not shared
    )


def _brackets(rect: Rect, band: Band, holders: list[Climber], shared: bool) -> list[Widget]:
    """Draws a line beside the band's rungs for each ticket that can still win on it."""
    lines: list[Widget] = []
    for lane, climber in enumerate(holders, 1):
        x, ink = rect.x + lane * BRACKET_PITCH, SEAT_COLORS[climber.seat] if shared else AMBER
        lines.append(Line((x, rect.y), (x, rect.bottom), faded(ink, 0.9), BRACKET_WIDTH))
    if holders and shared:
        lines.append(Readout(tr("On {band}", band=tr(band.name)), names(one.seat for one in holders)))
    return lines
