"""Walks every screen and phase: all of it is mirrored, every control has a name, and the focus can reach it."""

from functools import partial

import pytest

from cabinet.access.outline import outline_of
from cabinet.contract.game import find_games
from cabinet.contract.intents import InputMode, Verb
from cabinet.gfx.layout import Rect
from cabinet.input.keys import KEYBOARD
from cabinet.testing.player import SCREEN_SHAPES, Player
from cabinet.ui.focus import DIRECTIONS, Focus
from cabinet.ui.seats import station
from cabinet.ui.widgets import Button, walk
from tests.cabinet.access.occasions import ATTRACT_ACTS, kiosk_screens, moments, operator_pages, phases, screens
from tests.cabinet.access.reader import Reader
from tests.support.visitor import Visitor, kiosk_settings

pytest.importorskip("accesskit")

HERE = Rect(0, 0, 100, 20)
SEED = 2
"""With this seed, the tower's bot cashes out in its first play."""
DUPLICATES = ("rung-", "band-", "invitation", "cabinet.seal")
"""Only a pointer needs these controls, because other buttons do the same things."""


def reached(widgets, verbs, seat):
    """The ids that these moves can put the focus on, from where it starts."""
    focus = Focus(seat)
    focus.show(widgets, "page")
    found, frontier = {focus.id}, [focus.id]
    while frontier:
        start = frontier.pop()
        for verb in verbs:
            focus.id = start
            focus.move(verb)
            if focus.id not in found:
                found.add(focus.id)
                frontier.append(focus.id)
    return found


def control_faults(widgets, verbs=DIRECTIONS, seat=None):
    """Navigates by arrows, as a pad has no Tab. A button that takes no focus must have a key, or be in one that has."""
    buttons = [widget for widget in walk(widgets) if isinstance(widget, Button) and widget.seat in (None, seat)]
    controls = outline_of(widgets, "", KEYBOARD, "").only(None, seat).controls
    stops = reached(widgets, verbs, seat)
    inner = {part.id for button in buttons if button.id in stops for part in walk(button.children) if part in buttons}
    keyed = {button.id for button in buttons if not button.focusable and (button.shortcut or button.cap)}
    keyed |= {button.id for button in buttons if not button.focusable and button.id.startswith(DUPLICATES)}
    names = [control.full_name for control in controls if control.focusable]
    return [
        *(f"{each.id} has no name" for each in controls if not each.name),
        *(f"two controls are called {name}" for name in set(names) if names.count(name) > 1),
        *(f"{each.id} is out of reach" for each in controls if each.enabled and each.id not in stops | inner | keyed),
        *(f"{each.id} is not mirrored" for each in buttons if each.id not in {control.id for control in controls}),
    ]


def screen_faults(reader):
    player, faults = reader.player, []
    for size in (SCREEN_SHAPES["9:16"], SCREEN_SHAPES["16:9"]):
        player.resize(size)
        reader.mirror.update(player.cabinet.accessibility, player.display)
        outline = player.cabinet.accessibility.snapshot.outline
        published = {node.label or node.value for node in reader.nodes.values()}
        assert outline.title
        assert {text.words for text in outline.texts} | {control.full_name for control in outline.controls} <= published
        assert (reader.focus.author_id or "") == player.cabinet.top.focus_of(
            player.cabinet.accessibility.snapshot.seat
        ).id
        for focus in player.cabinet.top.foci if player.cabinet.mode is not InputMode.HOLES else ():
            found = control_faults(player.cabinet.widgets, seat=focus.seat)
            faults += [f"{outline.title} at {size}, seat {focus.seat}: {fault}" for fault in found]
    return faults


@pytest.mark.parametrize("game", [None, *find_games()])
def test_every_phase_and_overlay(game):
    player = Player(game, seed=SEED)
    reader, faults, visited = Reader(player).look(True), [], set()
    for screen in screens(player, game, phases):
        visited.add(screen)
        faults += screen_faults(reader)
    assert faults == []
    assert not game or set(type(player.view.phase)) - visited <= {"paused"}


@pytest.mark.slow
@pytest.mark.parametrize("seats", [pytest.param((2, 4), marks=pytest.mark.thorough), (1, 2, 3, 4)])
@pytest.mark.parametrize("game", [None, *find_games()])
def test_every_shared_moment_for_each_seats_focus(game, seats):
    player = Player(game, seats=seats, seed=SEED)
    reader, faults = Reader(player).look(True), []
    for screen in screens(player, game, partial(moments, frame_ms=100)):
        faults += [f"{screen}: {fault}" for fault in screen_faults(reader)]
    assert faults == []


def test_the_operators_pages():
    reader = Reader(Player()).look(True)
    assert [fault for _ in operator_pages(reader.player) for fault in screen_faults(reader)] == []


def test_a_kiosks_own_screens(thorough):
    reader = Reader(Visitor(kiosk_settings(turn_minutes=5, idle_seconds=15))).look(True)
    stops = kiosk_screens(reader.player, ATTRACT_ACTS if thorough else 1)
    assert [fault for _ in stops for fault in screen_faults(reader)] == []


def test_the_walk_notices_a_nameless_control_and_one_out_of_reach():
    widgets = [
        Button("go", HERE, "Go", primary=True),
        Button("blank", HERE.moved(dy=40), ""),
        Button("shy", HERE.moved(dy=80), "Shy", focusable=False),
        Button("hidden", HERE, "Under Go"),
    ]
    assert control_faults(widgets[:3]) == ["blank has no name", "shy is out of reach"]
    assert control_faults([widgets[0], widgets[3]]) == ["hidden is out of reach"]
    assert control_faults([widgets[0], widgets[3]], [Verb.NEXT]) == []
    stations = [station(1, widgets[:1]), station(2, widgets[:3])]
    assert [len(control_faults(stations, seat=seat)) for seat in (1, 2)] == [0, 2]
