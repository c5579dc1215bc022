"""Asks the X server about its monitors and window manager.

SDL 2 keeps a monitor's first size and place for ever, and does not notice one that is switched off but still connected.
"""

import ctypes
import struct
from contextlib import suppress
from ctypes import POINTER, c_int, c_ulong, c_void_p

import pygame

WINDOW_ATTRIBUTES = struct.Struct("6iPL4i2LiL2i3liP")
"""This is the layout of Xlib's XWindowAttributes."""
ALL_EVENT_MASKS = -5
SUBSTRUCTURE_REDIRECT_MASK = 1 << 20
"""Only a window manager selects this on the root window."""
RANDR_WITH_MONITORS = (1, 5)


class _MonitorInfo(ctypes.Structure):
    _fields_ = (
        ("name", c_ulong),
        *((field, c_int) for field in ("primary", "automatic", "noutput", "x", "y", "width", "height")),
        *((field, c_int) for field in ("mwidth", "mheight")),
        ("outputs", c_void_p),
    )


class XServer:
    """Its connection lasts as long as the program."""

    def __init__(self) -> None:
        self._xlib, self._randr = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXrandr.so.2")
        self._xlib.XOpenDisplay.restype = c_void_p
        self._xlib.XDefaultRootWindow.restype = c_ulong
        self._randr.XRRGetMonitors.restype = POINTER(_MonitorInfo)
        self._display = c_void_p(self._xlib.XOpenDisplay(None))
        if not self._display:
            raise OSError("The X server refused a connection.")
        self._root = c_ulong(self._xlib.XDefaultRootWindow(self._display))
        major, minor = c_int(), c_int()
        self._randr.XRRQueryVersion(self._display, ctypes.byref(major), ctypes.byref(minor))
        self.lists_monitors = (major.value, minor.value) >= RANDR_WITH_MONITORS

    def monitors(self) -> dict[int, tuple[int, int, int, int]]:
        """Maps the id of each monitor that is on to its x, y, width and height. The primary one comes first."""
        count = c_int()
        found = self._randr.XRRGetMonitors(self._display, self._root, True, ctypes.byref(count))
        monitors = {each.name: (each.x, each.y, each.width, each.height) for each in found[: max(0, count.value)]}
        self._randr.XRRFreeMonitors(found)
        return monitors

    def has_window_manager(self) -> bool:
        attributes = ctypes.create_string_buffer(WINDOW_ATTRIBUTES.size)
        self._xlib.XGetWindowAttributes(self._display, self._root, attributes)
        return bool(WINDOW_ATTRIBUTES.unpack(attributes.raw)[ALL_EVENT_MASKS] & SUBSTRUCTURE_REDIRECT_MASK)


def connect() -> XServer | None:
    """Returns None unless SDL is using X11 and its libraries can be loaded."""
    if pygame.display.get_driver() == "x11":
        with suppress(OSError, AttributeError):
            return XServer()
    return None
