"""What a kiosk shows outside its hours: the midway at rest, and a sign that says when it opens."""

import math
from collections.abc import Sequence
from datetime import datetime

from cabinet.gfx.canvas import Canvas, Gradient, star
from cabinet.gfx.layout import Layout
from cabinet.language import time_text, tr
from cabinet.presentation import Tick
from cabinet.screens.admission import coins_text
from cabinet.screens.kiosk.attract_screen import AttractScreen
from cabinet.screens.kiosk.signs import board
from cabinet.screens.kiosk.signs.board import DEEP_GOLD, GOLD, PALE_GOLD
from cabinet.screens.screen import Navigator
from cabinet.screens.services import PlayerServices
from cabinet.screens.world_handle import WorldSource
from cabinet.ui.widgets import Icon, Label, Surroundings, Widget

SETTLE_MS = 1000
"""The midway moves for this long, so that its camera can find its place."""
SIGN_SIZE = (560, 226)
SIGN_DOWN = 1.0
MOON_SIDE, LEAD_HEIGHT, TIME_HEIGHT, NOTE_HEIGHT = 150, 44, 104, 56
LEAD_SIZE, TIME_SIZE, NOTE_SIZE = 32, 100, 21
DRIFT, DRIFT_MINUTES = 14, 37
"""The sign creeps round a small circle, so that a night does not burn it into the screen."""
MOON = (
    Canvas()
    .fill("M52 8A43 43 0 1 0 91 66A36 36 0 0 1 52 8Z", Gradient((20, 10), (70, 95), ((0, PALE_GOLD), (1, DEEP_GOLD))))
    .stroke("M19 52Q24 58 31 53M29 72Q37 78 45 74", 2.2, "#8a4a12")
    .fill(star(70, 32, 11, 4, 4), PALE_GOLD)
    .fill(star(89, 15, 6, 2.2, 4), GOLD)
    .fill(star(91, 46, 4.5, 1.7, 4), GOLD)
)


class Closed(AttractScreen):
    backdrop = 0.16

    def __init__(self, navigator: Navigator, services: PlayerServices, loader: WorldSource | None) -> None:
        super().__init__(navigator, services, loader)
        services.mixer.stop_all()
        self._layout: Layout | None = None
        self._settled_ms = 0.0

    @property
    def resting(self) -> bool:
        return self._settled_ms >= SETTLE_MS

    def update(self, ms: float) -> None:
        """The screen does not age, so the booths do not take turns."""

    def animate(self, tick: Tick) -> None:
        if tick.layout != self._layout or not self.ready:
            self._layout, self._settled_ms = tick.layout, 0.0
        if not self.resting:
            self._settled_ms += 1000 * tick.seconds
            super().animate(tick)

    def widgets(self, surroundings: Surroundings) -> Sequence[Widget]:
        room, now = surroundings.layout.safe.inset(DRIFT), self._services.schedule.clock()
        turn = math.tau * (now // 60 % DRIFT_MINUTES) / DRIFT_MINUTES
        area = board.area_for(*SIGN_SIZE, room)
        area = room.place(area.w, area.h, down=SIGN_DOWN).moved(DRIFT * math.cos(turn), DRIFT * math.sin(turn))
        top, note = board.inside(area).inset(16, 8).rows(None, NOTE_HEIGHT)
        moon, words = top.columns(MOON_SIDE, None, gap=12)
        lead_at, time_at = words.place(words.w, LEAD_HEIGHT + TIME_HEIGHT).rows(LEAD_HEIGHT, None)
        lead, when = self._opening(now)
        return [
            board.board(area, tr("CLOSED"), 0),
            Icon(moon.place(MOON_SIDE, MOON_SIDE), MOON),
            Label(lead_at, lead, LEAD_SIZE, bold=True),
            board.lettering(time_at, when, TIME_SIZE),
            Label(note, self._note, NOTE_SIZE, self.theme.dim, wrap=True),
        ]

    def _opening(self, now: float) -> tuple[str, str]:
        """Return a line, and the large words that follow it."""
        opens = self._services.schedule.next_change(self._services.preferences.settings.show)
        if opens is None:
            return tr("Please come back"), tr("LATER")
        today, then = (datetime.fromtimestamp(moment).astimezone() for moment in (now, opens))
        return tr("We open today at") if then.date() == today.date() else tr("We open tomorrow at"), time_text(then)

    @property
    def _note(self) -> str:
        services = self._services
        if not services.takes_coins:
            hours = services.preferences.settings.show.opening_hours
            return (
                tr("Open {opens}–{closes}", opens=time_text(hours.opens), closes=time_text(hours.closes))
                if hours
                else ""
            )
        if coins := services.house.coins:
            return tr("Please insert no coins. Kept for when we open: {coins}.", coins=coins_text(coins))
        return tr("Please insert no coins until then.")
