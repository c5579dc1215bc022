"""The coin's mesh and relief textures, with the sun on its +z face and the moon on the other."""

from functools import cache

import numpy as np

from cabinet.gfx.canvas import Canvas, circle
from cabinet.gfx.mesh import Mesh, merge
from cabinet.gfx.scene import Material, Prop
from cabinet.gfx.shapes import sheet
from cabinet.gfx.space import Floats, place
from cabinet.gfx.texture import Texture, blurred, slopes
from games.duel.rules import FACES, Face
from games.duel.style import MIDDLE, PATHS

EDGES = 48
"""This must be three times a power of two, because a face is triangulated by halving three arcs."""
HALF_THICKNESS = 0.125

FACE_PIXELS = 192
INSIGNIA_FIT = "translate(14.5 14.5) scale(0.71)"
RELIEF_REACH = 4.0
RELIEF_STEEPNESS = 2.4
BEVEL_HEIGHT = 1.1
SHADE_REACH = 3.5
BEADS, BEAD_RING, BEAD_RADIUS = 44, 38.6, 1.25
ENGRAVED_RAYS = 24
FIELD_RADIUS = 0.83
RIM_PROFILE = ((FIELD_RADIUS, 0.88, 0.92, 0.955, 1.05), (0, 1.1, 1.2, 1.1, -0.7))
"""The first row holds radii, and the second the rim's height at each."""


def _face_maps(face: Face) -> list[Floats]:
    canvas = Canvas().fill(PATHS[face], transform=INSIGNIA_FIT)
    for bead in range(BEADS):
        turn = f"rotate({360 * bead / BEADS} {MIDDLE} {MIDDLE})"
        canvas.fill(circle(MIDDLE, MIDDLE - BEAD_RING, BEAD_RADIUS), transform=turn)
    cover = canvas.mask(FACE_PIXELS)
    down, across = np.mgrid[-1 : 1 : FACE_PIXELS * 1j, -1 : 1 : FACE_PIXELS * 1j]
    radius, angle = np.hypot(across, down), np.arctan2(down, across)

    # The logarithm of a blurred outline grows with the distance from it, which raises a ridge down each ray.
    depth = np.sqrt(-np.log(np.clip(blurred(1 - cover, RELIEF_REACH), 1e-9, 1)))
    relief = np.maximum(depth - depth[cover < 0.5].max() * 0.6, 0) * cover + blurred(cover, 1) * BEVEL_HEIGHT
    relief += np.interp(radius, *RIM_PROFILE)
    metal = np.maximum(cover, (radius - FIELD_RADIUS) * FACE_PIXELS / 2)
    engraving = 0.8 + 0.2 * np.sin(angle * ENGRAVED_RAYS) * np.clip(radius * 2 - 0.3, 0, 1)
    enamel = engraving * (1 - blurred(cover, SHADE_REACH)) * np.interp(radius, (0.55, FIELD_RADIUS), (1, 0.3))
    return [*slopes(blurred(relief, 0.8), RELIEF_STEEPNESS), metal, enamel]


@cache
def face_maps() -> Texture:
    """The sun lies beside the moon. The channels are two slopes, a metal mask and the enamel's brightness."""
    return Texture.of(*(np.hstack(planes) for planes in zip(*map(_face_maps, FACES), strict=True)))


def _coin_mesh() -> Mesh:
    angles = np.linspace(0, 2 * np.pi, EDGES + 1)
    outward = np.column_stack([np.cos(angles), np.sin(angles), np.zeros_like(angles)])
    lift = np.array([0, 0, HALF_THICKNESS])
    edge = sheet(np.stack([outward - lift, outward + lift]), np.stack([outward, outward]))
    # A face is one large triangle ringed by smaller ones, which software GL fills far faster than a fan.
    third = EDGES // 3
    steps = [third >> halvings for halvings in range(1, third.bit_length())]
    ears = [(start, start + step, (start + 2 * step) % EDGES) for step in steps for start in range(0, EDGES, 2 * step)]
    face = Mesh.of(outward[:-1] + lift, [(0, third, 2 * third), *ears], (0, 0, 1))
    return merge(edge, face, face.moved(place(yaw=180)))


def coin() -> Prop:
    """The coin has radius 1. An instance's tint is its brightness, and its data is flash and glint."""
    material = Material("duel/coin.frag", "duel/coin.vert", textures={"face_maps": face_maps()}, casts_shadow=False)
    return Prop(_coin_mesh(), material)
