"""A seat's own station: its name and wallet, over its controls, its tally or its grade."""

from functools import lru_cache

from cabinet.contract.intents import InputMode, Verb
from cabinet.contract.money import amount_text, chip_text
from cabinet.contract.seat import SEAT_NAMES, SeatView
from cabinet.gfx.canvas import Canvas
from cabinet.gfx.layout import Rect
from cabinet.ui.parts import caption, chip, chip_picker
from cabinet.ui.seats import SEAT_COLORS, badge, name_tag, station
from cabinet.ui.widgets import RIGHT, Button, Counter, Emphasis, Group, Icon, Label, Panel, Widget
from games.moles.hud.notices import seconds_to_go
from games.moles.hud.results import PRAISE, stars
from games.moles.hud.scoreboard import STREAK_SHOWN_FROM, TRACK, winnings
from games.moles.hud.shared_areas import ONLOOKER, SharedAreas, stations_by_mound
from games.moles.hud.theme import CORAL, CREAM, GOLD, LIME, MIST, THEME, UNDER_VALANCE, WELL, tag, valance_panel
from games.moles.view import COLLECT, PRACTICE, START, MoleView, Mound, Phase, Price, Tally, leader

LONG_FROM = 400
"""A station this wide has its contents in one line."""
PADDING = 12
HEADER = 26
PICKER = (160, 48)
CAP_ROOM = 14
BUTTON_HEIGHT = 48
WINNINGS_SIZE = 42
CROWN_ASIDE = 11
"""For each digit of the points, and once more."""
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
    """If two played whose stations are by one mound, the middle stations swap, so that each result is by its own."""
    seats, left = list(view.seats), stations_by_mound(len(view.seats))[0]
    played = [mound.seat for mound in view.mounds if mound.report]
    if len(played) > 1 and sum(seat.number in played for seat in seats[:left]) != 1:
        seats[left - 1], seats[left] = seats[left], seats[left - 1]
    return seats


@lru_cache(maxsize=4)
def _onlooker(rect: Rect, seat: int, gone: bool) -> Group:
    shape, words = rect.inset(14, 0).columns(20, None, gap=8)
    label = Label(words, f"{SEAT_NAMES[seat]} {'has left' if gone else 'watches'}", 19, CREAM)
    return Group((*tag(rect, SEAT_COLORS[seat]), badge(shape.place(20, 20), seat), label))


def _station(view: MoleView, seat: SeatView, rect: Rect) -> Group:
    mound, body = view.mound_of(seat.number), _body(rect)
    front = _front(rect, seat.number, seat.wallet)
    contents: list[Widget]
    if view.phase is Phase.CHOOSE:
        contents = [_controls(body, seat, bool(mound and mound.practice))]
    elif view.phase is Phase.PUBLISHED:
        contents = _review(body, view, seat, mound)
    elif mound and mound.price:
        tally = _tally(body, mound.tally, mound.price, mound.practice, leader(view.mounds) == seat.number)
        figure = winnings(_tally_areas(body)[0], mound, WINNINGS_SIZE)  # It moves, so it has a station to itself.
        return Group((station(seat.number, (front, tally)), station(seat.number, figure)))
    else:
        contents = [_aside(body, "Has left" if seat.gone else "Watching", "Nothing staked")]
    return station(seat.number, (front, *contents))


@lru_cache(maxsize=8)
def _body(rect: Rect) -> Rect:
    return Rect.between(rect.x + PADDING, rect.y + UNDER_VALANCE + HEADER, rect.right - PADDING, rect.bottom - PADDING)


def _is_long(body: Rect) -> bool:
    return body.w + 2 * PADDING >= LONG_FROM


@lru_cache(maxsize=8)
def _front(rect: Rect, seat: int, wallet: int) -> Group:
    header, long = _body(rect)._replace(y=rect.y + UNDER_VALANCE - 2, h=HEADER), _is_long(_body(rect))
    size = 22 if long else 18
    name, title, amount = header.columns(132 if long else 106, None, 108 if long else 86)
    counter = Counter("wallet", wallet, Label(amount, f"{SEAT_NAMES[seat]}’s wallet", size, CREAM, RIGHT))
    titles = [Group((caption(title, "Wallet", MIST, RIGHT),), spoken="")] if long else []
    return Group((*valance_panel(rect, SEAT_COLORS[seat]), name_tag(name, seat, size), *titles, counter))


@lru_cache(maxsize=16)
def _controls(body: Rect, seat: SeatView, practising: bool) -> Group:
    line, long = body.place(body.w, BUTTON_HEIGHT, down=1), _is_long(body)
    if long:
        picker, start, practice = line.columns(PICKER[0], None, 92, gap=14)
    else:
        picker, (start, practice) = body.place(*PICKER, down=0).moved(dy=10), line.columns(None, 62, gap=10)
        start, practice = (rect.place(rect.w, 42, down=1) for rect in (start, practice))
    staking, short = seat.ready and not practising, seat.chip > seat.wallet
    stake = chip_text(seat.chip)
    go = f"Ready: {stake}" if staking else "Too dear" if short else f"Start for {stake}" if long else f"Start: {stake}"
    emphasis = Emphasis.PLAIN if seat.ready else Emphasis.LOUD
    free = Label(practice, "Practice" if long else "Free", 18)
    controls = (
        chip(picker.place(picker.h, picker.h), seat.chip) if seat.ready else chip_picker(picker, seat.chip, THEME),
        Button(
            START,
            start,
            go,
            (),
            24 if long else 20,
            emphasis,
            SEAT_COLORS[seat.number] if seat.ready else None,
            primary=True,
            armed=seat.armed and not short,
            selected=staking,
        ),
        Button(
            PRACTICE,
            practice,
            "Free practice",
            (free,),
            18,
            Emphasis.QUIET,
            shortcut=Verb.BIG_LEFT,
            selected=practising,
        ),
    )
    return Group(controls)


@lru_cache(maxsize=8)
def _tally_areas(body: Rect) -> tuple[Rect, Rect, Rect]:
    """For the winnings, the counts and the price."""
    if _is_long(body):
        money, counts, price = body.inset(0, 2).moved(dy=2).columns(156, 146, None, gap=6)
    else:
        money, counts, price = body.moved(dy=2).rows(48, None, 18, gap=2)
    return money, counts, price


@lru_cache(maxsize=8)
def _tally(body: Rect, tally: Tally, price: Price, practice: bool, ahead: bool) -> Group:
    money, counts, terms = _tally_areas(body)
    parts: list[Widget] = [Panel(money, WELL, TRACK)]
    streak_color = LIME if tally.streak >= STREAK_SHOWN_FROM else CREAM
    figures = ("Points", tally.points, GOLD if ahead else CREAM), ("Streak", tally.streak, streak_color)
    for column, (title, number, color) in zip(counts.columns(None, None), figures, strict=True):
        value, label = column.rows(None, 16)
        parts += [Label(value, str(number), min(38, value.h), color), Label(label, title, 16, MIST)]
    if ahead:
        parts.append(
            Icon(
                Rect.around(
                    (counts.x + counts.w / 4 - CROWN_ASIDE * (1 + len(str(tally.points))), counts.y + 10), 20, 20
                ),
                CROWN,
                GOLD,
                -18,
            )
        )
    stake, point = "Practice" if practice else f"Stake {chip_text(price.stake)}", f"{amount_text(price.point)} a point"
    lines = f"{stake}\n{point}" if _is_long(body) else f"{stake} · {point}"
    parts.append(Label(terms, lines, 17 if _is_long(body) else 16, MIST, RIGHT if _is_long(body) else 0.5))
    return Group(tuple(parts), spoken=f"Points: {tally.points}{', ahead' * ahead}. Streak: {tally.streak}")


@lru_cache(maxsize=8)
def _aside(body: Rect, first: str, second: str) -> Group:
    top, bottom = body.place(body.w, 54).rows(30, None)
    return Group((Label(top, first, 24, CREAM), Label(bottom, second, 17, MIST)))


def _review(body: Rect, view: MoleView, seat: SeatView, mound: Mound | None) -> list[Widget]:
    if _is_long(body):
        grade, button = body.columns(None, 220, gap=12)
    else:
        grade, button = body.rows(None, 42, gap=CAP_ROOM)
    button = button.place(button.w, min(button.h, BUTTON_HEIGHT), down=1)
    if not mound or not mound.report:
        return [_aside(grade, "Watched", "Nothing staked"), _moving_on(button, seat, 0, True, seconds_to_go(view))]
    row, remark = grade.place(grade.w, 58).rows(36, None)
    paid = 0 if mound.practice else mound.report.paid
    return [
        *stars(row.centre, mound.report.grade, view.elapsed_ms, 36),
        _remark(remark, mound),
        _moving_on(button, seat, paid, mound.calm, seconds_to_go(view)),
    ]


def _remark(rect: Rect, mound: Mound) -> Label:
    if mound.report and (mound.practice or mound.tally.ranked):
        return Label(rect, PRAISE[mound.report.grade], 19, GOLD)
    return Label(rect, "Sets no high score", 16, CORAL)


@lru_cache(maxsize=8)
def _moving_on(rect: Rect, seat: SeatView, paid: int, calm: bool, seconds: int | None) -> Widget:
    if seat.gone:
        return Label(rect, "Has left", 20, MIST)
    if seat.ready:
        return Label(rect, f"Next round in {seconds}", 20, MIST)
    action = f"Collect {amount_text(paid)}" if paid else "Continue"
    return Button(COLLECT, rect, action, size=24, emphasis=Emphasis.LOUD, primary=True, armed=calm)
