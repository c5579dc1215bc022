"""The quality levels."""

from dataclasses import dataclass

SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swrast", "software", "basic render")
RASPBERRY_PI = "v3d"


@dataclass(frozen=True, slots=True)
class Quality:
    name: str
    max_scene_lines: int
    """This caps the scene's shorter side, in pixels. The HUD is always drawn at full resolution."""
    shadow_pixels: int
    shadow_taps: int
    bloom_shrink: int
    """The first blur is this many times smaller than the scene."""
    smooth_edges: bool = False
    multisamples: int = 0
    """With multisampling, the set is drawn every frame instead of being baked."""

    def scene_size(self, pixels: tuple[int, int]) -> tuple[int, int]:
        scale = min(1.0, self.max_scene_lines / min(pixels))
        return round(pixels[0] * scale), round(pixels[1] * scale)


QUALITIES = {
    quality.name: quality
    for quality in (
        Quality("low", max_scene_lines=720, shadow_pixels=512, shadow_taps=1, bloom_shrink=4),
        Quality("medium", max_scene_lines=1080, shadow_pixels=1024, shadow_taps=4, bloom_shrink=4, smooth_edges=True),
        Quality("high", max_scene_lines=2160, shadow_pixels=2048, shadow_taps=16, bloom_shrink=2, multisamples=4),
    )
}


def is_software(renderer: str) -> bool:
    return any(name in renderer.lower() for name in SOFTWARE_RENDERERS)


def choose_quality(setting: str, renderer: str) -> Quality:
    """`auto` starts low on a software renderer or a Raspberry Pi, and high elsewhere."""
    if setting == "auto":
        setting = "low" if is_software(renderer) or RASPBERRY_PI in renderer.lower() else "high"
    return QUALITIES[setting]
