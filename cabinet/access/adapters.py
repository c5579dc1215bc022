"""Hides the differences between accesskit's adapters for Windows, macOS and Unix."""

import sys
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from typing import Any

import accesskit

from cabinet.gfx.layout import Rect

SDL_WINDOW_CLASS = "SDLWindow"


class Adapter:
    """accesskit calls the handlers on another thread, so they only put items on queues."""

    def __init__(self, handle: Callable[[], int]) -> None:
        """`handle` returns the native window, which must not have been shown yet."""
        self.switches: SimpleQueue[bool] = SimpleQueue()
        """This receives True when a screen reader starts listening, and False when it stops."""
        self.requests: SimpleQueue[Any] = SimpleQueue()
        # A Python handler could release the GIL while accesskit holds its lock, and deadlock.
        started, stopped = partial(self.switches.put, True), partial(self.switches.put, False)
        self._platform = sys.platform
        self.trusts_live_regions = self._platform in ("win32", "darwin")
        """Debian 12's screen reader, Orca 43, ignores live regions."""
        if self._platform == "win32":
            self._native = accesskit.windows.SubclassingAdapter(handle(), started, self.requests.put)
        elif self._platform == "darwin":
            accesskit.macos.add_focus_forwarder_to_window_class(SDL_WINDOW_CLASS)
            self._native = accesskit.macos.SubclassingAdapter.for_window(handle(), started, self.requests.put)
        else:
            self._native = accesskit.unix.Adapter(started, self.requests.put, stopped)

    def update(self, update: Any) -> None:
        _raise(self._native.update_if_active(lambda: update))

    def set_window(self, bounds: Rect, focused: bool) -> None:
        """`bounds` is in desktop pixels. Windows finds the bounds and focus by itself, and macOS finds the bounds."""
        if self._platform == "darwin":
            _raise(self._native.update_view_focus_state(focused))
        elif self._platform != "win32":
            self._native.set_root_window_bounds(box(bounds), box(bounds))
            self._native.update_window_focus_state(focused)


def box(rect: Rect) -> Any:
    return accesskit.Rect(rect.x, rect.y, rect.right, rect.bottom)


def _raise(events: Any) -> None:
    """Windows and macOS return their events, which must be raised after the adapter's lock is released."""
    if events is not None:
        events.raise_events()
