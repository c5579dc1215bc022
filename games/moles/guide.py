"""How Whack-A-Mole is taught: the pictures that Help opens on, and the coaching of a first play."""

from cabinet.contract.intents import Verb
from cabinet.gfx.canvas import Canvas, Gradient, circle, polygon, star
from cabinet.input.keys import Keys
from cabinet.language import marked, tr
from cabinet.presentation import Guide, HelpStep, Tip
from games.moles.hud import areas_for
from games.moles.hud.theme import CREAM, GOLD, RED
from games.moles.rules import POINTS, ROUND_MS, RUSH_MS, Kind
from games.moles.view import MoleView, Phase

SWING_TIP_MS = 3500
DARK, PINK = "#24120c", "#ff7f96"
BROWN_FUR, GOLDEN_FUR = ("#c9763c", "#7c3e1c"), ("#ffe680", "#e8941a")
BODY = "M-22 0V-26A22 24 0 0 1 22 -26V0Q0 9 -22 0Z"
"""Creatures are drawn round the middle of their hole."""


def _oval(x: float, y: float, across: float, down: float) -> str:
    return f"M{x - across} {y}a{across} {down} 0 1 0 {2 * across} 0a{across} {down} 0 1 0 {-2 * across} 0Z"


def _hole(canvas: Canvas, at: str) -> None:
    for size, color in (((37, 14), "#4c9a2a"), ((31, 10.5), "#7a4522"), ((26, 7), DARK)):
        canvas.fill(_oval(0, 0, *size), color, transform=at)


def _mole(canvas: Canvas, at: str, fur: tuple[str, str]) -> None:
    _hole(canvas, at)
    canvas.fill(BODY, Gradient((-10, -50), (12, 6), ((0, fur[0]), (1, fur[1]))), transform=at)
    canvas.fill(_oval(0, -17, 12, 9), "#f8d8ac", transform=at).fill("M-3.4 -14h6.8v6h-6.8Z", "#ffffff", transform=at)
    for side in (-1, 1):
        canvas.fill(circle(9 * side, -31, 5.6), "#ffffff", transform=at)
        canvas.fill(circle(8.4 * side, -30.5, 3.5), DARK, transform=at)
        canvas.fill(circle(8.4 * side - 1, -32, 1.2), "#ffffff", transform=at)
        canvas.stroke(f"M{10 * side} -19l{16 * side} -3M{10 * side} -16l{15 * side} 3", 0.8, CREAM, transform=at)
        canvas.fill(_oval(15 * side, 2, 7, 4.5), PINK, transform=at)
    canvas.stroke("M-6 -15Q0 -12 6 -15", 1, DARK, transform=at).fill(_oval(0, -21.5, 5.4, 4.2), PINK, transform=at)


def _whack() -> Canvas:
    canvas, swing = Canvas(150, 100), "translate(92 24) rotate(28)"
    _mole(canvas, "translate(56 80) scale(1.15)", BROWN_FUR)
    canvas.stroke("M0 0H52", 6, "#c8894a", transform=swing)
    head = Gradient((-12, 0), (12, 0), ((0, "#f2c488"), (1, "#a8642c")))
    canvas.fill("M-12 -17Q0 -22 12 -17V17Q0 22 -12 17Z", head, transform=swing)
    canvas.fill("M-12.5 -13h25v5h-25ZM-12.5 8h25v5h-25Z", RED, transform=swing)
    for x, y, size in ((28, 26, 6), (48, 13, 5), (67, 15, 3.5)):
        canvas.fill(star(x, y, size, size * 0.45, 5), GOLD)
    return canvas


def _hazards() -> Canvas:
    canvas, bomb, skull = Canvas(150, 100), "translate(38 74)", "translate(112 74)"
    _hole(canvas, bomb)
    iron = Gradient((-8, -27), (18, 0), ((0, "#8088b0"), (1, "#14142a")), radial=True)
    canvas.stroke("M3 -42Q6 -54 15 -52", 2.4, CREAM, transform=bomb)
    canvas.stroke("M2 -38L3 -42", 8, "#a0a4c0", transform=bomb)
    canvas.fill(circle(0, -18, 22), iron, transform=bomb).fill(star(17, -53, 8, 3, 7), GOLD, transform=bomb)
    _hole(canvas, skull)
    horns = "M-17 -36Q-29 -42 -25 -57Q-20 -46 -9 -44ZM17 -36Q29 -42 25 -57Q20 -46 9 -44Z"
    canvas.fill(horns, "#b89c78", transform=skull)
    canvas.fill("M-12 3V-8A22 21 0 1 1 12 -8V3Z", CREAM, transform=skull)
    hollows = circle(-9, -25, 6.4) + circle(9, -25, 6.4) + polygon((0, -18), (3, -12), (-3, -12))
    canvas.fill(hollows, DARK, transform=skull)
    canvas.fill(circle(-9, -25, 2.4) + circle(9, -25, 2.4), RED, transform=skull)
    canvas.stroke("M-6 -5V3M0 -5V3M6 -5V3", 1.2, DARK, transform=skull)
    return canvas.fill(circle(75, 82, 15), RED).stroke("M69 76l12 12M81 76l-12 12", 4, "#ffffff")


def _golden() -> Canvas:
    canvas, at = Canvas(150, 100), "translate(75 83) scale(1.12)"
    canvas.fill(star(75, 50, 50, 30, 14), Gradient((75, 50), (125, 50), ((0, f"{GOLD}c0"), (1, f"{GOLD}10")), True))
    _mole(canvas, at, GOLDEN_FUR)
    crown = polygon((-12, -46), (-15, -63), (-6, -55), (0, -66), (6, -55), (15, -63), (12, -46))
    canvas.stroke(crown, 2, "#8a4a08", transform=at).fill(crown, GOLD, transform=at)
    canvas.fill(circle(0, -51, 2.4), RED, transform=at)
    for x, y, size in ((24, 30, 8), (126, 24, 9), (134, 62, 5), (16, 64, 5)):
        canvas.fill(star(x, y, size, size / 4, 4), CREAM)
    return canvas


def _how_to_swing(keys: Keys) -> str:
    if keys.pointing:
        return tr("Touch each mole as it pops up") if keys.touch else tr("Click each mole as it pops up")
    return tr("Lean the stick at a mole, and press") if keys.stick else tr("Press the key on a mole’s hole")


STEPS = (
    HelpStep(
        _whack(), marked("Hit the moles"), lambda keys: f"{_how_to_swing(keys)}. {tr('Every mole pays.')}", (Verb.HOLE,)
    ),
    HelpStep(_hazards(), marked("Leave these alone"), marked("A bomb halves what you have won. A skull takes it all.")),
    HelpStep(
        _golden(),
        marked("Go for gold"),
        marked(
            "A golden mole is worth {points}. The last {seconds} seconds count double.",
            points=POINTS[Kind.GOLDEN],
            seconds=(ROUND_MS - RUSH_MS) // 1000,
        ),
    ),
)
STAMP = Canvas().stroke("M50 40V104", 12, transform="rotate(40 50 50)")
STAMP.fill("M16 4H26V44H16Q11 24 16 4ZM31 3H69V45H31ZM84 4H74V44H84Q89 24 84 4Z", transform="rotate(40 50 50)")


def tip(view: MoleView, keys: Keys) -> Tip | None:
    if view.phase is Phase.CHOOSE and view.ready_left_ms is None:
        return Tip(tr("Pick a speed, then start"), (Verb.BIG_RIGHT,))
    if view.phase is Phase.COUNT_IN or (view.phase is Phase.FRENZY and view.clock_ms < SWING_TIP_MS):
        text = tr("Hit the moles on your own mound") if view.shared else _how_to_swing(keys)
        return Tip(text, (Verb.HOLE,) if keys.stick else ())
    if view.phase is Phase.FRENZY and view.clock_ms < 2 * SWING_TIP_MS:
        return Tip(tr("Leave bombs and skulls alone"))
    return None


GUIDE = Guide(steps=STEPS, tip=tip, stamp=STAMP, line=lambda view, layout: areas_for(view, layout).coaching)
