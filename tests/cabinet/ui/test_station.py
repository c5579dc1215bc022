"""The station and the countdown that every game's shared table is built from."""

import pytest

from cabinet.contract.seat import SeatView
from cabinet.gfx.layout import Rect
from cabinet.ui.countdown import Countdown
from cabinet.ui.station import StationFrame, seat_station, until_ready
from cabinet.ui.widgets import Button, Counter, Label, Readout, walk
from games.tower.hud.theme import THEME

PLACE = Rect(0, 0, 300, 30)
FRAME = StationFrame(THEME, (), PLACE, name_size=16, wallet_size=20)


def station_of(**state):
    seat = SeatView(2, wallet=97_500, chip=2500, armed=True, **state)
    return list(walk([seat_station(seat, FRAME, [until_ready(seat, Button("go", PLACE, "Go"), THEME)])]))


def of_kind(widgets, kind):
    return [widget for widget in widgets if isinstance(widget, kind)]


def test_a_station_shows_its_seats_wallet_and_owns_its_buttons():
    widgets = station_of()
    assert [(each.label.text, each.amount) for each in of_kind(widgets, Counter)] == [("Clover’s wallet", 97_500)]
    assert [button.seat for button in of_kind(widgets, Button)] == [2]


@pytest.mark.parametrize(("state", "text"), [("ready", "Ready"), ("gone", "Has left")])
def test_a_seat_that_is_ready_or_has_left_has_nothing_to_press(state, text):
    widgets = station_of(**{state: True})
    assert [label.text for label in of_kind(widgets, Label)] == ["Clover", text]
    assert not of_kind(widgets, Button)


@pytest.mark.parametrize(
    ("left_ms", "spoken", "color"),
    [(3001, "in 4 seconds", THEME.accent), (3000, "in 3 seconds", THEME.warning), (-40, "in 0 seconds", THEME.warning)],
)
def test_a_countdown_rounds_up_and_warns_near_its_end(left_ms, spoken, color):
    countdown = Countdown("Starts", left_ms, 10_000)
    for form in (countdown.ring, countdown.bar):
        widgets = list(walk([form(PLACE, THEME)]))
        assert of_kind(widgets, Readout) == [Readout("Starts", spoken)]
        assert color in [getattr(widget, "color", None) for widget in widgets]
