"""The flags and exit statuses in the release's docs/commands.md."""

import io
import json
import os
import re
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pygame
import pytest

from tests.release.released import PROGRAM, RECEIPTS, ROOT, assert_keeps, released, run_program

COMMANDS = ("play", "odds", "history", "verify", "audit", "demo", "bench", "doctor")
needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")


class ReachedTheScreen(BaseException):
    """A command accepted its flags and went on to open a window."""


@pytest.fixture
def stop_at_the_screen(fairground, monkeypatch, tmp_path):
    def stop():
        raise ReachedTheScreen

    monkeypatch.setattr(pygame.display, "init", stop)
    monkeypatch.chdir(tmp_path)


def verdicts(out):
    return re.findall(r"^(holds|FALSE)\b", out, re.MULTILINE)


@pytest.mark.usefixtures("stop_at_the_screen")
@pytest.mark.parametrize(
    "line",
    [
        "",
        "play",
        "--game duel --fullscreen --size 1920x1080 --quality auto --kiosk --mute",
        "--game=moles --windowed --size=640X480 --quality=low --config=other.toml",
        "play --game tower --fullscreen --size 800×600 --quality medium --kiosk --mute",
        "--config other.toml play --windowed --quality high --quality low",
        "demo --out pictures",
        "demo --out pictures --game duel --size 640x360 --quality low --seed -3",
        "demo --out=pictures --game=tower --size=640x360 --quality=auto --seed=3",
        "bench",
        "bench --json --game menu --size 640x360 --quality medium --seats 4 --seconds 0.5",
        "bench --game=moles --quality=high --seats=1 --seconds=2",
        "bench --soak 0.5 --json",
    ],
)
def test_a_command_that_draws_accepts_its_flags(fairground, line):
    with pytest.raises(ReachedTheScreen):
        fairground(*line.split(), "--data-dir", "data")


@pytest.mark.usefixtures("stop_at_the_screen")
@pytest.mark.parametrize(
    "line",
    [
        "histroy",
        "--no-such-flag",
        "--game chess",
        "--fullscreen --windowed",
        "play --size big",
        "play --quality best",
        "odds --no-such-flag",
        "history --json --csv",
        "history --last -1",
        "history --last",
        "audit --json --csv",
        "verify",
        "verify missing.json",
        "demo",
        "demo --out pictures --seed x",
        "bench --seats 5",
        "bench --seconds 0",
        "bench --soak nan",
    ],
)
def test_a_bad_command_line_exits_with_2(fairground, line):
    status, out, err = fairground("--data-dir", "data", *line.split())
    assert (status, out) == (2, "")
    assert err


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_every_command_has_help_and_a_version(fairground, command):
    for flag in ("-h", "--help"):
        status, out, _ = fairground(*command.split(), flag)
        assert status == 0
        assert "--data-dir" in out
    status, out, _ = fairground(*command.split(), "--version")
    assert status == 0
    assert re.fullmatch(r"fairground \d+\.\d+\S*\n", out)


@pytest.mark.parametrize(
    "line",
    [
        "--data-dir data history --json --last 2",
        "--data-dir=data history --last=2 --json",
        "history --data-dir data --json --last 2",
        "history --json --last 2 --data-dir=data",
        "history --json --last 2 --data-dir=~/data",
        "--data-dir elsewhere history --json --last 2 --data-dir data",
        "--config other.toml history --json --last 2 --data-dir data",
    ],
)
def test_the_data_folder_is_named_before_or_after_the_command(folder, fairground, monkeypatch, line):
    monkeypatch.chdir(folder.parent)
    for home in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(home, str(folder.parent))
    status, out, _ = fairground(*line.split())
    assert status == 0
    assert_keeps(json.loads(out), released("history.json")[-2:])


@pytest.mark.parametrize("line", ["--config other.toml doctor --json", "doctor --json --config=other.toml"])
def test_config_names_another_settings_file_and_moves_nothing_else(folder, fairground, monkeypatch, line):
    monkeypatch.chdir(folder.parent)
    (folder.parent / "other.toml").write_text("[sound]\nmaster = 12\n")
    report = json.loads(fairground(*line.split(), "--data-dir", folder).out)
    assert_keeps(report, {"settings": {"sound": {"master": 12, "music": 70}}, "ledger": {"last_play": 6}})


@pytest.mark.parametrize("command", ["odds", "history", "audit"])
def test_a_plain_report_names_every_game(folder, fairground, command):
    status, out, _ = fairground(command, "--data-dir", folder)
    assert status == 0
    assert all(game in out.lower() for game in ("duel", "mole", "tower"))


def test_reports_on_an_empty_folder_are_empty(tmp_path, fairground):
    assert fairground("history", "--json", "--data-dir", tmp_path)[:2] == (0, "[]\n")
    status, out, _ = fairground("audit", "--json", "--data-dir", tmp_path)
    assert status == 0
    assert_keeps(json.loads(out), {key: 0 for key in released("audit.json") if key != "games"})


def test_history_prints_one_receipt_to_a_line_in_ascii(folder, fairground):
    out = fairground("history", "--json", "--data-dir", folder).out
    assert out.isascii()
    assert [json.loads(line.rstrip(","))["nonce"] for line in out.splitlines()[1:-1]] == [1, 2, 3, 4, 5, 6]


def test_the_released_receipts_hold_when_piped_to_the_program():
    result = run_program("verify", "-", input=RECEIPTS.read_text(encoding="utf-8"))
    assert (result.returncode, verdicts(result.stdout)) == (0, ["holds"] * 6)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "utf-32-le"])
def test_verify_reads_receipts_however_they_were_pasted(tmp_path, fairground, encoding):
    duel, moles, tower, *others = released("history.json")
    duel |= {"secret": duel["secret"].upper(), "nonce": float(duel["nonce"])}
    moles["word"] = moles["word"].replace("ê", "e\u0302")
    pieces = [json.dumps(duel, indent=4), json.dumps(moles, ensure_ascii=False), json.dumps(tower), json.dumps(others)]
    text = "\n".join(["```json", *pieces, "```"]).replace("\n", "\r\n")
    (tmp_path / "pasted.txt").write_bytes(text.encode(encoding))
    status, out, _ = fairground("verify", tmp_path / "pasted.txt")
    assert (status, verdicts(out)) == (0, ["holds"] * 6)


def test_a_false_receipt_exits_with_1_and_an_unreadable_file_outranks_it(tmp_path, fairground):
    receipt = released("history.json")[0]
    receipt["bets"][0]["paid"] += 1
    (tmp_path / "false.json").write_text(json.dumps(receipt))
    (tmp_path / "empty.json").touch()
    status, out, _ = fairground("verify", tmp_path / "false.json")
    assert (status, verdicts(out)) == (1, ["FALSE"])
    status, out, _ = fairground("verify", tmp_path / "false.json", tmp_path / "empty.json", RECEIPTS)
    assert (status, verdicts(out)) == (2, ["FALSE", *["holds"] * 6])


def test_books_that_do_not_balance_exit_with_1(folder, fairground):
    with closing(sqlite3.connect(folder / "ledger.sqlite3")) as ledger, ledger:
        ledger.execute("UPDATE visits SET wallet = wallet + 1")
    assert fairground("audit", "--data-dir", folder).status == 1


def test_a_ledger_from_a_newer_version_exits_with_2(folder, fairground):
    with closing(sqlite3.connect(folder / "ledger.sqlite3")) as ledger:
        ledger.execute("PRAGMA user_version = 9999")
    assert fairground("history", "--json", "--data-dir", folder)[:2] == (2, "")


def test_without_a_screen_play_exits_with_2_and_doctor_with_1(tmp_path, fairground):
    assert fairground("--data-dir", tmp_path).status == 2
    assert fairground("doctor", "--data-dir", tmp_path).status == 1
    status, out, _ = fairground("doctor", "--json", "--data-dir", tmp_path)
    report = json.loads(out)
    assert status == 1
    assert report["problems"]
    assert report.keys() >= {"display", "gl", "sound", "pads", "access", "folders", "ledger", "settings_file"}


@pytest.mark.usefixtures("stop_at_the_screen")
def test_a_bad_setting_stops_the_cabinet_with_2(tmp_path, fairground):
    (tmp_path / "fairground.toml").write_text("[display]\nrotate = 45\n")
    status, _, err = fairground("--data-dir", tmp_path)
    assert status == 2
    assert "display.rotate" in err


def test_ctrl_c_exits_with_130(fairground, monkeypatch):
    class Keyboard(io.RawIOBase):
        def readable(self):
            return True

        def readinto(self, _):
            raise KeyboardInterrupt

    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(Keyboard())))
    assert fairground("verify", "-").status == 130


@needs_signals
def test_a_closed_pipe_exits_with_141(folder):
    reader, writer = os.pipe()
    os.close(reader)
    result = run_program("history", "--json", "--data-dir", folder, stdout=writer)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, "")


@needs_signals
def test_sigterm_ends_a_command():
    with subprocess.Popen([*PROGRAM, "verify", "-"], cwd=ROOT, stdin=subprocess.PIPE) as process:
        # This is more than a pipe holds, so the write returns only once the command is reading.
        process.stdin.write(b" " * 300_000)
        process.stdin.flush()
        process.terminate()
        assert process.wait(60) == -signal.SIGTERM


@pytest.mark.thorough
def test_demo_writes_the_files_that_it_did(tmp_path):
    result = run_program("demo", "--out", tmp_path, "--game", "tower", "--size", "320x240", "--quality", "low")
    assert result.returncode == 0
    for pattern in ("tower-??-stake.png", "tower-shared-??-stake.png", "tower.wav", "contact-sheet.png"):
        assert list(tmp_path.glob(pattern)), pattern
    assert all(str(picture) in result.stdout for picture in tmp_path.glob("*.png"))


@pytest.mark.thorough
def test_bench_prints_the_keys_that_it_did(tmp_path):
    flags = ["--json", "--game", "tower", "--size", "320x240", "--quality", "low", "--seats", "2", "--seconds", "0.2"]
    report = json.loads(run_program("bench", *flags, "--data-dir", tmp_path).stdout)
    assert_keeps(report, {"quality": "low", "size": [320, 240], "seats": 2})
    assert report.keys() >= {"renderer", "start_ms", "rss_mb"}
    assert report["scenes"]["tower"].keys() >= {
        *("frames", "p50_ms", "p99_ms", "slowest_ms", "any_p99_ms", "draw_calls"),
        *("shaders", "meshes", "textures", "glyphs", "bakes", "full_collections"),
        *("enter_ms", "first_enter_ms", "first_enter_slowest_ms"),
    }
