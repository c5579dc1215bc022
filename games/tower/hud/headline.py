"""The large text that is shown after the fall, or when a climb reaches the top rung."""

from cabinet.gfx.layout import Rect
from cabinet.gfx.motion import overshoot, progress
from cabinet.language import tr
from cabinet.ui.theme import faded
from cabinet.ui.widgets import Group, Label, Widget
from games.tower.style import AMBER, ICE, NAVY
from games.tower.view import SETTLED_MS, Phase, TowerView
from games.tower.view.climber import Climb, TumbleState

SIZE, SUMMIT_SIZE, DETAIL_SIZE = 44, 88, 24
ENTRY_MS = 350


def headline(rect: Rect, view: TowerView) -> list[Widget]:
    """Draws the text under `rect`. It is hidden during a win that stops play, which has a headline of its own."""
    if any(show.stops_play for show in view.win_shows):
        return []
    if view.at_summit and not view.paid_at_summit:
        return [_words(rect, tr("Rung {rung}!", rung=view.pulls), "", ICE, view.elapsed_ms, SUMMIT_SIZE)]
    if not view.settled:
        return []
    shown_ms = view.elapsed_ms - SETTLED_MS if view.phase is Phase.TUMBLE else ENTRY_MS
    fell = tr("It fell at pull {pull}", pull=view.pulls)
    if view.shared:
        return [_words(rect, fell, "", ICE, shown_ms)]
    if view.own.tumble is TumbleState.WON:
        return [_words(rect, tr("You called it!"), fell, AMBER if view.own.tumble_in_profit else ICE, shown_ms)]
    cashed = tr("You cashed out on rung {rung}", rung=view.own.rung) if view.own.climb is Climb.CASHED else ""
    return [_words(rect, fell, cashed, ICE, shown_ms)]


def _words(rect: Rect, text: str, detail: str, color: str, shown_ms: float, size: float = SIZE) -> Group:
    top, below = Rect(rect.x, rect.bottom + DETAIL_SIZE / 2, rect.w, size + 2 * DETAIL_SIZE).rows(size, None)
    labels = (
        Label(place, words, height, ink, bold=True, halo=faded(NAVY, 0.9), outline=NAVY)
        for place, words, height, ink in ((top, text, size, color), (below, detail, DETAIL_SIZE, ICE))
        if words
    )
    share = progress(shown_ms, 0, ENTRY_MS)
    return Group(tuple(labels), opacity=share, zoom=0.7 + 0.3 * overshoot(share), pivot=top.centre)
