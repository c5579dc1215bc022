"""Cards that show a picture drawn at load. They blend, so their edges are smooth at every quality."""

import numpy as np

from cabinet.gfx.mesh import Mesh
from cabinet.gfx.scene import Blend, Material, Prop
from cabinet.gfx.shapes import card
from cabinet.gfx.space import Floats
from cabinet.gfx.texture import Texture

DISC_SIDES = 12


def disc() -> Mesh:
    """A round picture goes on a polygon, because a card's empty corners would be blended for nothing."""
    turn = (np.arange(DISC_SIDES) + 0.5) * 2 * np.pi / DISC_SIDES
    corners = np.column_stack([np.cos(turn), np.sin(turn), 0 * turn]) / np.cos(np.pi / DISC_SIDES)
    fan = [(0, corner, corner + 1) for corner in range(1, DISC_SIDES - 1)]
    return Mesh.of(corners, fan, uvs=corners[:, :2] / 2 + 0.5)


def picture(
    texture: Texture, mesh: Mesh | None = None, vertex: str = "mesh.vert", defines: tuple[str, ...] = ()
) -> Prop:
    """The tint brightens it, and the tint's alpha fades it."""
    return Prop(mesh or card(), Material("moles/picture.frag", vertex, defines, {"picture": texture}, Blend.OVER))


def painted_over(under: Floats, color: Floats, cover: Floats) -> Floats:
    painted = under.astype(np.float32)
    for channel in range(3):
        painted[..., channel] += (color[..., channel] - painted[..., channel]) * cover
    return painted
