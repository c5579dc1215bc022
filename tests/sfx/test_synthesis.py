"""Oscillators, filters, rooms and the limiter, measured on their samples."""

import numpy as np
import pytest

from sfx import oscillators
from sfx.dynamics import limit, loudness, peak_loudness
from sfx.envelopes import decay, gate, glide
from sfx.filters import bandpass, convolve, highpass, lowpass
from sfx.oscillators import noise, sine
from sfx.pcm import FULL_SCALE, quantise, transposed
from sfx.signals import RATE, balance, delayed, frames, interval, layer, seamless_loop, stereo
from sfx.space import HALL, echo, reflections
from tests.support.listening import excerpt, rms, seam, spectrum, strongest_hz


def decibels(ratio):
    return 20 * np.log10(ratio)


@pytest.mark.parametrize("wave", [oscillators.saw, oscillators.pulse, oscillators.triangle])
def test_a_high_note_holds_its_harmonics_and_no_aliases(wave):
    hz, strength = spectrum(wave(3517, 1))
    between_harmonics = np.abs((hz + 1758) % 3517 - 1758) > 20
    assert hz[strength.argmax()] == 3517
    assert decibels(strength[3 * 3517] / strength.max()) > -20
    assert decibels(strength[between_harmonics].max() / strength.max()) < -80


def test_a_sine_is_still_pure_after_a_minute():
    hz, strength = spectrum(excerpt(sine(5000, 60), 59, 1))
    assert decibels(strength[np.abs(hz - 5000) > 20].max() / strength.max()) < -100


def test_a_glide_is_an_octave_up_half_way_through_two():
    assert strongest_hz(excerpt(sine(glide(2, 200, 800), 2), 0.95, 0.1)) == pytest.approx(400, abs=3)


@pytest.mark.parametrize(
    ("shape", "expected_db"), [(lowpass, (0, -3, -24)), (highpass, (-24, -3, 0)), (bandpass, (-11.8, 0, -11.8))]
)
def test_filters_two_octaves_below_at_and_two_octaves_above_their_corner(shape, expected_db):
    tones = [sine(hz, 0.3) for hz in (250, 1000, 4000)]
    measured = [decibels(rms(excerpt(shape(tone, 1000), 0.1, 0.1)) / rms(tone)) for tone in tones]
    assert measured == pytest.approx(expected_db, abs=0.2)


def test_a_filter_does_not_ring_before_the_sound():
    late_burst = delayed(noise(0.01, seed=1), 0.2)
    assert np.abs(lowpass(late_burst, 300, q=4)[: frames(0.19)]).max() < 1e-4


def test_a_swept_filter_opens_without_a_click():
    swept = lowpass(sine(2000, 1), glide(1, 200, 12_000))
    levels = [rms(excerpt(swept, start, 0.1)) for start in np.arange(0, 0.7, 0.1)]
    assert levels == sorted(levels)
    assert levels[-1] > 30 * levels[0]
    assert np.abs(np.diff(swept, 2)).max() < 1.05 * np.abs(np.diff(sine(2000, 1), 2)).max()


def test_convolving_in_pieces_agrees_with_the_plain_sum():
    signal, response = noise(1.3, seed=1), noise(0.002, seed=2)
    assert np.allclose(convolve(signal, response), np.convolve(signal, response), atol=1e-4)


def test_a_room_dies_away_in_its_time_and_differs_between_the_ears():
    tail = reflections(noise(0.002, seed=3), HALL).T
    fall = decibels(rms(excerpt(tail, 0.2 + HALL.seconds / 2, 0.1)) / rms(excerpt(tail, 0.2, 0.1)))
    assert fall == pytest.approx(-30, abs=3)
    assert abs(np.corrcoef(tail.T)[0, 1]) < 0.2


def test_echoes_change_sides_and_fade():
    echoed = echo(sine(1400, 0.05) * gate(0.05, 0.01, 0.01), 0.2, 0.5).T
    (left, quiet_right), (quiet_left, right) = (np.abs(excerpt(echoed, at, 0.1)).max(axis=0) for at in (0.2, 0.4))
    assert left > 2 * quiet_right
    assert right > 2 * quiet_left
    assert right == pytest.approx(left / 2)


def test_the_limiter_holds_the_ceiling_and_leaves_the_rest_alone():
    quiet = 0.1 * sine(440, 1)
    loud = stereo(layer(quiet, delayed(4 * noise(0.1, seed=4) * decay(0.1, 0.02), 0.5)))
    limited = limit(loud, 0.4)
    assert 0.39 < np.abs(limited).max() <= 0.4 + 1e-9
    assert np.allclose(limited[:, : frames(0.45)], quiet[: frames(0.45)])


def test_the_meter_reads_a_midrange_tone_at_its_rms_and_ignores_rests():
    tone = sine(400, 2)
    assert decibels(peak_loudness(tone) / rms(tone)) == pytest.approx(0, abs=0.5)
    assert decibels(loudness(delayed(tone, 10)) / rms(tone)) == pytest.approx(0, abs=0.5)
    assert peak_loudness(sine(40, 1)) < peak_loudness(tone) / 2


def test_wrapping_a_tail_round_hides_the_seam_that_cutting_it_leaves():
    ringing = stereo(sine(330.25, 1.5) * decay(1.5, 1, attack=0.05))
    assert seam(ringing[:, : frames(1)].T) > 10
    assert seam(seamless_loop(ringing, 1).T) <= 1


def test_panning_never_boosts():
    assert balance(0) == pytest.approx((1, 1))
    assert balance(-1) == balance(-7) == pytest.approx((1, 0))
    assert balance(0.5) == pytest.approx((0.541, 1), abs=0.001)


@pytest.mark.parametrize("semitones", [-12, -0.37, 0.01, 3, 7.3])
def test_a_transposed_sound_is_a_clean_tone_at_the_new_pitch(semitones):
    heard = transposed(quantise(stereo(0.5 * sine(1000, 0.1), pan=-1)), semitones)
    wanted = 0.5 * sine(1000 * interval(semitones), len(heard) / RATE)
    assert len(heard) == pytest.approx(0.1 * RATE / interval(semitones), rel=0.002)
    assert heard[:200, 0] / FULL_SCALE == pytest.approx(wanted[:200], abs=0.012)
    assert strongest_hz(heard / FULL_SCALE) == pytest.approx(1000 * interval(semitones), rel=0.01)
    assert not heard[:, 1].any()
