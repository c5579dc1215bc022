"""Whack-A-Mole, by ear."""

from dataclasses import replace
from itertools import combinations
from random import Random

import numpy as np
import pytest

from cabinet.contract.intents import HOLES, Intent, Verb
from games.moles import GAME
from games.moles.bot import MoleBot
from games.moles.odds import SKILLS
from games.moles.rules import ROUND_MS, RUSH_MS, Kind, Speed
from games.moles.sound import STREAK_LAYERS, TUNE, Sound, booth, creatures, polka
from games.moles.sound.by_ear import announced, retell
from games.moles.view import STREAK_STEPS, Grade, Phase, Tally
from games.moles.view import cues as told
from sfx.commands import Gain
from sfx.dynamics import loudness, peak_loudness
from sfx.filters import lowpass
from sfx.signals import RATE, frames
from tests.games.moles.company import Table
from tests.support.listening import FRAME_MS, Listener, excerpt, faults, made, record, rms, spectrum, strongest_hz

pytestmark = pytest.mark.slow

PERFECT_PLAYER = SKILLS[-1]
SKULL_SEED = 4
"""Its first board has a skull."""


def listener(seed=0):
    return Listener(GAME, Sound(), MoleBot(Random(seed), 1, PERFECT_PLAYER, Speed.FRANTIC), seed=seed)


def answer_to(*cues):
    sound, view = Sound(), listener().view
    sound.hear(view, [])
    return sound.hear(view, cues)


@pytest.fixture(scope="module")
def beats():
    """The seconds at which the bass drum and the tuba are heard to strike."""
    low = np.concatenate([np.zeros(frames(0.1)), made(TUNE).mean(axis=1)])
    power = lowpass(lowpass(low, 130), 130) ** 2
    energy = np.cumsum(power)[:: frames(0.001)]
    rise = (energy[60:] - energy[30:-30]) - (energy[30:-30] - energy[:-60])
    peaks = [ms for ms in range(60, len(rise)) if rise[ms] == rise[max(0, ms - 200) : ms + 200].max()]
    return np.array([ms + 30 - 100 for ms in peaks if rise[ms] > 0.1 * rise.max()]) / 1000


def test_every_clip_is_clean_and_has_a_name_of_its_own():
    assert [fault for clip in Sound.clips for fault in faults(clip)] == []
    assert len({clip.name for clip in Sound.clips}) == len(Sound.clips)


def test_the_tune_starts_at_108_beats_a_minute_and_has_doubled_when_the_clock_runs_out(beats):
    assert len(beats) == 41
    tempo = np.polyder(np.polyfit(beats, np.arange(len(beats)), 2)) * 60
    assert np.polyval(tempo, 0) == pytest.approx(108, abs=1)
    assert np.polyval(tempo, ROUND_MS / 1000) == pytest.approx(216, abs=1)
    assert (108 * beats + 3.6 * beats**2) / 60 == pytest.approx(np.arange(len(beats)), abs=0.08)


def test_the_theme_comes_back_in_the_rush_faster_but_at_the_same_pitch(beats):
    first, again = (bars.start * 2 - polka.PICKUP_BEAT for bars in (polka.THEME, polka.FINALE))
    assert beats[again] == pytest.approx(RUSH_MS / 1000, abs=0.04)
    for beat in (first, again):
        opening_note = excerpt(made(TUNE), beats[beat] + 0.02, 0.1)
        assert strongest_hz(opening_note, above=450) == pytest.approx(523.25, rel=0.012)


@pytest.mark.parametrize("kind", Kind)
def test_a_bonk_lasts_90_ms_and_stands_clear_of_the_tune(kind):
    bonk = made(creatures.BONKS[kind])
    heard = np.flatnonzero(np.abs(bonk).max(axis=1) > 0.001) / RATE * 1000
    assert len(bonk) / RATE * 1000 == pytest.approx(90, abs=0.5)
    assert (heard[0], heard[-1]) == pytest.approx((0, 90), abs=3)
    assert peak_loudness(bonk.T) > 1.5 * loudness(made(TUNE).T)


@pytest.mark.parametrize(("one", "other"), list(combinations(Kind, 2)))
def test_no_two_creatures_bonk_alike(one, other):
    strengths = [spectrum(made(creatures.BONKS[kind]))[1] for kind in (one, other)]
    assert np.corrcoef(strengths)[0, 1] < 0.7


def test_a_hit_is_heard_in_the_frame_of_the_press_on_its_hole_s_side():
    hits = listener().until(lambda view: view.phase is Phase.PUBLISHED).answers(told.Struck)
    sides = {(cue.hole % 3, np.sign(plays[creatures.BONKS[cue.kind]].pan)) for cue, _, plays in hits}
    assert sides == {(0, -1), (1, 0), (2, 1)}


def test_a_streak_climbs():
    strikes = [told.Struck(4, Kind.MOLE, Tally(streak=streak), Tally()) for streak in range(len(creatures.POINTS))]
    pitches = [strongest_hz(excerpt(record(answer_to(strike), 300), 0.1, 0.05), above=900) for strike in strikes]
    assert (np.diff(pitches) > 50).all()


def test_a_pause_silences_the_tune_which_goes_on_from_the_sample_at_play_time():
    game = listener().until(lambda view: view.clock_ms > 0)
    game.bot = None  # A streak would add to the tune.
    game.until(lambda view: view.clock_ms > 6000)
    paused_at = len(game.frames) * FRAME_MS / 1000
    game.pause(1000)
    game.until(lambda view: view.phase is Phase.FRENZY)
    resumed_at, clock = (len(game.frames) - 1) * FRAME_MS / 1000, game.view.clock_ms / 1000
    music = game.wait(500).recording(effects=0)
    assert not music[frames(paused_at + 0.1) : frames(resumed_at)].any()
    assert np.allclose(excerpt(music, resumed_at + 0.01, 0.4), excerpt(made(TUNE), clock + 0.01, 0.4), atol=1e-6)


def test_a_skull_cuts_the_tune_off_with_no_last_chord():
    game = listener(seed=SKULL_SEED).until(lambda view: view.target and view.target.kind is Kind.SKULL)
    game.frame(Intent(Verb.HOLE, hole=game.view.target.hole))
    assert game.wait(1000).plays(creatures.AFTERMATHS[Kind.SKULL])
    assert not game.plays(booth.LAST_CHORD)
    assert rms(game.recording(effects=0)[-frames(0.8) :]) == 0


def test_each_step_of_a_streak_brings_a_cheer_and_more_of_the_band():
    game = listener().until(lambda view: view.mound.tally.streak > STREAK_STEPS[-1])
    assert [play.clip for play in game.plays(*booth.CHEERS)] == list(booth.CHEERS)
    gains = [(view, each) for view, _, commands in game.frames for each in commands if isinstance(each, Gain)]
    first_heard = [next(view for view, each in gains if each.clip is layer and each.gain) for layer in STREAK_LAYERS]
    assert [view.mound.tally.streak for view in first_heard] == list(STREAK_STEPS[:2])
    game.bot = None
    assert len(game.until(lambda view: view.report).plays(booth.GROAN)) == 1


def test_the_golden_rush_comes_out_of_quiet_and_stands_six_decibels_above_ordinary_play():
    game = listener().until(lambda view: view.clock_ms > RUSH_MS - 2500)
    game.bot = None  # A player's own hits are not hushed.
    game.until(lambda view: view.clock_ms > RUSH_MS + 1000)
    start = next(number for number, frame in enumerate(game.frames) if frame[0].clock_ms) * FRAME_MS / 1000
    heard, rush = game.recording(), start + RUSH_MS / 1000
    ordinary, quiet, arrival = (
        loudness(excerpt(heard, *span).T) for span in ((start, 8), (rush - 0.4, 0.35), (rush, 0.4))
    )
    assert arrival > 2 * ordinary > 3 * quiet


def test_applause_follows_skill_and_never_money():
    report = listener().until(lambda view: view.report).view.report
    for grade in Grade:
        poor, rich = (answer_to(told.Published(replace(report, grade=grade, paid=paid))) for paid in (0, 9999))
        assert poor == rich
        assert (booth.CLAPPING in {play.clip for play in poor}) == (grade in (Grade.SHARP, Grade.PERFECT))


def test_a_round_of_mashing_every_key_at_full_volume_never_clips():
    game = listener().until(lambda view: view.phase is Phase.COUNT_IN)
    while game.view.phase is not Phase.WIND_DOWN:
        skull = game.view.target.hole if game.view.target and game.view.target.kind is Kind.SKULL else None
        game.frame(*(Intent(Verb.HOLE, hole=hole) for hole in range(HOLES) if hole != skull))
        game.wait(2 * FRAME_MS)
    game.until(lambda view: view.phase is Phase.CHOOSE).wait(2000)
    assert 0.4 < np.abs(game.recording()).max() < 1
    assert {play.clip for play in game.plays()} <= set(Sound.clips)


def shared_answer_to(*cues):
    sound, view = Sound(), Table().view
    sound.hear(view, [])
    return sound.hear(view, cues)


def test_what_a_seat_does_is_heard_on_its_own_side_whatever_the_column():
    for mound, side in enumerate((-1, 1)):
        cues = [told.Struck(hole, Kind.MOLE, Tally(), Tally(), mound=mound) for hole in (0, 2)]
        plays = shared_answer_to(*cues, told.Missed(None, mound=mound), told.StreakEnded(mound=mound))
        assert len(plays) == 6
        assert all(0.4 < side * play.pan < 1 for play in plays)


def test_a_creature_on_two_mounds_sounds_and_calls_once_as_it_does_on_one():
    alone, both = [told.Rose(2, Kind.BOMB)], [told.Rose(2, Kind.BOMB, mound=mound) for mound in (0, 1)]
    assert shared_answer_to(*both) == answer_to(*alone) != []
    assert retell([], both) == retell([], alone) == [announced(Kind.BOMB, 2)]


def test_after_a_stall_the_tune_goes_back_to_play_time_once_frames_are_steady():
    table, played = Table().all_press(1, 2), []
    table.wait_until(lambda view: view.clock_ms > 1000, frame_ms=100)
    table.cabinet.services.mixer.run = played.extend
    for ms in (900, 400, 20, 20):
        table.send(ms=ms)
    assert [play.offset_ms for play in played if play.clip is TUNE] == [pytest.approx(table.view.clock_ms - 20)]
