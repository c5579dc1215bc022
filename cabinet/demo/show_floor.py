"""A kiosk from attract mode to the end of a visit, and each page of the operator's menu."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from cabinet.contract.intents import FIRST_SEAT, Intent, Verb
from cabinet.demo.crowd import Crowd
from cabinet.demo.show import Show, Studio
from cabinet.house.local import LocalHouse
from cabinet.kiosk.cards import SPAN_MS, HowToPlayCard, ScoresCard
from cabinet.kiosk.demonstration import Demonstration
from cabinet.kiosk.host import KioskHost
from cabinet.kiosk.reminder import Reminder
from cabinet.kiosk.signs.corner import FINISH
from cabinet.kiosk.signs.name_entry import DONE
from cabinet.kiosk.signs.summary import ONWARD
from cabinet.machine import LONGEST_FRAME_MS
from cabinet.screens.operator import TOUR
from cabinet.settings import Settings
from cabinet.settings.schema import Kiosk

ActT = TypeVar("ActT")

SETTINGS = Settings(kiosk=Kiosk(enabled=True, free_play=False, turn_minutes=3, idle_seconds=20))
INTO_ACTION_MS, INTO_WARNING_MS = 2400, 2500
BANNER_GONE_MS = 4000


def picture_show_floor(studio: Studio) -> Iterator[Path]:
    crowd = Crowd(list(studio.games.values()), studio.seed)
    house = studio.new_house(clock=crowd.clock)
    crowd.pass_through(house)
    show = Show(studio, "kiosk", studio.services(SETTINGS, house))
    yield from _picture_attract_mode(show)
    yield from _picture_visit(show, next(iter(studio.games)))
    yield from _picture_farewell(show, lambda: crowd.play(house))
    # The operator's pages hide the midway, which would take most of the time to draw.
    yield from _picture_operator(Show(replace(studio, workshop=None), "operator", studio.services(SETTINGS, house)))


def _picture_attract_mode(show: Show) -> Iterator[Path]:
    show.press()
    yield show.picture("title")
    act = _skip_to(show, Demonstration)
    while not act.busy:
        show.wait(LONGEST_FRAME_MS)
    show.wait(INTO_ACTION_MS)
    yield show.picture("demonstration")
    _skip_to(show, HowToPlayCard)
    yield show.picture("how-to-play")
    _skip_to(show, ScoresCard)
    yield show.picture("scores-today")
    show.wait(SPAN_MS)
    yield show.picture("scores-all-time")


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


def _picture_farewell(show: Show, play: Callable[[], None]) -> Iterator[Path]:
    """The visit is played only now, and until it has a score to sign."""
    house = show.cabinet.services.house
    tables = None
    while tables in (None, _tables(house)):
        house.start_visit(FIRST_SEAT)
        tables = _tables(house)
        play()
    show.press(*_press("Finish"))
    show.press()
    yield show.picture("farewell")
    show.press(*_press(ONWARD))
    show.press(*_press("key Y", "key O"))
    yield show.picture("initials")
    show.press(*_press("key U", DONE))
    yield show.picture("signed")


def _picture_operator(show: Show) -> Iterator[Path]:
    show.press(Intent(Verb.OPERATOR, held=True))
    for name, intents in TOUR:
        show.press(*intents)
        yield show.picture(name)


def _skip_to(show: Show, kind: type[ActT]) -> ActT:
    host = show.cabinet.host
    assert isinstance(host, KioskHost)
    while not isinstance(act := show.cabinet.place, kind):
        host.attract.move_on()
        show.press()
    return act


def _tables(house: LocalHouse) -> object:
    return house.records.tables().result()


def _press(*controls: str) -> list[Intent]:
    return [Intent(Verb.PRESS, control=control) for control in controls]
