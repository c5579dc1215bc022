"""Making clips in a child process, and keeping them on disk."""

import os
import subprocess
import sys
import time
from dataclasses import replace

import numpy as np
import pytest

from sfx.cache import Cache
from sfx.clips import Clip
from sfx.commands import Play, Stop
from sfx.library import ClipLibrary
from sfx.mixer import LATE_FADE_MS, Mixer
from sfx.recorder import Recorder
from tests.support.listening import excerpt, made, strongest_hz
from tests.support.tones import BEEP, BROKEN, SIREN, THEME, endless

PATIENCE_S = 30
PARENT = """
import sys, time
from sfx.cache import Cache
from sfx.clips import Clip
from sfx.synth_worker import SynthWorker
from tests.support.tones import endless

worker = SynthWorker([Clip("endless", endless, (sys.argv[1],))], Cache(None))
time.sleep(60)
"""


class LiveRecorder(Recorder):
    live = True


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE_S
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def let_finish(mixer):
    """Waits for the workers without advancing play time."""
    wait_for(lambda: mixer.advance(0) or not mixer.busy)


def run_for(mixer, ms):
    for _ in range(ms // 10):
        mixer.advance(10)


def test_music_that_is_not_ready_joins_in_at_the_right_place_and_is_there_at_once_next_time(tmp_path, capfd):
    recorder = LiveRecorder()
    mixer = Mixer(recorder, tmp_path)
    mixer.run([Play(SIREN, offset_ms=200), Play(THEME), Stop(THEME)])
    mixer.advance(500)
    let_finish(mixer)
    run_for(mixer, 600)
    assert capfd.readouterr() == ("", "")
    faded_in = 0.5 + LATE_FADE_MS / 1000
    assert not excerpt(recorder.samples(), 0, 0.5).any()
    assert np.allclose(excerpt(recorder.samples(), faded_in, 0.2), excerpt(made(SIREN), faded_in + 0.2, 0.2), atol=1e-6)

    recorder = LiveRecorder()
    mixer = Mixer(recorder, tmp_path)
    mixer.prepare([SIREN])
    assert not mixer.busy
    mixer.run([Play(SIREN)])
    mixer.advance(100)
    assert np.allclose(recorder.samples(), excerpt(made(SIREN), 0, 0.1), atol=1e-6)


def test_an_unwritable_cache_and_a_broken_recipe_cost_only_that_piece(tmp_path, caplog):
    (tmp_path / "file").touch()
    recorder = LiveRecorder()
    mixer = Mixer(recorder, tmp_path / "file" / "cache")
    mixer.prepare([BROKEN, BEEP, THEME])
    mixer.run([Play(BROKEN), Play(THEME)])
    let_finish(mixer)
    mixer.run([Play(BEEP)])
    run_for(mixer, 800)
    assert strongest_hz(excerpt(recorder.samples(), 0, 0.2)) == 1000
    assert strongest_hz(excerpt(recorder.samples(), 0.6, 0.2)) == 400
    assert caplog.text.count("Could not make broken") == 1
    assert "this recipe is wrong" in caplog.text


def test_effects_still_play_where_no_process_can_be_started(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    recorder = LiveRecorder()
    mixer = Mixer(recorder, None)
    mixer.prepare([THEME, BEEP])
    mixer.run([Play(THEME), Play(BEEP)])
    mixer.advance(200)
    assert strongest_hz(recorder.samples()) == 1000
    assert "Could not start a process" in caplog.text


def test_a_slow_effect_holds_up_neither_the_loop_nor_the_effects_before_it_nor_closing(tmp_path):
    recorder, slow = LiveRecorder(), Clip("endless", endless, (str(tmp_path / "began"),))
    mixer = Mixer(recorder, tmp_path / "cache")
    mixer.prepare([BEEP, slow])
    wait_for((tmp_path / "began").exists)
    mixer.run([Play(slow), Play(BEEP)])
    mixer.advance(200)
    assert strongest_hz(recorder.samples()) == 1000
    assert mixer.busy
    mixer.close()
    assert not mixer.busy


@pytest.mark.skipif(os.name != "posix", reason="needs a named pipe")
def test_the_child_dies_with_a_parent_that_is_killed(tmp_path):
    os.mkfifo(tmp_path / "pulse")
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    with os.fdopen(os.open(tmp_path / "pulse", os.O_RDONLY | os.O_NONBLOCK), "rb", buffering=0) as pulse:
        with subprocess.Popen([sys.executable, "-c", PARENT, tmp_path / "pulse"], env=environment) as parent:
            wait_for(lambda: pulse.read(1) == b"!")
            assert pulse.read(1) is None, "the child should be holding the pipe open"
            parent.kill()
        wait_for(lambda: pulse.read(1) == b"")


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-5], lambda data: data[:99] + data[:98:-1]])
def test_a_damaged_file_is_not_played(tmp_path, damage):
    cache = Cache(tmp_path)
    cache.store(BEEP, BEEP.make())
    assert np.array_equal(cache.load(BEEP), BEEP.make())
    (file,) = tmp_path.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert cache.load(BEEP) is None


def test_a_damaged_effect_is_made_again_before_it_is_played(tmp_path):
    Cache(tmp_path).store(BEEP, BEEP.make())
    (file,) = tmp_path.iterdir()
    file.write_bytes(b"damaged")
    mixer = Mixer(LiveRecorder(), tmp_path)
    mixer.prepare([BEEP])
    let_finish(mixer)
    assert np.array_equal(Cache(tmp_path).load(BEEP), BEEP.make())


def test_a_changed_recipe_replaces_the_old_file(tmp_path):
    cache, lower = Cache(tmp_path), replace(BEEP, args=(500, 0.2))
    cache.store(BEEP, BEEP.make())
    assert cache.load(lower) is None
    cache.store(lower, lower.make())
    assert len(list(tmp_path.iterdir())) == 1


def test_the_key_changes_with_the_code_beside_the_recipe(tmp_path):
    def clip_from(folder, helper):
        folder.mkdir()
        (folder / "helper.py").write_text(helper)
        scope = {}
        exec(compile("def render(): ...", folder / "recipe.py", "exec"), scope)
        return Clip("tone", scope["render"])

    cache = Cache(tmp_path / "cache")
    cache.store(clip_from(tmp_path / "first", "HZ = 440"), BEEP.make())
    assert cache.load(clip_from(tmp_path / "same", "HZ = 440")) is not None
    assert cache.load(clip_from(tmp_path / "edited", "HZ = 441")) is None


def test_clips_made_ahead_are_there_at_once_and_an_order_calls_off_the_rest(tmp_path):
    mixer = Mixer(LiveRecorder(), tmp_path)
    mixer.prepare_ahead([THEME, SIREN])
    mixer.advance(0)
    mixer.prepare([BEEP])
    let_finish(mixer)
    assert [Cache(tmp_path).holds(clip) for clip in (THEME, SIREN)] == [True, False]


@pytest.mark.parametrize("cached", [True, False])
def test_a_clip_that_does_not_fit_in_memory_is_let_go_only_if_the_cache_holds_it(tmp_path, monkeypatch, cached):
    monkeypatch.setattr("sfx.library.KEPT_BYTES", 0)
    library = ClipLibrary(Cache(tmp_path if cached else None), in_background=True)
    beep = library.get(BEEP)
    assert (library.get(BEEP) is not beep) == cached
    assert np.array_equal(library.get(BEEP), beep)


def test_the_shortest_clips_of_the_latest_screen_stay_in_memory(tmp_path, monkeypatch):
    cache = Cache(tmp_path)
    clips = short, longer, longest = [replace(BEEP, name=f"beep-{n}", args=(1000, 0.1 * n)) for n in (1, 2, 3)]
    for clip in clips:
        cache.store(clip, clip.make())
    monkeypatch.setattr("sfx.library.KEPT_BYTES", longest.make().nbytes + short.make().nbytes // 2)
    library = ClipLibrary(cache, in_background=True)

    def in_memory():
        return [clip for clip in clips if library.get(clip) is library.get(clip)]

    library.request(clips)
    for _ in clips:
        library.poll()
    assert in_memory() == [short, longer]
    library.request([longest])
    assert in_memory() == [longest]
