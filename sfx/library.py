"""Where the mixer gets its clips: from memory, from the cache, from a child process, or made on the spot."""

import logging
from collections import deque
from collections.abc import Collection, Iterable, Sequence

from sfx.cache import Cache
from sfx.clips import Bus, Clip
from sfx.pcm import Pcm
from sfx.synth_worker import Job

MOST_JOBS = 2
KEPT_BYTES = 8 * 2**20
"""Beyond this, clips that the cache holds and the newest order does not name are let go."""

log = logging.getLogger(__name__)


class Library:
    def __init__(self, cache: Cache, in_background: bool) -> None:
        self._cache = cache
        self._in_background = in_background
        self._made: dict[Clip, Pcm] = {}
        self._ordered: set[Clip] = set()
        self._queue: deque[Sequence[Clip]] = deque()
        self._ahead: deque[Sequence[Clip]] = deque()
        self._jobs: list[Job] = []

    @property
    def busy(self) -> bool:
        return bool(self._jobs or self._queue or self._ahead)

    def order(self, clips: Iterable[Clip]) -> None:
        """Have these at hand, and those that are not in the cache made in the background."""
        if self._in_background:
            wanted = dict.fromkeys(clips)
            self._ahead.clear()
            self._fetch(wanted)
            self._make_room(wanted)

    def order_ahead(self, clips: Iterable[Clip]) -> None:
        """Have these made when there is nothing else to make, until the next order comes."""
        if self._in_background:
            self._ahead += _batches([clip for clip in clips if clip not in self._made and not self._cache.holds(clip)])

    def get(self, clip: Clip) -> Pcm | None:
        """None while it is being made in the background. An effect that nobody is making is made now."""
        if self._in_background and clip.bus is Bus.MUSIC:
            self._fetch([clip])
            # The back end takes a copy, which plays for minutes on end.
            if clip.loops and clip in self._made and self._cache.holds(clip):
                return self._let_go(clip)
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
        if self._ahead and not self._jobs and not self._queue:
            self._queue += _batches(self._claim(self._ahead.popleft()))
        while self._queue and len(self._jobs) < MOST_JOBS:
            try:
                self._jobs.append(Job(self._queue.popleft(), self._cache))
            except OSError as error:
                log.warning("Could not start a process to make sounds: %s", error)

    def close(self) -> None:
        self._queue.clear()
        self._ahead.clear()
        while self._jobs:
            self._jobs.pop().cancel()

    def _fetch(self, clips: Iterable[Clip]) -> None:
        missing = self._claim(clip for clip in clips if not self._under_way(clip) and not self._find(clip))
        # The newest order is for the screen that the player is on, so it goes first.
        self._queue.extendleft(reversed(_batches(missing)))
        self.tend()

    def _claim(self, clips: Iterable[Clip]) -> list[Clip]:
        """Those that were not ordered before. So a recipe that fails is tried once."""
        new = [clip for clip in clips if clip not in self._ordered]
        self._ordered.update(new)
        return new

    def _make_room(self, wanted: Collection[Clip]) -> None:
        spare = KEPT_BYTES - sum(pcm.nbytes for pcm in self._made.values())
        # The long clips take the room, and the clicks that every screen plays are worth keeping.
        for clip in sorted(self._made, key=lambda clip: -self._made[clip].nbytes):
            if spare < 0 and clip not in wanted and self._cache.holds(clip):
                spare += self._let_go(clip).nbytes

    def _let_go(self, clip: Clip) -> Pcm:
        self._ordered.discard(clip)
        return self._made.pop(clip)

    def _under_way(self, clip: Clip) -> bool:
        return any(clip in batch for batch in (*self._queue, *(job.clips for job in self._jobs)))

    def _find(self, clip: Clip) -> bool:
        if clip not in self._made and (pcm := self._cache.load(clip)) is not None:
            self._made[clip] = pcm
        return clip in self._made


def _batches(clips: Sequence[Clip]) -> list[Sequence[Clip]]:
    """The effects in one, and each piece of music by itself."""
    effects = [clip for clip in clips if clip.bus is Bus.EFFECTS]
    return [batch for batch in (effects, *([clip] for clip in clips if clip.bus is Bus.MUSIC)) if batch]
