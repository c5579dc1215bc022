"""The mixer: turns commands into voices on a back end, and looks after their fades and the volumes."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np

from sfx.backend import Backend, Channel, Levels
from sfx.cache import Cache
from sfx.clips import Bus, Clip
from sfx.commands import SHORT_FADE_MS, Command, Gain, Play, Stop
from sfx.library import Library
from sfx.pcm import starting_at, transposed
from sfx.signals import balance, frames

FULL_VOLUME = 100
MOST_ALIKE = 4
"""How many of one effect may ring at once. One more fades the oldest out."""
LATE_FADE_MS = 400.0


@dataclass(slots=True, eq=False)
class Voice:
    """One playing of a clip. It keeps time from its `Play`, even while it waits for the clip to be made."""

    clip: Clip
    pan: float
    pitch: float
    position_ms: float
    gain: float = 0.0
    target: float = 0.0
    fade_left_ms: float = 0.0
    stopping: bool = False
    channel: Channel | None = None
    levels: Levels = (0.0, 0.0)

    def fade(self, target: float, ms: float) -> None:
        self.target, self.fade_left_ms = max(0.0, min(1.0, target)), ms
        if ms <= 0:
            self.gain = self.target

    def stop(self, fade_ms: float) -> None:
        self.stopping = True
        self.fade(0.0, fade_ms)

    def move_fade(self, ms: float) -> None:
        if ms >= self.fade_left_ms:
            self.gain = self.target
        else:
            self.gain += (self.target - self.gain) * ms / self.fade_left_ms
        self.fade_left_ms -= ms

    @property
    def over(self) -> bool:
        if self.channel is None:
            return self.stopping
        return self.channel.finished or (self.stopping and not self.gain)


class Mixer:
    def __init__(self, backend: Backend, cache_dir: Path | None) -> None:
        self.muted = False
        self._backend = backend
        self._library = Library(Cache(cache_dir), in_background=backend.live)
        self._volumes = dict.fromkeys(Bus, 1.0)
        self._voices: list[Voice] = []
        self._dice = Random(0)

    @property
    def busy(self) -> bool:
        """Whether clips are being made in the background."""
        return self._library.busy

    def prepare(self, clips: Iterable[Clip]) -> None:
        """Get clips ready ahead of their first `Play`, without waiting for them."""
        if self._backend.audible:
            self._library.order(clips)

    def run(self, commands: Iterable[Command]) -> None:
        if not self._backend.audible:
            return
        for command in commands:
            match command:
                case Play():
                    self._play(command)
                case Stop(clip, fade_ms):
                    for voice in self._sounding(clip):
                        voice.stop(fade_ms)
                case Gain(clip, gain, fade_ms):
                    for voice in self._sounding(clip):
                        voice.fade(gain, fade_ms)

    def advance(self, ms: float) -> None:
        """Call once a frame with the real time that has passed, paused or not."""
        self._library.tend()
        for voice in self._voices:
            if voice.channel is None and not voice.stopping:
                self._start(voice, late=True)
            voice.move_fade(ms)
            if voice.channel and (levels := self._levels(voice)) != voice.levels:
                voice.levels = levels
                voice.channel.set_levels(levels)
            voice.position_ms += ms
        self._backend.advance(ms)
        self._release([voice for voice in self._voices if voice.over])

    def set_volumes(self, master: float, music: float, effects: float) -> None:
        """Each from 0 to 100."""
        self._volumes = {Bus.MUSIC: _share(master) * _share(music), Bus.EFFECTS: _share(master) * _share(effects)}

    def stop_all(self) -> None:
        for voice in self._voices:
            voice.stop(SHORT_FADE_MS)

    def close(self) -> None:
        self._release(list(self._voices))
        self._library.close()
        self._backend.close()

    def _sounding(self, clip: Clip) -> list[Voice]:
        return [voice for voice in self._voices if voice.clip == clip and not voice.stopping]

    def _play(self, play: Play) -> None:
        alike = self._sounding(play.clip)
        if len(alike) >= (1 if play.clip.sustained else MOST_ALIKE):
            alike[0].stop(SHORT_FADE_MS)
        voice = Voice(play.clip, play.pan, play.pitch + self._dice.uniform(-play.vary, play.vary), play.offset_ms)
        voice.fade(play.gain, play.fade_ms)
        self._voices.append(voice)
        self._start(voice, late=False)

    def _start(self, voice: Voice, late: bool) -> None:
        if (pcm := self._library.get(voice.clip)) is None:
            return
        if late:
            voice.gain, voice.fade_left_ms = 0.0, max(voice.fade_left_ms, LATE_FADE_MS)
        pcm = transposed(pcm, voice.pitch)
        first = frames(max(0.0, voice.position_ms) / 1000)
        pcm = np.roll(pcm, -first, axis=0) if voice.clip.loops else starting_at(pcm, first)
        voice.levels = self._levels(voice)
        voice.channel = self._backend.start(pcm, voice.clip.loops, voice.levels)
        # With every channel taken, an effect is skipped, since late is worse than never. Music tries again.
        voice.stopping = voice.channel is None and not voice.clip.sustained

    def _levels(self, voice: Voice) -> Levels:
        gain = 0.0 if self.muted else voice.gain * self._volumes[voice.clip.bus]
        left, right = balance(voice.pan)
        return gain * left, gain * right

    def _release(self, voices: Iterable[Voice]) -> None:
        for voice in voices:
            self._voices.remove(voice)
            if voice.channel:
                voice.channel.stop()


def _share(volume: float) -> float:
    return max(0.0, min(1.0, volume / FULL_VOLUME))
