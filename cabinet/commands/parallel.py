"""Runs a long job on several cores, in order, without holding much of it in memory."""

import gc
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future
from itertools import chain, islice
from typing import TypeVar

from cabinet.contract.errors import CannotRun

Item = TypeVar("Item")
Result = TypeVar("Result")

BATCH_SIZE = 250
SERIAL_BATCHES = 12
"""Starting processes costs more than it saves on a job shorter than this."""
MOST_WORKERS = 3
"""More workers would only wait for the process that feeds them."""
WORKER_STOPPED = "A worker process was stopped, perhaps for lack of memory, so the job is unfinished. Run it again."


def map_batches(function: Callable[[list[Item]], Result], items: Iterator[Item]) -> Iterator[Result]:
    """Apply the function to each batch of items. The function, the items and the results must be picklable."""
    batches = iter(lambda: list(islice(items, BATCH_SIZE)), [])
    yield from map(function, islice(batches, SERIAL_BATCHES))
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    if following := next(batches, None):
        try:
            yield from _in_processes(function, chain([following], batches), min(MOST_WORKERS, cores))
        except BrokenExecutor:
            raise CannotRun(WORKER_STOPPED) from None


def _in_processes(function: Callable[[Item], Result], items: Iterator[Item], workers: int) -> Iterator[Result]:
    # Importing these takes longer than a short job does.
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    try:
        pool = ProcessPoolExecutor(workers, get_context("spawn"), _start_worker, gc.get_threshold()[:1])
    except (OSError, NotImplementedError):  # Some systems have no semaphores.
        yield from map(function, items)
        return
    pending: deque[Future[Result]] = deque()
    with pool:
        for item in items:
            pending.append(pool.submit(function, item))
            if len(pending) > 2 * workers:
                yield pending.popleft().result()
        yield from (future.result() for future in pending)


def _start_worker(gc_threshold: int) -> None:
    """Leave Ctrl-C to the parent process, and exit if the parent is killed."""
    from multiprocessing import parent_process

    def exit_after_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(0)

    gc.set_threshold(gc_threshold)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_after_parent, daemon=True).start()
