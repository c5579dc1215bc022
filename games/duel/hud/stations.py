"""What each seat's station holds at a shared table: its chip, its buttons and its bet."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cabinet.contract.money import CHIPS, amount_text, net_text, payout
from cabinet.contract.seat import SeatView
from cabinet.gfx.canvas import Canvas, circle
from cabinet.gfx.layout import Rect
from cabinet.language import tr
from cabinet.ui import parts
from cabinet.ui.results import GOLD
from cabinet.ui.seats import SEAT_COLORS
from cabinet.ui.station import StationFrame, icon_label, ready_mark, seat_station, until_ready
from cabinet.ui.theme import blended, faded
from cabinet.ui.typeface import text_width
from cabinet.ui.widgets import LEFT, RIGHT, Button, Emphasis, Group, Icon, Label, Panel, Widget
from games.duel import messages
from games.duel import view as shown
from games.duel.hud.areas import Areas
from games.duel.hud.betting import face_button
from games.duel.hud.theme import DISPLAY, MARKS, MEDALS, SOLID, THEME, card
from games.duel.names import face_name
from games.duel.rules import FACES, Face, Prices, Wager
from games.duel.style import LILAC, SIDES
from games.duel.view import DuelView, Phase

PADDING = (10, 8)
HEAD_HEIGHT, ROW_HEIGHT = 44, 50
CORNER_WIDTHS = (104, 170)
"""The smallest and largest widths of a station's corner."""
CORNER_HEIGHT = 38
START_WIDTH = 320
BUTTON_GAP = 7
WATCH_SHARE = 0.17
WIDE_FROM = 380
"""A row this wide has room for words where a narrower one shows an icon."""
PAYS_FROM, ONE_LINE_FROM = 96, 220
"""From these widths, a face's button says what the chip would pay: first under its name, and then beside it."""
NET_FROM = 250
SIDE_BY_SIDE_FROM = 250
"""From this width a row shows the net beside its note, and not above it."""
RADIUS = 8
EYE = Canvas().stroke("M6 50Q50 2 94 50Q50 98 6 50Z", 9).fill(circle(50, 50, 14))


class StationAreas(NamedTuple):
    name: Rect
    corner: Rect
    """The place beside the name, for the chip or the button that continues."""
    row: Rect
    """The bottom row, for the choice of a face and then for the bet's result."""


def widgets(view: DuelView, areas: Areas) -> list[Widget]:
    return [_station(view, seat, rect) for seat, rect in zip(view.seats, areas.stations, strict=True)]


def _station(view: DuelView, seat: SeatView, rect: Rect) -> Widget:
    areas, leads = _areas(rect), view.verdict is not None and seat.number in view.verdict.leaders
    net = view.totals[seat.number].net if view.history and not view.verdict else None
    corner: Widget = parts.chip_picker(areas.corner, seat.chip, THEME)
    if view.phase is Phase.LOBBY:
        start = areas.row.place(min(areas.row.w, START_WIDTH), ROW_HEIGHT)
        row = _continue_button(start, shown.START, tr("Start the duel"), seat, 22)
    elif view.phase is Phase.BET and view.prices and not seat.ready and not seat.gone:
        row = _choice(areas.row, view.prices, seat, view.favourite_of(seat.number))
    else:
        corner, row = _corner(view, seat, areas.corner), _bet_row(view, seat, areas.row)
    frame = _frame(rect, seat.number, gone=seat.gone, leads=leads)
    return seat_station(seat, frame, (*_net_so_far(areas.name, net), corner, row))


@lru_cache(maxsize=16)
def _areas(rect: Rect) -> StationAreas:
    head, _, row = rect.inset(*PADDING).rows(HEAD_HEIGHT, None, ROW_HEIGHT)
    least, most = CORNER_WIDTHS
    name, corner = head.columns(None, max(least, min(most, head.w / 2)), gap=7)
    return StationAreas(name, corner.place(corner.w, CORNER_HEIGHT), row)


@lru_cache(maxsize=32)
def _frame(rect: Rect, seat: int, *, gone: bool, leads: bool) -> StationFrame:
    color, header = SEAT_COLORS[seat], _areas(rect).name
    wash = 0.3 if leads else 0.0 if gone else 0.13
    edge = faded(color, 1.0 if leads else 0.2 if gone else 0.55)
    panel = Panel(rect, blended(SOLID, color, wash), edge, THEME.panel, edge_width=3 if leads else 1.5)
    return StationFrame(THEME, (panel,), header, name_size=18 if header.w > CORNER_WIDTHS[0] else 16, wallet_size=24)


@lru_cache(maxsize=16)
def _net_so_far(header: Rect, net: int | None) -> tuple[Widget, ...]:
    if net is None or header.w < NET_FROM:
        return ()
    name, amount = header.place(header.w / 2, header.h, 1).rows(20, None)
    figure = Label(amount, net_text(net), 24, GOLD if net > 0 else THEME.dim, LEFT, bold=True)
    title = Label(name, tr("This duel"), 16, THEME.dim, LEFT)
    return (Group((title, figure), spoken=tr("This duel: {net}", net=figure.text)),)


def _corner(view: DuelView, seat: SeatView, rect: Rect) -> Widget:
    if seat.gone:
        return Group(())
    if view.phase is Phase.BET:
        return ready_mark(rect, THEME)
    if view.phase is Phase.REVIEW:
        return _continue_button(rect, shown.NEXT_ROUND, tr("Next round"), seat, 20)
    if view.ending_shown:
        return _continue_button(rect, shown.NEW_DUEL, tr("New duel"), seat, 20)
    asked = seat.number in view.hurrying
    present = sum(not each.gone for each in view.seats)
    text = tr("Hurry {asked}/{seats}", asked=len(view.hurrying), seats=present) if view.hurrying else tr("Hurry")
    text = tr("Hurrying") if view.hurried else text
    return Button(shown.HURRY, rect, text, size=17, emphasis=Emphasis.QUIET, primary=True, selected=asked)


def _continue_button(rect: Rect, control: str, text: str, seat: SeatView, size: float) -> Widget:
    label = Label(rect.inset(6, 0), text, size, THEME.on_accent, bold=True)
    button = Button(control, rect, text, (label,), emphasis=Emphasis.LOUD, color=SEAT_COLORS[seat.number], primary=True)
    return until_ready(seat, button, THEME)


@lru_cache(maxsize=32)
def _choice(row: Rect, prices: Prices, seat: SeatView, favourite: Face) -> Group:
    left, right, aside = row.columns(None, None, row.w * WATCH_SHARE, gap=BUTTON_GAP)
    sun, moon = (
        _small_face_button(rect, face, prices.of(face), seat, face is favourite)
        for rect, face in zip((left, right), FACES, strict=True)
    )
    color = THEME.ink if seat.armed else THEME.dim
    look = Label(aside, tr("Watch"), 17, color) if row.w >= WIDE_FROM else Icon(aside.place(24, 24), EYE, color)
    watch = Button(shown.WATCH, aside, tr("Just watch"), (look,), emphasis=Emphasis.QUIET, armed=seat.armed)
    return Group((sun, moon, watch))


def _small_face_button(rect: Rect, face: Face, price: int, seat: SeatView, primary: bool) -> Button:
    colors = SIDES[face]
    color, ink = (colors.main, THEME.ink) if seat.armed else (THEME.dim, THEME.dim)
    pays = _pays(seat.chip, price)
    if rect.w >= ONE_LINE_FROM:
        first, second = rect.inset(10, 0).moved(dy=1).columns(None, None)
        lines = (*icon_label(first, MARKS[face], face_name(face), 23, color, THEME), Label(second, pays, 18, ink))
    elif rect.w >= PAYS_FROM:
        first, second = rect.inset(2, 5).moved(dy=2).rows(None, None)
        lines = (*icon_label(first, MARKS[face], face_name(face), 17, color, THEME), Label(second, pays, 16, ink))
    else:
        lines = icon_label(rect.moved(dy=2), MARKS[face], face_name(face), 16, color, THEME)
    look = card(rect, colors.neon, 1.5 if seat.armed else 0.15), *lines
    return face_button(rect, face, price, seat, primary, look)


def _pays(stake: int, price: int) -> str:
    return tr("pays {amount}", amount=amount_text(payout(stake, price)))


def _bet_row(view: DuelView, seat: SeatView, row: Rect) -> Widget:
    """Shows the seat's bet on this round, or its totals once the duel is over."""
    if view.ending_shown:
        totals = view.totals[seat.number]
        won = tr("Won {wins} of {bets}", wins=totals.wins, bets=totals.bets)
        return _totals(row, totals.net, won if totals.bets else tr("No bets"))
    if view.result and (bet := view.result.bet_of(seat.number)):
        streak = view.totals[seat.number].streak
        note = tr("{streak} in a row", streak=streak) if streak > 1 else messages.stake_on(bet)
        return _totals(row, bet.paid - bet.stake, note)
    if view.prices and (wager := view.wager_of(seat.number)):
        return _riding(row, wager, view.prices.of(wager.face))
    if seat.gone:
        return _watching(row, tr("No bet"))
    return _watching(row, tr("Out of credits") if seat.wallet < CHIPS[0] else tr("Watching"))


def _tray(row: Rect, color: str, strength: float, contents: Sequence[Widget]) -> Group:
    fill, edge = blended(SOLID, color, 0.2 * strength), faded(color, 0.15 + 0.6 * strength)
    return Group((Panel(row, fill, edge, SOLID, radius=RADIUS, edge_width=1), *contents))


@lru_cache(maxsize=16)
def _riding(row: Rect, wager: Wager, price: int) -> Group:
    colors = SIDES[wager.face]
    coin, text = row.inset(8, 3).columns(34, None, gap=8)
    first, second = text.columns(None, None) if row.w >= WIDE_FROM else text.rows(None, 18)
    size, align = (24, RIGHT) if row.w >= WIDE_FROM else (20, LEFT)
    contents = (
        Icon(coin.place(34, 34), MEDALS[wager.face]),
        Label(first, messages.stake_on(wager), size, colors.main, LEFT, bold=True),
        Label(second, _pays(wager.stake, price), size - 4, THEME.ink, align),
    )
    return _tray(row, colors.neon, 1.2, contents)


@lru_cache(maxsize=16)
def _totals(row: Rect, net: int, note: str) -> Group:
    """Shows a net result, which is highlighted only if it is a gain."""
    color = GOLD if net > 0 else THEME.dim
    if row.w >= SIDE_BY_SIDE_FROM:
        figure, text = row.inset(12, 0).columns(None, text_width(THEME.font, note, 17) + 2)
        contents = Label(figure, net_text(net), 34, color, LEFT, font=DISPLAY), Label(text, note, 17, align=RIGHT)
    else:
        figure, text = row.inset(6, 3).rows(None, 18)
        contents = Label(figure, net_text(net), 27, color, font=DISPLAY), Label(text, note, 16)
    return _tray(row, GOLD if net > 0 else LILAC, 0.9 if net > 0 else 0.1, contents)


@lru_cache(maxsize=16)
def _watching(row: Rect, text: str) -> Group:
    return _tray(row, LILAC, 0.1, icon_label(row, EYE, text, 20, THEME.dim, THEME))
