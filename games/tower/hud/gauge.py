"""The needle gauge. It has a notch for every pull of the hazard curve."""

import math
from functools import lru_cache
from itertools import pairwise

from cabinet.contract.intents import Point
from cabinet.gfx.canvas import Canvas, circle, polar, polygon
from cabinet.gfx.layout import Rect
from cabinet.gfx.motion import arch, lerp, overshoot
from cabinet.language import tr
from cabinet.ui import parts
from cabinet.ui.theme import faded
from cabinet.ui.widgets import Group, Icon, Label, Line, Readout, Widget
from games.tower.hud.theme import DIM, HAIRLINE
from games.tower.odds import risk_text
from games.tower.rules import CERTAIN, CURVE
from games.tower.style import CYAN, ICE, NAVY, heat, risk_ink
from games.tower.view import Phase, TowerView

SWEEP = 210.0
NUMBERED_PERCENTS = (0, 50, 100)
SEGMENTS = 40
SWING_MS = 550
TREMBLE_DEGREES, TREMBLE_HZ = 3.0, 6.0
SEGMENT_FILL, UNLIT = 0.76, 0.22
TICKS, BAND, NOTCHES = (0.73, 0.78), (0.805, 0.915), (0.94, 1.0)
"""These three are shares of the dial's radius."""
NUMBER_INSET, DIGIT_INSET = 11, 3
NEEDLE_WIDTH = 12
CLEAR_OF_NEEDLE = 14.0
READING_SIZE, CAPTION_HEIGHT = 48, 22

NEEDLE = Canvas(NEEDLE_WIDTH, 100).fill(polygon((5.6, 4), (6.4, 4), (7.9, 50), (7.2, 61), (4.8, 61), (4.1, 50)))
NEEDLE.fill(circle(6, 50, 5)).fill(circle(6, 50, 3.4), NAVY).fill(circle(6, 50, 1.3))
"""The needle turns about the middle of its canvas."""


def needle_angle(collapse_factor: float) -> float:
    """Returns the needle's angle, in degrees clockwise from upright. The dial is linear."""
    return SWEEP * (collapse_factor - 0.5)


def gauge(rect: Rect, view: TowerView) -> Group:
    name = tr("Fell at pull {pull}", pull=view.pulls) if view.fallen else tr("Pull {pull} risk", pull=view.current_pull)
    centre, radius = _dial_place(rect)
    angle, ink = _swinging_angle(view), risk_ink(view.collapse_factor)
    needle = Icon(Rect.around(centre, radius * NEEDLE_WIDTH / 50, 2 * radius), NEEDLE, ink, angle)
    return Group((_face(rect, name, view.hazard), needle, Readout(name, risk_text(view.hazard))), spoken="")


def _swinging_angle(view: TowerView) -> float:
    angle = needle_angle(view.collapse_factor)
    if view.phase is Phase.BUILD:
        return lerp(needle_angle(0), angle, overshoot(view.progress, 5))
    restarted = not view.shared and view.choosing and view.pulls < (view.own.tickets.plan or 0)
    if view.follows_without_hold or (view.phase is Phase.HOLD and not restarted):
        angle = lerp(needle_angle(CURVE.hazard(view.pulls) / CERTAIN), angle, overshoot(view.elapsed_ms / SWING_MS, 3))
    if view.phase is Phase.PULL:
        quiver = math.sin(math.tau * TREMBLE_HZ * view.elapsed_ms / 1000)
        angle += TREMBLE_DEGREES * heat(view.collapse_factor) * arch(view.claw_progress) * quiver
    return angle


@lru_cache(maxsize=2)
def _dial_place(rect: Rect) -> tuple[Point, float]:
    radius = min(rect.w / 2 - 12, (rect.h - 78) / 1.38)
    return (rect.centre[0], rect.y + 10 + radius), radius


@lru_cache(maxsize=2 * CURVE.last_pull)
def _face(rect: Rect, name: str, hazard: int) -> Group:
    """Draws the dial in strokes, which cover far fewer pixels than a picture of it would."""
    centre, radius = _dial_place(rect)
    factor = hazard / CERTAIN
    ink, needle = risk_ink(factor), needle_angle(factor)
    _, reading, caption = rect.inset(0, 4).rows(None, READING_SIZE - 2, CAPTION_HEIGHT)
    return Group(
        (
            *(lit if share < factor else unlit for share, lit, unlit in _segments(centre, radius)),
            dial_marks(centre, radius),
            *(number for angle, number in _numbers(centre, radius).items() if abs(angle - needle) > CLEAR_OF_NEEDLE),
            Label(reading, risk_text(hazard), READING_SIZE, ink, bold=True, halo=faded(ink, 0.3)),
            parts.caption(caption, name, ICE),
        )
    )


def _spoke(centre: Point, radius: float, span: tuple[float, float], degrees: float, ink: str, width: float) -> Line:
    return Line(polar(centre, radius * span[0], degrees), polar(centre, radius * span[1], degrees), ink, width)


@lru_cache(maxsize=2)
def _segments(centre: Point, radius: float) -> list[tuple[float, Line, Line]]:
    """Returns each segment's share of the sweep, and its lit and unlit strokes."""
    width = SEGMENT_FILL * radius * BAND[0] * math.radians(SWEEP / SEGMENTS)

    def segment(share: float, opacity: float) -> Line:
        return _spoke(centre, radius, BAND, needle_angle(share), faded(risk_ink(share), opacity), width)

    shares = ((number + 0.5) / SEGMENTS for number in range(SEGMENTS))
    return [(share, segment(share, 1), segment(share, UNLIT)) for share in shares]


@lru_cache(maxsize=2)
def dial_marks(centre: Point, radius: float) -> Group:
    marks: list[Widget] = [
        _spoke(centre, radius, NOTCHES, needle_angle(hazard / CERTAIN), ICE, 1) for hazard in CURVE.hazards
    ]
    for share, ink in ((1, faded(CYAN, 0.8)), (TICKS[1], HAIRLINE)):
        rim = (polar(centre, radius * share, needle_angle(step / SEGMENTS)) for step in range(SEGMENTS + 1))
        marks += [Line(start, end, ink) for start, end in pairwise(rim)]
    marks += [_spoke(centre, radius, TICKS, needle_angle(percent / 100), DIM, 2) for percent in NUMBERED_PERCENTS]
    return Group(tuple(marks))


@lru_cache(maxsize=2)
def _numbers(centre: Point, radius: float) -> dict[float, Label]:
    """Returns the dial's numbers, keyed by their angles."""
    numbers = {}
    for percent in NUMBERED_PERCENTS:
        angle = needle_angle(percent / 100)
        inset = NUMBER_INSET + DIGIT_INSET * len(str(percent)) * abs(math.sin(math.radians(angle)))
        place = Rect.around(polar(centre, radius * TICKS[0] - inset, angle), 40, 20)
        numbers[angle] = Label(place, str(percent), 16, DIM)
    return numbers
