"""A minimal screen reader for the system's Python. It bets on SUN in a duel, and prints what it read as JSON."""

import json
import time

import pyatspi
from gi.repository import GLib

PATIENCE_SECONDS = 60
FOCUSED = "object:state-changed:focused"
ANNOUNCEMENT = "object:announcement"

heard = {FOCUSED: [], ANNOUNCEMENT: []}


def listen(event):
    if event.type == ANNOUNCEMENT:
        heard[ANNOUNCEMENT].append(event.any_data)
    elif event.detail1:
        heard[FOCUSED].append(event.source.name)


def wait_for(look):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if found := look():
                return found
        except GLib.Error:
            pass  # A node went away while it was being read.
        time.sleep(0.05)
    raise SystemExit(f"Gave up waiting, having heard {heard}")


def under(node):
    for child in filter(None, node):
        yield child
        yield from under(child)


def find(role, words):
    desktop = pyatspi.Registry.getDesktop(0)
    return wait_for(
        lambda: next(([node] for node in under(desktop) if node.getRole() == role and words in node.name), None)
    )[0]


def press(button):
    button.queryAction().doAction(0)


pyatspi.Registry.registerEventListener(listen, FOCUSED, ANNOUNCEMENT)
find(pyatspi.ROLE_FRAME, "Fairground")
print("found", flush=True)
press(find(pyatspi.ROLE_PUSH_BUTTON, "Start the duel"))
sun = find(pyatspi.ROLE_PUSH_BUTTON, "SUN pays")
offer, extents = sun.name, sun.queryComponent().getExtents(pyatspi.WINDOW_COORDS)

find(pyatspi.ROLE_PUSH_BUTTON, "MOON pays").queryComponent().grabFocus()
wait_for(lambda: any(name.startswith("MOON pays") for name in heard[FOCUSED]))
time.sleep(1)  # A bet can be placed only after its price has been shown.
press(sun)
press(find(pyatspi.ROLE_PUSH_BUTTON, "Hurry"))
result = find(pyatspi.ROLE_LABEL, "Your 25 on SUN").name
wait_for(lambda: any("Your 25 on SUN" in words for words in heard[ANNOUNCEMENT]))
print(json.dumps({"offer": offer, "extents": list(extents), "result": result, "announced": heard[ANNOUNCEMENT]}))
