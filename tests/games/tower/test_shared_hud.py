"""A shared tower, read and pressed at the real cabinet."""

import pytest

from cabinet.contract.intents import Verb
from cabinet.testing.legibility import legibility_faults
from cabinet.testing.player import SCREEN_SHAPES
from cabinet.ui.seats import SEAT_SHAPES
from cabinet.ui.widgets import Icon, Readout, walk
from games.tower.hud.areas import areas_of
from games.tower.hud.ladder import ladder
from games.tower.pages import record
from games.tower.rules import ClimbBet, Outcome, TumbleBet
from games.tower.view import Phase
from games.tower.view import controls as c
from tests.games.tower.test_hud import FRAME_MS, at_the_stake, until


def start(player, slips):
    for seat, choices in slips.items():
        for control in choices:
            player.click(control, seat)
    player.wait(500, FRAME_MS)
    for seat in slips:
        player.click(c.START, seat)
    return player


def test_a_seats_keys_choose_all_its_tickets_at_its_own_station():
    player = at_the_stake(5, seats=(2, 4))
    for _ in range(12):
        if player.focus_of(4) != c.TUMBLE_TICKET:
            player.press(Verb.PREVIOUS, seat=4)
    for verb in (Verb.PRESS, Verb.PRESS, Verb.CHIP_UP):
        player.press(verb, seat=4)
    tickets = player.view.climber(4).tickets
    assert (tickets.band.name, tickets.tumble_chip, tickets.climb_chip) == ("Shaky", 5000, 2500)
    assert (player.view.climber(2).tickets.total, player.focus_of(2)) == (2500, c.START)


def test_the_ladder_shows_who_rides_who_cashed_and_who_fell_and_the_bands_who_holds_them():
    player = start(at_the_stake(4, seats=3), {1: ["rung-2", "band-4-6"], 2: ["rung-9", "band-4-6"], 3: ["rung-3"]})

    def chart():
        return list(walk([ladder(areas_of(player.cabinet.layout, 3).ladder, player.view)]))

    def in_words():
        return {widget.name: widget.value for widget in chart() if isinstance(widget, Readout)}

    until(player, Phase.PULL, pulls=2)
    assert (in_words()["Heart"], in_words()["Clover"]) == ("cashed out on rung 2", "riding pull 3")
    until(player, Phase.TUMBLE)
    assert (in_words()["Clover"], in_words()["On Shaky"]) == ("fell at pull 4", "Heart and Clover")
    marks = {widget.canvas: widget.rect for widget in chart() if isinstance(widget, Icon)}
    assert marks[SEAT_SHAPES[1]].y > marks[SEAT_SHAPES[3]].y > marks[SEAT_SHAPES[2]].y


@pytest.mark.slow
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_longest_run_at_the_largest_stakes_is_legible_on_every_screen(seats):
    def look():
        for size in reversed(SCREEN_SHAPES.values()):
            player.resize(size)
            assert legibility_faults(player.cabinet) == []

    player = at_the_stake(29, seats=seats)
    most = ["band-10+", "rung-16", *[c.CLIMB_CHIP + c.MORE, c.TUMBLE_CHIP + c.MORE] * 3]
    start(player, dict.fromkeys(range(1, seats), most))
    look()
    start(player, {seats: most})
    for phase, pulls in ((Phase.HOLD, 15), (Phase.PULL, 15), (Phase.PULL, 16), (Phase.RECORD, 29)):
        until(player, phase, pulls).wait(400, FRAME_MS)
        look()


def test_the_fairness_record_names_the_seats_unless_the_first_played_alone():
    outcome, climb = Outcome([999, 0], 2), ClimbBet(seat=1, stake=2500, paid=2525, to=1)
    tumble = TumbleBet(seat=3, stake=1000, paid=4620, band="1-3")
    assert record(outcome, [climb]).paragraphs[1:] == ["Climb to pull 1: staked 25.00, paid 25.25."]
    assert record(outcome, [tumble, climb]).paragraphs[1:] == [
        "Heart · Climb to pull 1: staked 25.00, paid 25.25.",
        "Star · Tumble in 1-3: staked 10.00, paid 46.20.",
    ]
