"""Real processes are killed at seeded moments."""

import json
import subprocess
import sys
import time
from collections import Counter
from random import Random

import pytest

from cabinet.contract.money import amount_text
from cabinet.contract.rules import ABANDON
from cabinet.house.database import open_read_only
from cabinet.house.history import unsigned
from cabinet.house.ledger import Ledger
from tests.cabinet.house.helpers import ROOT, RULES, as_receipt, books_in, holds, receipts_in

pytestmark = pytest.mark.slow

KILLS, THOROUGH_KILLS = 5, 320
KILLS_A_FOLDER = 8


def play_until_killed(folder, seed):
    """One kill in four lands while the ledger is being made or recovered, and the rest during play."""
    random = Random(seed)
    answers, delay = (
        (0, random.uniform(0, 0.03)) if seed % 4 == 0 else (random.randrange(200), random.uniform(0, 0.003))
    )
    command = [sys.executable, "-m", "tests.cabinet.house.doomed_player", folder, str(seed)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as player:
        lines = [player.stdout.readline() for _ in range(answers + 1)]
        time.sleep(delay)
        assert player.poll() is None
        player.kill()
        lines += player.stdout.readlines()
    return without_waiting_promise([json.loads(line) for line in lines[1:] if line.endswith("\n")])


def without_waiting_promise(shown):
    """The next start replaces the secret that was waiting when the run ended."""
    for answer in shown:
        answer["promises"] = [each for each in answer["promises"] if each["nonce"] <= shown[-1]["promises"][0]["nonce"]]
    return shown


def logs_in(folder):
    with open_read_only(folder) as database:
        return {nonce: json.loads(log) for nonce, log in database.exec_driver_sql("SELECT nonce, actions FROM plays")}


def check_next_start(start, folder, shown):
    with open_read_only(folder) as database:
        left_open = Ledger(database, time.time).in_progress().play
    house = start(folder)
    notices, promise = house.notices, house.next_promise
    house.close()

    books, receipts = books_in(folder), receipts_in(folder)
    assert (books.balanced, books.open_plays) == (True, 0)
    assert books.staked == sum(bet["stake"] for receipt in receipts for bet in receipt.bets)
    assert books.paid == sum(bet["paid"] for receipt in receipts for bet in receipt.bets)
    assert [receipt.nonce for receipt in receipts] == list(range(1, promise.nonce))
    assert len({receipt.secret for receipt in receipts}) == len(receipts)
    assert all(map(holds, receipts))

    with open_read_only(folder) as database:
        by_seat = database.exec_driver_sql("SELECT seat, sum(wallet - granted) FROM visits GROUP BY seat").fetchall()
    for seat, gain in by_seat:
        assert gain == sum(bet["paid"] - bet["stake"] for each in receipts for bet in each.bets if bet["seat"] == seat)

    logs = logs_in(folder)
    commitments = [receipt.commitment for receipt in receipts]
    for answer in shown:
        assert all(commitments[each["nonce"] - 1] == each["commitment"] for each in answer["promises"])
        receipt = receipts[answer["promises"][0]["nonce"] - 1]
        assert not answer["receipt"] or as_receipt(answer["receipt"]) == receipt
        assert logs[receipt.nonce][: len(answer["log"])] == answer["log"]

    assert len(notices) == bool(left_open)
    if left_open:
        walked_away = RULES[left_open.seal.game].replay(left_open.seal, [*left_open.log, ABANDON])
        assert unsigned(receipts[-1]) == left_open.receipt(walked_away)
        for seat in {bet.seat for bet in walked_away.bets}:
            assert f"{amount_text(sum(bet.paid for bet in walked_away.bets if bet.seat == seat))} on" in notices[0]
    return receipts[-1] if left_open else None


def is_shared(receipt):
    return len({bet["seat"] for bet in receipt.bets}) > 1


def test_nothing_that_was_shown_is_lost_and_the_books_balance(start, tmp_path, thorough):
    kills = THOROUGH_KILLS if thorough else KILLS
    recovered, shown = [], []
    for seed in range(kills):
        folder = tmp_path / str(seed // KILLS_A_FOLDER)
        shown = (shown if seed % KILLS_A_FOLDER else []) + play_until_killed(folder, seed)
        # After the fourth kill it is the next doomed process that recovers, and it is killed as it does.
        if seed % KILLS_A_FOLDER != 3:
            recovered += filter(None, [check_next_start(start, folder, shown)])
    shared = Counter(receipt.game for receipt in recovered if is_shared(receipt))
    print(f"{kills} kills; {len(recovered)} of the starts that were checked had a play to settle; shared: {shared}")
    assert set(shared) == set(RULES) if thorough else recovered


@pytest.mark.parametrize("game", RULES)
def test_a_kill_in_a_shared_play_pays_each_seat_its_own(start, tmp_path, game):
    command = [sys.executable, "-m", "tests.cabinet.house.doomed_player", tmp_path, "0", game]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stdin=subprocess.PIPE, text=True) as player:
        shown = [json.loads(line) for line in iter(player.stdout.readline, "waiting\n")][1:]
        player.kill()
    settled = check_next_start(start, tmp_path, without_waiting_promise(shown))
    assert (settled.game, is_shared(settled)) == (game, True)
