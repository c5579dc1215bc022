"""Counts of the renderer's work, for the benchmark and the tests."""

from dataclasses import dataclass


@dataclass(slots=True)
class RenderStats:
    """All but `draw_calls` are running totals, none of which should move during a play."""

    draw_calls: int = 0
    """In the latest frame."""
    programs_compiled: int = 0
    meshes_uploaded: int = 0
    textures_uploaded: int = 0
    glyphs_uploaded: int = 0
    sets_drawn: int = 0
    """Toward a bake."""

    @property
    def setup_work(self) -> int:
        return self.programs_compiled + self.meshes_uploaded + self.textures_uploaded + self.sets_drawn
