"""Fur as soft-edged locks, one triangle each, combed over a pelt. They blend, so they need no anti-aliasing."""

from dataclasses import replace
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from cabinet.gfx.canvas import Canvas
from cabinet.gfx.geometry import bezier
from cabinet.gfx.mesh import Mesh
from cabinet.gfx.scene import Blend, Prop
from cabinet.gfx.shapes import sheet
from cabinet.gfx.space import Floats, Triple, unit
from cabinet.gfx.texture import Texture
from games.moles.world.creatures.model import SEEN_FROM, Bone
from games.moles.world.materials import figure_material

LOCK_WIDTH_PER_LENGTH = 0.72
LOCK_UVS = ((0.0, 0.0), (1.0, 0.0), (0.5, 1.0))
LIFT = 0.55
"""This is the slope at which a lock stands off the skin."""
RUFFLE = 0.14
SHADE_SPREAD = 0.11
BALD_BEYOND = -0.15
"""No fur grows where the skin faces further from the camera than this cosine, except on the arms."""
SHORTEST = 0.03
HAIRS = ((14, 35, 42), (32, 44, 16), (50, 50, 1), (68, 57, 20), (86, 65, 44))
"""Each hair has its root's x in the lock's picture, and then its tip's x and y."""
WHISKER_WIDTH = 0.011


@cache
def lock_picture() -> Texture:
    canvas = Canvas()
    for root, across, down in HAIRS:
        canvas.fill(f"M{root - 13} 100Q{root - 8} 70 {across} {down}Q{root + 8} 70 {root + 13} 100Z")
    cover = canvas.mask(24)
    from_root = np.linspace(1, 0, len(cover))[:, None]
    return Texture.of(cover * np.clip(from_root * 4, 0, 1))


def furry(locks: Mesh) -> Prop:
    return Prop(locks, figure_material("fur", "RIGGED", "FUR", blend=Blend.OVER, lock=lock_picture()))


def coat(pelt: Mesh, lengths: Floats, parting: Triple, seed: int) -> Mesh:
    """Grow a lock at each vertex of the pelt, in that vertex's colour, combed away from the parting."""
    rng = np.random.default_rng(seed)
    shows = (pelt.normals @ SEEN_FROM > BALD_BEYOND) | np.isin(pelt.bones, (Bone.LEFT, Bone.RIGHT))
    grows = np.flatnonzero(shows & (lengths > SHORTEST))
    away = pelt.positions[grows] - parting
    # Far locks are drawn first, so that each tip lies over the roots beyond it.
    grows = grows[np.lexsort((-np.linalg.norm(away, axis=1), pelt.bones[grows]))]
    normals, away = pelt.normals[grows], pelt.positions[grows] - parting
    along = unit(away - normals * (away * normals).sum(axis=1, keepdims=True))
    heading = unit(along + normals * LIFT + rng.normal(0, RUFFLE, along.shape))
    length = (lengths[grows] * rng.uniform(0.75, 1.25, len(grows)))[:, None]
    across = unit(np.cross(heading, SEEN_FROM)) * length * LOCK_WIDTH_PER_LENGTH / 2
    roots = pelt.positions[grows] + normals * 0.006 + np.cross(normals, along) * rng.uniform(-0.02, 0.02, length.shape)

    finishes = pelt.finishes[grows]
    finishes[:, :3] *= rng.normal(1, SHADE_SPREAD, length.shape)
    corners = np.stack([roots - across, roots + across, roots + heading * length], axis=1).reshape(-1, 3)
    normals, finishes, openness, bones = (
        np.repeat(column, 3, axis=0) for column in (normals, finishes, pelt.openness[grows], pelt.bones[grows])
    )
    uvs, triangles = np.tile(LOCK_UVS, (len(grows), 1)), np.arange(len(corners)).reshape(-1, 3)
    return Mesh(corners, normals, uvs, triangles, finishes, openness, bones)


def whisker(root: Triple, bend: ArrayLike, tip: ArrayLike, width: float = WHISKER_WIDTH) -> Mesh:
    """A ribbon along a curve, which shows the lock picture's middle hair."""
    share = np.linspace(0, 1, 7)[:, None]
    spine = bezier(root, bend, tip, steps=len(share))
    across = unit(np.cross(np.gradient(spine, axis=0), SEEN_FROM)) * width * (1 - 0.5 * share)
    ribbon = sheet(np.stack([spine - across, spine + across], axis=1), np.tile(SEEN_FROM, (len(spine), 2, 1)))
    return replace(ribbon, uvs=ribbon.uvs * (0.16, 0.04) + (0.42, 0.8))
