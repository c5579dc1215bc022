"""A Raspberry Pi offers only GL 3.1, which Mesa can imitate."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

DRAW_EVERYTHING = """
import os
from cabinet.contract.game import find_games
from cabinet.testing.player import Player, shared_frame_renderer, shared_window

assert shared_window().gl.version_code == 310
for name in (None, *find_games()):
    player = Player(name, size=(320, 180), worlds=True)
    assert player.picture("medium").std() > 15 or "GALLIUM_NOOP" in os.environ
    if name:
        list(shared_frame_renderer().renderer.prepare(player.world.scene(), player.world.props()))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the override is Mesa's")
def test_every_scene_and_shader_works_under_gl_3_1(thorough):
    old = {"MESA_GL_VERSION_OVERRIDE": "3.1", "MESA_GLSL_VERSION_OVERRIDE": "140", "LIBGL_ALWAYS_SOFTWARE": "1"}
    if not thorough:
        # Mesa still compiles and links every shader, and skips only the slow step of making machine code of it.
        old["GALLIUM_NOOP"] = "1"
    subprocess.run(
        [sys.executable, "-c", DRAW_EVERYTHING], env=os.environ | old, cwd=Path(__file__).parents[3], check=True
    )
