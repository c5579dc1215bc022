"""The ladder of climb prices, with each band beside the pulls that it covers."""

from functools import lru_cache
from typing import NamedTuple

from cabinet.contract.money import percent_text, price_text
from cabinet.gfx.layout import Rect
from cabinet.ui import parts
from cabinet.ui.theme import faded
from cabinet.ui.widgets import CLEAR, LEFT, RIGHT, Button, Emphasis, Group, Label, Line, Panel, Readout, Widget
from games.tower.hud.marks import holders, standings
from games.tower.hud.theme import DIM, HAIRLINE, SPENT, outline, underline
from games.tower.odds import pulls_text
from games.tower.rules import CERTAIN, CURVE, Band
from games.tower.style import AMBER, CYAN, ICE, NAVY, risk_ink
from games.tower.view import Phase, TowerView
from games.tower.view import controls as c
from games.tower.view.climber import Climber
from games.tower.view.tickets import Tickets

HEADER_HEIGHT = 28
LEAST_BAND_WIDTH = 130
RISK_STRIP = 4
LINE_HEIGHT = 22
LOOKS_KEPT = 6
NO_SEATS_TICKETS = Tickets(climb=True, climb_chip=0, band=None, tumble_chip=0)
PRICES_IN_WORDS = "Climb prices from rung 1: " + ", ".join(map(price_text, CURVE.ladder.values()))


class _Marks(NamedTuple):
    """Everything that the chart needs from a view. It changes only from pull to pull, so the chart can be cached."""

    choosing: bool
    tickets: Tickets
    pull: int
    """The current pull, or 0 before the start."""
    rung: int
    """The rung on which the climb stands or cashed out."""
    climbing: bool
    fallen: bool
    shared: bool = False


class _RungLook(NamedTuple):
    open_to_win: bool
    passed: bool
    reached: bool
    current: bool
    planned: bool
    button: bool


class _BandLook(NamedTuple):
    chosen: bool
    here: bool
    spent: bool
    fell_here: bool
    button: bool
    shared: bool


def chart(rect: Rect, view: TowerView) -> Group:
    pull = view.current_pull if view.started else 0
    rung = view.pulls if view.climbing else view.own.cashed_rung
    return _chart(rect, _Marks(view.phase is Phase.STAKE, view.own.tickets, pull, rung, view.climbing, view.fallen))


def shared_chart(rect: Rect, view: TowerView) -> Group:
    """Draws the chart with no seat's tickets highlighted, and marks each seat's rung and band with its shape."""
    pull, rung = view.current_pull if view.started else 0, view.pulls if view.climbing else 0
    marks = _Marks(view.phase is Phase.STAKE, NO_SEATS_TICKETS, pull, rung, view.climbing, view.fallen, shared=True)
    return _shared_chart(rect, marks, view.climbers)


@lru_cache(maxsize=2)
def _shared_chart(rect: Rect, marks: _Marks, climbers: tuple[Climber, ...]) -> Group:
    _, rows, bands = _places(rect, marks.shared)
    held = (holders(_lines(place)[2], band, climbers) for band, place in bands.items())
    return Group((_chart(rect, marks), *standings(rows, climbers), *held))


@lru_cache(maxsize=2)
def _places(rect: Rect, shared: bool) -> tuple[list[Rect], dict[int, Rect], dict[Band, Rect]]:
    """Returns the places of the two headings, the rungs and the bands."""
    left, right = rect.columns(None, LEAST_BAND_WIDTH if shared else max(LEAST_BAND_WIDTH, rect.w // 2))
    (climb, ladder), (tumble, column) = left.rows(HEADER_HEIGHT, None), right.rows(HEADER_HEIGHT, None)
    rows = dict(zip(reversed(CURVE.ladder), ladder.rows(*[None] * CURVE.top_rung), strict=True))
    bands = {}
    for band in CURVE.bands.values():
        lowest, highest = (rows[min(pull, CURVE.top_rung)] for pull in (band.pulls[0], band.pulls[-1]))
        bands[band] = Rect.between(column.x, highest.y, column.right, lowest.bottom)
    return [climb, tumble], rows, bands


@lru_cache(maxsize=2)
def _chart(rect: Rect, marks: _Marks) -> Group:
    (climb, tumble), rows, bands = _places(rect, marks.shared)
    widgets = (
        parts.caption(climb, "Climb", CYAN),
        parts.caption(tumble, "Tumble", AMBER),
        underline(rect._replace(h=HEADER_HEIGHT), HAIRLINE),
        Line((tumble.x, rect.y), (tumble.x, rect.bottom), HAIRLINE),
        *(_rung(row, rung, _rung_look(rung, marks)) for rung, row in rows.items()),
        *(_band(place, band, _band_look(band, marks)) for band, place in bands.items()),
    )
    return Group(widgets, spoken=PRICES_IN_WORDS)


def _rung_look(rung: int, marks: _Marks) -> _RungLook:
    """Once the climb is over, the rungs above it stay dim, so that prices which cannot be won are never lit."""
    open_to_win = marks.climbing or (not marks.pull and marks.tickets.climb)
    reached = rung == marks.rung and not marks.shared
    return _RungLook(
        open_to_win=open_to_win,
        passed=rung <= marks.rung,
        reached=reached,
        current=marks.climbing and rung == marks.pull,
        planned=rung == marks.tickets.plan and not reached and open_to_win,
        button=marks.choosing,
    )


@lru_cache(maxsize=LOOKS_KEPT * CURVE.top_rung)
def _rung(rect: Rect, rung: int, look: _RungLook) -> Widget:
    price, reached = price_text(CURVE.ladder[rung]), look.reached
    ink = NAVY if reached else ICE if look.open_to_win and not look.passed else SPENT
    number, amount = rect.inset(7, 0).moved(1).columns(22, None)
    risk = risk_ink(CURVE.hazard(rung) / CERTAIN)
    shapes: list[Widget] = [underline(rect), Panel(rect.inset(0, 1)._replace(x=rect.x + 1, w=RISK_STRIP), risk, CLEAR)]
    if look.passed:
        shapes.append(Panel(rect.inset(1), CYAN if reached else faded(CYAN, 0.14), CLEAR))
    if look.current:
        shapes.append(Panel(rect.inset(1), faded(risk, 0.16), risk))
    if look.planned:
        shapes += outline(rect.inset(2), AMBER, 2)
    size = 18 if rect.h >= 30 and rect.w >= 130 else 16
    shapes += [
        Label(number, str(rung), 16, NAVY if reached else DIM if look.open_to_win else SPENT, RIGHT, bold=reached),
        Label(amount, price, size, ink, RIGHT, bold=reached or ink == ICE),
    ]
    if look.button:
        name = f"Ride to pull {rung}, at {price}"
        return Button(c.rung_control(rung), rect, name, tuple(shapes), emphasis=Emphasis.BARE, focusable=False)
    return Group(tuple(shapes))


def _band_look(band: Band, marks: _Marks) -> _BandLook:
    chosen, here = band == marks.tickets.band, marks.pull in band.pulls
    spent = (marks.pull > band.pulls[-1]) or (marks.fallen and not here)
    return _BandLook(chosen, here, spent, here and marks.fallen, marks.choosing, marks.shared)


@lru_cache(maxsize=len(CURVE.bands))
def _lines(rect: Rect) -> list[Rect]:
    """Returns the places of a band's name, price and chance."""
    return rect.place(rect.w - 16, 3 * LINE_HEIGHT, down=0.6).rows(None, None, None)


@lru_cache(maxsize=LOOKS_KEPT * len(CURVE.bands))
def _band(rect: Rect, band: Band, look: _BandLook) -> Widget:
    won, outlined = look.chosen and look.fell_here, look.chosen or (look.shared and look.fell_here)
    ink, quiet = (NAVY, NAVY) if won else (SPENT, SPENT) if look.spent else (AMBER if outlined else ICE, DIM)
    name, price, chance = _lines(rect)
    facts = f"pulls {pulls_text(band)}, chance {percent_text(band.chance)}, pays {price_text(band.price)}"
    shapes: list[Widget] = [underline(rect, HAIRLINE)]
    if outlined and not look.spent:
        shapes.append(Panel(rect.inset(1), AMBER if won else faded(AMBER, 0.17), AMBER, edge_width=2))
    elif look.here:
        shapes.append(Panel(rect.inset(1), faded(CYAN, 0.12), CLEAR))
    shapes += [
        Label(name, band.name, 16, ink, LEFT, bold=True),
        Label(name, pulls_text(band), 16, quiet, RIGHT),
        Label(price, price_text(band.price), 22, ink, LEFT, bold=True),
        Label(chance, percent_text(band.chance), 16, quiet, LEFT),
    ]
    if not look.button:
        return Group((*shapes, Readout(band.name, facts)))
    # Where seats share the chart, their keys choose a band at their own stations.
    control, text, focusable = c.band_control(band), f"Tumble on {band.name}: {facts}", not look.shared
    return Button(control, rect, text, tuple(shapes), emphasis=Emphasis.BARE, selected=look.chosen, focusable=focusable)
