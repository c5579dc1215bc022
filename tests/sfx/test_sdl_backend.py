"""SDL's channels, on its drivers that need no sound card."""

import subprocess
import sys
import time
from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from sfx.backend import CHANNELS, SilentBackend
from sfx.commands import Play, Stop
from sfx.mixer import Mixer
from sfx.pcm import starting_at, transposed
from sfx.sdl_backend import LEAD_SECONDS, PADDING_FRAMES, RETRY_MS, open_audio
from sfx.signals import RATE, frames
from tests.cabinet.house.helpers import ROOT
from tests.support.listening import made, sound_cache, strongest_hz
from tests.support.tones import BEEP, DRONE, SIREN

MONO_DEVICE = """
pcm.default {{
    type multi
    slaves.only {{ pcm {{ type file; slave.pcm {{ type null }}; file "{file}" }}; channels 1 }}
    bindings.0 {{ slave only; channel 0 }}
}}
"""
LOOP_A_DRONE = """
import pathlib, sys, time
from sfx.sdl_backend import open_audio
from tests.support.tones import DRONE

speaker, device = open_audio(), pathlib.Path(sys.argv[1])
speaker.start(DRONE.make(), True, (1, 1))
enough = device.stat().st_size + 200_000
while device.stat().st_size < enough:
    time.sleep(0.01)
speaker.close()
"""


@pytest.fixture(autouse=True)
def dummy_driver(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


def test_with_no_device_the_cabinet_plays_on_in_silence(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    assert isinstance(open_audio(), SilentBackend)


def test_on_windows_a_device_is_opened_only_once_it_is_listed(monkeypatch):
    monkeypatch.setattr("sfx.sdl_backend.sys", SimpleNamespace(platform="win32"))
    with monkeypatch.context() as unplugged:
        unplugged.setattr("sfx.sdl_backend.audio.get_audio_device_names", lambda _recording: [])
        speaker = open_audio(keep_looking=True)
        speaker.advance(RETRY_MS)
        assert not speaker.audible
    speaker.advance(RETRY_MS)
    speaker.start(BEEP.make(), True, (1, 1))
    assert pygame.mixer.get_busy()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    assert not open_audio().audible


def test_what_reaches_the_device_has_the_pitch_the_level_and_the_place(tmp_path, monkeypatch):
    device = tmp_path / "device.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(device))
    peak = np.abs(made(DRONE)).max()
    mixer = Mixer(open_audio(), sound_cache())
    mixer.run([Play(DRONE, gain=0.5, pan=-1)])
    enough, deadline = device.stat().st_size + RATE, time.monotonic() + 30
    while device.stat().st_size < enough and time.monotonic() < deadline:
        time.sleep(0.02)
    mixer.close()
    heard = np.fromfile(device, np.int16).reshape(-1, 2) / 32767
    assert strongest_hz(heard) == pytest.approx(250, abs=1)
    assert np.abs(heard).max(axis=0) == pytest.approx((peak / 2, 0), abs=0.002)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="needs ALSA")
def test_a_device_of_another_format_keeps_a_sound_s_pitch(tmp_path, monkeypatch):
    """ALSA reads its configuration once, so the sound plays in a process of its own."""
    device = tmp_path / "device.raw"
    (tmp_path / "alsa.conf").write_text(MONO_DEVICE.format(file=device))
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    subprocess.run([sys.executable, "-c", LOOP_A_DRONE, device], cwd=ROOT, check=True, timeout=30)
    assert strongest_hz(np.trim_zeros(np.fromfile(device, np.int16))[:RATE]) == pytest.approx(250, abs=1)


def test_a_sound_outlives_a_stalled_frame_and_is_stopped_before_it_can_run_out_on_the_audio_thread(monkeypatch):
    wall = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr("sfx.sdl_backend.time", wall)
    siren = made(SIREN)
    mixer = Mixer(open_audio(), sound_cache())
    mixer.run([Play(SIREN)])
    mixer.advance(5000)
    assert pygame.mixer.get_busy()
    wall.monotonic = lambda: (len(siren) + PADDING_FRAMES / 2) / RATE
    mixer.advance(0)
    assert not pygame.mixer.get_busy()


def test_a_transposed_sound_is_written_ahead_of_the_device_as_it_plays(monkeypatch):
    wall = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr("sfx.sdl_backend.time", wall)
    speaker, siren = open_audio(), SIREN.make()
    speaker.start(siren, False, (1, 1), 2.5)
    (sound,) = filter(None, (pygame.mixer.Channel(number).get_sound() for number in range(CHANNELS)))
    whole = np.pad(transposed(siren, 2.5), ((0, PADDING_FRAMES), (0, 0)))
    written = pygame.sndarray.samples(sound)[: len(whole)]
    assert np.array_equal(written[: frames(LEAD_SECONDS)], whole[: frames(LEAD_SECONDS)])
    assert not np.array_equal(written, whole)
    wall.monotonic = lambda: len(whole) / RATE - LEAD_SECONDS
    speaker.advance(0)
    assert np.array_equal(written, whole)


def test_a_sound_plays_in_the_memory_of_one_that_is_over_with_nothing_of_that_left_in_it():
    speaker, siren, first = open_audio(), SIREN.make(), frames(0.1)
    channel = speaker.start(siren, False, (1, 1))
    (earlier,) = filter(None, (pygame.mixer.Channel(number).get_sound() for number in range(CHANNELS)))
    channel.stop()
    speaker.start(siren, False, (1, 1), first=first)
    (sound,) = filter(None, (pygame.mixer.Channel(number).get_sound() for number in range(CHANNELS)))
    written, rest = pygame.sndarray.samples(sound), starting_at(siren, first)
    assert sound is earlier
    assert np.array_equal(written[: len(rest)], rest)
    assert not written[len(rest) :].any()


def test_channels_come_back_for_reuse():
    made(DRONE)
    mixer = Mixer(open_audio(), sound_cache())
    for _ in range(2 * CHANNELS):
        mixer.run([Play(DRONE)])
        assert pygame.mixer.get_busy()
        mixer.run([Stop(DRONE)])
        mixer.advance(100)
        assert not pygame.mixer.get_busy()


@pytest.mark.parametrize("there_at_launch", [True, False])
def test_a_loop_carries_on_when_a_device_comes(monkeypatch, there_at_launch):
    made(DRONE)
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy" if there_at_launch else "no-such-driver")
    mixer = Mixer(open_audio(keep_looking=True), sound_cache())
    mixer.run([Play(DRONE)])
    assert mixer.audible == there_at_launch
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    if there_at_launch:
        mixer.device_removed()
    mixer.run([Play(BEEP)])
    mixer.speak(BEEP.make())
    mixer.advance(RETRY_MS)
    assert not mixer.audible
    assert not mixer.speaking

    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    mixer.advance(RETRY_MS)
    mixer.advance(10)
    assert sum(pygame.mixer.Channel(number).get_busy() for number in range(CHANNELS)) == 1
