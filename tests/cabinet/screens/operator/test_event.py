"""The operator chooses a prize, checks a claim, turns back the days, marks the start and saves the report."""

import re
import time
from contextlib import closing
from datetime import date

import pytest

from cabinet.contract.intents import Verb
from cabinet.contract.rules import ABANDON
from cabinet.house.opening import open_house
from cabinet.language import date_text, tr
from cabinet.testing.legibility import legibility_faults
from cabinet.testing.player import SCREEN_SHAPES, Player
from games.tower.rules import PULL
from tests.cabinet.house.helpers import RULES, climb, seeded_secrets

DAY = 24 * 3600
NOW = 1_812_283_200
LESS_THAN_A_REPORT = 100_000


@pytest.fixture
def house(tmp_path):
    """OLD and TIE played three days ago, and NEW today."""
    now = NOW
    with closing(open_house(tmp_path, RULES, secrets=seeded_secrets(1), clock=lambda: now, name="Foyer")) as house:
        house.codes = {}
        for initials, ago in (("OLD", 3 * DAY), ("TIE", 3 * DAY - 60), ("NEW", 60)):
            now = NOW - ago
            house.set_slowed(initials == "TIE")
            house.open("tower", [climb(), PULL, ABANDON])
            ended = house.end_visit(1).result()
            house.records.sign(ended.visit, initials).result()
            house.codes[initials] = ended.claim_code
        now = NOW
        yield house


def read(operator):
    operator.house.wait(10)
    operator.send()
    return " ".join(operator.text.split())


def listed(operator, *names):
    read(operator)
    return tuple(map(operator.text.splitlines().count, names))


def legible_everywhere(operator):
    for size in (*SCREEN_SHAPES.values(), (1280, 720)):
        operator.resize(size)
        assert legibility_faults(operator.cabinet) == []


def test_choosing_a_prize_and_checking_codes(new_operator, house):
    operator = new_operator('[show]\nname = "Foyer"', house=house)
    operator.go("Event", "Daily prize", "tower.rung")
    assert operator.saved.show.prize == "tower.rung"
    operator.go("Check a claim code")
    code = house.codes["TIE"]
    operator.type(f"{code[:4].lower()}-o{code[4:]}")
    for words in ("No. 2 on", "TIE · Foyer", "rung 1", "slowed"):
        assert words in read(operator)
    legible_everywhere(operator)
    operator.tap("ESCAPE")
    operator.go(*(f"key {letter}" for letter in house.codes["NEW"]))
    assert "No. 1 on" in read(operator)
    operator.tap("ESCAPE")
    operator.type("22222222")
    assert "No visit here has that code" in read(operator)


def test_staff_can_check_a_code_once_there_is_a_prize(new_operator, house):
    operator = new_operator('[show]\nprize = "wallet"', house=house)
    operator.go("Staff tasks", "Check a claim code")
    operator.type(house.codes["OLD"])
    assert "1,000.25 credits" in read(operator)


def test_turning_back_skips_the_days_without_scores(new_operator, house):
    operator = new_operator(house=house)
    operator.go("High scores")
    assert listed(operator, "NEW", "OLD") == (2, 1)
    for _ in range(2):
        operator.go("Earlier day")
        assert date_text(date.fromtimestamp(NOW - 3 * DAY), "MMMEd") in read(operator)  # noqa: DTZ012
        assert listed(operator, "NEW", "OLD") == (1, 2)
    operator.go("Later day")
    assert "Today" in read(operator)


def test_marking_the_start_clears_the_charts_until_it_is_undone(new_operator, house):
    operator = new_operator(house=house)
    before = house.records.tables().result()
    operator.go("Event")
    assert "Not marked" in read(operator)
    operator.go("Start of the show")
    operator.answer("Start now")
    assert "Not marked" not in read(operator)
    assert (house.records.tables().result().all_time, house.best_scores("tower")) == ({}, {})
    operator.go("Start of the show")
    operator.answer("Remove it")
    assert (house.records.tables().result(), house.best_scores("tower")) == (before, {"rung": 1})


def wait_for_the_report(operator):
    saving, deadline = tr("Saving… It carries on if you leave this page."), time.monotonic() + 120
    while saving in operator.text and time.monotonic() < deadline:
        time.sleep(0.1)
        operator.send()


def save_the_report(operator):
    operator.go("Event")
    read(operator)
    operator.go("Save the report")
    wait_for_the_report(operator)


def test_saving_the_report(new_operator, house):
    operator = new_operator(house=house)
    save_the_report(operator)
    sheet, page = sorted(operator.folders.saved.iterdir())
    assert page.name in read(operator)
    assert "OLD" in page.read_text(encoding="utf-8")
    assert "Foyer" in sheet.read_text(encoding="utf-8")
    operator.go("done")
    assert operator.title == "Event"


def test_a_folder_that_cannot_be_written_is_named(new_operator, house):
    operator = new_operator(house=house)
    operator.folders.saved.write_text("A file is in the folder's place.")
    save_the_report(operator)
    assert re.search(rf"The report was not saved\. {re.escape(str(operator.folders.saved))}: .*exists", read(operator))
    legible_everywhere(operator)


@pytest.mark.slow
def test_a_full_disk_leaves_no_part_of_a_report(new_operator, house):
    resource = pytest.importorskip("resource")
    operator = new_operator(house=house)
    operator.go("Event")
    read(operator)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (LESS_THAN_A_REPORT, limits[1]))  # The saving process inherits it.
    try:
        operator.go("Save the report")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    wait_for_the_report(operator)
    assert "The report was not saved." in read(operator)
    assert list(operator.folders.saved.iterdir()) == []


@pytest.mark.slow
def test_the_report_leaves_out_the_set_up_plays_until_the_mark_is_removed(new_operator, house):
    def saved_page():
        operator.go("Save the report")
        wait_for_the_report(operator)
        operator.go("done")
        return max(operator.folders.saved.glob("*.html")).read_text(encoding="utf-8")

    operator = new_operator('[show]\nlanguages = ["de", "en"]', house=house)
    operator.go("Event")
    pages = []
    for answer in ("Start now", "Remove it"):
        read(operator)
        operator.go("Start of the show")
        operator.answer(answer)
        read(operator)
        pages.append(saved_page())
    assert [('lang="de"' in page, ">OLD<" in page) for page in pages] == [(True, False), (True, True)]


def test_a_cabinet_without_files_says_that_it_cannot_save_the_report():
    player = Player()
    player.press(Verb.OPERATOR)
    for control in ("Event", "Save the report"):
        player.click(control)
    assert "The report was not saved. This cabinet keeps no files." in player.text
