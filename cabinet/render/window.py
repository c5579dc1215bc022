"""The one window and its one GL context, which last as long as the program."""

import ctypes
import logging
import os
import sys
from collections.abc import Iterable
from typing import NamedTuple

import moderngl
import pygame

from cabinet.contract.errors import CannotRun
from cabinet.render import macos, sdl, x11
from cabinet.render.icon import APP_ID, draw_icon
from cabinet.render.monitors import Monitor, Monitors

TITLE = "Fairground"
SMALLEST_SIZE = (320, 240)
MIN_PIXELS = 64
ICON_PIXELS = 128
POLL_MS = 500
HIDE_EVENTS = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
SHOW_EVENTS = (pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED)
DEFAULT_HERTZ = 60
ROUNDED_DOWN_HERTZ = (23, 29, 59, 119, 143, 239)
"""Some systems report 59 Hz for 59.94 Hz."""
INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")
PLATFORMS_WITHOUT_EGL = ("win32", "darwin")
"""The offscreen driver needs EGL, so these use a hidden window instead."""
# macOS offers only a forward-compatible core context, and a Raspberry Pi nothing above 3.1.
CONTEXTS = (((3, 3), pygame.GL_CONTEXT_PROFILE_CORE, pygame.GL_CONTEXT_FORWARD_COMPATIBLE_FLAG), ((3, 1), 0, 0))
DEPTH_BITS = 16
"""The window's depth buffer only marks the tiles that are being redrawn."""

NO_DISPLAY = "There is no display to open the cabinet on. To see it played in pictures: fairground demo --out DIR"
NO_GL = (
    "OpenGL 3.1 or later is needed, and could not be started ({}). Update the graphics driver, or on Debian and "
    "Ubuntu install Mesa: sudo apt-get install libegl1 libgl1 libgl1-mesa-dri"
)

log = logging.getLogger(__name__)


class Arrangement(NamedTuple):
    size: tuple[int, int]
    chosen: Monitor | None
    monitors: tuple[Monitor, ...]
    managed: bool
    """This is false on an X server with no window manager, where a request for fullscreen does nothing."""
    fullscreen: bool


class Window:
    def __init__(self, size: tuple[int, int], *, visible: bool, monitor: int = 1) -> None:
        """The window is hidden until `show`. If `visible` is false it stays hidden, and needs no display."""
        _start_video(visible)
        self.visible = visible
        self.on_screen = True
        """This is false while the window is minimised."""
        self._x_server = x11.connect()
        self._monitors = Monitors(self._x_server)
        self._managed = self._has_window_manager()
        self._since_poll_ms = 0.0
        self._locked = self._strayed = False
        chosen = self._monitors.numbered(monitor)
        self._arrangement = Arrangement(size, chosen, self._monitors.on, self._managed, fullscreen=False)
        size = chosen.fitted(size) if chosen and visible else size
        self.native, self.gl = _open(size, chosen.centred(size) if chosen else (0, 0))
        self.native.minimum_size = SMALLEST_SIZE
        if visible:
            self.native.set_icon(draw_icon(ICON_PIXELS))
        self.renderer_name = str(self.gl.info["GL_RENDERER"])
        self.hertz = _hertz(sdl.display_of(self.native.id))
        """This is the refresh rate of the monitor that the window is on now."""
        sdl.ask_for_vsync()

    @property
    def size(self) -> tuple[int, int]:
        """Returns the size in the pointer's units, which differ from pixels on a high-density screen."""
        return self.native.size

    @property
    def pixels(self) -> tuple[int, int]:
        """Falls back to the smallest size, because a window can shrink to nothing when its monitor is unplugged."""
        width, height = sdl.framebuffer_size(self.native.id) or self.native.size
        return (width, height) if min(width, height) >= MIN_PIXELS else SMALLEST_SIZE

    def show(self) -> None:
        if self.visible:
            self.native.show()

    def show_pointer(self, shown: bool) -> None:
        pygame.mouse.set_visible(shown)

    def handle_events(self, events: Iterable[pygame.Event], real_ms: float) -> None:
        """Also polls the monitors, because pygame has no event for one being added, removed or changing its rate."""
        for event in events:
            if event.type in (*HIDE_EVENTS, *SHOW_EVENTS):
                self.on_screen = event.type in SHOW_EVENTS
        self._since_poll_ms += real_ms
        if self._since_poll_ms >= POLL_MS:
            self._since_poll_ms = 0.0
            self._monitors.refresh()
            self._managed = self._has_window_manager()
            self.hertz = _hertz(sdl.display_of(self.native.id))
            if self._locked and self.visible:
                self._keep_in_front()
                self._keep_on_monitor()

    def arrange(self, size: tuple[int, int], monitor: int, *, fullscreen: bool) -> None:
        """Uses the last monitor while the chosen one is off, and moves back when it returns."""
        before, chosen = self._arrangement, self._monitors.numbered(monitor)
        wanted = Arrangement(size, chosen, self._monitors.on, self._managed, fullscreen)
        if wanted == before or not chosen:
            return
        self._arrangement = wanted
        # A window that its user has dragged to another monitor stays there.
        stays = chosen == before.chosen and not (self._locked or (before.fullscreen and fullscreen))
        try:
            self._place(before, (self._monitors.at(self._centre) if stays else None) or chosen)
        except pygame.error as error:
            log.warning("The window cannot be put on monitor %d: %s", monitor, error)

    def set_locked(self, locked: bool) -> None:
        """A locked window grabs the keyboard and the pointer, keeps itself in front, and always hears the pads."""
        if locked != self._locked:
            self._locked = self.native.grab_keyboard = self.native.grab_mouse = locked
            sdl.read_pads_without_focus(locked)

    def flip(self) -> None:
        """Reading a pixel then waits until the driver can take another frame, so that frames do not queue up."""
        self.native.flip()
        self.gl.screen.read(viewport=(1, 1))

    @property
    def _centre(self) -> tuple[int, int]:
        return pygame.Rect(self.native.position, self.native.size).center

    def _has_window_manager(self) -> bool:
        return self._x_server is None or self._x_server.has_window_manager()

    def _place(self, before: Arrangement, monitor: Monitor) -> None:
        wanted, native = self._arrangement, self.native
        moves = not monitor.holds(self._centre)
        if before.fullscreen and before.managed:
            native.set_windowed()
        if wanted.fullscreen and not wanted.managed:
            native.size, native.position = (monitor.width, monitor.height), (monitor.x, monitor.y)
            return
        covered = before.fullscreen and not before.managed
        if covered or moves or wanted.size != before.size or not monitor.holds(self._centre):
            native.size = size = monitor.fitted(wanted.size) if self.visible else wanted.size
            native.position = monitor.centred(size)
        if wanted.fullscreen:
            native.set_fullscreen(desktop=True)

    def _keep_in_front(self) -> None:
        if not self.on_screen:
            self.native.restore()
        # With no window manager, a pop-up covers the window without taking the focus.
        if not (self.native.focused and self._managed):
            if sys.platform == "darwin":
                macos.unhide()
            sdl.take_focus(self.native)

    def _keep_on_monitor(self) -> None:
        """The window can move when its monitor goes off and on between polls. One attempt is made to put it back."""
        chosen, already = self._arrangement.chosen, self._strayed
        self._strayed = chosen is not None and not chosen.holds(self._centre)
        if self._strayed and not already:
            self._arrangement = self._arrangement._replace(chosen=None)


def _hertz(screen: int) -> int:
    try:
        hertz = pygame.display.get_desktop_refresh_rates()[screen] or DEFAULT_HERTZ
    except (pygame.error, IndexError):  # The monitor has been unplugged.
        return DEFAULT_HERTZ
    return hertz + (hertz in ROUNDED_DOWN_HERTZ)


def _start_video(visible: bool) -> None:
    if not visible and sys.platform not in PLATFORMS_WITHOUT_EGL:
        os.environ["SDL_VIDEODRIVER"] = "offscreen"
    # SDL would otherwise let Alt+Tab minimise a window that has grabbed the keyboard.
    os.environ.setdefault("SDL_ALLOW_ALT_TAB_WHILE_GRABBED", "0")
    for system in ("X11", "WAYLAND"):  # SDL would otherwise name the window's class after Python.
        os.environ.setdefault(f"SDL_VIDEO_{system}_WMCLASS", APP_ID)
    if sys.platform == "win32":  # The taskbar would otherwise show Python's icon.
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID(APP_ID)
    if sdl.REACHABLE:  # Without this, Windows stretches the picture on a high-density screen.
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise CannotRun(NO_DISPLAY if visible else NO_GL.format(error)) from error
    if visible and pygame.display.get_driver() in INVISIBLE_DRIVERS:
        raise CannotRun(NO_DISPLAY)
    # Neither attract mode nor a player with a pad looks like activity to a screen saver.
    pygame.display.set_allow_screensaver(False)


def _open(size: tuple[int, int], position: tuple[int, int]) -> tuple[pygame.Window, moderngl.Context]:
    failure: Exception | None = None
    for (major, minor), profile, flags in CONTEXTS:
        pygame.display.gl_set_attribute(pygame.GL_CONTEXT_MAJOR_VERSION, major)
        pygame.display.gl_set_attribute(pygame.GL_CONTEXT_MINOR_VERSION, minor)
        pygame.display.gl_set_attribute(pygame.GL_CONTEXT_PROFILE_MASK, profile)
        pygame.display.gl_set_attribute(pygame.GL_CONTEXT_FLAGS, flags)
        pygame.display.gl_set_attribute(pygame.GL_DEPTH_SIZE, DEPTH_BITS)
        try:
            window = pygame.Window(
                TITLE, size, position, opengl=True, resizable=True, hidden=True, allow_high_dpi=sdl.REACHABLE
            )
            return window, moderngl.create_context(require=100 * major + 10 * minor)
        except Exception as error:  # noqa: BLE001 (moderngl's loaders raise a plain Exception)
            failure = error
    raise CannotRun(NO_GL.format(failure)) from failure
