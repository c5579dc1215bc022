"""Publishes each screen to screen readers, and turns their actions into intents."""

from __future__ import annotations

import logging
from collections.abc import Hashable, Iterator
from functools import partial
from itertools import count
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any, TypeVar

from pyglm import glm

from cabinet.access.accessibility import Accessibility
from cabinet.access.nodes import ROOT, Node, Tree, tree_of, with_announcement_on_focus
from cabinet.access.outline import Control
from cabinet.contract.intents import FIRST_SEAT, Intent, Verb
from cabinet.gfx.layout import Rect
from cabinet.render.display import Display

if TYPE_CHECKING:
    import pygame

    from cabinet.render.window import Window

try:
    import accesskit

    from cabinet.access.adapters import Adapter, box
except ImportError:
    accesskit = None

Item = TypeVar("Item")

log = logging.getLogger(__name__)


def open_mirror(window: Window) -> Mirror | None:
    """Call this before the window is shown, as accesskit requires."""
    if not window.visible:
        return None
    if accesskit is None:
        log.info("Screen readers cannot follow the cabinet, because accesskit is not installed")
        return None
    return Mirror(Adapter(lambda: window.native.handle), window.native)


class Mirror:
    """Does no work until a screen reader is listening."""

    def __init__(self, adapter: Adapter, window: pygame.Window) -> None:
        self._adapter = adapter
        self._window = window
        self._listening = False
        self._sent: Tree | None = None
        self._sent_window: tuple[Rect, bool] | None = None
        self._numbers: dict[Hashable, int] = {}
        self._new_numbers = count()
        self._screens: object = None
        self._screen = 0
        self._seat = FIRST_SEAT

    def intents(self) -> list[Intent]:
        return [intent for request in _drained(self._adapter.requests) if (intent := self._intent(request))]

    def update(self, accessibility: Accessibility, display: Display) -> None:
        for listening in _drained(self._adapter.switches):
            self._listening, self._sent, self._sent_window = listening, None, None
        if not self._listening:
            return
        if accessibility.snapshot.screens != self._screens:
            self._screens, self._screen = accessibility.snapshot.screens, self._screen + 1
        self._seat = accessibility.snapshot.seat
        tree = tree_of(
            accessibility.snapshot.outline, self._screen, accessibility.announcement, partial(_in_pixels, display)
        )
        if not self._adapter.trusts_live_regions:
            tree = with_announcement_on_focus(tree, accessibility.announcement)
        if tree != self._sent:
            self._send(tree)
        window = Rect(*self._window.position, *self._window.size), self._window.focused
        if window != self._sent_window:
            self._sent_window = window
            self._adapter.set_window(*window)

    def _intent(self, request: Any) -> Intent | None:
        """Checks the control first, because accesskit also delivers clicks on disabled and removed buttons.

        A screen reader has no seat. It acts for the control's owner, or else for the last seat that was active.
        """
        nodes = self._sent.nodes if self._sent else {}
        control = next((node.control for key, node in nodes.items() if self._numbers[key] == request.target), None)
        if control and control.enabled and request.action == accesskit.Action.CLICK:
            return Intent(Verb.PRESS, control.seat or self._seat, control.id)
        if control and control.focusable and request.action == accesskit.Action.FOCUS:
            return Intent(Verb.AIM, control.seat or self._seat, control.id)
        return None

    def _send(self, tree: Tree) -> None:
        earlier = self._sent.nodes if self._sent else {}
        numbers = self._numbers
        self._numbers = {key: numbers[key] if key in numbers else next(self._new_numbers) for key in tree.nodes}
        update = accesskit.TreeUpdate(self._numbers[tree.focus])
        if self._sent is None:
            update.tree = accesskit.Tree(self._numbers[ROOT])
        for key, node in tree.nodes.items():
            if node != earlier.get(key):
                update.nodes.append((self._numbers[key], self._built(node)))
        self._adapter.update(update)
        self._sent = tree

    def _built(self, node: Node) -> Any:
        built = accesskit.Node(getattr(accesskit.Role, node.role))
        (built.set_value if node.role == "LABEL" else built.set_label)(node.name)
        built.set_language(node.language)
        built.set_children([self._numbers[key] for key in node.children])
        if node.bounds:
            built.set_bounds(box(node.bounds))
        if node.description:
            built.set_description(node.description)
        if node.live:
            built.set_live(accesskit.Live.POLITE)
        if node.role == "DIALOG":
            built.set_modal()
        if node.control:
            _describe(built, node.control)
        return built


def _describe(built: Any, control: Control) -> None:
    built.set_author_id(control.id)
    built.add_action(accesskit.Action.CLICK)
    if control.focusable:
        built.add_action(accesskit.Action.FOCUS)
    if control.key:
        built.set_keyboard_shortcut(control.key)
    if control.selected:
        built.set_toggled(accesskit.Toggled.TRUE)
    if not control.enabled:
        built.set_disabled()
    if not control.armed:
        built.set_busy()


def _drained(queue: SimpleQueue[Item]) -> Iterator[Item]:
    while not queue.empty():
        yield queue.get()


def _in_pixels(display: Display, rect: Rect) -> Rect:
    (width, height), layout = display.pixels, display.layout
    corners = [
        glm.vec4(display.turn * glm.vec4(2 * x / layout.width - 1, 1 - 2 * y / layout.height, 0, 1))
        for x, y in ((rect.x, rect.y), (rect.right, rect.bottom))
    ]
    left, right = sorted(round((1 + corner.x) * width / 2) for corner in corners)
    top, bottom = sorted(round((1 - corner.y) * height / 2) for corner in corners)
    return Rect.between(left, top, right, bottom)
