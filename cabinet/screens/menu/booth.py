"""A game's booth: a counter, a curtained stage for its emblem, a striped awning and a lit sign."""

import numpy as np

from cabinet.gfx import shapes
from cabinet.gfx.color import RGB, light, mixed, scaled
from cabinet.gfx.mesh import Finish, Mesh, merge
from cabinet.gfx.scene import Material, Prop
from cabinet.gfx.space import Floats, place
from cabinet.screens.menu.lettering import sign_texture
from cabinet.screens.menu.palette import BRASS, CANVAS, LACQUER, TIMBER
from cabinet.screens.menu.view import Booth

WIDTH, DEPTH = 3.7, 2.2
COUNTER_HEIGHT = 0.95
EAVES, RIDGE = 3.62, 4.15
AWNING_OVERHANG = (0.22, 0.4)
"""At the sides and at the front."""
STRIPES = 9
SCALLOP_DROP = 0.3
SIGN_SIZE = (3.5, 0.8)
SIGN_CENTRE = (0.0, 4.5, 0.75)
SIGN_PIXELS = (560, 128)
HEIGHT = SIGN_CENTRE[1] + SIGN_SIZE[1] / 2
STAND = (0.0, COUNTER_HEIGHT + 0.16, 0.15)
EMBLEM_SCALE = 1.02
CURTAIN_FOLDS = 11
POST_RADIUS, POST_TWISTS = 0.1, 5
SLATS = 9

GILT = Finish(BRASS, gloss=0.7, metal=0.9)
FRONT = DEPTH / 2


def booth_mesh(booth: Booth) -> Mesh:
    color = light(booth.theme.accent)
    return merge(_counter(color), _curtain(color), _posts(color), _awning(color), _sign_frame())


def booth_sign(booth: Booth) -> Prop:
    face = shapes.card(*SIGN_SIZE).moved(place((*SIGN_CENTRE[:2], SIGN_CENTRE[2] + 0.07)))
    letters = sign_texture(booth.title.upper(), booth.theme.bold, SIGN_PIXELS, spacing=0.03)
    board = Finish(scaled(mixed(TIMBER, light(booth.theme.accent), 0.1), 0.25))
    return Prop(face.painted(board), Material("menu/sign.frag", textures={"letters": letters}, casts_shadow=False))


def booth_bulbs() -> Floats:
    """Along the awning's edge and under the counter's lip."""
    along = np.linspace(-1, 1, STRIPES + 1)
    eaves = [(x * (WIDTH / 2 + AWNING_OVERHANG[0]), EAVES - 0.02, FRONT + AWNING_OVERHANG[1] + 0.06) for x in along]
    footlights = [(x * (WIDTH / 2 - 0.1), COUNTER_HEIGHT - 0.17, FRONT + 0.1) for x in along]
    return np.array(eaves + footlights)


def _counter(color: RGB) -> Mesh:
    body = shapes.box((WIDTH, COUNTER_HEIGHT, DEPTH), 0.04).painted(Finish(TIMBER))
    top = shapes.box((WIDTH + 0.24, 0.1, DEPTH + 0.3), 0.04).painted(Finish(scaled(TIMBER, 1.6), gloss=0.75))
    parts = [body.moved(place((0, COUNTER_HEIGHT / 2, 0))), top.moved(place((0, COUNTER_HEIGHT, 0)))]
    slat = shapes.box((WIDTH / SLATS - 0.04, COUNTER_HEIGHT - 0.4, 0.08), 0.025)
    slat = slat.shaded(0.7 + slat.positions[:, 1])
    for number, x in enumerate((np.arange(SLATS) - (SLATS - 1) / 2) * WIDTH / SLATS):
        paint = Finish(scaled(color, 0.55) if number % 2 else scaled(CANVAS, 0.6), gloss=0.5)
        parts.append(slat.painted(paint).moved(place((x, COUNTER_HEIGHT / 2 - 0.07, FRONT))))
    rail = shapes.box((WIDTH + 0.1, 0.07, 0.14), 0.03).painted(GILT)
    parts += [rail.moved(place((0, height, FRONT))) for height in (0.09, COUNTER_HEIGHT - 0.26)]
    parts.append(shapes.cylinder(1.05, 0.12, 0.04).painted(GILT).moved(place((0, STAND[1] - 0.07, STAND[2]))))
    parts.append(
        shapes.ring(1.06, 0.022, 28).painted(Finish(color, glow=4)).moved(place((0, STAND[1] - 0.05, STAND[2])))
    )
    return merge(*parts)


def _curtain(color: RGB) -> Mesh:
    """It curves round the back of the stage, and glows behind the emblem as if lit from below."""
    along, up = np.meshgrid(np.linspace(-1, 1, 6 * CURTAIN_FOLDS + 1), np.linspace(0, 1, 6))
    fold = np.cos(along * np.pi * CURTAIN_FOLDS)
    x = np.sin(along * np.pi / 2) * (WIDTH / 2 - 0.05)
    z = -FRONT + 0.2 + (DEPTH - 0.4) * np.abs(along) ** 3 + 0.08 * fold * (1.2 - 0.5 * up)
    cloth = shapes.sheet(np.stack([x, COUNTER_HEIGHT + up * (EAVES + 0.2 - COUNTER_HEIGHT), z], axis=-1))
    backlight = np.exp(-((along / 0.5) ** 2) - ((up - 0.25) / 0.5) ** 2) * (0.7 + 0.3 * fold)
    velvet = Finish(scaled(mixed(color, TIMBER, 0.8), 0.13), gloss=0.0)
    lit = Finish(scaled(mixed(color, LACQUER, 0.25), 0.16), gloss=0.0, glow=1.2)
    return cloth.painted(velvet).painted(lit, backlight.ravel()).shaded((0.6 + 0.4 * fold).ravel())


def _posts(color: RGB) -> Mesh:
    """Barley-sugar poles: two strands twisted together."""
    height = np.linspace(COUNTER_HEIGHT, EAVES + 0.05, 7 * POST_TWISTS)
    strands = []
    for start, paint in ((0, Finish(color, gloss=0.6)), (np.pi, Finish(CANVAS, gloss=0.6))):
        turn = start + np.linspace(0, 2 * np.pi * POST_TWISTS, len(height))
        path = np.column_stack([np.cos(turn) * POST_RADIUS * 0.4, height, np.sin(turn) * POST_RADIUS * 0.4])
        strands.append(shapes.tube(path, POST_RADIUS * 0.75, sides=6).painted(paint))
    foot = shapes.cylinder(POST_RADIUS * 1.6, 0.2, 0.05, 10).painted(GILT).moved(place((0, COUNTER_HEIGHT + 0.14, 0)))
    post = merge(*strands, foot)
    return merge(*(post.moved(place((side * (WIDTH / 2 - 0.08), 0, FRONT - 0.08))) for side in (-1, 1)))


def _awning(color: RGB) -> Mesh:
    """Each stripe hangs in a scallop, then bellies up and back to the ridge."""
    across = np.linspace(-1, 1, 7)
    belly = np.sqrt(1 - across**2)
    stripe_width = (WIDTH + 2 * AWNING_OVERHANG[0]) / STRIPES
    lip = FRONT + AWNING_OVERHANG[1]
    rows = [
        (EAVES - SCALLOP_DROP * (0.35 + 0.65 * belly), lip + 0.03 * belly),
        (EAVES - 0.06 + 0 * belly, lip + 0.03 * belly),
    ]
    rows += [
        (EAVES + (RIDGE - EAVES + 0.05 * belly) * np.sin(climb), lip - 1.1 * (1 - np.cos(climb)) + 0.03 * belly)
        for climb in np.linspace(0, np.pi / 2, 5)
    ]
    rows.append((RIDGE + 0 * belly, -FRONT + 0 * belly))
    stripe = shapes.sheet(np.array([np.column_stack([across * stripe_width / 2, y, z]) for y, z in rows]))
    stripe = stripe.shaded(np.tile(0.6 + 0.4 * belly, len(rows)))
    paints = (Finish(scaled(color, 0.8), gloss=0.15, glow=0.12), Finish(scaled(CANVAS, 0.75), gloss=0.15, glow=0.08))
    parts = [
        stripe.painted(paints[number % 2]).moved(place(((number - (STRIPES - 1) / 2) * stripe_width, 0, 0)))
        for number in range(STRIPES)
    ]
    roof = shapes.box((WIDTH + 2 * AWNING_OVERHANG[0], 0.34, DEPTH), 0.03).painted(Finish(TIMBER))
    return merge(*parts, roof.moved(place((0, EAVES + 0.15, 0))))


def _sign_frame() -> Mesh:
    frame = shapes.box((SIGN_SIZE[0] + 0.16, SIGN_SIZE[1] + 0.16, 0.12), 0.055).painted(GILT)
    return frame.moved(place(SIGN_CENTRE))
