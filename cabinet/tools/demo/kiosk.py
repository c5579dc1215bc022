"""Takes pictures of attract mode, a solo and a shared kiosk visit, and each page of the operator's menu."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from cabinet.app.cabinet import LONGEST_FRAME_MS
from cabinet.contract.intents import FIRST_SEAT, Intent, Verb
from cabinet.house.protocols import CabinetHouse
from cabinet.input.keys import JoinKey
from cabinet.screens.keyboard import DONE
from cabinet.screens.kiosk.cards import SPAN_MS, HowToPlayCard, ScoresCard
from cabinet.screens.kiosk.demonstration import Demonstration
from cabinet.screens.kiosk.reminder import Reminder
from cabinet.screens.kiosk.sign_off import PAGE_READ_MS
from cabinet.screens.kiosk.signs.corner import FINISH
from cabinet.screens.kiosk.signs.seat_notices import WARNING
from cabinet.screens.kiosk.signs.summary import ONWARD
from cabinet.settings import Settings
from cabinet.settings.schema import KioskSettings
from cabinet.tools.demo.operator_tour import TOUR
from cabinet.tools.demo.runner import DemoContext, DemoRunner, presses
from cabinet.tools.demo.show import picture_show
from cabinet.tools.demo.visitors import BotVisitors
from cabinet.ui.widgets import Group, walk

SETTINGS = Settings(kiosk=KioskSettings(enabled=True, free_play=False, turn_minutes=3, idle_seconds=20))
INTO_ACTION_MS, INTO_WARNING_MS = 2400, 2500
BANNER_GONE_MS = 4000
FRIEND = 2
JOIN_KEYS = (JoinKey(".", "the number pad"), JoinKey("Start", "a pad"))


def picture_kiosk(context: DemoContext) -> Iterator[Path]:
    visitors = BotVisitors(list(context.games.values()), context.seed)
    house = context.new_house(clock=visitors.clock)
    visitors.visit_all(house)
    runner = DemoRunner(context, "kiosk", context.services(SETTINGS, house))
    yield from _picture_attract_mode(runner)
    yield from _picture_visit(runner, next(iter(context.games)))
    yield from _picture_farewell(runner, visitors)
    yield from _picture_shared_visit(DemoRunner(context, "kiosk-shared", context.services(SETTINGS, house)), visitors)
    yield from picture_show(context, house, visitors)
    # No world is loaded, because the operator's pages cover it and it is slow to draw.
    yield from _picture_operator(
        DemoRunner(replace(context, loader=None), "operator", context.services(SETTINGS, house))
    )


def _picture_attract_mode(runner: DemoRunner) -> Iterator[Path]:
    runner.settle()
    yield runner.picture("title")
    yield _picture_action(runner, "demonstration")
    runner.skip_to(HowToPlayCard)
    yield runner.picture("how-to-play")
    yield _picture_action(runner, "shared-demonstration")
    runner.skip_to(ScoresCard)
    yield runner.picture("scores-today")
    runner.wait(SPAN_MS)
    yield runner.picture("scores-all-time")


def _picture_action(runner: DemoRunner, name: str) -> Path:
    act = runner.skip_to(Demonstration)
    while not act.busy:
        runner.wait(LONGEST_FRAME_MS)
    runner.wait(INTO_ACTION_MS)
    return runner.picture(name)


def _picture_visit(runner: DemoRunner, game: str) -> Iterator[Path]:
    runner.press(Intent(Verb.COIN), Intent(Verb.COIN))
    yield runner.picture("coin")
    runner.cabinet.go(game)
    runner.wait(BANNER_GONE_MS)
    yield runner.picture("turn")
    runner.press(Intent(Verb.BACK), *presses("Options"))
    yield runner.picture("options")
    runner.press(Intent(Verb.BACK), Intent(Verb.BACK))
    while not isinstance(runner.cabinet.top, Reminder):
        runner.wait(LONGEST_FRAME_MS)
    runner.wait(INTO_WARNING_MS)
    yield runner.picture("idle-warning")
    runner.press(Intent(Verb.PRESS))
    yield runner.picture("continue")
    runner.press(Intent(Verb.PRESS), *presses(FINISH))
    yield runner.picture("finish")


def _picture_farewell(runner: DemoRunner, visitors: BotVisitors) -> Iterator[Path]:
    _play_for_a_score(runner, visitors, FIRST_SEAT)
    runner.press(*presses("Finish"))
    runner.settle()
    yield runner.picture("farewell")
    runner.press(Intent(Verb.FAIRNESS))
    yield runner.picture("receipts")
    runner.press(Intent(Verb.BACK))
    runner.wait(PAGE_READ_MS)
    runner.press(*presses(ONWARD))
    runner.press(*presses("key Y", "key O"))
    yield runner.picture("initials")
    runner.press(*presses("key U", DONE))
    yield runner.picture("signed")


def _picture_shared_visit(runner: DemoRunner, visitors: BotVisitors) -> Iterator[Path]:
    """A second player joins, goes idle, and then finishes first with a high score."""
    runner.joins = JOIN_KEYS
    runner.press(Intent(Verb.COIN), Intent(Verb.COIN))
    runner.wait(BANNER_GONE_MS)
    yield runner.picture("offer")
    runner.press(Intent(Verb.BACK), *presses("Add player"))
    yield runner.picture("add-player")
    runner.joins = ()
    runner.cabinet.session.join()
    runner.settle()
    yield runner.picture("joined")
    runner.cabinet.go([game.id for game in runner.cabinet.services.offered if game.shared][-1])
    while not any(
        isinstance(widget, Group) and widget.id.startswith(WARNING) for widget in walk(runner.cabinet.widgets)
    ):
        runner.step([Intent(Verb.AIM, FIRST_SEAT)], LONGEST_FRAME_MS)
    runner.wait(INTO_WARNING_MS)
    yield runner.picture("idle-warning")
    runner.press(Intent(Verb.PRESS, FRIEND))
    yield runner.picture("continue")
    runner.press(Intent(Verb.PRESS, FRIEND))
    _play_for_a_score(runner, visitors, FRIEND)
    runner.press(*presses(FINISH, seat=FRIEND))
    yield runner.picture("finish")
    runner.press(*presses("Finish", seat=FRIEND))
    yield runner.picture("farewell")
    runner.press(*presses(ONWARD))
    runner.press(*presses("key P", "key A"))
    yield runner.picture("initials")


def _play_for_a_score(runner: DemoRunner, visitors: BotVisitors, seat: int) -> None:
    """Plays the seat's visit off screen, again and again until it earns a high score."""
    house = runner.cabinet.services.house
    tables = None
    while tables in (None, _tables(house)):
        house.start_visit(seat)
        tables = _tables(house)
        visitors.play(house, [seat])


def _picture_operator(runner: DemoRunner) -> Iterator[Path]:
    runner.press(Intent(Verb.OPERATOR, held=True))
    for name, intents in TOUR:
        runner.press(*intents)
        yield runner.picture(name)


def _tables(house: CabinetHouse) -> object:
    return house.records.tables().result()
