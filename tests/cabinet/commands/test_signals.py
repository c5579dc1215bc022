"""SIGTERM stops every command, at any moment."""

import signal
import subprocess
import sys
from unittest.mock import Mock

import pytest

from cabinet.commands import main
from tests.cabinet.house.helpers import ROOT

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows sends no SIGTERM")


def test_sdl_does_not_swallow_it_in_a_command_that_reads_no_events(tmp_path):
    script = (
        "import signal, pygame\n"
        "from cabinet.commands import history, main\n"
        "history.list_plays = lambda *_: pygame.display.init() or signal.raise_signal(signal.SIGTERM)\n"
        f"main(['history', '--data-dir', {str(tmp_path)!r}])"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True).returncode == -signal.SIGTERM


def test_a_kiosk_that_is_still_starting_quits_too(tmp_path, monkeypatch):
    handlers, loop = {}, Mock()
    monkeypatch.setattr(signal, "signal", handlers.__setitem__)
    monkeypatch.setattr("cabinet.commands.play.start_log", Mock())
    monkeypatch.setattr("cabinet.render.window.Window", lambda *_, **__: handlers[signal.SIGTERM](signal.SIGTERM, None))
    monkeypatch.setattr("cabinet.app.loop.Loop", lambda *_: loop)
    monkeypatch.setattr("sfx.sdl_backend.open_audio", Mock())
    assert main(["--kiosk", "--data-dir", str(tmp_path)]) == 0
    assert [name for name, *_ in loop.mock_calls] == ["cabinet.quit", "run"]
