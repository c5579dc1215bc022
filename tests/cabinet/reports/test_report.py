"""`report`, and the ranges of `history` and `audit`."""

import base64
import csv
import io
import re
from html.parser import HTMLParser

import pytest

from tests.cabinet.house.helpers import contents_of, run_sql, version_1_folder
from tests.cabinet.reports.conftest import CAFE, FOYER, Books

SATURDAY, SUNDAY = "2027-03-27", "2027-03-28"
LOGO = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>'


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.addresses, self.words = set(), [], []
        self.feed(source := path.read_text(encoding="utf-8"))
        self.addresses += re.findall(r"url\((.*?)\)", source)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.addresses += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.words.append(data.strip())


def test_the_figures_follow_the_shows_days_and_the_local_clock(event):
    report = event.json("report")
    assert [report[key] for key in ("visits", "plays", "coins", "seconds", "favourite")] == [6, 9, 2, 540, "tower"]
    assert [(day["day"], day["visits"], day["plays"]) for day in report["days"]] == [(SATURDAY, 5, 6), (SUNDAY, 1, 3)]
    assert [(hour["hour"], hour["visits"]) for hour in report["hours"]] == [
        (4, 0),
        (9, 1),
        (10, 1),
        (11, 1),
        (15, 1),
        (3, 2),
    ]
    assert {name: part["plays"] for name, part in report["cabinets"].items()} == {FOYER: 3, CAFE: 6}
    assert {name: part["staked"] for name, part in report["games"].items()} == {
        "duel": 7500,
        "moles": 0,
        "tower": 76_000,
    }
    assert report["games"]["tower"]["return_measured"] == pytest.approx(1.01)
    assert report["games"]["tower"]["return_promised"] == pytest.approx(1.01 * 0.96)
    assert [(each["day"], each["initials"]) for each in report["winners"]] == [(SATURDAY, "SET"), (SUNDAY, "=A1")]
    assert event.json("report", "--from", SUNDAY)["days"] == report["days"][1:]
    assert re.search(r"Average visit +1 min 30 s", event.text("report"))


def test_each_day_of_the_audit_balances_though_a_visit_crosses_into_the_next(event):
    whole, first, second = (
        event.json("audit"),
        event.json("audit", "--to", SATURDAY),
        event.json("audit", "--from", SUNDAY),
    )
    for books in (first, second):
        assert books["granted"] - books["staked"] + books["paid"] - books["retired"] == books["held"]
    assert first["held"] == second["brought_forward"] > 0
    for key in ("plays", "visits", "staked", "paid", "retired"):
        assert first[key] + second[key] == whole[key]
    assert (first["plays"], second["visits"]) == (6, 1)
    assert event.json("audit", "--from", SATURDAY, "--to", SUNDAY) == whole
    assert "brought forward" in event.text("audit", "--from", SUNDAY)


def test_a_range_of_the_audit_still_notices_an_edited_wallet(codes, tmp_path, capsys):
    run_sql(tmp_path / "foyer" / "ledger.sqlite3", "UPDATE visits SET wallet = wallet + 1 WHERE initials = 'BOB'")
    assert Books(capsys, "--data-dir", tmp_path / "foyer").run("audit", "--to", SATURDAY)[0] == 1


def test_history_takes_a_range(event):
    every = event.json("history")
    assert event.json("history", "--to", SATURDAY) == every[:6]
    assert event.json("history", "--from", SUNDAY) == every[6:]
    assert event.json("history", "--to", SATURDAY, "--last", 2) == every[4:6]


def test_the_sheet_is_for_people(event):
    text = event.text("report", "--csv")
    assert text.startswith("\ufeffDay,Hour,Cabinet")
    assert text.endswith("\r\n")
    rows = list(csv.DictReader(io.StringIO(text[1:])))
    columns = ("Day", "Hour", "Cabinet", "Credits staked", "Credits paid", "Return measured (%)")
    assert [rows[0][column] for column in columns] == [SATURDAY, "09:00", f"'{FOYER}", "250.00", "252.50", "101.00"]
    assert (rows[1]["Cabinet"], rows[-1]["Cabinet"], rows[-1]["Plays"]) == (CAFE, "All cabinets", "9")
    assert ";250,00;252,50;" in event.text("report", "--csv", "--language", "fr")


def test_the_page_holds_everything_and_shows_text_as_text(event, tmp_path):
    (tmp_path / "logo.svg").write_bytes(LOGO)
    with (tmp_path / "show.toml").open("a") as settings:
        settings.write('logo = "logo.svg"\nsponsor = "<i>Thanks"')
    event.text("report", "--out", tmp_path / "new" / "report.html")
    page = Page(tmp_path / "new" / "report.html")
    assert {"Fête <b>& Co", "<i>Thanks", CAFE, "=A1", "27 March 2027 to 28 March 2027"} <= set(page.words)
    assert not page.tags & {"script", "b", "i"}
    assert all(address.startswith("data:") for address in page.addresses)
    logo, *plots = (base64.b64decode(each.partition(",")[2]) for each in page.addresses if "image/svg" in each)
    assert (logo, len(plots)) == (LOGO, 5)


def test_a_missing_logo_is_named_and_an_empty_ledger_still_gives_a_page(tmp_path, capsys):
    (tmp_path / "fairground.toml").write_text('[show]\nlogo = "gone.png"')
    status, _, errors = Books(capsys, "--data-dir", tmp_path).run("report", "--out", tmp_path / "report.html")
    assert status == 0
    assert "gone.png was left out" in errors
    assert "Nothing was played" in Page(tmp_path / "report.html").words


def test_a_version_1_folder_is_read_as_it_is_and_agrees_with_its_merge(tmp_path, capsys):
    folder = version_1_folder(tmp_path / "old")
    old, merged = Books(capsys, "--data-dir", folder), Books(capsys, "--data-dir", tmp_path / "merged")
    before = contents_of(folder)
    merged.text("merge", folder)
    report = old.json("report")
    assert report["plays"] == 3
    assert report["return_promised"] == pytest.approx(merged.json("report")["return_promised"])
    day = ("--from", report["days"][0]["day"], "--to", report["days"][-1]["day"])
    assert (
        [each["value"] for each in old.json("scores", *day)] == [each["value"] for each in merged.json("scores")] != []
    )
    assert old.json("audit", *day)["plays"] == len(old.json("history", *day)) == 3
    assert old.run("scores", "--claim", "22222222")[0] == 1
    assert old.run("report", "--out", folder / "ledger.sqlite3")[0] == 2
    old.text("report", "--out", tmp_path / "report.html")
    assert contents_of(folder) == before
