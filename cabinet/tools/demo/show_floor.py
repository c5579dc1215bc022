"""A kiosk from attract mode to the end of a visit, alone and in company, and each page of the operator's menu."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from cabinet.app.cabinet import LONGEST_FRAME_MS
from cabinet.contract.intents import FIRST_SEAT, Intent, Verb
from cabinet.house.local import LocalHouse
from cabinet.input.keys import JoinKey
from cabinet.screens.operator import TOUR
from cabinet.session.kiosk.cards import SPAN_MS, HowToPlayCard, ScoresCard
from cabinet.session.kiosk.demonstration import Demonstration
from cabinet.session.kiosk.host import KioskHost
from cabinet.session.kiosk.reminder import Reminder
from cabinet.session.kiosk.signs.corner import FINISH
from cabinet.session.kiosk.signs.name_entry import DONE
from cabinet.session.kiosk.signs.seat_notices import WARNING
from cabinet.session.kiosk.signs.summary import ONWARD
from cabinet.settings import Settings
from cabinet.settings.schema import KioskSettings
from cabinet.tools.demo.crowd import Crowd
from cabinet.tools.demo.show import DemoCamera, Show
from cabinet.ui.widgets import Group, walk

ActT = TypeVar("ActT")

SETTINGS = Settings(kiosk=KioskSettings(enabled=True, free_play=False, turn_minutes=3, idle_seconds=20))
INTO_ACTION_MS, INTO_WARNING_MS = 2400, 2500
BANNER_GONE_MS = 4000
FRIEND = 2
JOIN_KEYS = (JoinKey(".", "the number pad"), JoinKey("Start", "a pad"))


def picture_show_floor(studio: DemoCamera) -> Iterator[Path]:
    crowd = Crowd(list(studio.games.values()), studio.seed)
    house = studio.new_house(clock=crowd.clock)
    crowd.pass_through(house)
    show = Show(studio, "kiosk", studio.services(SETTINGS, house))
    yield from _picture_attract_mode(show)
    yield from _picture_visit(show, next(iter(studio.games)))
    yield from _picture_farewell(show, crowd)
    yield from _picture_company(Show(studio, "kiosk-shared", studio.services(SETTINGS, house)), crowd)
    # The operator's pages hide the midway, which would take most of the time to draw.
    yield from _picture_operator(Show(replace(studio, loader=None), "operator", studio.services(SETTINGS, house)))


def _picture_attract_mode(show: Show) -> Iterator[Path]:
    show.press()
    yield show.picture("title")
    yield _picture_action(show, "demonstration")
    _skip_to(show, HowToPlayCard)
    yield show.picture("how-to-play")
    yield _picture_action(show, "shared-demonstration")
    _skip_to(show, ScoresCard)
    yield show.picture("scores-today")
    show.wait(SPAN_MS)
    yield show.picture("scores-all-time")


def _picture_action(show: Show, name: str) -> Path:
    act = _skip_to(show, Demonstration)
    while not act.busy:
        show.wait(LONGEST_FRAME_MS)
    show.wait(INTO_ACTION_MS)
    return show.picture(name)


def _picture_visit(show: Show, game: str) -> Iterator[Path]:
    show.press(Intent(Verb.COIN), Intent(Verb.COIN))
    yield show.picture("coin")
    show.cabinet.go(game)
    show.wait(BANNER_GONE_MS)
    yield show.picture("turn")
    show.press(Intent(Verb.BACK), *_press("Options"))
    yield show.picture("options")
    show.press(Intent(Verb.BACK), Intent(Verb.BACK))
    while not isinstance(show.cabinet.top, Reminder):
        show.wait(LONGEST_FRAME_MS)
    show.wait(INTO_WARNING_MS)
    yield show.picture("idle-warning")
    show.press(Intent(Verb.PRESS))
    yield show.picture("continue")
    show.press(Intent(Verb.PRESS), *_press(FINISH))
    yield show.picture("finish")


def _picture_farewell(show: Show, crowd: Crowd) -> Iterator[Path]:
    _play_for_a_score(show, crowd, FIRST_SEAT)
    show.press(*_press("Finish"))
    show.press()
    yield show.picture("farewell")
    show.press(*_press(ONWARD))
    show.press(*_press("key Y", "key O"))
    yield show.picture("initials")
    show.press(*_press("key U", DONE))
    yield show.picture("signed")


def _picture_company(show: Show, crowd: Crowd) -> Iterator[Path]:
    """A friend joins, dawdles, and finishes first with a score to sign."""
    show.joins = JOIN_KEYS
    show.press(Intent(Verb.COIN), Intent(Verb.COIN))
    show.wait(BANNER_GONE_MS)
    yield show.picture("offer")
    show.press(Intent(Verb.BACK), *_press("Add player"))
    yield show.picture("add-player")
    show.joins = ()
    show.cabinet.host.join()
    show.press()
    yield show.picture("joined")
    show.cabinet.go(show.cabinet.services.offered[-1].id)
    while not any(isinstance(widget, Group) and widget.id.startswith(WARNING) for widget in walk(show.cabinet.widgets)):
        show.step([Intent(Verb.AIM, FIRST_SEAT)], LONGEST_FRAME_MS)
    show.wait(INTO_WARNING_MS)
    yield show.picture("idle-warning")
    show.press(Intent(Verb.PRESS, FRIEND))
    yield show.picture("continue")
    show.press(Intent(Verb.PRESS, FRIEND))
    _play_for_a_score(show, crowd, FRIEND)
    show.press(*_press(FINISH, seat=FRIEND))
    yield show.picture("finish")
    show.press(*_press("Finish", seat=FRIEND))
    yield show.picture("farewell")
    show.press(*_press(ONWARD))
    show.press(*_press("key P", "key A"))
    yield show.picture("initials")


def _play_for_a_score(show: Show, crowd: Crowd, seat: int) -> None:
    """The seat's visit is played out of sight, and again until it has a score to sign."""
    house = show.cabinet.services.house
    tables = None
    while tables in (None, _tables(house)):
        house.start_visit(seat)
        tables = _tables(house)
        crowd.play(house, [seat])


def _picture_operator(show: Show) -> Iterator[Path]:
    show.press(Intent(Verb.OPERATOR, held=True))
    for name, intents in TOUR:
        show.press(*intents)
        yield show.picture(name)


def _skip_to(show: Show, kind: type[ActT]) -> ActT:
    host = show.cabinet.host
    assert isinstance(host, KioskHost)
    while not isinstance(act := show.cabinet.root, kind):
        host.attract.move_on()
        show.press()
    return act


def _tables(house: LocalHouse) -> object:
    return house.records.tables().result()


def _press(*controls: str, seat: int = FIRST_SEAT) -> list[Intent]:
    return [Intent(Verb.PRESS, seat, control) for control in controls]
