"""Counts the renderer's work, for the benchmark and the tests."""

from dataclasses import dataclass


@dataclass(slots=True)
class RenderStats:
    """`draw_calls` is for the latest frame. The rest are running totals, which should not change during play."""

    draw_calls: int = 0
    programs_compiled: int = 0
    meshes_uploaded: int = 0
    textures_uploaded: int = 0
    glyphs_uploaded: int = 0
    sets_drawn: int = 0
    """This counts the steps of baking."""

    @property
    def setup_work(self) -> int:
        return self.programs_compiled + self.meshes_uploaded + self.textures_uploaded + self.sets_drawn
