"""A voice is one playing instance of a clip."""

from dataclasses import dataclass

from sfx.backend import Channel, Levels
from sfx.clips import Clip


@dataclass(slots=True, eq=False)
class Voice:
    """Keeps time from its `Play`, even while it waits for its clip or for a device."""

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

    def release_channel(self) -> None:
        """Music and loops will restart from their current position, but an effect ends."""
        if self.channel:
            self.channel.stop()
        self.channel = None
        self.stopping |= not self.clip.sustained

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
