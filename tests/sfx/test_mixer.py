"""Tests the mixer on its recorded output."""

import wave
from dataclasses import replace

import numpy as np
import pytest

from sfx.backend import CHANNELS, SilentBackend
from sfx.commands import Gain, Play, Stop
from sfx.held import HeldSounds
from sfx.mixer import MAX_INSTANCES, Mixer
from sfx.recorder import Recorder
from sfx.signals import RATE
from tests.support.listening import excerpt, made, rms, strongest_hz
from tests.support.tones import BEEP, BROKEN, DRONE, LOPSIDED, SIREN, THEME


class RecordedMixer:
    def __init__(self):
        self.recorder = Recorder()
        self.mixer = Mixer(self.recorder, None)

    def hear(self, ms, *commands):
        """Returns only the samples from this stretch of time."""
        before = len(self.recorder.samples())
        self.mixer.run(commands)
        for _ in range(ms // 10):
            self.mixer.advance(10)
        return self.recorder.samples()[before:]


@pytest.fixture
def output():
    return RecordedMixer()


def test_an_effect_sounds_in_the_frame_that_asks_for_it_and_once(output):
    heard = output.hear(600, Play(BEEP))
    beep = made(BEEP)
    assert np.allclose(heard[: len(beep)], beep, atol=1e-6)
    assert not heard[len(beep) :].any()


def test_the_tape_keeps_time_at_any_frame_rate(output):
    for _ in range(700):
        output.mixer.advance(1000 / 70)
    assert len(output.recorder.samples()) == 10 * RATE


def test_gain_pan_and_pitch(output):
    heard = output.hear(100, Play(BEEP, gain=0.5, pan=-1, pitch=12))
    assert rms(heard[:, 0]) == pytest.approx(rms(made(BEEP)) / 2, rel=0.03)
    assert rms(heard[:, 1]) < 1e-6
    assert strongest_hz(heard) == 2000


def test_pitch_varies_within_its_bounds(output):
    pitches = {strongest_hz(output.hear(400, Play(BEEP, vary=1))) for _ in range(8)}
    assert len(pitches) > 5
    assert all(943 <= hz <= 1060 for hz in pitches)


def test_an_offset_starts_at_that_sample_without_a_click(output):
    heard = output.hear(200, Play(SIREN, offset_ms=1000.3))
    assert not heard[0].any()
    assert np.allclose(excerpt(heard, 0.01, 0.1), excerpt(made(SIREN), 1.0103, 0.1), atol=1e-6)


def test_an_offset_past_the_end_is_silent(output):
    assert not output.hear(100, Play(SIREN, offset_ms=9000)).any()


def test_a_loop_goes_round_until_it_is_faded_out(output):
    level = rms(made(DRONE))
    assert rms(excerpt(output.hear(1000, Play(DRONE, offset_ms=50)), 0.8, 0.2)) == pytest.approx(level, rel=0.01)
    fading = output.hear(500, Stop(DRONE, 400))
    assert rms(excerpt(fading, 0.18, 0.04)) == pytest.approx(level / 2, rel=0.03)
    assert not excerpt(fading, 0.4, 0.1).any()


def test_a_fade_in_and_a_change_of_gain(output):
    level = rms(made(DRONE))
    assert rms(excerpt(output.hear(400, Play(DRONE, fade_ms=400)), 0.08, 0.04)) == pytest.approx(level / 4, rel=0.03)
    assert rms(excerpt(output.hear(300, Gain(DRONE, 0.3, 100)), 0.1, 0.2)) == pytest.approx(0.3 * level, rel=0.01)
    output.hear(200, Gain(DRONE, 0))
    assert rms(excerpt(output.hear(300, Gain(DRONE, 5)), 0.1, 0.2)) == pytest.approx(level, rel=0.01)


def test_music_played_twice_sounds_once(output):
    output.hear(100, Play(THEME))
    assert rms(excerpt(output.hear(400, Play(THEME)), 0.2, 0.2)) == pytest.approx(rms(made(THEME)), rel=0.01)


def test_a_flood_of_one_effect_is_thinned(output):
    long_beep = replace(BEEP, name="long-beep", args=(1000, 2))
    heard = output.hear(200, *(Play(long_beep, gain=0.1, offset_ms=50 * number) for number in range(20)))
    assert rms(excerpt(heard, 0.1, 0.05)) == pytest.approx(MAX_INSTANCES * 0.1 * rms(made(BEEP)), rel=0.03)


def test_players_who_press_together_are_heard_as_one_unless_they_are_on_opposite_sides(output):
    one = output.hear(300, Play(BEEP))
    assert np.array_equal(output.hear(300, *[Play(BEEP)] * 4), one)
    assert output.hear(300, Play(BEEP, pan=-1), Play(BEEP, pan=1)).max(axis=0) == pytest.approx(
        [one.max()] * 2, rel=0.5
    )


def test_with_every_channel_taken_an_effect_is_skipped_and_music_waits(output):
    output.hear(10, *(Play(replace(BEEP, name=f"beep-{number}"), gain=0) for number in range(CHANNELS)))
    assert not output.hear(100, Play(BEEP), Play(THEME)).any()
    assert strongest_hz(excerpt(output.hear(1000), 0.8, 0.2)) == 400


def test_volumes_and_mute_reach_sounds_that_are_already_playing(output):
    output.hear(100, Play(THEME, pan=-1), Play(DRONE, pan=1))
    output.mixer.set_volumes(50, 40, 100)
    music, effect = excerpt(output.hear(300), 0.1, 0.2).T
    assert rms(music) == pytest.approx(0.2 * rms(made(THEME)), rel=0.01)
    assert rms(effect) == pytest.approx(0.5 * rms(made(DRONE)), rel=0.01)
    output.mixer.muted = True
    assert not excerpt(output.hear(100, Play(BEEP)), 0.01, 0.09).any()
    output.mixer.muted = False
    assert rms(output.hear(100)) > 0.01


def test_stopping_everything_fades_it_and_spares_what_comes_next(output):
    output.hear(100, Play(SIREN), Play(DRONE))
    output.mixer.stop_all()
    heard = output.hear(300, Play(THEME, pan=1))
    assert rms(excerpt(heard, 0, 0.02)[:, 0]) > 0.01
    assert rms(excerpt(heard, 0.1, 0.2)[:, 0]) < 1e-6
    assert strongest_hz(excerpt(heard, 0.1, 0.2)) == 400


def test_mono_gives_both_ears_all_of_a_sound_that_is_already_playing(output):
    assert rms(output.hear(100, Play(LOPSIDED, pan=-1))[:, 1]) < 1e-6
    output.mixer.mono = True
    left, right = excerpt(output.hear(700), 0.5, 0.2).T
    assert np.array_equal(left, right)
    assert rms(right) == pytest.approx(rms(made(LOPSIDED).mean(axis=1)), rel=0.01)


def test_ducking_lowers_only_the_music_and_lets_it_back(output):
    output.hear(100, Play(THEME, pan=-1), Play(DRONE, pan=1))
    for ducked, share in ((True, 0.25), (False, 1)):
        output.mixer.ducked = ducked
        music, effect = excerpt(output.hear(600), 0.4, 0.2).T
        assert (rms(music), rms(effect)) == pytest.approx((share * rms(made(THEME)), rms(made(DRONE))), rel=0.01)


def test_speech_is_heard_through_mute_no_volume_and_a_full_mixer_and_cuts_itself_off(output):
    output.hear(10, *(Play(replace(BEEP, name=f"beep-{number}")) for number in range(CHANNELS)))
    output.mixer.muted = True
    output.mixer.set_volumes(0, 0, 0)
    output.mixer.speak(SIREN.make())
    output.mixer.speak(BEEP.make())
    output.mixer.stop_all()
    assert np.allclose(excerpt(output.hear(150), 0.01, 0.14), excerpt(made(BEEP), 0.01, 0.14) / 4, atol=1e-6)
    assert output.mixer.speaking
    output.hear(100)
    assert not output.mixer.speaking


def test_silence_makes_nothing(tmp_path):
    mixer = Mixer(SilentBackend(), tmp_path)
    mixer.prepare([BEEP, BROKEN])
    mixer.run([Play(BEEP), Play(BROKEN)])
    mixer.advance(10)
    assert not mixer.busy
    assert not list(tmp_path.iterdir())


def test_the_tape_writes_what_it_heard(output, tmp_path):
    heard = output.hear(300, Play(BEEP, pan=0.5))
    output.recorder.write_wav(tmp_path / "heard.wav")
    with wave.open(str(tmp_path / "heard.wav")) as file:
        assert (file.getframerate(), file.getnchannels()) == (RATE, 2)
        assert np.allclose(np.frombuffer(file.readframes(-1), np.int16).reshape(-1, 2) / 32767, heard, atol=1e-4)


def test_held_sounds_are_started_adjusted_and_stopped_once_each():
    held = HeldSounds()
    assert held.keep([Play(THEME, fade_ms=500)]) == [Play(THEME, fade_ms=500)]
    assert held.keep([Play(THEME, fade_ms=500, offset_ms=20)]) == []
    assert held.keep([Play(THEME, gain=0.5, fade_ms=500)]) == [Gain(THEME, 0.5, 500)]
    assert held.keep([Play(DRONE)]) == [Stop(THEME, 500), Play(DRONE)]
    assert held.keep([]) == [Stop(DRONE)]
    assert held.keep([]) == []
