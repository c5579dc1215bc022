"""Times the program's own work in each frame, which is all that remains with a fast graphics card."""

import statistics
from time import perf_counter, thread_time

from cabinet.tools.bench.harness import FRAME_MS, Harness
from cabinet.tools.bench.sampling import Figures, percentile_99


def time_own_work(harness: Harness, seconds: float) -> Figures:
    """Every call to GL is made, but under a condition that is false, so the driver draws nothing.

    The time on the clock includes waiting for other threads and programs. The processor time does not.
    """
    empty = harness.window.gl.query(samples=True)
    with empty:
        pass
    assert empty.samples == 0
    assert empty.crender
    clock_ms: list[float] = []
    processor_ms: list[float] = []
    until = perf_counter() + seconds
    with empty.crender:
        while not clock_ms or perf_counter() < until:
            intents = harness.intents()
            began = thread_time()
            clock_ms.append(harness.timed_frame(FRAME_MS, intents))
            processor_ms.append((thread_time() - began) * 1000)
    return {
        "own_frames": len(clock_ms),
        "own_p50_ms": round(statistics.median(clock_ms), 2),
        "own_p99_ms": percentile_99(clock_ms),
        "own_cpu_p99_ms": percentile_99(processor_ms),
    }
