"""Ears for tests: clips made once a run, a table played onto a tape, and ways to measure what was heard."""

import atexit
from functools import cache
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from cabinet.contract.seat import Seat
from cabinet.house.opening import memory_house
from sfx.cache import Cache
from sfx.commands import Play
from sfx.library import ClipLibrary
from sfx.mixer import Mixer
from sfx.pcm import FULL_SCALE
from sfx.recorder import Recorder
from sfx.signals import RATE, frames

FRAME_MS = 20


@cache
def sound_cache():
    """A folder that every mixer in a test run can share, since music takes seconds to make."""
    folder = TemporaryDirectory(prefix="fairground-sounds-")
    atexit.register(folder.cleanup)
    return Path(folder.name)


def made(clip):
    """A clip's samples, shaped `(n, 2)`, from −1 to 1."""
    return ClipLibrary(Cache(sound_cache()), in_background=False).get(clip) / FULL_SCALE


def record(commands, ms):
    """What these commands sound like at full volume."""
    recorder = Recorder()
    mixer = Mixer(recorder, sound_cache())
    mixer.run(commands)
    mixer.advance(ms)
    return recorder.samples()


class Listener:
    """Sits at a table, with a bot if given one, and keeps the commands of every frame."""

    def __init__(self, game, sound, bot=None, rules=None, seed=0):
        secrets = (f"{seed:032x}{number:032x}" for number in count())
        self.table = game.table(memory_house({game.id: rules or game.rules}, lambda: next(secrets)), [Seat(1)])
        self.sound = sound
        self.bot = bot
        self.frames = []
        """`(view, cues, commands)` for each."""

    @property
    def view(self):
        return self.table.view()

    def frame(self, *intents):
        for intent in intents or (self.bot.intents(self.view, FRAME_MS) if self.bot else ()):
            self.table.handle(intent)
        self.table.advance(FRAME_MS)
        view, cues = self.view, self.table.take_cues()
        self.frames.append((view, cues, self.sound.hear(view, cues)))
        return self.frames[-1][2]

    def wait(self, ms):
        for _ in range(round(ms / FRAME_MS)):
            self.frame()
        return self

    def until(self, reached):
        for _ in range(20_000):
            if reached(self.view):
                return self
            self.frame()
        raise AssertionError(f"stuck in {self.view.phase}")

    def pause(self, ms):
        self.table.pause()
        commands = self.sound.pause()
        self.frames += [(self.view, [], commands)] + [(self.view, [], [])] * round(ms / FRAME_MS)
        self.table.resume()
        return commands

    def plays(self, *clips):
        """Each `Play`, of these clips if any are named."""
        plays = [command for _, _, commands in self.frames for command in commands if isinstance(command, Play)]
        return [play for play in plays if not clips or play.clip in clips]

    def answers(self, cue_type):
        """Each cue of a kind, with its frame's view and the clips that started in that frame."""
        return [
            (cue, view, {command.clip: command for command in commands if isinstance(command, Play)})
            for view, cues, commands in self.frames
            for cue in cues
            if isinstance(cue, cue_type)
        ]

    def recording(self, music=100, effects=100):
        recorder = Recorder()
        mixer = Mixer(recorder, sound_cache())
        mixer.set_volumes(100, music, effects)
        for _, _, commands in self.frames:
            mixer.run(commands)
            mixer.advance(FRAME_MS)
        return recorder.samples()


def excerpt(samples, start, seconds):
    return samples[frames(start) : frames(start + seconds)]


def rms(samples):
    return float(np.sqrt(np.mean(np.square(samples))))


def spectrum(samples):
    """Frequencies a hertz apart or closer, and the strength of each."""
    size = max(RATE, len(samples))
    middle = samples.reshape(len(samples), -1).mean(axis=1)
    return np.fft.rfftfreq(size, 1 / RATE), np.abs(np.fft.rfft(middle * np.hanning(len(middle)), size))


def strongest_hz(samples, above=0):
    hz, strength = spectrum(samples)
    return hz[np.argmax(strength * (hz > above))]


def seam(samples):
    """The kink where a loop's ends meet, against the sharpest within 10 ms of it. A click is well over 1."""
    reach = frames(0.01)
    kinks = np.abs(np.diff(np.concatenate([samples[-reach:], samples[:reach]]), 2, axis=0)).max(axis=1)
    across = np.s_[reach - 2 : reach]
    return kinks[across].max() / np.delete(kinks, across).max()


def faults(clip):
    """What is wrong with a finished clip, in words."""
    samples = made(clip)
    found = {
        "is too loud": np.abs(samples).max() > 0.43,
        "is nearly silent": np.abs(samples).max() < 0.02,
        "has an offset": np.abs(samples.mean(axis=0)).max() > 0.001,
        "cancels in mono": rms(samples.mean(axis=1)) < 0.6 * rms(samples),
        "clicks as it loops": clip.loops and seam(samples) > 1.25,
        "starts or ends with a click": not clip.loops and np.abs(samples[[0, -1]]).max() > 0.001,
    }
    return [f"{clip.name} {fault}" for fault, present in found.items() if present]
