"""How Collapse Factor is taught: the pictures that Help opens on, and the coaching of a first play."""

from cabinet.contract.intents import Verb
from cabinet.gfx.canvas import Canvas, circle, polar, polygon
from cabinet.input.keys import Keys
from cabinet.language import marked, tr
from cabinet.presentation import Guide, HelpStep, Tip
from cabinet.ui.theme import blended, faded
from games.tower.hud import areas_for
from games.tower.style import AMBER, CYAN, ICE, NAVY
from games.tower.view import Phase, TowerView

BLOCK, LAYER, GROUND = 12, 9, 92
DIAL_SEGMENTS, DIAL_CENTRE, DIAL_RADIUS = 12, (104, 66), 36
SEGMENT_CORNERS = ((DIAL_RADIUS, 0.1), (DIAL_RADIUS, 0.9), (DIAL_RADIUS - 10, 0.9), (DIAL_RADIUS - 10, 0.1))


def _block(canvas: Canvas, x: float, y: float, length: float, color: str = CYAN, turn: float = 0) -> None:
    path, at = f"M0 0h{length}v{LAYER}H0Z", f"translate({x} {y}) rotate({turn})"
    canvas.fill(path, blended(color, NAVY, 0.45), transform=at)
    canvas.stroke(path, 0.9, blended(color, ICE, 0.5), transform=at)


def _tower(left: float, layers: int, gaps: tuple[tuple[int, int], ...] = ()) -> Canvas:
    """Layers alternate between three ends and one side. Each gap is a layer and a place in it."""
    canvas = Canvas(150, 100).stroke(f"M4 {GROUND + 1}H146", 1, faded(CYAN, 0.6))
    for layer in range(layers):
        x, y = left + layer * 7 % 3 * 0.6, GROUND - LAYER * (layer + 1)
        for place in range(1 if layer % 2 else 3):
            if (layer, place) not in gaps:
                _block(canvas, x + place * BLOCK, y, 3 * BLOCK if layer % 2 else BLOCK)
    return canvas


def _pull() -> Canvas:
    canvas, y = _tower(28, 8, ((2, 2),)), GROUND - 3 * LAYER
    _block(canvas, 78, y, BLOCK, AMBER)
    canvas.stroke(f"M70 5H140M128 5V30L112 {y + 4}H99", 3, ICE).fill(circle(128, 30, 4) + circle(112, y + 4, 3.5), CYAN)
    canvas.stroke(f"M85 {y - 2}H96L99 {y + 4}L96 {y + LAYER + 2}H85", 2.2, ICE)
    return canvas.stroke("M84 56Q90 12 56 13", 1.4, AMBER).fill(polygon((49, 13), (57, 9), (57, 17)), AMBER)


def _risk() -> Canvas:
    canvas, step = _tower(12, 9, ((0, 1), (2, 2), (4, 0))), 180 / DIAL_SEGMENTS
    for segment in range(DIAL_SEGMENTS):
        ends = (polar(DIAL_CENTRE, radius, -90 + step * (segment + side)) for radius, side in SEGMENT_CORNERS)
        canvas.fill(polygon(*ends), blended(CYAN, AMBER, segment / (DIAL_SEGMENTS - 4)))
    canvas.stroke(polygon(DIAL_CENTRE, polar(DIAL_CENTRE, DIAL_RADIUS - 6, 32)), 2.6, ICE)
    return canvas.fill(circle(*DIAL_CENTRE, 4.5), ICE)


def _cash_out() -> Canvas:
    canvas = _tower(12, 3)
    for x, y, turn in ((16, 52, 9), (23, 37, 21), (35, 21, 38), (55, 8, 60)):
        _block(canvas, x, y, 3 * BLOCK, CYAN, turn)
    for x, count in ((104, 4), (130, 7)):
        for coin in range(count):
            rim = f"M{x - 11} {GROUND - 8 - 6 * coin}a11 3.5 0 0 1 22 0v4.5a11 3.5 0 0 1 -22 0Z"
            canvas.fill(rim, AMBER).stroke(f"{rim}a11 3.5 0 0 0 22 0", 0.8, blended(AMBER, NAVY, 0.55))
    return canvas.stroke(circle(116, 26, 13), 2, AMBER).stroke("M109 26l5 5l9 -10", 3, AMBER)


STEPS = (
    HelpStep(_pull(), marked("Pull a block"), marked("If the tower stands, your prize grows."), (Verb.BIG_RIGHT,)),
    HelpStep(_risk(), marked("Watch the risk"), marked("Every pull is more likely to bring the tower down.")),
    HelpStep(
        _cash_out(),
        marked("Cash out in time"),
        marked("Take your prize before it falls, or lose your chip."),
        (Verb.BIG_LEFT,),
    ),
)
STAMP = Canvas().fill("M18 78H82V98H18ZM18 53H37V73H18ZM41 53H60V73H41ZM76 53H98V73H76ZM22 28H86V48H22Z")
STAMP.fill("M20 3H39V23H20ZM43 3H62V23H43Z")


def tip(view: TowerView, keys: Keys) -> Tip | None:
    if view.phase is Phase.STAKE and view.ready_left_ms is None:
        return Tip(tr("Start the claw"), () if view.shared else (Verb.BIG_RIGHT,))
    if view.phase is Phase.PULL and not view.pulls:
        return Tip(tr("If the tower stands, your prize grows"))
    if view.phase is Phase.HOLD and view.choosing and view.pulls == 1:
        return Tip(tr("Cash out now, or pull again"), (Verb.BIG_LEFT, Verb.BIG_RIGHT))
    if view.phase is Phase.HOLD and view.choosing and view.pulls <= 3:
        return Tip(tr("The risk is rising. Cash out in time"), (Verb.BIG_LEFT,))
    return None


GUIDE = Guide(steps=STEPS, tip=tip, stamp=STAMP, line=lambda view, layout: areas_for(view, layout).coaching)
