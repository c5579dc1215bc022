"""Materials for scenery and for figures. Both are lit per vertex, which software GL can afford."""

from cabinet.gfx.scene import Blend, Material
from cabinet.gfx.texture import Texture


def scenery_material(fragment: str = "scenery", *, solid: bool = False, **textures: Texture) -> Material:
    """Solid scenery casts a shadow. Other scenery is thin, and is drawn from both sides."""
    return Material(
        f"moles/{fragment}.frag", "moles/scenery.vert", (), textures, two_sided=not solid, casts_shadow=solid
    )


def figure_material(fragment: str, *defines: str, blend: Blend = Blend.OPAQUE, **textures: Texture) -> Material:
    """Blended parts are drawn from both sides."""
    two_sided = blend is not Blend.OPAQUE
    return Material(f"moles/{fragment}.frag", "moles/figure.vert", defines, textures, blend, two_sided, False)


FOLIAGE = scenery_material()
FAR_SCENERY = Material("moles/scenery.frag", "moles/scenery.vert", ("NO_SHADOWS",), two_sided=True, casts_shadow=False)
