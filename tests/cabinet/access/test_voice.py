"""The voice and its engines: espeak-ng itself, and small scripts that stand in for the others."""

import os
import shutil
import sys
import time

import numpy as np
import pytest

from cabinet.access import engines
from cabinet.access.engines import ESPEAK, NO_ENGINE, Engine, Utterance, find_engine
from cabinet.access.pronounce import pronounced
from cabinet.access.speech import SpeechQueue
from cabinet.contract.intents import Verb
from cabinet.testing.player import Player
from sfx.mixer import Mixer
from sfx.recorder import Recorder
from sfx.signals import RATE
from tests.cabinet.access.occasions import access
from tests.support.listening import rms, strongest_hz

needs_espeak = pytest.mark.skipif(
    not shutil.which(ESPEAK.name) and os.environ.get("CI") != "true", reason="needs espeak-ng"
)


def script(code, *arguments, records=False):
    return Engine((sys.executable, "-S", "-c", code, *map(str, arguments)), records)


def until(holds, step=lambda: None):
    deadline = time.monotonic() + 30
    while not holds():
        assert time.monotonic() < deadline
        step()
        time.sleep(0.002)


def recorded(words):
    utterance = Utterance(ESPEAK, pronounced(words))
    until(lambda: utterance.done)
    return utterance.collect()


@pytest.fixture
def voice_on(monkeypatch):
    """Returns a speech queue that uses this engine, and the list of banners that it shows."""

    def make(engine):
        monkeypatch.setattr("cabinet.access.speech.find_engine", lambda: engine)
        told = []
        voice = SpeechQueue(Mixer(Recorder(), None), told.append)
        voice.load_engine()
        return voice, told

    return make


@pytest.fixture
def utterances(monkeypatch):
    """Collects each line that is started, as an utterance that lasts until the test ends it."""
    begun = []

    class FakeUtterance:
        def __init__(self, engine, words):
            self.words, self.done, self.cancelled = words, False, False
            begun.append(self)

        def collect(self):
            return None

        def cancel(self):
            self.cancelled = True

    monkeypatch.setattr("cabinet.access.speech.Utterance", FakeUtterance)
    return begun


def finish(voice, utterances):
    while voice.speaking:
        voice.advance()
        utterances[-1].done = not utterances[-1].cancelled
    return [mouth.words for mouth in utterances if not mouth.cancelled]


def test_news_cuts_off_a_reading(voice_on, utterances):
    voice, _ = voice_on(ESPEAK)
    voice.say(["A long page", "More of it"])
    voice.advance()
    voice.announce("Five seconds left")
    assert utterances[0].cancelled
    assert finish(voice, utterances) == ["Five seconds left"]


def test_news_waits_for_one_piece_of_news_and_never_for_two(voice_on, utterances):
    voice, _ = voice_on(ESPEAK)
    voice.announce("First")
    voice.advance()
    voice.announce("Second")
    assert not utterances[0].cancelled
    voice.announce("Third")
    assert finish(voice, utterances) == ["Second", "Third"]


def test_making_way_cuts_off_remarks_and_lets_the_news_finish(voice_on, utterances):
    voice, _ = voice_on(ESPEAK)
    voice.announce("Star wins")
    voice.say(["Heart: Next round"])
    voice.advance()
    voice.drop_descriptions()
    voice.say(["Clover: Help"])
    assert finish(voice, utterances) == ["Star wins", "Clover: Help"]


def test_words_reach_an_engine_as_data_alone(voice_on, tmp_path):
    mark, heard = tmp_path / "mark", tmp_path / "heard"
    words = f'--help $(touch {mark}); "é" `x`'
    voice, told = voice_on(script("import sys; open(sys.argv[1], 'wb').write(sys.stdin.buffer.read())", heard))
    voice.say([words])
    until(lambda: not voice.speaking, voice.advance)
    assert heard.read_text(encoding="utf-8").strip() == words
    assert (told, mark.exists()) == ([], False)


def test_an_engine_that_hangs_holds_up_nothing(voice_on):
    voice, told = voice_on(script("import time; time.sleep(600)"))
    voice.say(["Hello"])
    voice.advance()
    voice.advance()
    assert voice.speaking
    voice.stop()
    assert (voice.speaking, told) == (False, [])


@pytest.mark.parametrize(
    ("engine", "cause"),
    [
        (script("raise SystemExit(3)"), "status 3"),
        (script("print('no wave')", records=True), "not sound"),
        (Engine(("/no/such/engine",)), "/no/such/engine"),
    ],
)
def test_a_broken_engine_is_named_once_and_left_alone(voice_on, engine, cause):
    voice, told = voice_on(engine)
    for _ in range(2):
        voice.say(["Hello", "Again"])
        until(lambda: not voice.speaking, voice.advance)
    assert len(told) == 1
    assert cause in told[0]


@pytest.mark.parametrize(
    ("platform", "installed", "chosen"),
    [
        ("linux", {"espeak-ng", "spd-say"}, "espeak-ng"),
        ("linux", {"spd-say"}, "spd-say"),
        ("darwin", {"espeak-ng", "say"}, "espeak-ng"),
        ("darwin", {"say"}, "say"),
        ("win32", {"powershell"}, "powershell"),
    ],
)
def test_espeak_comes_first_and_then_the_systems_own(monkeypatch, platform, installed, chosen):
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setattr(engines.shutil, "which", lambda name: name in installed)
    assert find_engine().name == chosen


def test_with_no_engine_the_screen_says_how_to_get_one(monkeypatch):
    monkeypatch.setenv("PATH", "")
    player = Player()
    player.press(Verb.VOICE)
    player.wait(100)
    assert NO_ENGINE in " ".join(player.text.split())


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("SUN pays 1.95×: 25.00 pays 48.75", "sun pays 1.95 times: 25 pays 48.75"),
        ("MOON wins 4–1. Net −25.50", "moon wins 4 to 1. Net minus 25.50"),
        ("Seal 3695f998f6 · #1", "Seal 3 6 9 5 F 9 9 8 F 6, number 1"),
        ("Coins SMSSM", "Coins SMSSM"),
        ("Pause, key Esc", "Pause, key Escape"),
        ("-", "hyphen"),
        ("a\x0150Sb [[slnc 9999]]", "a 50Sb bracket bracket slnc 9999 bracket bracket"),
    ],
)
def test_what_is_written_is_put_as_it_is_said(written, said):
    assert pronounced(written) == said


@needs_espeak
def test_espeak_gives_speech_at_the_mixers_rate():
    short, long = recorded("Sun."), recorded("SUN pays 1.95×. MOON pays 1.93×.")
    assert 0.2 < len(short) / RATE < 1 < 2.5 < len(long) / RATE < 6
    assert 70 < strongest_hz(long) < 900
    assert recorded("") is None


@needs_espeak
def test_the_cabinet_speaks_through_the_mixer_and_ducks_the_music_meanwhile():
    recorder = Recorder()
    mixer = Mixer(recorder, None)
    mixer.run = lambda commands: None  # The speech is all that is heard.
    player = Player("tower", mixer=mixer, preferences=access())
    player.wait(100)
    quiet_from = len(recorder.samples())
    assert not mixer.ducked
    player.press(Verb.VOICE)
    until(lambda: mixer.speaking, lambda: player.send(ms=0))
    player.wait(600)
    assert mixer.ducked
    assert rms(recorder.samples()[quiet_from:]) > 0.02
    assert np.abs(recorder.samples()).max() < 1
    player.cabinet.accessibility.close()
    player.send()
    assert not mixer.ducked
