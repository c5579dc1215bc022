"""Cards that show a picture drawn at load. They blend, so their edges are smooth at every quality."""

from cabinet.gfx.mesh import Mesh
from cabinet.gfx.scene import Blend, Material, Prop
from cabinet.gfx.shapes import card
from cabinet.gfx.space import Floats
from cabinet.gfx.texture import Texture
from cabinet.ui.lettering import lettering
from cabinet.ui.theme import Font
from cabinet.ui.typeface import set_line


def picture(
    texture: Texture, mesh: Mesh | None = None, vertex: str = "mesh.vert", defines: tuple[str, ...] = ()
) -> Prop:
    """The tint brightens it, and the tint's alpha fades it."""
    return Prop(mesh or card(), Material("moles/picture.frag", vertex, defines, {"picture": texture}, Blend.OVER))


def sign_text(text: str, size: tuple[int, int], pixels: int) -> Floats:
    """The cover of a line of text, shrunk if it would not fit the sign."""
    _, length = set_line(Font.FREDOKA, text)
    return lettering(Font.FREDOKA, text, size, min(pixels, int(0.9 * size[0] / max(length, 1e-6))))
