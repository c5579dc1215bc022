"""`auto` in the real loop, on a clock that says how long each frame took."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

SLOW_DOWN_IN_A_ROUND = """
from itertools import groupby
import cabinet.app.loop
from cabinet.tools.autoplay import Autoplayer
from cabinet.tools.bench.harness import open_harness
from cabinet.settings import Settings
from sfx.mixer import Mixer

seen = []

class Pacer:
    def await_frame(self, hertz):
        playing = not harness.cabinet.root.between_plays
        seen.append((playing, harness.loop.frame_renderer.renderer.quality.name))
        if len(list(groupby(seen))) == 3:
            harness.cabinet.quit()
        harness.cabinet.handle(bots.intents(100))
        return 100

    def finish_work(self):
        return 3 if harness.cabinet.root.between_plays else 60

cabinet.app.loop.Pacer = Pacer
Mixer.prepare = Mixer.prepare_ahead = Mixer.run = lambda *_: None
with open_harness(Settings(), 1, None) as harness:
    bots = Autoplayer(harness.cabinet, 1)
    harness.cabinet.go("moles")
    harness.loop.run()
print([state for state, _ in groupby(seen)])
"""


@pytest.mark.thorough
@pytest.mark.skipif(sys.platform != "linux", reason="drawing nothing is Mesa's trick")
def test_a_mole_round_that_is_too_slow_is_finished_before_the_quality_drops():
    result = subprocess.run(
        [sys.executable, "-c", SLOW_DOWN_IN_A_ROUND],
        env=os.environ | {"GALLIUM_NOOP": "1"},
        cwd=Path(__file__).parents[3],
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert result.stdout.strip() == "[(False, 'high'), (True, 'high'), (False, 'low')]", result.stderr
