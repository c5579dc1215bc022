"""`fairground bench`, and whether its soak can tell a leak."""

import gc
import json
import subprocess
import sys
import threading

import pytest

from cabinet.contract.game import find_games
from cabinet.testing.player import shared_window
from cabinet.tools.bench.soak import ResourceUsage, leaks, resource_usage

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")

FAIRGROUND = "import sys; from cabinet.commands import main; sys.exit(main())"
LEAK_IN_EVERY_FRAME = """
from cabinet.app.loop import Loop
draw, kept = Loop.draw, []
Loop.draw = lambda loop: (kept.append(loop.frame_renderer.renderer.gl.buffer(bytes(2**20))), draw(loop))
"""
NO_UPLOADS = """
from cabinet.house.remote.uploads import Uploads
Uploads.pending = False
"""


def bench(folder, *flags, planted=""):
    command = [sys.executable, "-c", planted + FAIRGROUND, "bench", "--json", "--data-dir", folder, *flags]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.mark.thorough
def test_it_times_every_scene_and_nothing_stalls_a_shared_play(tmp_path):
    done = bench(tmp_path, "--size", "320x240", "--seconds", "1", "--seats", "2")
    report = json.loads(done.stdout)
    assert (done.returncode, report["size"], report["seats"]) == (0, [320, 240], 2)
    assert {"renderer", "quality", "start_ms", "rss_mb"} <= report.keys()
    assert list(report["scenes"]) == ["menu", *find_games()]
    for scene in (*report["scenes"].values(), report["win_show"]):
        assert 0 < scene["p50_ms"] <= scene["p99_ms"] <= scene["slowest_ms"]
        assert scene["draw_calls"] > 0
        assert [scene[stall] for stall in ("shaders", "textures", "glyphs", "full_collections")] == [0] * 4
        assert scene["ratio"] == pytest.approx(scene["p50_ms"] / scene["reference_ms"], rel=0.02)
    for name, scene in report["scenes"].items():
        assert scene.keys() >= {"own_p99_ms", "join_ms", "language_ms"}
        assert ("small_win" in scene, "large_win" in scene) == (name != "menu",) * 2
        assert ("swing_p50_ms" in scene) == (name == "moles")
    assert "at_rest" in report["scenes"]["moles"]
    assert "camera_move" in report["scenes"]["tower"]


@pytest.mark.thorough
def test_it_plays_on_a_throwaway_hall(tmp_path):
    report = json.loads(bench(tmp_path, "--size", "320x240", "--seconds", "0.3", "--game", "duel", "--linked").stdout)
    assert report["linked"]
    assert report["scenes"]["duel"]["frames"] > 0


@pytest.mark.thorough
def test_a_soak_covers_languages_wins_and_outages_and_fails_on_a_planted_leak(tmp_path):
    done = bench(tmp_path, "--soak", "2", "--game", "tower", planted=LEAK_IN_EVERY_FRAME)
    assert done.returncode == 1
    soak = json.loads(done.stdout)["soak"]
    assert [leak.split()[0] for leak in soak["leaks"]] == ["rss_mb", "gl_objects"]
    assert "gl_objects grew" in done.stderr
    last = soak["rounds"][-1]
    assert (last["outages"], last["language_changes"], last["win_shows"]) == (6, 18, 27)
    assert 0 < last["plays_without_hall"] < last["plays"]


@pytest.mark.thorough
def test_a_soak_fails_if_the_plays_of_an_outage_never_reach_the_hall(tmp_path):
    done = bench(tmp_path, "--soak", "2", "--game", "tower", planted=NO_UPLOADS)
    assert done.returncode == 2
    assert "plays to upload" in done.stderr


def test_each_kind_of_leak_shows_in_the_holdings(tmp_path):
    gl, stop = shared_window().gl, threading.Event()
    # Garbage from earlier tests would hide a leak if it were freed between the two readings.
    gc.collect()
    gl.gc()
    before = resource_usage()
    thread = threading.Thread(target=stop.wait)
    thread.start()
    with (tmp_path / "file").open("w"):
        kept = gl.buffer(reserve=4), b"x" * 2**26
        found = leaks(before, resource_usage())
    stop.set()
    del kept  # The renderer frees what is dropped, and fails on what was released by hand.
    assert [leak.split()[0] for leak in found] == ["rss_mb", "gl_objects", "threads", "open_files"]


def test_memory_may_grow_by_less_than_two_percent_and_a_count_by_nothing():
    warm = ResourceUsage(300, 400, 8, None)
    assert leaks(warm, ResourceUsage(305.9, 399, 8, None)) == []
    assert leaks(warm, ResourceUsage(306, 401, 8, None)) == [
        "rss_mb grew from 300 to 306",
        "gl_objects grew from 400 to 401",
    ]
