"""A game's booth: a counter, a curtained stage for its emblem, a striped awning and a lit sign."""

from functools import cache

import numpy as np

from cabinet.gfx import shapes
from cabinet.gfx.camera import volume
from cabinet.gfx.color import RGB, light, mixed, scaled
from cabinet.gfx.mesh import Finish, Mesh, merge
from cabinet.gfx.scene import Material, Prop
from cabinet.gfx.space import Floats, Triple, place
from cabinet.language import tr
from cabinet.screens.menu.view import Booth
from cabinet.screens.menu.world.materials import CANVAS, GILT, LACQUER, TIMBER, sign_material

WIDTH, DEPTH = 3.7, 2.2
FRONT = DEPTH / 2
BEVEL = 0.03

COUNTER_HEIGHT = 0.95
COUNTER_TOP = (WIDTH + 0.24, 0.1, DEPTH + 0.3)
SLATS = 9
SLAT = (WIDTH / SLATS - 0.04, 0.55, 0.08)
RAIL = (WIDTH + 0.1, 0.07, 0.14)
RAIL_HEIGHTS = (0.09, 0.69)
FOOTLIGHT_HEIGHT, BULB_STANDOFF = 0.78, 0.08
PLINTH_RADIUS, PLINTH_HEIGHT, PLINTH_NEON = 1.05, 0.12, 0.022
NEON_PROFILE = (
    (PLINTH_RADIUS + PLINTH_NEON, -PLINTH_NEON),
    (PLINTH_RADIUS + PLINTH_NEON, 0),
    (PLINTH_RADIUS, PLINTH_NEON),
)
STAND = (0.0, COUNTER_HEIGHT + 0.16, 0.15)

EAVES, RIDGE = 3.62, 4.15
AWNING_WIDTH, AWNING_LIP = WIDTH + 0.44, FRONT + 0.4
AWNING_SLOPE_DEPTH, AWNING_BELLY = 1.1, 0.04
STRIPES = 9
VALANCE, SCALLOP = 0.1, 0.2

CURTAIN_FOLDS, FOLD_DEPTH, CURTAIN_INSET = 11, 0.08, 0.2
BACKLIGHT_HEIGHT, BACKLIGHT_SPREAD = 0.25, 0.5
"""The backlight is measured in shares of the curtain's size."""
STRAND_RADIUS, STRAND_OFFSET, POST_TWISTS, POST_INSET = 0.075, 0.04, 5, 0.08
POST_FOOT = (0.16, 0.2)

SIGN_SIZE = (3.5, 0.8)
SIGN_FRAME = (SIGN_SIZE[0] + 0.16, SIGN_SIZE[1] + 0.16, 0.12)
SIGN_CENTRE = (0.0, 4.5, 0.75)
SIGN_PIXELS, SIGN_LETTER_SPACING = (560, 128), 0.03
HEIGHT = SIGN_CENTRE[1] + SIGN_SIZE[1] / 2

VIEWPOINTS = volume((-4, 3, 8), (4, 10, 40))
"""The camera stays inside this box on every shape of screen, so faces hidden from it can be dropped."""
VERTEX_LIT = Material("unlit.frag", "menu/booth.vert", casts_shadow=False)


class Finishes:
    """A booth's finishes come from its game's colour. Each pair alternates in stripes."""

    def __init__(self, color: RGB) -> None:
        self.slats = Finish(scaled(CANVAS, 0.6), gloss=0.5), Finish(scaled(color, 0.55), gloss=0.5)
        self.strands = Finish(color, gloss=0.6), Finish(CANVAS, gloss=0.6)
        self.awning = Finish(scaled(color, 0.8), 0.15, glow=0.12), Finish(scaled(CANVAS, 0.75), 0.15, glow=0.08)
        self.velvet = Finish(scaled(mixed(color, LACQUER, 0.85), 0.12), gloss=0)
        self.backlit_velvet = Finish(scaled(mixed(color, LACQUER, 0.45), 0.2), gloss=0, glow=1.2)
        self.neon = Finish(color, glow=4)
        self.signboard = Finish(scaled(mixed(TIMBER, color, 0.1), 0.25))
        self.varnish = Finish(scaled(TIMBER, 1.6), gloss=0.75)


def booth_body(booth: Booth) -> Prop:
    finishes = Finishes(light(booth.theme.accent))
    sign_frame = _board(SIGN_FRAME, GILT, SIGN_CENTRE)
    woodwork = _posts(finishes), _plinth(finishes), _counter(finishes)
    nearest_first = _awning(finishes), *woodwork, sign_frame, _curtain(finishes)
    return Prop(merge(*nearest_first).seen_from(*VIEWPOINTS), VERTEX_LIT)


def booth_sign(booth: Booth) -> Prop:
    x, y, z = SIGN_CENTRE
    face = shapes.card(*SIGN_SIZE).moved(place((x, y, z + SIGN_FRAME[2] / 2 + BEVEL)))
    material = sign_material(tr(booth.title).upper(), booth.theme.bold, SIGN_PIXELS, SIGN_LETTER_SPACING)
    return Prop(face.painted(Finishes(light(booth.theme.accent)).signboard), material)


def booth_bulbs() -> Floats:
    """Bulbs run along the awning's edge and under the counter's lip."""
    along = np.linspace(-0.5, 0.5, STRIPES + 1)
    eaves = [(x * AWNING_WIDTH, EAVES, AWNING_LIP + BULB_STANDOFF) for x in along]
    footlights = [(x * (WIDTH - 2 * BULB_STANDOFF), FOOTLIGHT_HEIGHT, FRONT + BULB_STANDOFF) for x in along]
    return np.array(eaves + footlights)


def _board(size: Triple, finish: Finish, centre: Triple) -> Mesh:
    return _plank(size).painted(finish).moved(place(centre))


@cache
def _plank(size: Triple) -> Mesh:
    return shapes.box(size, BEVEL)


def _side_by_side(count: int, width: float) -> list[float]:
    return [(number - (count - 1) / 2) * width / count for number in range(count)]


def _counter(finishes: Finishes) -> Mesh:
    between_rails = sum(RAIL_HEIGHTS) / 2
    places = enumerate(_side_by_side(SLATS, WIDTH))
    slats = merge(*(_board(SLAT, finishes.slats[n % 2], (x, between_rails, FRONT)) for n, x in places))
    backing = shapes.card(WIDTH, COUNTER_HEIGHT).painted(Finish(TIMBER)).moved(place((0, COUNTER_HEIGHT / 2, FRONT)))
    return merge(
        _board(COUNTER_TOP, finishes.varnish, (0, COUNTER_HEIGHT, 0)),
        # The slats darken toward the ground, away from the footlights.
        slats.shaded((1 + slats.positions[:, 1] / FOOTLIGHT_HEIGHT) / 2),
        *(_board(RAIL, GILT, (0, height, FRONT)) for height in RAIL_HEIGHTS),
        backing,
    )


def _plinth(finishes: Finishes) -> Mesh:
    drum = shapes.cylinder(PLINTH_RADIUS, PLINTH_HEIGHT, BEVEL).painted(GILT)
    neon = shapes.lathe(NEON_PROFILE, sides=24).painted(finishes.neon)
    x, top, z = STAND
    return merge(drum, neon).moved(place((x, top - PLINTH_HEIGHT / 2, z)))


def _curtain(finishes: Finishes) -> Mesh:
    """The curtain curves round the back of the booth, and glows behind the emblem."""
    along, up = np.meshgrid(np.linspace(-1, 1, 2 * CURTAIN_FOLDS + 1), np.linspace(0, 1, 6))
    fold = np.cos(along * np.pi * CURTAIN_FOLDS)
    x = np.sin(along * np.pi / 2) * (WIDTH / 2 - BEVEL)
    y = COUNTER_HEIGHT + up * (EAVES + CURTAIN_INSET - COUNTER_HEIGHT)
    z = CURTAIN_INSET - FRONT + (DEPTH - 2 * CURTAIN_INSET) * np.abs(along) ** 3 + FOLD_DEPTH * fold
    crest = ((2 + fold) / 3).ravel()
    backlight = np.exp(-(along**2 + (up - BACKLIGHT_HEIGHT) ** 2) / BACKLIGHT_SPREAD**2).ravel()
    cloth = shapes.sheet(np.stack([x, y, z], axis=-1))
    return cloth.painted(finishes.velvet).painted(finishes.backlit_velvet, backlight * crest).shaded(crest)


def _posts(finishes: Finishes) -> Mesh:
    """Each post is two strands twisted together."""
    climb = np.linspace(0, 1, 6 * POST_TWISTS)
    parts = [shapes.cylinder(*POST_FOOT, BEVEL, sides=10).painted(GILT).moved(place((0, STAND[1], 0)))]
    for half_turns, finish in enumerate(finishes.strands):
        turn = np.pi * (half_turns + 2 * POST_TWISTS * climb)
        height = COUNTER_HEIGHT + climb * (EAVES - COUNTER_HEIGHT)
        path = np.column_stack([STRAND_OFFSET * np.cos(turn), height, STRAND_OFFSET * np.sin(turn)])
        parts.append(shapes.tube(path, STRAND_RADIUS, sides=5).painted(finish))
    post = merge(*parts)
    return merge(*(post.moved(place((side * (WIDTH / 2 - POST_INSET), 0, FRONT - POST_INSET))) for side in (-1, 1)))


def _awning(finishes: Finishes) -> Mesh:
    """Each stripe hangs in a scallop, then bellies up and back to the ridge."""
    across = np.linspace(-1, 1, 7)
    belly = np.sqrt(1 - across**2)
    climb = np.linspace(0, np.pi / 2, 5)[:, None]
    hem = EAVES - VALANCE - SCALLOP * belly
    y = np.vstack([hem, EAVES + (RIDGE - EAVES + AWNING_BELLY * belly) * np.sin(climb)])
    z = AWNING_LIP + AWNING_BELLY * belly - AWNING_SLOPE_DEPTH * np.vstack([[0], 1 - np.cos(climb)])
    stripe = shapes.sheet(np.stack(np.broadcast_arrays(across * AWNING_WIDTH / STRIPES / 2, y, z), axis=-1))
    stripe = stripe.shaded(np.tile((1 + belly) / 2, len(y)))
    places = enumerate(_side_by_side(STRIPES, AWNING_WIDTH))
    stripes = [stripe.painted(finishes.awning[number % 2]).moved(place((x, 0, 0))) for number, x in places]
    return merge(*stripes)
