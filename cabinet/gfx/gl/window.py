"""The one window and its one GL context, which last as long as the program."""

import os

import moderngl
import pygame

from cabinet.errors import CannotRun

TITLE = "Fairground"
SMALLEST_SIZE = (320, 240)
USUAL_HERTZ = 60
VSYNC_SLACK = 0.96
"""The loop's own cap is a little faster than the screen, so that vsync sets the pace where it works."""
INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")
# macOS offers only a forward-compatible core context, and a Raspberry Pi nothing above 3.1.
CONTEXTS = (((3, 3), pygame.GL_CONTEXT_PROFILE_CORE, pygame.GL_CONTEXT_FORWARD_COMPATIBLE_FLAG), ((3, 1), 0, 0))

NO_DISPLAY = "There is no display to open the cabinet on. To see it played in pictures: fairground demo --out DIR"
NO_GL = (
    "OpenGL 3.1 or later is needed, and could not be started ({}). Update the graphics driver, or on Debian and "
    "Ubuntu install Mesa: sudo apt-get install libegl1 libgl1 libgl1-mesa-dri"
)


class Window:
    def __init__(self, size: tuple[int, int], *, visible: bool, monitor: int = 1) -> None:
        """A window that is not `visible` needs no display."""
        _start_video(visible)
        screen = min(monitor, pygame.display.get_num_displays()) - 1
        self._window, self.gl = _open(size, pygame.WINDOWPOS_CENTERED | screen)
        self._window.minimum_size = SMALLEST_SIZE
        self._fullscreen = False
        self.renderer_name = str(self.gl.info["GL_RENDERER"])
        hertz = pygame.display.get_desktop_refresh_rates()[screen] or USUAL_HERTZ
        self.shortest_frame_seconds = VSYNC_SLACK / hertz
        if visible:
            self._window.show()

    @property
    def size(self) -> tuple[int, int]:
        """In the units that the pointer comes in."""
        return self._window.size

    @property
    def pixels(self) -> tuple[int, int]:
        # No high-density framebuffer is asked for, so the system scales the window and a unit is a pixel.
        return self._window.size

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def show_pointer(self, shown: bool) -> None:
        pygame.mouse.set_visible(shown)

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen and not self._fullscreen:
            self._window.set_fullscreen(desktop=True)
        elif self._fullscreen and not fullscreen:
            self._window.set_windowed()
        self._fullscreen = fullscreen

    def flip(self) -> None:
        self._window.flip()


def _start_video(visible: bool) -> None:
    if not visible and _has_offscreen_driver():
        os.environ["SDL_VIDEODRIVER"] = "offscreen"
    try:
        pygame.display.init()
    except pygame.error as error:
        raise CannotRun(NO_DISPLAY if visible else NO_GL.format(error)) from error
    if visible and pygame.display.get_driver() in INVISIBLE_DRIVERS:
        raise CannotRun(NO_DISPLAY)


def _has_offscreen_driver() -> bool:
    """It needs EGL, which Windows and macOS lack; there a hidden window does as well."""
    return os.name == "posix" and os.uname().sysname != "Darwin"


def _open(size: tuple[int, int], position: int) -> tuple[pygame.Window, moderngl.Context]:
    failure: Exception | None = None
    for (major, minor), profile, flags in CONTEXTS:
        pygame.display.gl_set_attribute(pygame.GL_CONTEXT_MAJOR_VERSION, major)
        pygame.display.gl_set_attribute(pygame.GL_CONTEXT_MINOR_VERSION, minor)
        pygame.display.gl_set_attribute(pygame.GL_CONTEXT_PROFILE_MASK, profile)
        pygame.display.gl_set_attribute(pygame.GL_CONTEXT_FLAGS, flags)
        try:
            window = pygame.Window(TITLE, size, (position, position), opengl=True, resizable=True, hidden=True)
            return window, moderngl.create_context(require=100 * major + 10 * minor)
        except Exception as error:  # noqa: BLE001 (moderngl's loaders raise a plain Exception)
            failure = error
    raise CannotRun(NO_GL.format(failure)) from failure
