"""The needle gauge. It has a notch for every pull of the hazard curve."""

import math
from functools import cache, lru_cache

from cabinet.contract.intents import Point
from cabinet.gfx.canvas import Canvas, circle, polygon
from cabinet.gfx.motion import arch, lerp, overshoot
from cabinet.ui import parts
from cabinet.ui.layout import Rect
from cabinet.ui.theme import faded
from cabinet.ui.widgets import CLEAR, Arc, Group, Icon, Label, Panel, Readout
from games.tower.hud.pens import DIM, HAIRLINE
from games.tower.odds import risk_text
from games.tower.rules import CERTAIN, CURVE
from games.tower.style import CYAN, ICE, NAVY, heat, risk_ink
from games.tower.view import Phase, TowerView

SWEEP = 230.0
NUMBERED_PERCENTS = (0, 5, 15, 30, 50, 75, 100)
SEGMENTS = 46
SWING_MS = 550
TREMBLE_DEGREES, TREMBLE_HZ = 3.0, 6.0
BAND_RADIUS, BAND_WIDTH = 0.86, 0.11
NUMBER_RADIUS = 0.6
"""As shares of the dial's radius."""


def needle_angle(collapse_factor: float) -> float:
    """Degrees clockwise from upright."""
    return SWEEP * (heat(collapse_factor) - 0.5)


def gauge(rect: Rect, view: TowerView) -> Group:
    centre, radius = _dial_place(rect)
    angle, ink = _swinging_angle(view), risk_ink(view.collapse_factor)
    name = f"Fell at pull {view.pulls}" if view.fallen else f"Pull {view.pull_at_hand} risk"
    return Group(
        (
            _face(rect, name, view.hazard),
            Icon(Rect.around(centre, 2 * radius, 2 * radius), _needle(), ink, angle),
            Readout(name, risk_text(view.hazard)),
        )
    )


def _swinging_angle(view: TowerView) -> float:
    angle = needle_angle(view.collapse_factor)
    if view.phase is Phase.BUILD:
        return lerp(needle_angle(0), angle, overshoot(view.progress, 5))
    interrupted = view.pulls < (view.slip.plan or 0) and not view.planned
    unheld = view.phase is Phase.PULL and not view.climbing and view.pulls > view.cashed_rung
    if unheld or (view.phase is Phase.HOLD and not interrupted):
        angle = lerp(needle_angle(CURVE.hazard(view.pulls) / CERTAIN), angle, overshoot(view.elapsed_ms / SWING_MS, 3))
    if view.phase is Phase.PULL:
        quiver = math.sin(math.tau * TREMBLE_HZ * view.elapsed_ms / 1000)
        angle += TREMBLE_DEGREES * heat(view.collapse_factor) * arch(view.progress) * quiver
    return angle


def _dial_place(rect: Rect) -> tuple[Point, float]:
    radius = min(rect.w / 2 - 12, (rect.h - 44) / 1.62)
    return (rect.centre[0], rect.y + 10 + radius), radius


def _polar(centre: Point, radius: float, degrees: float) -> Point:
    return centre[0] + radius * math.sin(math.radians(degrees)), centre[1] - radius * math.cos(math.radians(degrees))


@lru_cache(maxsize=2)
def _face(rect: Rect, name: str, hazard: int) -> Group:
    centre, radius = _dial_place(rect)
    factor = hazard / CERTAIN
    ink, width = risk_ink(factor), radius * BAND_WIDTH
    numbers = (
        Label(
            Rect.around(_polar(centre, radius * NUMBER_RADIUS, needle_angle(percent / 100)), 40, 20),
            str(percent),
            16,
            DIM,
        )
        for percent in NUMBERED_PERCENTS
    )
    lit = (
        Arc(centre, radius * BAND_RADIUS, width, risk_ink(share**2), SWEEP * (share - 0.5), SWEEP / SEGMENTS * 0.74)
        for share in (segment / SEGMENTS for segment in range(SEGMENTS))
        if share < heat(factor)
    )
    reading, caption = Rect.between(rect.x, centre[1] + radius * 0.36, rect.right, rect.bottom - 6).rows(None, 24)
    return Group(
        (
            Icon(Rect.around(centre, 2 * radius, 2 * radius), _dial()),
            *lit,
            *numbers,
            Panel(reading.place(110, 16), faded(ink, 0.2), CLEAR, blur=18),
            Label(reading, risk_text(hazard), min(44, reading.h), ink, bold=True),
            parts.caption(caption, name, ICE),
        )
    )


@cache
def _dial() -> Canvas:
    def sector(inner: float, outer: float, start: float, sweep: float) -> str:
        corners = ((inner, start), (outer, start), (outer, start + sweep), (inner, start + sweep))
        return polygon(*(_polar((50, 50), radius, angle) for radius, angle in corners))

    canvas = Canvas()
    inner, outer = (50 * (BAND_RADIUS + side * BAND_WIDTH / 2) for side in (-1, 1))
    for share in (segment / SEGMENTS for segment in range(SEGMENTS)):
        canvas.fill(
            sector(inner, outer, SWEEP * (share - 0.5), SWEEP / SEGMENTS * 0.74), faded(risk_ink(share**2), 0.24)
        )
    for hazard in CURVE.hazards:
        canvas.fill(sector(outer + 1.2, 49.5, needle_angle(hazard / CERTAIN) - 0.35, 0.7), ICE)
    for percent in NUMBERED_PERCENTS:
        canvas.fill(sector(inner - 3.2, inner - 1, needle_angle(percent / 100) - 0.5, 1), DIM)
    for radius, ink in ((49.5, faded(CYAN, 0.8)), (inner - 1, HAIRLINE), (15, HAIRLINE)):
        rim = (_polar((50, 50), radius, SWEEP * (step / SEGMENTS - 0.5)) for step in range(SEGMENTS + 1))
        canvas.stroke(polygon(*rim).removesuffix("Z"), 0.45, ink)
    return canvas


@cache
def _needle() -> Canvas:
    canvas = Canvas().fill(polygon((49.6, 4), (50.4, 4), (51.9, 50), (51.2, 61), (48.8, 61), (48.1, 50)))
    return canvas.fill(circle(50, 50, 5)).fill(circle(50, 50, 3.4), NAVY).fill(circle(50, 50, 1.3))
