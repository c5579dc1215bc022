"""The window on a real Xorg, among monitors, pop-ups and a touch screen, with a window manager and without."""

import json
import subprocess
import sys

import pytest

from tests.support.x_server import wait_for, xorg

pytestmark = pytest.mark.window

FIRST, SECOND, THIRD = (0, 0, 640, 480), (640, 0, 800, 600), (1440, 0, 640, 480)
KIOSK = {"kiosk.enabled": True, "display.size": "400x300"}


@pytest.fixture(params=["no window manager", "openbox"])
def desktop(request):
    with xorg() as desktop:
        if request.param == "openbox":
            desktop.start_window_manager()
        yield desktop


class BareCabinet:
    def __init__(self, desktop, settings):
        self._desktop = desktop
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
        self._process = desktop.start(
            sys.executable, "-m", "tests.cabinet.app.bare_cabinet", json.dumps(settings), **pipes
        )
        self.id = self._process.stdout.readline().strip()

    def ask(self, fact, action="nothing"):
        print(action, file=self._process.stdin)
        return json.loads(self._process.stdout.readline())[fact]

    def wait_to_fill(self, monitor):
        """The picture must be of the window's size too, or it is cropped."""
        wait_for(lambda: self._desktop.geometry(self.id) == monitor and self.ask("pixels") == list(monitor[2:]))

    def lies_within(self, monitor):
        x, y, width, height = self._desktop.geometry(self.id)
        left, top, across, down = monitor
        return left <= x < x + width <= left + across and top <= y < y + height <= top + down and width < across

    def press(self, key):
        self._desktop.run("xdotool", "windowfocus", "--sync", self.id, "key", key)


def add_monitors(desktop):
    desktop.switch_on("DUMMY1", "800x600", "640x0")
    desktop.switch_on("DUMMY2", "640x480", "1440x0")


def open_pop_up(desktop):
    """Returns once it has been given the focus."""
    pop_up = desktop.start("stdbuf", "-oL", "xev", "-event", "focus", stdout=subprocess.PIPE, text=True)
    window = pop_up.stdout.readline().split()[3].rstrip(",")
    wait_for(lambda: "IsViewable" in desktop.run("xwininfo", "-id", window))
    desktop.run("xdotool", "windowfocus", window)
    assert any(line.startswith("FocusIn") for line in pop_up.stdout)


def test_in_a_kiosk_a_touch_is_one_press_and_a_pop_up_kills_no_control(desktop):
    cabinet = BareCabinet(desktop, KIOSK)
    cabinet.wait_to_fill(FIRST)
    wait_for(lambda: cabinet.ask("focused"))
    desktop.touch_screen.tap(0.02, 0.02)
    wait_for(lambda: cabinet.ask("heard"))
    assert cabinet.ask("attracting"), "a touch in the operator's corner starts no visit"
    for x in (0.3, 0.3, 0.6):
        desktop.touch_screen.tap(x, 0.1)
    desktop.run("xdotool", "click", "1", "key", "q")
    wait_for(lambda: "CHIP_DOWN" in cabinet.ask("heard"))
    assert cabinet.ask("heard") == [*["PRESS"] * 5, "CHIP_DOWN"]

    open_pop_up(desktop)
    assert cabinet.ask("heard", "press the pad")[-1] == "CHIP_UP"
    wait_for(lambda: desktop.run("xdotool", "getwindowfocus", "-f") == cabinet.id)
    desktop.run("xdotool", "key", "5")
    wait_for(lambda: cabinet.ask("heard")[-1] == "COIN")


def test_a_kiosk_follows_its_monitor_as_it_goes_off_comes_back_and_changes_size(desktop):
    add_monitors(desktop)
    cabinet = BareCabinet(desktop, KIOSK | {"display.monitor": 2})
    cabinet.wait_to_fill(SECOND)
    desktop.switch_off("DUMMY1")
    cabinet.wait_to_fill(THIRD)
    desktop.switch_on("DUMMY1", "800x600", "640x0")
    cabinet.wait_to_fill(SECOND)
    desktop.switch_on("DUMMY1", "640x480", "640x0")
    cabinet.wait_to_fill((640, 0, 640, 480))
    desktop.switch_off("DUMMY1")
    desktop.switch_on("DUMMY1", "640x480", "640x0")
    cabinet.wait_to_fill((640, 0, 640, 480))


def test_a_desktop_window_fits_its_monitor_stays_on_screen_and_leaves_the_focus_alone(desktop):
    add_monitors(desktop)
    cabinet = BareCabinet(desktop, {"display.monitor": 2})
    wait_for(lambda: cabinet.lies_within(SECOND))
    cabinet.press("F11")
    cabinet.wait_to_fill(SECOND)
    desktop.switch_off("DUMMY1")
    cabinet.wait_to_fill(THIRD)
    cabinet.press("F11")
    wait_for(lambda: cabinet.lies_within(THIRD))
    cabinet.press("F11")
    cabinet.wait_to_fill(THIRD)

    open_pop_up(desktop)
    wait_for(lambda: not cabinet.ask("focused"))
    assert "CHIP_UP" not in cabinet.ask("heard", "press the pad")


def test_a_kiosk_that_starts_before_its_window_manager_still_fills_the_screen():
    with xorg() as desktop:
        cabinet = BareCabinet(desktop, KIOSK)
        cabinet.wait_to_fill(FIRST)
        desktop.start_window_manager()
        wait_for(lambda: "FULLSCREEN" in desktop.run("xprop", "-id", cabinet.id, "_NET_WM_STATE"))
        cabinet.wait_to_fill(FIRST)
