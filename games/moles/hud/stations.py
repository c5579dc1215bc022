"""What each seat's station holds at a shared table: its controls, its tally or its grade."""

from functools import lru_cache

from msgspec.structs import replace

from cabinet.contract.intents import InputMode
from cabinet.contract.money import amount_text, chip_text
from cabinet.contract.seat import SeatView, seat_name
from cabinet.gfx.canvas import Canvas
from cabinet.gfx.layout import Rect
from cabinet.language import marked, tr
from cabinet.ui.countdown import ready_countdown
from cabinet.ui.parts import chip, chip_picker
from cabinet.ui.seats import SEAT_COLORS, badge, station
from cabinet.ui.station import StationFrame, seat_station, until_ready
from cabinet.ui.widgets import CENTRE, RIGHT, Emphasis, Group, Icon, Label, Panel, Widget
from games.moles.hud.areas import ONLOOKER, SharedAreas, stations_by_mound
from games.moles.hud.choosing import practice_button, start_button
from games.moles.hud.panels import UNDER_VALANCE, tag, valance_panel
from games.moles.hud.results import PRAISE, outcome, play_again_button, stars
from games.moles.hud.scoreboard import TRACK, counts, spoken_tally, winnings
from games.moles.hud.theme import CORAL, CREAM, LIME, MIST, THEME, WELL
from games.moles.view import Grade, MoleView, Mound, Phase, Price, Tally, leader

LONG_FROM = 400
"""A station this wide has its contents in one line."""
PADDING = 12
HEADER = 26
PICKER = (160, 48)
CAP_ROOM = 14
NET_HEIGHT = 42
BUTTON_HEIGHT = 48
WINNINGS_SIZE = 42
CROWN_ASIDE = 11
"""The crown moves left by this much for each digit of the points, plus one."""
CROWN_TILT = -18
CROWN = Canvas().fill("M12 84L4 26L32 48L50 12L68 48L96 26L88 84Z")


def stations(view: MoleView, areas: SharedAreas) -> list[Widget]:
    if view.mode is not InputMode.HOLES:
        return [_station(view, seat, rect) for seat, rect in zip(_in_order(view), areas.stations, strict=True)]
    playing = [(mound.seat, rect) for mound, rect in zip(view.mounds, areas.tallies, strict=True)]
    vacant = [rect.place(*ONLOOKER, down=1) for seat, rect in playing if seat is None]
    watching = [seat for seat in view.seats if not view.mound_of(seat.number)]
    return [
        *(_station(view, view.seat(seat), rect) for seat, rect in playing if seat),
        *(
            _onlooker(rect, seat.number, seat.gone)
            for seat, rect in zip(watching, (*areas.onlookers, *vacant), strict=False)
        ),
    ]


def _in_order(view: MoleView) -> list[SeatView]:
    """Orders the stations. The middle two swap if that puts each player's result beside their own mound."""
    seats, left = list(view.seats), stations_by_mound(len(view.seats))[0]
    played = [mound.seat for mound in view.mounds if mound.report]
    if len(played) > 1 and sum(seat.number in played for seat in seats[:left]) != 1:
        seats[left - 1], seats[left] = seats[left], seats[left - 1]
    return seats


@lru_cache(maxsize=4)
def _onlooker(rect: Rect, seat: int, gone: bool) -> Group:
    shape, words = rect.inset(14, 0).columns(20, None, gap=8)
    text = marked("{seat} has left") if gone else marked("{seat} watches")
    label = Label(words, tr(text, seat=seat_name(seat)), 19, CREAM)
    return Group((*tag(rect, SEAT_COLORS[seat]), badge(shape.place(20, 20), seat), label))


def _station(view: MoleView, seat: SeatView, rect: Rect) -> Group:
    mound, body = view.mound_of(seat.number), _body(rect)
    frame = _frame(rect, seat.number)
    contents: list[Widget]
    if view.phase is Phase.CHOOSE:
        contents = [_controls(body, seat, bool(mound and mound.practice))]
    elif view.phase is Phase.PUBLISHED:
        contents = _review(body, view, seat, mound)
    elif mound and mound.price:
        tally = _tally(body, mound.tally, mound.price, mound.practice, leader(view.mounds) == seat.number)
        # The figure changes in every frame, so it is kept apart from the widgets that are cached.
        figure = winnings(_tally_areas(body)[0], mound, WINNINGS_SIZE)
        return Group((seat_station(seat, frame, [tally]), station(seat.number, figure)))
    elif mound and mound.awaits_price:
        contents = [_idle_text(body, tr("Get ready"), "")]
    else:
        contents = [_idle_text(body, tr("Watching"), tr("Nothing staked"))]
    return seat_station(seat, frame, contents)


@lru_cache(maxsize=8)
def _body(rect: Rect) -> Rect:
    return Rect.between(rect.x + PADDING, rect.y + UNDER_VALANCE + HEADER, rect.right - PADDING, rect.bottom - PADDING)


def _is_long(body: Rect) -> bool:
    return body.w + 2 * PADDING >= LONG_FROM


@lru_cache(maxsize=8)
def _frame(rect: Rect, seat: int) -> StationFrame:
    header, size = _body(rect)._replace(y=rect.y + UNDER_VALANCE - 2, h=HEADER), 22 if _is_long(_body(rect)) else 18
    return StationFrame(THEME, valance_panel(rect, SEAT_COLORS[seat]), header, name_size=size, wallet_size=size)


@lru_cache(maxsize=16)
def _controls(body: Rect, seat: SeatView, practising: bool) -> Group:
    line, long = body.place(body.w, BUTTON_HEIGHT, down=1), _is_long(body)
    if long:
        picker, start, practice = line.columns(PICKER[0], None, 92, gap=14)
    else:
        picker, (start, practice) = body.place(*PICKER, down=0).moved(dy=10), line.columns(None, 62, gap=10)
        start, practice = (rect.place(rect.w, 42, down=1) for rect in (start, practice))
    staking, short = seat.ready and not practising, seat.chip > seat.wallet
    offer = marked("Too dear") if short else marked("Start for {chip}") if long else marked("Start: {chip}")
    go = tr("Ready: {chip}", chip=chip_text(seat.chip)) if staking else tr(offer, chip=chip_text(seat.chip))
    button = replace(start_button(start, go, 24 if long else 20, seat), armed=seat.armed and not short)
    if seat.ready:
        button = replace(button, emphasis=Emphasis.PLAIN, color=SEAT_COLORS[seat.number], selected=staking)
    controls = (
        chip(picker.place(picker.h, picker.h), seat.chip) if seat.ready else chip_picker(picker, seat.chip, THEME),
        button,
        practice_button(practice, tr("Practice") if long else tr("Free", context="practice"), selected=practising),
    )
    return Group(controls)


@lru_cache(maxsize=8)
def _tally_areas(body: Rect) -> list[Rect]:
    """Returns the places for the winnings, the counts and the price."""
    if _is_long(body):
        return body.inset(0, 2).moved(dy=2).columns(156, 146, None, gap=6)
    return body.moved(dy=2).rows(48, None, 18, gap=2)


@lru_cache(maxsize=8)
def _tally(body: Rect, tally: Tally, price: Price, practice: bool, ahead: bool) -> Group:
    money, figures, terms = _tally_areas(body)
    parts: list[Widget] = [Panel(money, WELL, TRACK), *counts(figures, tally, 38, LIME if ahead else CREAM)]
    if ahead:
        x = figures.x + figures.w / 4 - CROWN_ASIDE * (1 + len(str(tally.points)))
        parts.append(Icon(Rect.around((x, figures.y + 10), 20, 20), CROWN, LIME, CROWN_TILT))
    long = _is_long(body)
    parts.append(Label(terms, _terms(price, practice, long), 17 if long else 16, MIST, RIGHT if long else CENTRE))
    return Group(tuple(parts), spoken=spoken_tally(tally, ahead=ahead))


def _terms(price: Price, practice: bool, two_lines: bool) -> str:
    if two_lines:
        text = marked("Practice\n{amount} a point") if practice else marked("Stake {stake}\n{amount} a point")
    else:
        text = marked("Practice · {amount} a point") if practice else marked("Stake {stake} · {amount} a point")
    return tr(text, stake=chip_text(price.stake), amount=amount_text(price.point))


@lru_cache(maxsize=8)
def _idle_text(body: Rect, first: str, second: str) -> Group:
    top, bottom = body.place(body.w, 54).rows(30, None)
    return Group((Label(top, first, 24, CREAM), Label(bottom, second, 17, MIST)))


def _review(body: Rect, view: MoleView, seat: SeatView, mound: Mound | None) -> list[Widget]:
    remark: Rect | None
    if _is_long(body):
        figures, button = body.columns(None, 164, gap=8)
        grade, net = figures.columns(144, None, gap=8)
        grade, remark = grade.place(grade.w, 54).rows(32, None)
    else:
        figures, button = body.rows(None, 38, gap=CAP_ROOM)
        grade, net = figures.rows(26, None)
        grade, remark = grade.columns(None, None) if mound and not mound.tally.ranked else (grade, None)
    button = button.place(button.w, min(button.h, BUTTON_HEIGHT), down=1)
    countdown = ready_countdown(view, tr("Next round"))
    again = until_ready(seat, play_again_button(button, mound, 22), THEME, countdown.text if countdown else tr("Ready"))
    if not mound or not mound.report:
        return [_idle_text(figures, tr("Watched"), tr("Nothing staked")), again]
    earned = stars(grade.centre, mound.report.grade, view.elapsed_ms, min(grade.h, grade.w / len(Grade)))
    remarks = [_remark(remark, mound, mound.report.grade)] if remark else []
    return [*earned, *remarks, outcome(net.place(net.w, NET_HEIGHT), mound.report, mound.practice), again]


def _remark(rect: Rect, mound: Mound, grade: Grade) -> Label:
    if mound.practice or mound.tally.ranked:
        return Label(rect, tr(PRAISE[grade]), 19, LIME)
    return Label(rect, tr("No record"), 16, CORAL)
