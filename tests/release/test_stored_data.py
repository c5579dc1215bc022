"""A data folder that the release left behind, after a power cut, opens whole."""

import json

import pytest

from tests.release.internals import cabinet_on, coins, high_scores
from tests.release.released import assert_keeps, parsed, released

# The open play is a climb of 50 credits that has survived two pulls, so it cashes out at 1.09×.
WALLET, STAKE, OWED = 95020, 5000, 5450
HIGH_SCORES = {
    ("", "wallet"): [("BOB", 101970), ("CYD", 100750)],
    ("duel", "streak"): [("ADA", 1)],
    ("moles", "steady"): [("ADA", 12)],
    ("tower", "rung"): [("BOB", 7), ("CYD", 5), ("", 2)],
}


def settings_in(folder, fairground):
    return json.loads(fairground("doctor", "--json", "--data-dir", folder).out)["settings"]


@pytest.mark.parametrize("name", ["history.json", "history.csv", "audit.json", "audit.csv", "odds.json"])
def test_a_report_says_what_it_said(folder, fairground, name):
    command, form = name.split(".")
    status, out, _ = fairground(command, f"--{form}", "--data-dir", folder)
    assert status == 0
    assert_keeps(parsed(out, form), released(name))


@pytest.mark.parametrize("command", ["history", "audit"])
def test_new_columns_come_after_the_released_ones(folder, fairground, command):
    columns = list(released(f"{command}.csv")[0])
    header = fairground(command, "--csv", "--data-dir", folder).out.splitlines()[0]
    assert header.split(",")[: len(columns)] == columns


def test_opening_the_cabinet_pays_the_open_play_and_keeps_the_rest(folder, fairground):
    with cabinet_on(folder, "tower") as player:
        assert player.view.player.wallet == WALLET + OWED
        assert (player.view.promise.nonce, player.view.promise.word) == (8, "clover")
        assert coins(player) == 2
        assert_keeps(list(map(high_scores(player).get, HIGH_SCORES)), list(HIGH_SCORES.values()))

    history = fairground("history", "--json", "--data-dir", folder).out
    *earlier, recovered = json.loads(history)
    assert_keeps(earlier, released("history.json"))
    assert_keeps(recovered, {"game": "tower", "nonce": 7, "bets": [{"stake": STAKE, "paid": OWED, "to": 2}]})
    (folder / "receipts.json").write_text(history, encoding="utf-8")
    assert fairground("verify", folder / "receipts.json").status == 0

    status, out, _ = fairground("audit", "--json", "--data-dir", folder)
    before = released("audit.json")
    assert status == 0
    assert_keeps(json.loads(out), {"open_plays": 0, "paid": before["paid"] + OWED, "held": before["held"] + OWED})


def test_the_backup_stands_in_for_a_lost_ledger(folder, fairground):
    for file in list(folder.glob("ledger.sqlite3*")):
        file.unlink()
    with cabinet_on(folder, "tower") as player:
        assert player.view.player.wallet == WALLET + STAKE
        assert coins(player) == 2
    assert_keeps(json.loads(fairground("history", "--json", "--data-dir", folder).out), released("history.json"))


def test_doctor_finds_the_ledger_and_reads_the_loosely_written_settings(folder, fairground):
    report = json.loads(fairground("doctor", "--json", "--data-dir", folder).out)
    assert_keeps(report["settings"], released("settings.json"))
    assert_keeps(report["ledger"], {"exists": True, "backups": 1, "last_play": 6})
    assert [problem for problem in report["problems"] if str(folder) in problem] == []


def test_the_defaults_are_the_same(tmp_path, fairground):
    assert_keeps(settings_in(tmp_path, fairground), released("default-settings.json"))


@pytest.mark.parametrize(
    ("encoding", "mark", "line_end"),
    [
        ("utf-8", "", "\n"),
        ("utf-8", "\ufeff", "\r"),
        ("utf-16-le", "\ufeff", "\r\n"),
        ("utf-16-be", "\ufeff", "\n"),
        ("utf-16-le", "", "\r\n"),
        ("utf-16-be", "", "\n"),
        ("utf-32-le", "\ufeff", "\n"),
        ("utf-32-be", "\ufeff", "\n"),
    ],
)
def test_the_settings_may_be_saved_by_any_editor(folder, tmp_path, fairground, encoding, mark, line_end):
    text = (folder / "fairground.toml").read_text(encoding="cp1252")
    (tmp_path / "fairground.toml").write_bytes((mark + text.replace("\n", line_end)).encode(encoding))
    assert_keeps(settings_in(tmp_path, fairground), released("settings.json"))


@pytest.mark.parametrize(
    ("lines", "meaning"),
    [
        (b"[display]\nsize = [1920, 1080]", {"display": {"size": "1920x1080"}}),
        (b"Display.Size = 1920 X 1080", {"display": {"size": "1920x1080"}}),
        (b"[kiosk]\ngames = moles, duel\npin = 1234", {"kiosk": {"games": ["moles", "duel"], "pin": "1234"}}),
        (b"[sound]\nmastre = 10\nmusic = 5\r\n\x1a", {"sound": {"master": 80, "music": 5}}),
        (b"# \x81\x8d is from another code page\n[sound]\nmusic = 5", {"sound": {"music": 5}}),
    ],
)
def test_other_loose_lines_mean_what_they_meant(tmp_path, fairground, lines, meaning):
    (tmp_path / "fairground.toml").write_bytes(lines)
    assert_keeps(settings_in(tmp_path, fairground), meaning)


def test_a_kiosk_with_a_fault_in_its_settings_uses_the_last_good_copy(folder, fairground):
    (folder / "fairground.toml").write_text("[kiosk]\nenabled = true\n[display]\nrotate = 45\n")
    assert_keeps(settings_in(folder, fairground), released("settings.json"))
