"""The supervisor, over a small program that beats as the cabinet does and then misbehaves."""

import logging
import sys
from threading import Thread

import pytest

from cabinet.tools.launchers.supervisor import Supervisor
from tests.support.x_server import PATIENCE_SECONDS, wait_for

pytestmark = pytest.mark.slow

TICK_SECONDS = 0.05
KIOSK = """
import pathlib, sys, time
from cabinet.app.watchdog import Watchdog

runs = pathlib.Path(sys.argv[1])
with runs.open("a") as file:
    file.write(".")
conduct = sys.argv[1 + runs.stat().st_size]
if conduct == "fail to start":
    sys.exit("There is no display.")
for _ in range({"outlast the watchdog": 200, "run for ever": 10**6}.get(conduct, 1)):
    Watchdog().beat(0)
    time.sleep(0.01)
if conduct == "freeze":
    time.sleep(1000)
sys.exit(conduct == "crash")
"""


def supervisor_of(runs, *conducts):
    return Supervisor([sys.executable, "-c", KIOSK, str(runs), *conducts], TICK_SECONDS)


def test_a_kiosk_comes_back_after_every_failure_but_not_after_the_operator_quits(tmp_path, caplog):
    caplog.set_level(logging.INFO)
    supervisor_of(tmp_path / "runs", "fail to start", "crash", "freeze", "outlast the watchdog").run()
    assert (tmp_path / "runs").read_text() == "...."
    assert caplog.messages.count("The kiosk has frozen.") == 1
    assert "There is no display." in caplog.messages
    assert "WATCHDOG" not in caplog.text


def test_stopping_the_supervisor_stops_the_kiosk_for_good(tmp_path):
    supervisor = supervisor_of(tmp_path / "runs", "run for ever")
    thread = Thread(target=supervisor.run, daemon=True)
    thread.start()
    wait_for((tmp_path / "runs").exists)
    supervisor.stop()
    thread.join(PATIENCE_SECONDS)
    assert not thread.is_alive()


def test_it_keeps_trying_while_the_program_s_drive_is_gone(tmp_path, caplog):
    supervisor = Supervisor([str(tmp_path / "gone")], tick_seconds=0.001)
    Thread(target=supervisor.run, daemon=True).start()
    wait_for(lambda: caplog.text.count("cannot be started") > 1)
    supervisor.stop()
