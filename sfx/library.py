"""Supplies the mixer's clips from memory, from the cache, from a worker process, or by synthesising them."""

import logging
from collections import deque
from collections.abc import Collection, Iterable, Sequence

from sfx.cache import Cache
from sfx.clips import Bus, Clip
from sfx.pcm import Pcm
from sfx.synth_worker import SynthWorker

MAX_WORKERS = 2
KEPT_BYTES = 4 * 2**20
"""This much of the cache stays in memory. A clip that does not fit is read again each time that it starts."""

log = logging.getLogger(__name__)


class ClipLibrary:
    def __init__(self, cache: Cache, in_background: bool) -> None:
        self._cache = cache
        self._in_background = in_background
        self._kept: dict[Clip, Pcm] = {}
        self._uncached: dict[Clip, Pcm] = {}
        """The cache could not take these clips, so they stay in memory."""
        self._wanted: Collection[Clip] = ()
        self._unread: deque[Clip] = deque()
        self._requested: set[Clip] = set()
        self._queue: deque[Sequence[Clip]] = deque()
        self._prefetches: deque[Sequence[Clip]] = deque()
        self._workers: list[SynthWorker] = []

    @property
    def busy(self) -> bool:
        return bool(self._workers or self._queue or self._prefetches)

    def request(self, clips: Iterable[Clip]) -> None:
        """Synthesises in the background any of these clips that are not cached. `poll` reads the other effects."""
        if self._in_background:
            self._wanted = dict.fromkeys(clips)
            self._prefetches.clear()
            self._unread = deque(clip for clip in self._wanted if clip.bus is Bus.EFFECTS)
            self._enqueue([clip for clip in self._wanted if self._is_missing(clip)])
            self.poll()

    def prefetch(self, clips: Iterable[Clip]) -> None:
        """Synthesises these clips when the workers are idle. The next request cancels those not yet started."""
        if self._in_background:
            self._prefetches += _batches([clip for clip in clips if self._is_missing(clip)])

    def get(self, clip: Clip) -> Pcm | None:
        """Returns None while a worker is making the clip. An effect that is not queued is synthesised now."""
        # A worker caches each effect as it goes, so one may be found before its batch is done.
        if (pcm := self._find(clip)) is not None or self._in_progress(clip):
            return pcm
        if self._in_background and clip.bus is Bus.MUSIC:
            self._enqueue([clip])
            self.poll()
            return None
        self._cache.store(clip, pcm := clip.make())
        self._keep_if_uncached(clip, pcm)
        return pcm

    def poll(self) -> None:
        # An effect is read early even if it is not kept, so that the system caches its file and damage is mended.
        if self._unread and not self._in_progress(clip := self._unread.popleft()) and self._find(clip) is None:
            self._enqueue([clip])
        for worker in [worker for worker in self._workers if worker.done]:
            self._workers.remove(worker)
            for clip, pcm in worker.collect().items():
                self._keep_if_uncached(clip, pcm)
        if self._prefetches and not self._workers and not self._queue:
            self._queue += _batches(self._mark_requested(self._prefetches.popleft()))
        while self._queue and len(self._workers) < MAX_WORKERS:
            try:
                self._workers.append(SynthWorker(self._queue.popleft(), self._cache))
            except OSError as error:
                log.warning("Could not start a process to make sounds: %s", error)

    def close(self) -> None:
        self._queue.clear()
        self._prefetches.clear()
        self._unread.clear()
        while self._workers:
            self._workers.pop().cancel()

    def _enqueue(self, clips: Iterable[Clip]) -> None:
        # The latest request is for the screen that the player is on, so it goes first.
        self._queue.extendleft(reversed(_batches(self._mark_requested(clips))))

    def _mark_requested(self, clips: Iterable[Clip]) -> list[Clip]:
        """Returns only clips that were not requested before, so that a clip that fails is tried once."""
        new = [clip for clip in clips if clip not in self._requested]
        self._requested.update(new)
        return new

    def _is_missing(self, clip: Clip) -> bool:
        return not (clip in self._uncached or self._cache.holds(clip))

    def _in_progress(self, clip: Clip) -> bool:
        return any(clip in batch for batch in (*self._queue, *(worker.clips for worker in self._workers)))

    def _keep_if_uncached(self, clip: Clip, pcm: Pcm) -> None:
        if self._find(clip) is None:
            self._uncached[clip] = pcm

    def _find(self, clip: Clip) -> Pcm | None:
        pcm = self._kept.get(clip, self._uncached.get(clip))
        if pcm is None and (pcm := self._cache.load(clip)) is not None:
            self._requested.discard(clip)  # It can then be made again if its file is removed.
            self._keep(clip, pcm)
        return pcm

    def _keep(self, clip: Clip, pcm: Pcm) -> None:
        """Other screens' clips are dropped first, and then the longest, which start least often."""
        kept = self._kept
        if pcm.nbytes <= KEPT_BYTES:
            kept[clip] = pcm
        while sum(each.nbytes for each in kept.values()) > KEPT_BYTES:
            del kept[max(kept, key=lambda each: (each not in self._wanted, kept[each].nbytes))]


def _batches(clips: Sequence[Clip]) -> list[Sequence[Clip]]:
    effects = [clip for clip in clips if clip.bus is Bus.EFFECTS]
    return [batch for batch in (effects, *([clip] for clip in clips if clip.bus is Bus.MUSIC)) if batch]
