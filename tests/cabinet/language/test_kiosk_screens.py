"""A kiosk's screens and its menus for staff fit in each language, and hold no text that was never marked."""

import time
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path

import pytest

import cabinet.session
from cabinet.contract.card import Card
from cabinet.contract.game import find_games
from cabinet.contract.intents import InputMode, Intent, Verb
from cabinet.contract.seat import seat_name
from cabinet.house.chance import Luck
from cabinet.house.visits import ChartRank, EndedVisit
from cabinet.language import current_language, date_text, extraction, load_language, speaking, tr
from cabinet.language.loading import PSEUDO
from cabinet.screens.kiosk.demonstration import Demonstration
from cabinet.screens.kiosk.farewell import Farewell
from cabinet.screens.kiosk.scores import result_of
from cabinet.screens.kiosk.sign_off import THANKS, Leaver
from cabinet.screens.kiosk.signs.prize import ClaimCode
from cabinet.screens.kiosk.signs.seat_notices import QUESTION, WARNING
from cabinet.screens.schedule import Schedule
from cabinet.settings.reading import read_settings
from cabinet.testing.languages import unmarked_text
from cabinet.testing.legibility import legibility_faults
from cabinet.testing.player import SCREEN_SHAPES
from tests.cabinet.screens.operator.conftest import Operator, busy_house  # noqa: F401 (a fixture)
from tests.cabinet.screens.operator.test_pages import tour
from tests.cabinet.session.kiosk.party import Friends
from tests.cabinet.session.kiosk.test_legibility import kiosk_with_full_tables
from tests.support.visitor import Visitor, kiosk_settings

SPONSOR = "Musée"
PINS = 'pin = "1111"\nstaff_pin = "2468"'
PROPER = (
    SPONSOR,
    f"{PSEUDO} en",
    "Num",
    "FAIRGROUND",
    "Practice",
    "ABCD-EFGH",
    "7KQ_",
    *(letter * 3 for letter in "ABCDEFGW"),
)
"""These are the same in every language: names, codes, key caps and initials."""
NARROWEST = (SCREEN_SHAPES["4:3"], SCREEN_SHAPES["9:16"])


def attract(languages, folder, house, *, demonstrations=False):
    settings = kiosk_settings(show__languages=languages, show__sponsor=SPONSOR, show__prize="tower.rung")
    for visitor in (kiosk_with_full_tables(settings), Visitor(settings, house=house))[demonstrations:]:
        for _ in range(12):
            if isinstance(visitor.cabinet.root, Demonstration) == demonstrations:
                yield type(visitor.cabinet.root).__name__, visitor
            visitor.cabinet.session.attract.move_on()
            visitor.wait(600, 200)


def demonstrations(languages, folder, house):
    return attract(languages, folder, house, demonstrations=True)


def closed(languages, folder, house):
    evening = time.mktime((2027, 3, 27, 22, 0, 0, 0, 0, -1))
    for hours, free in (("10:00-18:00", True), ("23:00-23:30", False), ("", False)):
        settings = kiosk_settings(show__languages=languages, show__hours=hours, free_play=free)
        schedule = Schedule(clock=lambda: evening)
        schedule.set_by_hand(settings.show, is_open=False)
        visitor = Visitor(settings, schedule=schedule)
        yield f"closed {hours}", visitor
        visitor.send(Intent(Verb.COIN))
        yield f"closed {hours} with a coin", visitor


def visit(languages, folder, house):
    settings = kiosk_settings(show__languages=languages, turn_minutes=600, idle_seconds=21, free_play=False)
    visitor = Visitor(settings)
    yield "insert a coin", visitor
    visitor.send(Intent(Verb.COIN), Intent(Verb.COIN))
    visitor.settle()
    yield "menu", visitor
    visitor.stay_away(22)
    yield "reminder", visitor
    visitor.tap("RETURN")
    yield "continue or new player", visitor
    visitor.idle(1)
    visitor.tap("ESCAPE")
    visitor.touch("cabinet.finish")
    yield "finish", visitor


def stations(languages, folder, house):
    for game in find_games():
        for seats in (2, 4):
            friends = Friends(coins=3, free_play=False, idle_seconds=20, show__languages=languages).clover_joins()
            for _ in range(seats - 2):
                friends.join()
            friends.enter(game)
            for _ in range(21):
                friends.send(Intent(Verb.AIM, seats), ms=1000)
            assert friends.shows(WARNING, 1)
            yield f"warning in {game} for {seats}", friends
            friends.tap("SPACE")
            assert friends.shows(QUESTION, 1)
            yield f"question in {game} for {seats}", friends


def farewell(languages, folder, house):
    visitor = kiosk_with_full_tables(kiosk_settings(show__languages=languages, show__sponsor=SPONSOR)).start()
    visitor.finish()
    services = visitor.cabinet.services
    charts = [("", "wallet"), *((game.id, chart) for game in services.offered for chart in game.charts)]
    ranks = tuple(ChartRank(*chart, 120, 5, number % 2 * 5 or None) for number, chart in enumerate(charts))
    luck = Luck(staked=1_234_500, odds=-37_035, luck=-250_000, skill=-12_345, spread=100)
    result = result_of(EndedVisit(1, 12_221_250, ranks), 4, Card(), services)
    result = replace(result, luck=luck, claim=ClaimCode("ABCDEFGH", 5))
    visitor.cabinet.open(Farewell(visitor.cabinet, services, None, THANKS, [(Leaver(4), result), (Leaver(), result)]))
    for control in ("onward", "done", "onward") * 2:
        visitor.idle(2.1)
        yield f"before {control}", visitor
        visitor.touch(control)
    yield "tables", visitor


def banners(languages, folder, house):
    visitor = Visitor(kiosk_settings(show__languages=languages)).start()
    for _, text in extraction.messages_for(Path(cabinet.session.__file__).with_name("locale")):
        visitor.cabinet.show_banner(
            tr(text, seat=seat_name(4), amount=12_345, coins=12, count=30, state="", name=1, text=2)
        )
        visitor.send()
        if "{count}" not in text:
            yield text, visitor


def operator_at(languages, folder, house, kiosk=""):
    show = f'languages = {languages.split(",")}\nhours = "10:00-18:00"\nprize = "wallet"'
    return Operator(folder, f"[show]\n{show}\n[kiosk]\nfree_play = false\n{kiosk}", house=house)


def operators_menu(languages, folder, house):
    operator = operator_at(languages, folder, house)
    for name in tour(operator):
        yield name, operator


def each_row(operator, *path):
    """Shows each row's note, and whatever the row opens."""
    depth = len(path)
    for control in path:
        operator.press(control=control)
    page = operator.cabinet.top.front
    for row in [button.id for button in page.focus.buttons if button.focusable and not button.shortcut]:
        page.focus.id = row
        operator.send()
        yield f"{path} {row}", operator
        if "." not in row and row not in find_games():
            operator.press(control=row)
            yield f"{path} {row} opened", operator
            if operator.cabinet.mode is InputMode.TEXT and operator.title != "Check a claim code":
                operator.press(control="clear")
                operator.type("1" * 90)
                operator.press(control="done")
                yield f"{path} {row} refused", operator
            while operator.cabinet.top.front is not page:
                operator.press(Verb.BACK)
    for _ in range(depth):
        operator.press(Verb.BACK)


def operators_rows(languages, folder, house):
    operator = operator_at(languages, folder, house)
    for page in ("Kiosk", "Show", "Display", "Sound", "Controls", "Access", "Fairness", "Resets"):
        yield from each_row(operator, page)
    yield from each_row(operator, "Kiosk", "Games")


def staff_menu(languages, folder, house):
    operator = operator_at(languages, folder, house, f"enabled = true\n{PINS}")
    yield "keypad", operator
    operator.type("2468")
    operator.press(control="ok")
    yield from each_row(operator)


def recent_dates():
    """The pseudo-language's dates would pass for English decimals."""
    today = datetime.now().astimezone().date()
    return [date_text(day, fields) for day in (today, today - timedelta(1)) for fields in ("MMMd", "yMMMd")]


def thorough(walk):
    return pytest.param(walk, marks=pytest.mark.thorough)


WALKS = (
    *(attract, closed, visit, farewell, operators_menu, staff_menu),
    *map(thorough, (demonstrations, stations, banners, operators_rows)),
)


@pytest.mark.slow
@pytest.mark.parametrize("walk", WALKS)
def test_every_screen_is_legible(walk, language, tmp_path, busy_house, request):  # noqa: F811
    faults = {}
    for name, player in walk(f"{language},en", tmp_path, busy_house):
        for size in SCREEN_SHAPES.values() if request.config.getoption("thorough") else NARROWEST:
            player.resize(size)
            faults |= dict.fromkeys(legibility_faults(player.cabinet), (name, size))
    assert not faults, "\n".join(f"{place}: {fault}" for fault, place in faults.items())


@pytest.mark.slow
@pytest.mark.parametrize("walk", WALKS)
def test_no_screen_holds_unmarked_text(walk, tmp_path, busy_house):  # noqa: F811
    found = {}
    for name, player in walk(f"{PSEUDO},en", tmp_path, busy_house):
        found |= dict.fromkeys(unmarked_text(player.cabinet, [*PROPER, *recent_dates()]), name)
    assert not found, "\n".join(f"{name}: {text}" for text, name in found.items())


def test_staff_get_the_shows_first_language_and_the_visitor_gets_theirs_back():
    visitor = Visitor(kiosk_settings(show__languages="fr,de", pin="1111")).start()
    visitor.press(Verb.LANGUAGE)
    assert current_language().code == "de"
    visitor.send(Intent(Verb.OPERATOR, held=True))
    visitor.settle()
    assert "Saisissez le PIN" in visitor.text
    visitor.press(Verb.BACK)
    visitor.settle()
    assert visitor.in_menu
    assert current_language().code == "de"


@pytest.mark.parametrize(
    ("file", "content"),
    [
        ("fairground.toml", "#" * 200_000),
        ("fairground.toml", '[kiosk]\nstaff_pin = "12"'),
        ("it.po", ""),
        ("it.po", 'msgid "Prize"\nmsgstr Premio'),
        ("it.po", 'msgid "Prize"\nmsgstr "{0}"'),
    ],
    ids=["huge settings", "clashing PINs", "no catalogue", "a bad line", "a bad entry"],
)
def test_a_fault_in_the_exhibitors_files_is_explained_in_their_language(tmp_path, file, content):
    (tmp_path / file).write_text(content)
    parsed = read_settings(tmp_path / file)
    [notice] = load_language("it", tmp_path).problems if file == "it.po" else parsed.faults + parsed.warnings
    with speaking(load_language("de")):
        assert not {"and", "is", "the", "with"} & set(tr(notice).split())


def test_a_notice_is_shown_in_french_and_kept_in_english(tmp_path):
    settings = '[show]\nlanguages = ["fr"]\n[kiosk]\nenabled = true\nseats = 9'
    operator = Operator(tmp_path, settings)
    operator.click("Read the notices")
    assert "kiosk.seats ne peut pas valoir 9. Il faut un nombre entier de 1 à 4." in " ".join(operator.text.split())
    assert "kiosk.seats cannot be 9. Use a whole number from 1 to 4." in operator.cabinet.services.notices[0]
