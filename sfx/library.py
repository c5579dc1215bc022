"""Where the mixer gets its clips: from memory, from the cache, from a child process, or made on the spot."""

import logging
from collections import deque
from collections.abc import Iterable, Sequence

from sfx.cache import Cache
from sfx.clips import Bus, Clip
from sfx.pcm import Pcm
from sfx.studio import Job

MOST_JOBS = 2

log = logging.getLogger(__name__)


class Library:
    def __init__(self, cache: Cache, in_background: bool) -> None:
        self._cache = cache
        self._in_background = in_background
        self._made: dict[Clip, Pcm] = {}
        self._ordered: set[Clip] = set()
        self._queue: deque[Sequence[Clip]] = deque()
        self._jobs: list[Job] = []

    @property
    def busy(self) -> bool:
        return bool(self._jobs or self._queue)

    def order(self, clips: Iterable[Clip]) -> None:
        """Have these made in the background: the effects in one batch, and each piece of music by itself."""
        if not self._in_background:
            return
        missing = [clip for clip in dict.fromkeys(clips) if clip not in self._ordered and not self._find(clip)]
        self._ordered.update(missing)
        effects = [clip for clip in missing if clip.bus is Bus.EFFECTS]
        batches = [effects, *([clip] for clip in missing if clip.bus is Bus.MUSIC)]
        # The newest order is for the screen that the player is on, so it goes first.
        self._queue.extendleft(batch for batch in reversed(batches) if batch)
        self.tend()

    def get(self, clip: Clip) -> Pcm | None:
        """None while it is being made in the background. An effect that nobody is making is made now."""
        if self._in_background and clip.bus is Bus.MUSIC:
            self.order([clip])
        # A child caches each effect as it goes, so one may be found before its batch is done.
        elif not self._find(clip) and not self._under_way(clip):
            self._made[clip] = clip.make()
            self._cache.store(clip, self._made[clip])
        return self._made.get(clip)

    def tend(self) -> None:
        """Take in finished work and start more."""
        for job in [job for job in self._jobs if job.done]:
            self._jobs.remove(job)
            self._made |= job.collect()
        while self._queue and len(self._jobs) < MOST_JOBS:
            try:
                self._jobs.append(Job(self._queue.popleft(), self._cache))
            except OSError as error:
                log.warning("Could not start a process to make sounds: %s", error)

    def close(self) -> None:
        self._queue.clear()
        while self._jobs:
            self._jobs.pop().cancel()

    def _under_way(self, clip: Clip) -> bool:
        return any(clip in batch for batch in (*self._queue, *(job.clips for job in self._jobs)))

    def _find(self, clip: Clip) -> bool:
        if clip not in self._made and (pcm := self._cache.load(clip)) is not None:
            self._made[clip] = pcm
        return clip in self._made
