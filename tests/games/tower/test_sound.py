"""Collapse Factor, by ear."""

from dataclasses import replace

import numpy as np
import pytest

from cabinet.contract.intents import Intent, Verb
from games.tower import GAME
from games.tower import view as shown
from games.tower.rules import CURVE
from games.tower.sound import LAYERS, Sound, claw, hum, timber
from games.tower.view import Phase
from games.tower.view import controls as c
from sfx.commands import Play, Stop
from sfx.dynamics import loudness, peak_loudness
from sfx.signals import RATE, amplitude, frames
from tests.games.tower.play import rules_falling_at
from tests.support.listening import Listener, excerpt, faults, made, record, rms, strongest_hz

pytestmark = pytest.mark.slow

LAST_PULL = 29


def started(falls_at, *choices):
    tower = Listener(GAME, Sound(), rules=rules_falling_at(falls_at)).until(lambda view: view.phase is Phase.STAKE)
    for control in (*choices, c.START):
        tower.wait(500).frame(Intent(Verb.PRESS, control=control))
    return tower


def to_the_record(tower):
    return tower.until(lambda view: view.phase is Phase.RECORD).wait(2000)


def test_every_clip_is_clean_and_has_a_name_of_its_own():
    assert [fault for clip in Sound.clips for fault in faults(clip)] == []
    assert len({clip.name for clip in Sound.clips}) == len(Sound.clips)


def test_the_hum_rises_and_swells_with_the_collapse_factor_at_every_pull():
    holding = started(5).until(lambda view: view.phase is Phase.HOLD).view
    views = [replace(holding, pulls=pulls) for pulls in range(LAST_PULL)]
    hums = [record([play for play in Sound().hear(view, []) if play.clip in hum.CLIPS], 1000) for view in views]
    pitches = np.array([strongest_hz(heard) for heard in hums])
    assert (np.diff([view.collapse_factor for view in views]) > 0).all()
    assert (pitches[1:] > 1.04 * pitches[:-1]).all()
    assert peak_loudness(hums[-1].T) > 2 * peak_loudness(hums[0].T)


@pytest.mark.parametrize("pull", [1, 7])
def test_a_doomed_pull_sounds_exactly_like_a_safe_one_until_the_fall(pull):
    doomed, safe = (started(falls_at, c.rung_control(8)) for falls_at in (pull, 9))
    doomed.until(lambda view: view.fallen)
    safe.until(lambda view: view.pulls == pull)
    assert len(doomed.frames) == len(safe.frames)
    until_then = len(doomed.recording()) - frames(0.02)
    doomed, safe = doomed.wait(500).recording(), safe.wait(500).recording()
    assert np.array_equal(doomed[:until_then], safe[:until_then])
    assert rms(doomed[until_then:] - safe[until_then:]) > 0.02


@pytest.mark.parametrize("length_ms", claw.PULLS)
def test_the_clack_comes_as_the_block_is_set_down(length_ms):
    for number in range(claw.TAKES):
        pull = np.abs(made(claw.pull_for(number, length_ms))).max(axis=1)
        assert pull.argmax() / RATE * 1000 == pytest.approx(sum(shown.stage_lengths_ms(length_ms)[:-1]), abs=30)


def test_the_crash_is_loudest_at_the_first_impact_and_goes_on_to_the_last():
    crash, first = record(map(Play, timber.CRASH), shown.FALL_MS), shown.FIRST_IMPACT_MS / 1000
    assert rms(excerpt(crash, first, 0.2)) > 2 * rms(excerpt(crash, first - 0.2, 0.2))
    assert rms(excerpt(crash, shown.LAST_IMPACT_MS / 1000 - 0.3, 0.3)) > 0.01
    assert rms(crash[-frames(0.1) :]) < 0.002


def test_creaks_grow_with_the_risk():
    gains = [play.gain for play in to_the_record(started(8, c.rung_control(9))).plays(*timber.CREAKS)]
    assert len(gains) == 8
    assert (np.diff(gains) > 0).all()


def test_a_hold_ticks_through_its_last_seconds_and_then_locks_off_once():
    tower = started(5).until(lambda view: view.phase is Phase.CASH_OUT)
    assert len(tower.plays(timber.CLOCK_TICK)) == 3
    assert len(to_the_record(tower).plays(timber.CASH_OUT)) == 1


def test_the_music_gains_layers_with_the_risk_and_holds_its_breath_before_a_tense_verdict():
    holding = started(5).until(lambda view: view.phase is Phase.HOLD).view

    def gains(**fields):
        return [play.gain for play in Sound().hear(replace(holding, **fields), []) if play.clip in LAYERS]

    assert [gains(pulls=pulls) for pulls in (1, 3, 8)] == [[1, 0, 0], [1, 1, 0], [1, 1, 1]]
    assert gains(phase=Phase.PULL, pulls=14, length_ms=4000, elapsed_ms=3800) == [0, 0, 0]


def test_the_crash_is_six_units_louder_than_the_climb_and_follows_a_hush():
    tower = started(5, c.rung_control(9)).until(lambda view: view.fallen)
    impact_s = len(tower.recording()) / RATE + shown.FIRST_IMPACT_MS / 1000
    heard = to_the_record(tower).recording()
    climb, hush, crash = (loudness(excerpt(heard, *span).T) for span in ((3, 10), (impact_s - 1, 0.9), (impact_s, 0.4)))
    assert crash > amplitude(6) * climb
    assert hush < climb


def test_a_pause_stops_the_claw_and_the_hum_and_the_pull_goes_on_from_where_it_was():
    tower = started(5).until(lambda view: view.phase is Phase.PULL and view.progress > 0.4)
    pull = tower.plays(*claw.CLIPS)[-1].clip
    assert {command.clip for command in tower.pause(1000) if isinstance(command, Stop)} == {pull, hum.CLIPS[0]}
    tower.frame()
    assert tower.plays(pull)[-1].offset_ms == tower.view.elapsed_ms
    assert len(tower.plays(hum.CLIPS[0])) == 2


def test_the_longest_run_at_full_volume_never_clips_and_every_pull_is_heard():
    tower = to_the_record(started(LAST_PULL, c.band_control(CURVE.bands["10+"]), c.rung_control(4)))
    assert 0.4 < np.abs(tower.recording()).max() < 1
    assert len(tower.plays(*claw.CLIPS)) == LAST_PULL
    assert {play.clip for play in tower.plays()} <= set(Sound.clips)
