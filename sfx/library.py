"""Supplies the mixer's clips from memory, from the cache, from a worker process, or by synthesising them."""

import logging
from collections import deque
from collections.abc import Collection, Iterable, Sequence

from sfx.cache import Cache
from sfx.clips import Bus, Clip
from sfx.pcm import Pcm
from sfx.synth_worker import SynthWorker

MAX_WORKERS = 2
KEPT_BYTES = 8 * 2**20
"""Above this size, clips that are cached on disk and not in the latest request are dropped from memory."""

log = logging.getLogger(__name__)


class ClipLibrary:
    def __init__(self, cache: Cache, in_background: bool) -> None:
        self._cache = cache
        self._in_background = in_background
        self._made: dict[Clip, Pcm] = {}
        self._requested: set[Clip] = set()
        self._queue: deque[Sequence[Clip]] = deque()
        self._prefetches: deque[Sequence[Clip]] = deque()
        self._workers: list[SynthWorker] = []

    @property
    def busy(self) -> bool:
        return bool(self._workers or self._queue or self._prefetches)

    def request(self, clips: Iterable[Clip]) -> None:
        """Loads these clips, and synthesises in the background any that are not cached."""
        if self._in_background:
            wanted = dict.fromkeys(clips)
            self._prefetches.clear()
            self._fetch(wanted)
            self._make_room(wanted)

    def prefetch(self, clips: Iterable[Clip]) -> None:
        """Synthesises these clips when the workers are idle. The next request cancels those not yet started."""
        if self._in_background:
            self._prefetches += _batches(
                [clip for clip in clips if clip not in self._made and not self._cache.holds(clip)]
            )

    def get(self, clip: Clip) -> Pcm | None:
        """Returns None while a worker is making the clip. An effect that is not queued is synthesised now."""
        if self._in_background and clip.bus is Bus.MUSIC:
            self._fetch([clip])
            # The back end keeps its own copy of a loop, so this one can be freed.
            if clip.loops and clip in self._made and self._cache.holds(clip):
                return self._evict(clip)
        # A worker caches each effect as it goes, so one may be found before its batch is done.
        elif not self._find(clip) and not self._in_progress(clip):
            self._made[clip] = clip.make()
            self._cache.store(clip, self._made[clip])
        return self._made.get(clip)

    def poll(self) -> None:
        for worker in [worker for worker in self._workers if worker.done]:
            self._workers.remove(worker)
            self._made |= worker.collect()
        if self._prefetches and not self._workers and not self._queue:
            self._queue += _batches(self._claim(self._prefetches.popleft()))
        while self._queue and len(self._workers) < MAX_WORKERS:
            try:
                self._workers.append(SynthWorker(self._queue.popleft(), self._cache))
            except OSError as error:
                log.warning("Could not start a process to make sounds: %s", error)

    def close(self) -> None:
        self._queue.clear()
        self._prefetches.clear()
        while self._workers:
            self._workers.pop().cancel()

    def _fetch(self, clips: Iterable[Clip]) -> None:
        missing = self._claim(clip for clip in clips if not self._in_progress(clip) and not self._find(clip))
        # The latest request is for the screen that the player is on, so it goes first.
        self._queue.extendleft(reversed(_batches(missing)))
        self.poll()

    def _claim(self, clips: Iterable[Clip]) -> list[Clip]:
        """Returns only clips that were not requested before, so that a clip that fails is tried once."""
        new = [clip for clip in clips if clip not in self._requested]
        self._requested.update(new)
        return new

    def _make_room(self, wanted: Collection[Clip]) -> None:
        spare = KEPT_BYTES - sum(pcm.nbytes for pcm in self._made.values())
        # The largest clips go first, which keeps the short clicks that every screen plays.
        for clip in sorted(self._made, key=lambda clip: -self._made[clip].nbytes):
            if spare < 0 and clip not in wanted and self._cache.holds(clip):
                spare += self._evict(clip).nbytes

    def _evict(self, clip: Clip) -> Pcm:
        self._requested.discard(clip)
        return self._made.pop(clip)

    def _in_progress(self, clip: Clip) -> bool:
        return any(clip in batch for batch in (*self._queue, *(worker.clips for worker in self._workers)))

    def _find(self, clip: Clip) -> bool:
        if clip not in self._made and (pcm := self._cache.load(clip)) is not None:
            self._made[clip] = pcm
        return clip in self._made


def _batches(clips: Sequence[Clip]) -> list[Sequence[Clip]]:
    effects = [clip for clip in clips if clip.bus is Bus.EFFECTS]
    return [batch for batch in (effects, *([clip] for clip in clips if clip.bus is Bus.MUSIC)) if batch]
