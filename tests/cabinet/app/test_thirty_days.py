"""After a month, time is still told to the millisecond. In single precision it would move by quarters of a second."""

import math
from dataclasses import replace

import numpy as np
import pytest

from cabinet.contract.game import find_games
from cabinet.contract.intents import Verb
from cabinet.render.uniforms import TIME_WRAP_SECONDS
from cabinet.testing.player import Player, render, shared_loader
from sfx.commands import Play
from sfx.mixer import Mixer
from sfx.recorder import Recorder
from sfx.signals import frames
from tests.support.listening import made, sound_cache
from tests.support.tones import DRONE

MONTH_MS = 30 * 24 * 3_600_000
QUICK_FRAME_MS = 1000 / 240
FRAMES = 30


def age(player):
    """The month passes under Pause, where all runs on but the play."""
    player.press(Verb.BACK)
    usual, player.cabinet.longest_frame_ms = player.cabinet.longest_frame_ms, math.inf
    player.send(ms=MONTH_MS)
    player.cabinet.longest_frame_ms = usual
    player.press(Verb.BACK)


def numbers_sent_to_gl(draw):
    uniforms = [np.frombuffer(u, np.float32) if isinstance(u, bytes) else np.ravel(u) for u in draw.uniforms.values()]
    return np.concatenate([draw.instances.ravel(), *uniforms], dtype=np.float32)


def changes(player):
    """For each prop that is always there, in how many frames each of its numbers changes."""
    series = {}
    for _ in range(FRAMES + 1):
        player.send(ms=QUICK_FRAME_MS)
        for place, draw in enumerate(player.cabinet.frame().scene.moving):
            series.setdefault((place, draw.prop, len(draw.instances)), []).append(numbers_sent_to_gl(draw))
    return {key: np.count_nonzero(np.diff(rows, axis=0), axis=0) for key, rows in series.items() if len(rows) > FRAMES}


def jerks(changes):
    """A few of a prop's numbers may have come to rest, or to a turning point."""
    return np.mean(changes < FRAMES / 2) > 1 / 3


@pytest.mark.slow
@pytest.mark.parametrize("game", [None, *find_games()])
def test_what_moved_in_every_frame_on_the_first_day_does_not_jerk_on_the_last(game):
    # In a world that another test has played in, a cheer may still be dying away.
    Player(game, worlds=True)
    shared_loader().discard_latest()
    player = Player(game, worlds=True)
    player.wait(3000, frame_ms=100)
    young = changes(player)
    age(player)
    player.wait(3000, frame_ms=100)
    old = changes(player)
    shared_loader().discard_latest()
    smooth = {key: young[key] == FRAMES for key in young.keys() & old.keys() if (young[key] == FRAMES).any()}
    assert smooth
    assert [key[1].material.fragment for key in smooth if jerks(old[key][smooth[key]])] == []


def test_the_cabinet_s_clock_still_counts_each_frame():
    player = Player()
    age(player)
    before = player.cabinet.frame().seconds
    player.wait(1000, frame_ms=QUICK_FRAME_MS)
    assert before > MONTH_MS / 1000
    assert player.cabinet.frame().seconds - before == pytest.approx(1, abs=1e-6)


@pytest.mark.slow
@pytest.mark.parametrize("game", find_games())
def test_a_play_runs_just_as_it_would_have_on_the_first_day(game):
    young, old = Player(game, seed=11), Player(game, seed=11)
    age(old)
    young.press(Verb.BACK)
    young.press(Verb.BACK)
    for _ in range(100):
        for player in (young, old):
            player.wait_until(lambda _: True, bot=True, frame_ms=100)
        assert (old.view.phase, old.view.elapsed_ms) == (young.view.phase, young.view.elapsed_ms)


def test_a_loop_that_has_played_for_a_month_is_picked_up_at_the_right_sample():
    recorder = Recorder()
    mixer, drone = Mixer(recorder, sound_cache()), made(DRONE)
    mixer.run([Play(DRONE)])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(recorder, "advance", lambda ms: None)
        mixer.advance(MONTH_MS)
        for _ in range(7):
            mixer.advance(QUICK_FRAME_MS)
        mixer.device_removed()
        mixer.advance(0)
    mixer.advance(500)
    mixer.advance(10)
    first = frames(MONTH_MS / 1000) + frames(7 / 240) + frames(0.5)
    assert np.allclose(recorder.samples()[-frames(0.01) :], np.roll(drone, -first, axis=0)[: frames(0.01)], atol=1e-4)


@pytest.mark.thorough
def test_shaders_draw_after_a_month_what_they_drew_at_first():
    player = Player("duel", worlds=True, size=(480, 270))
    frame, month = player.cabinet.frame(), TIME_WRAP_SECONDS * round(MONTH_MS / 1000 / TIME_WRAP_SECONDS)
    first, later, last = (render(replace(frame, seconds=at), player.display) for at in (1.3, 1.35, month + 1.3))
    assert np.array_equal(first, last)
    assert not np.array_equal(first, later)
