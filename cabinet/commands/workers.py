"""Spreads a long job over the machine's cores, keeping its order and never holding much of it in memory."""

import gc
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from itertools import islice
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

DONE_ALONE = 3000
"""Starting processes costs more than it saves on a job shorter than this."""
BATCH = 250
OBJECTS_BETWEEN_COLLECTIONS = 100_000
"""A batch is many small objects and no cycles, so collecting as often as usual only costs time."""
MOST_WORKERS = 3
"""More would only wait for the process that feeds them."""


def spread(function: Callable[[Item], Result], items: Iterator[Item]) -> Iterator[Result]:
    """As `map`. The function, the items and the results must survive pickling."""
    yield from map(function, islice(items, DONE_ALONE))
    batches = iter(lambda: list(islice(items, BATCH)), [])
    workers = min(MOST_WORKERS, _cores())
    for batch in batches:
        yield from map(function, batch)
        if workers > 1:
            yield from _in_processes(function, batches, workers)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _in_processes(function: Callable[[Item], Result], batches: Iterator[list[Item]], workers: int) -> Iterator[Result]:
    # Importing these takes longer than a short job does.
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    try:
        pool = ProcessPoolExecutor(workers, get_context("spawn"), initializer=_follow_parent)
    except (OSError, NotImplementedError):  # No semaphores here, so the caller carries on alone.
        return
    pending: deque[Future[list[Result]]] = deque()
    with pool:
        for batch in batches:
            pending.append(pool.submit(_do_batch, function, batch))
            if len(pending) > 2 * workers:
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()


def _do_batch(function: Callable[[Item], Result], batch: list[Item]) -> list[Result]:
    return [function(item) for item in batch]


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it if it is killed."""
    from multiprocessing import parent_process

    def exit_after_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(0)

    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_after_parent, daemon=True).start()
