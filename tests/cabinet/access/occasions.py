"""The frames that are measured: each moment that `demo` pictures, and each game's busiest seconds."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from cabinet.contract.intents import Intent, Verb
from cabinet.settings import Settings, with_setting
from cabinet.settings.preferences import Preferences
from cabinet.testing.player import Player
from cabinet.tools.demo.operator_tour import TOUR
from games.duel.rules import Blow
from games.duel.view import HURRY
from games.moles.rules import Kind

FRAME_MS = 1000 / 30
SETTLE_MS = 600
HURRIED_FRAME_MS = 100
LATEST_PEAK_MS = 120_000
ATTRACT_ACTS = 5
"""Attract mode has three cards, with games between them."""
SMALL = (256, 144)
LOOKS = {"usual": {}, "reduced-motion": {"reduced_motion": True}, "high-contrast": {"high_contrast": True}}


def access(**changes):
    settings = Settings()
    for name, value in changes.items():
        settings = with_setting(settings, f"access.{name}", value)
    return Preferences(settings)


def moments(player, frame_ms=FRAME_MS):
    """Pauses at each of a game's pictured moments, and yields its name."""
    presentation = player.cabinet.root.presentation
    waiting = dict(presentation.shared_moments if player.view.shared else presentation.moments)
    while waiting:
        player.wait_until(lambda view: any(come(view) for come in waiting.values()), bot=True, frame_ms=frame_ms)
        for moment in [moment for moment, come in waiting.items() if come(player.view)]:
            del waiting[moment]
            yield moment


def phases(player):
    """Pauses shortly into each phase of the bot's first play, which is far quicker than `moments`."""
    seen = set()
    while not (player.view.receipt and player.view.waits_for_player and player.view.phase in seen):
        player.wait_until(lambda view: view.phase not in seen or view.receipt, bot=True, frame_ms=100)
        if player.view.phase not in seen:
            seen.add(player.view.phase)
            player.wait(300, frame_ms=100)
            yield player.view.phase


def overlays(player):
    """Stops at each overlay that opens from here."""
    intent = partial(Intent, seat=player.cabinet.services.party.present[0].number)
    back, press = intent(Verb.BACK), lambda control: intent(Verb.PRESS, control=control)
    routes = {
        "pause": [back],
        "options": [back, press("Options")],
        **({"add-player": [back, press("Add player")]} if player.cabinet.services.party.free_seat else {}),
        "help": [intent(Verb.HELP)],
        "fairness": [intent(Verb.FAIRNESS)],
        "lucky-word": [intent(Verb.FAIRNESS), press("word")],
    }
    if getattr(player.cabinet.root, "presentation", None) and player.cabinet.root.presentation.by_ear:
        routes["lesson"] = [intent(Verb.HELP), press("lesson")]
    for name, intents in routes.items():
        for step in intents:
            player.send(step)
        player.wait(SETTLE_MS, frame_ms=100)
        assert len(player.cabinet.overlays) == len(intents)
        yield name
        while player.cabinet.overlays:
            player.send(back)


def screens(player, game, stops=moments):
    """Stops all through a game, or at the menu, and then at every overlay."""
    yield from stops(player) if game else ["menu"]
    yield from overlays(player)


def kiosk_screens(visitor, acts=ATTRACT_ACTS):
    """Stops at each of attract mode's acts, at the idle warning and at the farewell."""
    for act in range(acts):
        visitor.idle(1.5)
        yield f"attract-{act}"
        shown = visitor.cabinet.root
        visitor.wait_until(lambda _, shown=shown: visitor.cabinet.root is not shown, frame_ms=HURRIED_FRAME_MS)
        visitor.settle()
    visitor.start()
    yield "visit"
    visitor.wait_until(lambda _: visitor.cabinet.overlays, frame_ms=HURRIED_FRAME_MS)
    visitor.idle(0.5)
    yield "reminder"
    visitor.tap("LEFT")
    visitor.idle(1)
    visitor.finish()
    yield "farewell"


def operator_pages(player):
    player.press(Verb.OPERATOR)
    for name, intents in TOUR:
        for intent in intents:
            player.send(intent)
        player.wait(300, frame_ms=HURRIED_FRAME_MS)
        yield name


class Busy(NamedTuple):
    game: str
    """The menu has no game name."""
    peak: Callable
    """This takes a view, and returns true once the event has happened."""
    before_ms: int
    after_ms: int
    seed: int = 1
    reckless: bool = False
    """If true, the player hits every creature."""
    hurried: bool = False
    seats: int = 1


def _struck(kind):
    return lambda view: any(seen.kind is kind and seen.struck_at_ms is not None for seen in view.creatures)


BUSY = {
    "sweep": Busy("duel", lambda view: view.result and view.blow is Blow.SWEEP, 1000, 1200, seed=21),
    "sun-sweep": Busy("duel", lambda view: view.result and view.blow is Blow.SWEEP, 1700, 1500, seed=51),
    "shield": Busy("duel", lambda view: view.result and view.result.broke_shield, 1000, 1200, seed=5),
    "knockout": Busy("duel", lambda view: view.phase == "knockout", 1000, 3000),
    "toss": Busy("duel", lambda view: view.phase == "settle", 1600, 2400),
    "two-all": Busy("duel", lambda view: view.holding_breath, 300, 3200),
    "hurried-sweep": Busy("duel", lambda view: view.result and view.blow is Blow.SWEEP, 1800, 800, 21, hurried=True),
    "hurried-knockout": Busy("duel", lambda view: view.phase == "knockout", 1800, 1600, hurried=True),
    "rush": Busy("moles", lambda view: view.golden, 300, 4500),
    "bomb": Busy("moles", _struck(Kind.BOMB), 700, 1300, seed=2, reckless=True),
    "skull": Busy("moles", _struck(Kind.SKULL), 700, 1500, seed=7, reckless=True),
    "fall": Busy("tower", lambda view: view.phase == "tumble" and view.pulls > 5, 1000, 3500, seed=2),
    "pull": Busy("tower", lambda view: view.phase == "pull" and view.pulls == 3, 500, 3500, seed=2),
    "menu": Busy("", lambda view: True, 0, 3000),
}
SHARED = {"sweep": 4, "hurried-sweep": 4, "shield": 4, "knockout": 4, "rush": 2, "bomb": 2, "skull": 2, "fall": 4}
BUSY |= {f"shared-{name}": BUSY[name]._replace(seats=seats) for name, seats in SHARED.items()}


def pictures_of(busy, frame_ms=FRAME_MS, size=SMALL, **settings):
    """Returns consecutive frames around the peak, whose time is found first by a run without 3D."""
    rehearsal, peak_ms = Player(busy.game or None, seed=busy.seed, seats=busy.seats), 0
    while not busy.peak(rehearsal.view):
        assert peak_ms < LATEST_PEAK_MS
        _step(rehearsal, busy, HURRIED_FRAME_MS)
        peak_ms += HURRIED_FRAME_MS
    preferences = access(**settings)
    player = Player(
        busy.game or None, size=size, worlds=True, seed=busy.seed, seats=busy.seats, preferences=preferences
    )
    for _ in range((peak_ms - busy.before_ms) // HURRIED_FRAME_MS):
        _step(player, busy, HURRIED_FRAME_MS)
    peaked = False
    for _ in range(round((busy.before_ms + busy.after_ms) / frame_ms)):
        _step(player, busy, frame_ms)
        peaked = peaked or busy.peak(player.view)
        yield player.picture()
    assert peaked


def _step(player, busy, frame_ms):
    target, seats = busy.reckless and player.view.target, range(1, busy.seats + 1)
    if target and target.age_ms > 250:
        player.send(*(Intent(Verb.HOLE, seat, hole=target.hole) for seat in seats), ms=frame_ms)
    elif busy.hurried and player.view.phase == "toss" and not player.view.hurried:
        player.send(*(Intent(Verb.PRESS, seat, control=HURRY) for seat in seats), ms=frame_ms)
    else:
        player.wait_until(lambda _: True, bot=True, frame_ms=frame_ms)
