"""Lays out the top screen and the status layer above it, and combines them with the 3D scene into a frame."""

from collections.abc import Sequence
from dataclasses import replace

from cabinet.access.contrast import high_contrast
from cabinet.app.language_switch import LanguageSwitch
from cabinet.gfx.layout import Layout
from cabinet.gfx.motion import ease
from cabinet.input.keys import Keys
from cabinet.render.frame import Frame
from cabinet.screens import status
from cabinet.screens.banners import Banners
from cabinet.screens.joining import edge_tab
from cabinet.session.component import SessionContext
from cabinet.session.session import Session
from cabinet.ui.animation import Animation
from cabinet.ui.painter import Layer
from cabinet.ui.widgets import QrCode, Surroundings, Widget

SIGN_AFTER_MS = 250.0
"""A return to a world is quicker than this, and a loading sign would only flicker."""


class Compositor:
    def __init__(self, context: SessionContext, session: Session, banners: Banners, language: LanguageSwitch) -> None:
        self.widgets: Sequence[Widget] = ()
        self.banner = ""
        self._stack, self._services, self._answers = context.stack, context.services, context.answers
        self._session = session
        self._banners = banners
        self._language = language
        self._seconds = self._loading_ms = 0.0
        self._celebration: Sequence[Widget] = ()
        self._status: list[Widget] = []
        self._status_animation = Animation()

    def lay_out(self, layout: Layout, keys: Keys) -> None:
        top, surroundings = self._stack.top, Surroundings(layout, keys, self._stack.root.anchors())
        self.widgets = self._session.decorate(top.widgets(surroundings), surroundings)
        for focus in top.foci:
            focus.show(self.widgets, top.page)

    def advance(self, ms: float, layout: Layout, keys: Keys, load_progress: float) -> None:
        stack, root, top = self._stack, self._stack.root, self._stack.top
        self._seconds += ms / 1000
        self.lay_out(layout, keys)
        self._session.coach.update(ms)
        top.animation.advance(self.widgets, {focus.id: focus.seat for focus in top.foci}, ms / 1000)
        surroundings = Surroundings(layout, keys, root.anchors())
        self._celebration = () if stack.overlays else root.celebration(surroundings, self.widgets)
        self._banners.advance(ms)
        # The beacon proves something only if the player sees the round's number before the round is drawn.
        urgent = root.banner if self._services.house.awaited_round else ""
        lasting = "" if stack.overlays else root.banner or self._answers.warning
        self.banner, seat = self._banners.current(urgent, lasting)
        self._loading_ms = 0.0 if root.ready else self._loading_ms + ms
        if root.ready:
            code_top = next((each.rect.y for each in self.widgets if isinstance(each, QrCode)), layout.height)
            self._status = status.banner(self.banner, top.theme, layout, seat, code_top) if self.banner else []
            self._status += self._language.widgets(top, keys, layout)
            if stack.takes_input and not stack.overlays:
                self._status += self._session.coach.widgets(layout, keys)
                self._status += edge_tab(self._services, keys.joins, root.theme, layout, invites=root.invites)
        elif self._loading_ms < SIGN_AFTER_MS:
            self._status = []
        else:
            self._status = status.loading_sign(root.title, root.theme, layout, self._seconds, load_progress)
        self._status_animation.advance(self._status, {}, ms / 1000)

    def frame(self, keys: Keys) -> Frame:
        top, access = self._stack.top, self._services.preferences.settings.access
        layers = [Layer(self._status, top.theme, keys, self._status_animation, still=access.reduced_motion)]
        if self._stack.root.ready:
            labels, opacity = top.labels(keys), ease(self._stack.visibility) if top.fades else 1.0
            hud = Layer(self.widgets, top.theme, labels, top.animation, opacity, access.reduced_motion)
            if self._celebration:
                layers.insert(0, replace(hud, widgets=self._celebration))
                hud = replace(hud, opacity=opacity * (1 - self._stack.root.spotlight))
            layers.insert(0, hud)
        frame = Frame(self._stack.scene(still=access.reduced_motion), layers, self._seconds)
        return high_contrast(frame) if access.high_contrast else frame
