"""How the duel is taught: the pictures that Help opens on, and the coaching of a first play."""

from cabinet.contract.intents import Verb
from cabinet.gfx.canvas import Canvas, Gradient, circle, polygon, star
from cabinet.gfx.layout import Layout, Rect, Shape
from cabinet.input.keys import Keys
from cabinet.language import marked, tr
from cabinet.presentation import Guide, HelpStep, Tip
from cabinet.ui.theme import blended
from games.duel.hud.areas import areas_of
from games.duel.rules import MOON, SUN, Face
from games.duel.style import NIGHT, PATHS, SIDES
from games.duel.view import DuelView, Phase

BIG_BUTTONS = (Verb.BIG_LEFT, Verb.BIG_RIGHT)
TOP_LINE_WIDTH = 560
COACHED_ROUNDS = 3


def _coin(canvas: Canvas, face: Face, x: float, y: float, radius: float) -> None:
    colors, at = SIDES[face], f"translate({x - radius} {y - radius}) scale({radius / 50})"
    dark = blended(colors.neon, NIGHT, 0.4)
    metal = Gradient((20, 5), (80, 95), ((0, colors.pale), (0.4, colors.main), (0.75, dark), (1, colors.main)))
    canvas.fill(circle(50, 55, 50), blended(dark, NIGHT, 0.5), transform=at)
    canvas.fill(circle(50, 50, 50), metal, transform=at)
    canvas.fill(circle(50, 50, 42), colors.deep, transform=at)
    relief = Gradient((30, 10), (70, 90), ((0, colors.pale), (1, colors.main)))
    canvas.fill(PATHS[face], relief, transform=f"{at} translate(15 15) scale(0.7)")


def _choice() -> Canvas:
    canvas = Canvas(150, 100).stroke(circle(41, 52, 37), 2, "#ffffff")
    _coin(canvas, SUN, 41, 51, 32)
    _coin(canvas, MOON, 115, 52, 28)
    return canvas.fill(circle(66, 79, 11), "#8dffc8").stroke("M60.5 79.5l4 4l7.5 -8.5", 3, NIGHT)


def _toss() -> Canvas:
    canvas = Canvas(150, 100)
    for face, x, y in ((SUN, 17, 52), (MOON, 44, 31), (SUN, 75, 22), (SUN, 106, 31), (MOON, 133, 52)):
        canvas.stroke(f"M75 88Q{(75 + x) / 2} {y + 14} {x} {y}", 1.6, f"{SIDES[face].main}70")
        if face is SUN:
            canvas.stroke(circle(x, y + 0.6, 16), 1.1, "#ffffff")
        _coin(canvas, face, x, y, 13.8)
    return canvas.fill("M52 88h46l5 9H47Z", "#54408c").stroke("M62 88H88", 3, "#ff48c8")


def _strike() -> Canvas:
    canvas = Canvas(150, 100)
    _coin(canvas, MOON, 124, 60, 21)
    canvas.stroke("M108 24Q88 52 102 88", 3, SIDES[MOON].main)
    bolt = polygon((52, 42), (76, 36), (73, 47), (100, 52), (66, 62), (69, 52), (52, 55))
    canvas.stroke(bolt, 4, f"{SIDES[SUN].neon}90").fill(bolt, SIDES[SUN].pale)
    _coin(canvas, SUN, 31, 48, 28)
    return canvas.fill(star(98, 52, 20, 7, 8), SIDES[SUN].main).fill(star(98, 52, 11, 5, 8), "#ffffff")


STEPS = (
    HelpStep(
        _choice(),
        marked("Pick a side"),
        marked("Put your chip on SUN or MOON. One of them pays a little more."),
        BIG_BUTTONS,
    ),
    HelpStep(_toss(), marked("Five coins fly"), marked("If three or more show your side, you win.")),
    HelpStep(
        _strike(),
        marked("The winner strikes"),
        marked("The more coins, the harder the blow. A knockout ends the duel."),
    ),
)


def tip(view: DuelView, keys: Keys) -> Tip | None:
    if view.phase is Phase.BET and view.round == 1:
        return Tip(tr("Touch SUN or MOON") if keys.touch else tr("Pick SUN or MOON"), BIG_BUTTONS)
    if view.phase is Phase.BET and view.round == 2:
        return Tip(tr("One side always pays more. Look for it!"), BIG_BUTTONS)
    if view.phase is Phase.BET and view.round == COACHED_ROUNDS:
        return Tip(tr("Stay until the knockout to get your stamp"))
    if view.phase in (Phase.TOSS, Phase.SETTLE) and view.round == 1 and view.tied_ms is None:
        return Tip(tr("The side with three coins or more wins"))
    return None


def line(view: DuelView, layout: Layout) -> Rect:
    """After the knockout the trophy stands in the usual place, and a wide screen has room where the scoreboard was."""
    usual = areas_of(layout, len(view.seats)).coaching
    if view.phase is Phase.KNOCKOUT and layout.shape is Shape.WIDE:
        return layout.safe.place(TOP_LINE_WIDTH, usual.h, down=0)
    return usual


GUIDE = Guide(steps=STEPS, tip=tip, stamp=Canvas().fill(PATHS[SUN]), line=line)
