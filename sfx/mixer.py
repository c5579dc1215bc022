"""Turns commands into voices on a back end, and manages their fades and the volumes."""

from collections.abc import Iterable
from pathlib import Path
from random import Random

from sfx.backend import CHANNELS, Backend, Channel, Levels
from sfx.cache import Cache
from sfx.clips import Bus, Clip
from sfx.commands import SHORT_FADE_MS, Command, Gain, Play, Stop
from sfx.library import ClipLibrary
from sfx.pcm import Pcm, downmixed
from sfx.signals import balance, frames, interval
from sfx.voice import Voice

FULL_VOLUME = 100
MAX_INSTANCES = 4
"""If more instances of one effect are started, the oldest fades out."""
DUPLICATE_MS, DUPLICATE_PAN = 45.0, 0.5
"""An effect this close in time and pan to a copy of itself is dropped, since the two would only clip."""
MAX_VOICES = CHANNELS - 1
"""The last channel is kept for speech."""
LATE_FADE_MS = 400.0
DUCKED, DUCK_MS, UNDUCK_MS = 0.25, 80.0, 400.0
HUSHED, HUSH_MS, UNHUSH_MS = 0.08, 90.0, 900.0
MIN_SPEECH_LEVEL = 0.25
"""Speech is never silent, so that a blind player can always find the volume control again."""


class Mixer:
    def __init__(self, backend: Backend, cache_dir: Path | None) -> None:
        self.muted = False
        self.ducked = False
        """The music is turned down while this is true, so that speech can be heard."""
        self.hushed = False
        """Music and loops are nearly silent while this is true, to make room for a climax."""
        self._mono = False
        self._backend = backend
        self._library = ClipLibrary(Cache(cache_dir), in_background=backend.live)
        self._awaiting_device: dict[Clip, None] = {}
        self._master = self._duck = self._hush = 1.0
        self._volumes = dict.fromkeys(Bus, 1.0)
        self._voices: list[Voice] = []
        self._speech: Channel | None = None
        self._rng = Random(0)

    @property
    def audible(self) -> bool:
        return self._backend.audible

    @property
    def busy(self) -> bool:
        return self._library.busy

    @property
    def speaking(self) -> bool:
        return self._speech is not None and not self._speech.finished

    @property
    def mono(self) -> bool:
        return self._mono

    @mono.setter
    def mono(self, mono: bool) -> None:
        if mono != self._mono:
            self._mono = mono
            for voice in self._voices:
                voice.release_channel()

    def prepare(self, clips: Iterable[Clip]) -> None:
        """Loads clips without waiting. A clip that is played before it is ready fades in late."""
        self._awaiting_device |= dict.fromkeys(clips)
        self._request_awaiting()

    def prepare_ahead(self, clips: Iterable[Clip]) -> None:
        """Uses idle time to make clips that may be needed next. The next `prepare` cancels those not yet started."""
        if self.audible:
            self._library.prefetch(clips)

    def run(self, commands: Iterable[Command]) -> None:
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
        self._request_awaiting()
        self._library.poll()
        step = (1 - DUCKED) * ms / (-DUCK_MS if self.ducked else UNDUCK_MS)
        self._duck = max(DUCKED, min(1.0, self._duck + step))
        self._hush = max(HUSHED, min(1.0, self._hush + ms / (-HUSH_MS if self.hushed else UNHUSH_MS)))
        for voice in self._voices:
            self._advance_voice(voice, ms)
        self._backend.advance(ms)
        self._release([voice for voice in self._voices if voice.over])
        if not self.speaking:
            self.stop_speech()

    def set_volumes(self, master: float, music: float, effects: float) -> None:
        """Each volume runs from 0 to 100."""
        self._master = _share(master)
        self._volumes = {Bus.MUSIC: _share(music), Bus.EFFECTS: _share(effects)}

    def stop_all(self) -> None:
        """Fades out everything except speech."""
        for voice in self._voices:
            voice.stop(SHORT_FADE_MS)

    def speak(self, pcm: Pcm) -> None:
        """Replaces any current speech. Speech is never muted, and follows only the master volume."""
        self.stop_speech()
        level = max(MIN_SPEECH_LEVEL, self._master)
        self._speech = self._backend.start(downmixed(pcm) if self._mono else pcm, False, (level, level))

    def stop_speech(self) -> None:
        if self._speech:
            self._speech.stop()
        self._speech = None

    def device_removed(self) -> None:
        """Keeps time silently until a device opens. Music and loops then resume at the right position."""
        self.stop_speech()
        for voice in self._voices:
            voice.release_channel()
        self._backend.reopen()

    def close(self) -> None:
        self.stop_speech()
        self._release(list(self._voices))
        self._library.close()
        self._backend.close()

    def _request_awaiting(self) -> None:
        if self._awaiting_device and self.audible:
            self._library.request(self._awaiting_device)
            self._awaiting_device = {}

    def _sounding(self, clip: Clip) -> list[Voice]:
        return [voice for voice in self._voices if voice.clip == clip and not voice.stopping]

    def _play(self, play: Play) -> None:
        instances = self._sounding(play.clip)
        if not play.clip.sustained and any(_is_duplicate(voice, play) for voice in instances):
            return
        if len(instances) >= (1 if play.clip.sustained else MAX_INSTANCES):
            instances[0].stop(SHORT_FADE_MS)
        voice = Voice(play.clip, play.pan, play.pitch + self._rng.uniform(-play.vary, play.vary), play.offset_ms)
        voice.fade(play.gain, play.fade_ms)
        self._voices.append(voice)
        self._start(voice, late=False)

    def _advance_voice(self, voice: Voice, ms: float) -> None:
        if voice.channel is None and not voice.stopping:
            self._start(voice, late=True)
        voice.move_fade(ms)
        if voice.channel and (levels := self._levels(voice)) != voice.levels:
            voice.levels = levels
            voice.channel.set_levels(levels)
        voice.position_ms += ms

    def _start(self, voice: Voice, late: bool) -> None:
        if not self.audible or sum(other.channel is not None for other in self._voices) >= MAX_VOICES:
            voice.release_channel()
            return
        if (pcm := self._library.get(voice.clip)) is None:
            return
        if late:
            voice.gain, voice.fade_left_ms = 0.0, max(voice.fade_left_ms, LATE_FADE_MS)
        pcm = downmixed(pcm) if self._mono else pcm
        first = frames(max(0.0, voice.position_ms) / 1000 * interval(voice.pitch))
        voice.levels = self._levels(voice)
        voice.channel = self._backend.start(pcm, voice.clip.loops, voice.levels, voice.pitch, first)

    def _levels(self, voice: Voice) -> Levels:
        bus = self._volumes[voice.clip.bus] * (self._duck if voice.clip.bus is Bus.MUSIC else 1.0)
        hush = self._hush if voice.clip.sustained else 1.0
        gain = 0.0 if self.muted else voice.gain * bus * hush * self._master
        left, right = (1.0, 1.0) if self._mono else balance(voice.pan)
        return gain * left, gain * right

    def _release(self, voices: Iterable[Voice]) -> None:
        for voice in voices:
            self._voices.remove(voice)
            voice.release_channel()


def _is_duplicate(voice: Voice, play: Play) -> bool:
    return abs(voice.position_ms - play.offset_ms) < DUPLICATE_MS and abs(voice.pan - play.pan) < DUPLICATE_PAN


def _share(volume: float) -> float:
    return max(0.0, min(1.0, volume / FULL_VOLUME))
