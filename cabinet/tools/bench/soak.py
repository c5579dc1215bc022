"""Runs the cabinet for hours on a fast clock, and checks that its resource use does not grow."""

import statistics
import sys
from collections.abc import Callable, Sequence
from typing import NamedTuple

import moderngl

from cabinet.app.gc_scheduler import COLLECT_EVERY_MS
from cabinet.tools.bench import process
from cabinet.tools.bench.harness import Harness
from cabinet.tools.bench.sampling import Figures
from cabinet.tools.bench.scenario import FastClock, SoakScenario

MS_PER_MINUTE = 60_000
MINUTES_PER_ROUND = 120
WARM_UP_ROUNDS = 2
MAX_GROWTH = 0.02
GL_KINDS = (
    *(moderngl.Buffer, moderngl.Texture, moderngl.Renderbuffer),
    *(moderngl.Framebuffer, moderngl.VertexArray, moderngl.Program),
)


def _references_to_gl_kinds() -> int:
    """Counts GL objects by the references to their classes, because `gc.get_objects` omits frozen objects."""
    return sum(map(sys.getrefcount, GL_KINDS))


_WITH_NO_GL_OBJECTS = _references_to_gl_kinds()


class ResourceUsage(NamedTuple):
    """A figure is None where the system does not give it."""

    rss_mb: float | None
    gl_objects: int
    threads: int | None
    open_files: int | None


def resource_usage() -> ResourceUsage:
    """Measures without collecting garbage first, because the cabinet must do that by itself."""
    gl_objects = _references_to_gl_kinds() - _WITH_NO_GL_OBJECTS
    return ResourceUsage(process.resident_megabytes(), gl_objects, process.threads(), process.open_files())


def leaks(warm: ResourceUsage, last: ResourceUsage) -> list[str]:
    return [
        f"{name} grew from {before} to {after}"
        for name, before, after in zip(ResourceUsage._fields, warm, last, strict=True)
        if before is not None and after is not None
        if (after >= before * (1 + MAX_GROWTH) if name == "rss_mb" else after > before)
    ]


def soak(
    harness: Harness, games: Sequence[str], minutes: float, clock: FastClock, report_round: Callable[[Figures], None]
) -> Figures:
    scenario = SoakScenario(harness, games, clock)
    rounds = max(WARM_UP_ROUNDS + 1, round(minutes / MINUTES_PER_ROUND))
    held, figures = [], []
    for done in range(1, rounds + 1):
        scenario.run_round(minutes * MS_PER_MINUTE * done / rounds)
        harness.wait_for_sounds()
        scenario.rest(1.1 * COLLECT_EVERY_MS)
        # Memory is averaged over the round, because it swings by several times the allowed growth.
        readings = scenario.memory_readings
        held.append(resource_usage()._replace(rss_mb=round(statistics.fmean(readings), 1) if readings else None))
        figures.append({"minutes": round(clock.ms / MS_PER_MINUTE), **scenario.covered, **held[-1]._asdict()})
        report_round(figures[-1])
    return {"rounds": figures, "warm_up_rounds": WARM_UP_ROUNDS, "leaks": leaks(held[WARM_UP_ROUNDS - 1], held[-1])}
