"""Odd input to a command gets a short, true answer."""

import json
import multiprocessing
import os
import subprocess
import sys
from contextlib import closing

import pytest

from cabinet.commands import main, parallel
from cabinet.commands import verify as verify_command
from cabinet.house.opening import open_house
from tests.cabinet.house.helpers import ROOT, RULES, accepted, as_receipt, back, seeded_secrets, vector
from tests.support.receipts import as_fields, signed

DUEL = vector("receipts")[1]


@pytest.fixture
def verify(tmp_path, capsys):
    def run(*receipts):
        file = tmp_path / "receipts.json"
        file.write_text("\n".join(map(json.dumps, receipts)))
        return main(["verify", str(file)]), *capsys.readouterr()

    return run


def restyled(old, new):
    text = json.dumps(DUEL, ensure_ascii=False)
    assert old in text
    return json.loads(text.replace(old, new))


@pytest.mark.parametrize(
    ("old", "new"), [('b14"', 'b14 "'), ('"sun",', '" sun",'), ("SSMMM", "SSM MM"), ('"paid"', '"paid\u00a0"')]
)
def test_a_stray_space_changes_nothing_and_hides_no_lie(verify, old, new):
    receipt = restyled(old, new)
    assert verify(receipt) == verify(DUEL)
    assert verify(receipt | {"bets": [receipt["bets"][0] | {"paid": 1}]})[0] == 1


@pytest.mark.parametrize("field", ["signature", "key", "ended_at", "cabinet"])
def test_a_stray_space_in_a_signed_field_changes_nothing_and_hides_no_lie(verify, field):
    receipt = as_fields(signed(as_receipt(DUEL), cabinet="Pier 3"))
    spaced = receipt | {field: f"{receipt[field][:4]}\u00a0{receipt[field][4:]} "}
    assert verify(spaced) == verify(receipt)
    assert (verify(spaced)[0], verify(spaced | {"cabinet": "Pier  4"})[0]) == (0, 1)


@pytest.mark.parametrize("word", ["café ★ ", "café\u00a0★", "café  ★"])
def test_a_restyled_lucky_word_is_neither_true_nor_false(verify, word):
    status, printed, error = verify(DUEL | {"word": word}, DUEL)
    assert (status, "1 checked: 1 true, 0 false" in printed, 'holds if the word is "café ★"' in error) == (
        2,
        True,
        True,
    )


def test_a_word_of_very_many_accents_is_too_long(verify):
    status, printed, _ = verify(DUEL | {"word": "\u0301\u0316" * 80_000})
    assert (status, "at most 32 characters" in printed, len(printed) < 400) == (1, True, True)


def test_different_plays_that_share_a_secret_are_pointed_out(verify, tmp_path, capsys):
    receipts = []
    for stake in (1000, 5000):
        with closing(open_house(tmp_path / str(stake), RULES, secrets=seeded_secrets())) as house:
            accepted(house.open("duel", [back(stake=stake)]))
        main(["history", "--json", "--data-dir", str(tmp_path / str(stake))])
        receipts += json.loads(capsys.readouterr().out)
    status, _, error = verify(receipts[0], DUEL, receipts[0], receipts[1])
    assert (status, error.count("Different plays share a secret")) == (0, 1)
    assert ("line 1;" in error, "line 4)" in error) == (True, True)


def test_one_play_written_twice_shares_nothing(verify):
    again = dict(reversed(DUEL.items())) | {"secret": DUEL["secret"].upper(), "word": "cafe\u0301 ★"}
    assert verify(DUEL, again)[::2] == (0, "")


def test_a_killed_worker_is_not_a_false_receipt(verify, monkeypatch):
    read_receipts, others = verify_command.read_receipts, set(multiprocessing.active_children())

    def kill_workers_while_reading(stream, rules):
        for located in read_receipts(stream, rules):
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            yield located

    monkeypatch.setattr(verify_command, "read_receipts", kill_workers_while_reading)
    monkeypatch.setattr(parallel, "SERIAL_BATCHES", 1)
    monkeypatch.setattr(parallel, "BATCH_SIZE", 1)
    # With one worker, the pool is never starting another at the moment of the kill, which it reports differently.
    monkeypatch.setattr(parallel, "MOST_WORKERS", 1)
    status, _, error = verify(*[DUEL] * 6)
    assert (status, error) == (2, f"fairground: {parallel.WORKER_STOPPED}\n")


@pytest.mark.parametrize("before", [[], ["--size"], ["--game"], ["verify"], ["odds"], ["history", "--last"]])
@pytest.mark.parametrize("odd", ["\x1b[2J", "x" * 20_000], ids=["escape", "long"])
def test_an_error_never_passes_on_escape_codes_or_a_long_argument(capsys, before, odd):
    assert main([*before, odd]) == 2
    error = capsys.readouterr().err
    assert ("\x1b" in error, len(error) < 1200) == (False, True)


def test_the_first_help_lists_the_flags_that_open_the_cabinet(capsys):
    assert main(["--help"]) == 0
    printed = capsys.readouterr().out
    for name in (
        "--game",
        "--size",
        "--quality",
        "--fullscreen",
        "--windowed",
        "--kiosk",
        "--mute",
        "--config",
        "odds",
    ):
        assert f"  {name} " in printed


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_a_settings_fault_goes_to_a_private_log_without_the_pin(tmp_path):
    (tmp_path / "fairground.toml").write_text("[kiosk]\npin = 90817263;")
    done = subprocess.run(
        [sys.executable, "-m", "cabinet", "--data-dir", tmp_path], cwd=ROOT, capture_output=True, check=False
    )
    logged = (tmp_path / "logs" / "fairground.log").read_text()
    assert (done.returncode, "kiosk.pin cannot be read" in logged, "90817263" in logged) == (2, True, False)
    assert (tmp_path / "logs").stat().st_mode & 0o777 == 0o700
