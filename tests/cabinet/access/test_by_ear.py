"""Moles by ear, slowed clocks and mono, judged on the mixed samples."""

import shutil
import time
from collections import deque
from copy import copy
from dataclasses import replace

import numpy as np
import pytest

from cabinet.access.engines import ESPEAK, Utterance
from cabinet.contract.intents import HOLES, Intent, Verb
from cabinet.testing.player import FRAME_MS, Player
from games.moles.names import CREATURES
from games.moles.rules import POINTS, ROUND_MS, Kind
from games.moles.sound import TUNE
from games.moles.sound.by_ear import BY_EAR, CALL_SECONDS, announced
from games.moles.view import CLOCK_RUNS, COLUMNS
from sfx.commands import Play
from sfx.mixer import Mixer
from sfx.recorder import Recorder
from sfx.signals import RATE, frames
from tests.cabinet.access.listener import Transcript
from tests.cabinet.access.occasions import access
from tests.support.listening import excerpt, faults, record, rms, sound_cache, strongest_hz
from tests.support.tones import THEME

pytestmark = pytest.mark.slow

STEADY_SECONDS = 0.1
BENT_SECONDS = 0.05
PARTIALS = np.arange(1, 9)
SURE = 0.7
"""A note counts as a call if it is at least this share as strong as the faintest in the lesson."""
SEED = 4
"""This seed's first board has all four kinds of creature."""


@pytest.fixture(autouse=True)
def no_menu_music(monkeypatch):
    """The menu's music is silent during a round, and takes seconds to synthesise."""
    monkeypatch.setattr("games.moles.sound.STROLL", replace(THEME, level_db=-60))


class Earpiece(Recorder):
    """Keeps the most recent part of the mix."""

    def __init__(self):
        super().__init__()
        self._latest = deque(maxlen=round(1000 * CALL_SECONDS / FRAME_MS))

    def advance(self, ms):
        super().advance(ms)
        self._latest.append(self._blocks[-1])

    def latest(self):
        return np.concatenate(self._latest)


def strengths(samples, frequencies):
    """Returns the level of each frequency in each ear."""
    time = np.arange(len(samples)) / RATE
    return np.abs(np.exp(-2j * np.pi * np.outer(frequencies, time)) @ samples) / len(samples)


class Ears:
    """Simulates a player who has taken the lesson in Help, and then hears only the mixed samples."""

    def __init__(self):
        *places, kinds = ([record([example.play], 300) for example in row] for row in BY_EAR.examples)
        self._rows = [strongest_hz(excerpt(row[1], 0, STEADY_SECONDS)) for row in places]
        steady = [excerpt(sound, 0.01, STEADY_SECONDS) for sound in kinds]
        self._timbres = {
            example.name: self._timbre(sound, self._rows[1])
            for example, sound in zip(BY_EAR.examples[-1], steady, strict=True)
        }
        self._faintest = min(strengths(sound, self._rows[1:2]).max() for sound in steady)
        self._deaf_ms = 0.0

    def listen(self, samples):
        """Returns the hole and the creature's name, if these samples hold one whole call."""
        self._deaf_ms -= FRAME_MS
        opening = strengths(excerpt(samples, 0, FRAME_MS / 1000), self._rows).max(axis=1)
        if self._deaf_ms > 0 or opening.max() < SURE**2 * self._faintest:
            return None
        steady = excerpt(samples, 0.01, STEADY_SECONDS)
        notes = strengths(steady, self._rows)
        row = notes.max(axis=1).argmax()
        halves = (strengths(half, self._rows[row : row + 1]).max() for half in np.array_split(steady, 2))
        if min(halves) < SURE * self._faintest or opening[row] < SURE**2 * self._faintest:
            return None
        self._deaf_ms = 1000 * CALL_SECONDS
        timbre = self._timbre(steady, self._rows[row])
        name = max(self._timbres, key=lambda name: self._timbres[name] @ timbre)
        return int(row * COLUMNS + self._column(samples, row, *notes[row])), name

    def _column(self, samples, row, left, right):
        if not np.array_equal(*samples.T):
            return round(1 + (right - left) / (right + left))
        bends = self._rows[row] * np.array([2 ** (-1 / 4), 1, 2 ** (1 / 4)])
        return strengths(samples[-frames(BENT_SECONDS + 0.01) : -frames(0.01)], bends).max(axis=1).argmax()

    @staticmethod
    def _timbre(samples, hz):
        partials = strengths(samples, hz * PARTIALS).max(axis=1)
        return partials / np.linalg.norm(partials)


class PromptUtterance(Utterance):
    """Finishes at once, because the test's clock would otherwise outrun the engine."""

    def __init__(self, engine, words):
        super().__init__(engine, words)
        while not self.done:
            time.sleep(0.002)


def at_frantic(earpiece, aloud=False, **settings):
    player = Player("moles", seed=SEED, mixer=Mixer(earpiece, sound_cache()), preferences=access(**settings))
    if not aloud:
        player.cabinet.accessibility.close()
        player.cabinet.accessibility.narrator.speech = Transcript()
    player.press(control="speed-frantic")
    player.wait_until(lambda view: view.player.armed)
    player.press(control="start")
    player.wait_until(lambda view: view.phase in CLOCK_RUNS)
    return player


def played_by_ear(**settings):
    """Returns the calls that were heard, and the round's view."""
    earpiece, ears, heard = Earpiece(), Ears(), []
    player, good = at_frantic(earpiece, **settings), {CREATURES[kind] for kind in POINTS}
    while not player.view.report:
        call = ears.listen(earpiece.latest()) if player.view.phase in CLOCK_RUNS else None
        heard += [call] if call else []
        player.send(*([Intent(Verb.HOLE, hole=call[0])] if call and call[1] in good else []))
    player.cabinet.accessibility.close()
    assert np.abs(earpiece.samples()).max() < 1
    return heard, player.view


def board_of(view):
    return [(creature["hole"], CREATURES[Kind(creature["kind"])]) for creature in view.receipt.outcome["board"]]


@pytest.mark.parametrize("mono", [False, pytest.param(True, marks=pytest.mark.thorough)])
def test_a_bot_that_only_hears_finds_every_hole_and_kind_and_plays_a_perfect_round(mono):
    heard, view = played_by_ear(voice=True, mono=mono)
    assert {name for _, name in board_of(view)} == set(CREATURES.values())
    assert heard == board_of(view)
    assert view.report.paid == view.report.perfect_paid


@pytest.mark.thorough
@pytest.mark.skipif(not shutil.which(ESPEAK.name), reason="needs espeak-ng")
def test_the_calls_carry_through_the_voices_own_announcements(monkeypatch):
    monkeypatch.setattr("cabinet.access.speech.Utterance", PromptUtterance)
    heard, view = played_by_ear(aloud=True, voice=True)
    assert heard == board_of(view)


@pytest.mark.thorough
def test_with_the_voice_off_there_are_no_calls_to_go_by():
    heard, view = played_by_ear()
    assert len(set(heard) & set(board_of(view))) <= 1


def test_all_thirty_six_calls_are_told_apart():
    ears = Ears()
    for kind in Kind:
        for hole in range(HOLES):
            assert copy(ears).listen(record([announced(kind, hole)], 1000 * CALL_SECONDS)) == (hole, CREATURES[kind])
    assert [fault for clip in BY_EAR.clips for fault in faults(clip)] == []


def test_help_teaches_the_nine_places():
    earpiece, ears = Earpiece(), Ears()
    player = Player("moles", mixer=Mixer(earpiece, sound_cache()))
    player.press(Verb.HELP)
    player.press(control="lesson")
    for hole, example in enumerate(example for row in BY_EAR.examples[:3] for example in row):
        player.click(example.name)
        player.wait(200)
        calls = []
        for _ in range(20):
            player.send()
            calls.append(ears.listen(earpiece.latest()))
        assert [call for call in calls if call] == [(hole, CREATURES[Kind.MOLE])]


def test_mono_gives_both_ears_the_same():
    earpiece = Earpiece()
    player = at_frantic(earpiece, mono=True)
    player.wait(2000)
    left, right = earpiece.samples()[-frames(2) :].T
    assert rms(left) > 0.01
    assert np.array_equal(left, right)


def test_at_half_speed_a_round_lasts_twice_as_long_and_so_does_its_tune():
    player = Player("moles", preferences=access(clock_percent=50))
    commands = []
    player.cabinet.services.mixer.run = commands.extend
    player.wait_until(lambda view: view.phase in CLOCK_RUNS, bot=True, frame_ms=100)
    player.wait(2 * ROUND_MS - 300, frame_ms=100)
    assert player.view.phase in CLOCK_RUNS
    player.wait(400, frame_ms=100)
    assert player.view.phase not in CLOCK_RUNS
    assert [play.pitch for play in commands if isinstance(play, Play) and play.clip == TUNE] == [-12]
