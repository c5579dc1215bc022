"""Draws the win shows of a view over its HUD, as a pure function of their clocks."""

from collections.abc import Iterator, Sequence
from operator import attrgetter

from cabinet.contract.view import View
from cabinet.contract.wins import WinShow, WinSize
from cabinet.gfx.layout import Rect
from cabinet.ui.seats import OWNER_MARK
from cabinet.ui.theme import Theme
from cabinet.ui.widgets import Counter, Group, Surroundings, Widget, with_ids
from cabinet.ui.win_show import coins, fireworks, lights, signs
from cabinet.ui.win_show.stage import Stage, wallet_point
from cabinet.ui.win_style import WIN_ANCHOR, WinStyle, win_anchor

FLOAT_HEIGHT = 0.45
"""Without an anchor, a small win starts this far down the free area."""
FLOAT_MARGIN, FLOAT_STAGGER = (130, 70), 110


def win_shows(
    view: View,
    hud: Sequence[Widget],
    surroundings: Surroundings,
    free: Rect,
    theme: Theme,
    style: WinStyle,
    *,
    still: bool,
) -> list[Widget]:
    """With `still`, for reduced motion, the signs only fade in and out, and nothing flies."""
    counters = {widget.id: widget for widget in with_ids(hud) if isinstance(widget, Counter)}
    screen = surroundings.layout.screen
    big = sorted((show for show in view.win_shows if show.size >= WinSize.BIG), key=attrgetter("seat"))
    places = dict(zip(big, signs.places(big, surroundings.layout.safe, free), strict=True)) if big else {}
    behind: list[Widget] = []
    in_front: list[Widget] = []
    for show in view.win_shows:
        counter = counters.get(f"wallet{OWNER_MARK}{show.seat}") or counters.get("wallet")
        centre = places[show].centre if show in places else _origin(view, show, surroundings, free)
        wallet = wallet_point(counter, show.in_flight, theme) if counter else centre
        stage = Stage(show, style, theme, screen, centre, wallet, view.shared, still)
        sign = signs.marquee(stage, places[show]) if show in places else signs.floating_profit(stage)
        behind.append(Group(tuple(_toward_wallet(stage)), opacity=stage.opacity))
        in_front.append(Group((sign,), opacity=stage.opacity))
        if show in places and counter:
            in_front.append(signs.wallet(counter, stage))
        if show in places and show is view.win_show:
            shared_stage = stage if len(big) == 1 else stage._replace(centre=screen.centre)
            behind.insert(0, Group(tuple(_spectacle(shared_stage)), opacity=stage.opacity))
    return behind + in_front


def _origin(view: View, show: WinShow, surroundings: Surroundings, free: Rect) -> tuple[float, float]:
    """Each seat has its own place in the free area, so that wins at the same moment do not overlap."""
    anchors, numbers = surroundings.anchors, [seat.number for seat in view.seats]
    x, y = anchors.get(WIN_ANCHOR, (free.centre[0], free.y + free.h * FLOAT_HEIGHT))
    if view.shared:
        place = numbers.index(show.seat)
        x = free.x + free.w * (place + 0.5) / len(numbers)
        y += FLOAT_STAGGER * (place % 2 - 0.5)
    x, y = anchors.get(win_anchor(show.seat), (x, y))
    bounds = surroundings.layout.screen.inset(*FLOAT_MARGIN)
    return min(max(x, bounds.x), bounds.right), min(max(y, bounds.y), bounds.bottom)


def _toward_wallet(stage: Stage) -> Iterator[Widget]:
    if stage.still:
        return
    if stage.show.size < WinSize.BIG:
        yield lights.glint(stage)
    if stage.show.size >= WinSize.GOOD:
        yield coins.to_wallet(stage)
    yield lights.wallet_glow(stage)


def _spectacle(stage: Stage) -> Iterator[Widget]:
    yield lights.rays(stage)
    if stage.show.size is WinSize.TOP:
        yield lights.border_bulbs(stage)
    if stage.still:
        return
    yield from lights.gathering(stage)
    yield from lights.shock_wave(stage)
    if stage.show.size >= WinSize.HUGE:
        yield lights.searchlights(stage)
        yield from fireworks.fireworks(stage)
        yield fireworks.confetti(stage)
    yield coins.fountain(stage)
