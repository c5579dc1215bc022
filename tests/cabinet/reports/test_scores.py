"""`scores`, claim codes, and the mark for the start of the show."""

import csv
import io

import pytest

from cabinet.house.claims import code_text
from tests.cabinet.reports.conftest import CAFE, FOYER, Books


def chart(entries, name="rung"):
    return [(entry["rank"], entry["initials"]) for entry in entries if entry["chart"] == name]


def test_a_day_has_one_chart_for_all_cabinets_and_a_tie_goes_to_the_earlier(event):
    entries = event.json("scores", "--from", "2027-03-27", "--to", "2027-03-27")
    wallets = [entry for entry in entries if entry["chart"] == "wallet"]
    assert [(each["initials"], each["value"], each["cabinet"], each["slowed"]) for each in wallets[:4]] == [
        ("SET", 100_250, FOYER, False),
        ("ANN", 100_100, CAFE, True),
        ("BOB", 100_100, FOYER, False),
        ("OWL", 100_050, FOYER, False),
    ]
    assert chart(entries) == list(enumerate(["SET", "ANN", "BOB", "OWL", "MID"], 1))
    assert {entry["day"] for entry in entries} == {"2027-03-27"}
    assert wallets[3]["set_at"] == "2027-03-28T03:31:00+02:00"
    assert chart(event.json("scores", "--from", "2027-03-28")) == [(1, "=A1")]
    assert chart(event.json("scores", "--top", 2)) == [(1, "SET"), (2, "ANN")]
    assert event.json("scores", "--to", "2027-03-26") == []


def test_the_table_and_the_sheet(event):
    table = event.text("scores").splitlines()
    assert table[0].startswith("Richest wallet (the prize)")
    assert table[3].split() == ["3.", "ANN", "1,001.00", *CAFE.split(), "2027-03-27", "10:31", "slowed"]
    rows = list(csv.DictReader(io.StringIO(event.text("scores", "--csv"))))
    assert [(row["initials"], row["cabinet"]) for row in rows[:2]] == [("SET", f"'{FOYER}"), ("'=A1", CAFE)]


def test_a_claim_code_names_its_visit_and_its_place_that_day(event, codes):
    typed = code_text(codes["BOB"]).lower()
    assert [(each["chart"], each["rank"], each["initials"]) for each in event.json("scores", "--claim", typed)] == [
        ("wallet", 3, "BOB"),
        ("rung", 3, "BOB"),
    ]
    assert "It does not lead the prize's chart for 2027-03-27." in event.text("scores", "--claim", typed)
    assert "It leads the prize's chart for 2027-03-28." in event.text("scores", "--claim", codes["=A1"])
    status, out, errors = event.run("scores", "--claim", "2222 2222", "--json")
    assert (status, out) == (1, "[]\n")
    assert "No visit has the code 2222-2222" in errors
    assert not any(code in event.text("scores", "--json") + event.text("history", "--json") for code in codes.values())


def test_marking_the_start_hides_the_set_up_and_deletes_nothing(event, codes):
    before = {command: event.json(command) for command in ("scores", "report", "history", "audit")}
    assert "2027-03-27 at 10:00" in event.text("show-start", "--at", "2027-03-27 10:00")
    assert chart(event.json("scores"))[0] == (1, "ANN")
    assert (event.json("report")["visits"], event.json("report")["plays"]) == (5, 8)
    assert "It leads" in event.text("scores", "--claim", codes["ANN"])
    assert "no score" in event.text("scores", "--claim", codes["SET"])
    assert (event.json("history"), event.json("audit")) == (before["history"], before["audit"])
    assert "not marked" in event.text("show-start", "--undo")
    assert {command: event.json(command) for command in before} == before


def test_a_cabinets_mark_travels_with_its_folder_and_covers_only_its_plays(event, tmp_path, capsys):
    Books(capsys, "--data-dir", tmp_path / "foyer").text("show-start", "--at", "2027-03-27 12:00")
    event.text("merge", tmp_path / "foyer")
    assert [name for _, name in chart(event.json("scores"))] == ["ANN", "OWL", "MID", "=A1"]
    event.text("show-start", "--undo")
    assert event.json("report")["visits"] == 6


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("scores", "--claim", "ABC"), "A claim code has 8"),
        (("scores", "--from", "yesterday"), "%Y-%m-%d"),
        (("history", "--to", "9999-12-31"), "The year must be"),
        (("audit", "--from", "2027-02-30"), "2027-02-30"),
        (("report", "--from", "2027-06-07", "--to", "2027-06-06"), "is after --to"),
        (("report", "--json", "--csv"), "not allowed with"),
        (("show-start", "--now"), "There is no ledger"),
        (("show-start", "--at", "0001-01-01"), "The year must be"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(tmp_path, capsys, arguments, words):
    status, out, errors = Books(capsys, "--data-dir", tmp_path).run(*arguments)
    assert (status, out, list(tmp_path.iterdir())) == (2, "", [])
    assert words in errors


def test_a_prize_that_names_no_chart_lists_the_charts(tmp_path, capsys):
    (tmp_path / "fairground.toml").write_text('[show]\nprize = "moles"')
    status, _, errors = Books(capsys, "--data-dir", tmp_path).run("scores")
    assert status == 2
    assert '"moles.frantic"' in errors
