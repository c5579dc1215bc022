"""A progress bar that shares a terminal with the lines that a command prints."""

import sys
import time
from collections.abc import Callable

REDRAW_SECONDS = 0.1
BAR_WIDTH = 30


class Progress:
    """Lines go to standard output in batches. The bar goes to standard error, and only if that is a terminal."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._drawn_at = clock()
        self._lines: list[str] = []
        self._bar = ""

    def print(self, line: str) -> None:
        self._lines.append(f"{line}\n")

    def due(self) -> bool:
        return self._clock() - self._drawn_at >= REDRAW_SECONDS

    def draw(self, share: float | None, label: str) -> None:
        """`share` is None where the total is not known."""
        self.clear()
        self._drawn_at = self._clock()
        if sys.stderr.isatty():
            self._bar = (
                label if share is None else f"[{'#' * int(share * BAR_WIDTH):.<{BAR_WIDTH}}] {share:4.0%} {label}"
            )
            print(self._bar, end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        """Rub the bar out and print the lines that have been waiting."""
        if self._bar:
            print(f"\r{' ' * len(self._bar)}\r", end="", file=sys.stderr, flush=True)
        lines, self._lines, self._bar = self._lines, [], ""
        print("".join(lines), end="", flush=True)
