"""A back end that mixes in numpy on simulated time, and records the result."""

import wave
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sfx.backend import Backend, Levels
from sfx.pcm import FULL_SCALE, SIDES, Pcm, quantise, starting_at, transposed
from sfx.signals import RATE, frames

Recording = NDArray[np.float32]


@dataclass(slots=True)
class RecorderChannel:
    pcm: Pcm
    loops: bool
    levels: Levels
    last_levels: Levels
    position: int = 0
    stopped: bool = False

    @property
    def finished(self) -> bool:
        return self.position >= len(self.pcm)

    def set_levels(self, levels: Levels) -> None:
        self.levels = levels

    def stop(self) -> None:
        self.stopped = True

    def add_to(self, block: Recording) -> None:
        end = self.position + len(block)
        if self.loops and end > len(self.pcm):
            heard = self.pcm[np.arange(self.position, end) % len(self.pcm)]
        else:
            heard = self.pcm[self.position : end]
        steady = self.levels == self.last_levels
        levels = np.array(self.levels) if steady else np.linspace(self.last_levels, self.levels, len(heard))
        block[: len(heard)] += heard * (levels / FULL_SCALE)
        self.position = end % len(self.pcm) if self.loops else end
        self.last_levels = self.levels


class Recorder(Backend):
    audible = True
    live = False

    def __init__(self) -> None:
        self._channels: list[RecorderChannel] = []
        self._blocks: list[Recording] = [np.zeros((0, SIDES), np.float32)]
        self._ms = 0.0

    def start(self, pcm: Pcm, loops: bool, levels: Levels, semitones: float = 0.0, first: int = 0) -> RecorderChannel:
        self._channels.append(
            RecorderChannel(transposed(starting_at(pcm, first, loops), semitones), loops, levels, levels)
        )
        return self._channels[-1]

    def advance(self, ms: float) -> None:
        block = np.zeros((frames((self._ms + ms) / 1000) - frames(self._ms / 1000), SIDES), np.float32)
        self._ms += ms
        self._channels = [channel for channel in self._channels if not channel.stopped]
        for channel in self._channels:
            channel.add_to(block)
        self._blocks.append(block)

    def samples(self) -> Recording:
        """Returns the recording, shaped `(n, 2)`. Values beyond ±1 are kept, so that tests can detect clipping."""
        return np.concatenate(self._blocks)

    def write_wav(self, path: Path) -> None:
        pcm = quantise(self.samples().T.astype(np.float64))
        with path.open("wb") as file, wave.open(file, "wb") as writer:
            writer.setnchannels(SIDES)
            writer.setsampwidth(pcm.itemsize)
            writer.setframerate(RATE)
            writer.writeframes(pcm.tobytes())
