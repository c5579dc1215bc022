"""Real cabinets play through real workers, while messages go astray and processes are killed.

The seed decides the faults and the plays. The system decides their timing, so two runs with one seed differ in detail.
"""

import json
import math
import os
import re
import time
from collections import Counter, defaultdict
from contextlib import ExitStack
from random import Random

import pytest
from sqlalchemy import select

from cabinet.contract.rules import ABANDON
from cabinet.hall import pairing
from cabinet.house import schema, wire
from cabinet.house.database import open_read_only
from cabinet.house.hall_database import HALL_NAME, open_hall
from cabinet.house.history import finished_plays
from cabinet.house.remote.client import pair
from cabinet.house.sql import transaction
from cabinet.reports.books import read_books
from tests.cabinet.house.helpers import RULES, holds
from tests.faults.network import LATEST_REPEAT, Network
from tests.faults.processes import Child, Postgres, free_port, wait_until, worker
from tests.faults.visitors import CLOSING, DIARY, run_cabinet

pytestmark = pytest.mark.faults

SEED = int(os.environ.get("FAIRGROUND_TEST_SEED", "1"))
CABINETS = 3
OUTAGE_SECONDS = 3
QUICK_KILLS, THOROUGH_KILLS = 24, 150
KILL_SHARES = {"cabinet": 3, "worker": 2, "database": 1}
KILLS_BETWEEN_CUTS = 6
MOST_MOVES_BETWEEN_KILLS = 20


class Show:
    def __init__(self, database, folder, stack):
        self.random, self.kills = Random(SEED), Counter()
        self.place, self.postgres, flags = folder / HALL_NAME, None, ["--outage-seconds", str(OUTAGE_SECONDS)]
        if database == "postgresql":
            self.postgres = Postgres(folder / "postgres.log")
            stack.callback(self.postgres.remove)
            self.place, flags = self.postgres.url, [*flags, "--database", self.postgres.url]
        ports = [free_port() for _ in range(2 if self.postgres else 1)]
        self.workers = [worker(folder, port, *flags) for port in ports]
        self.folders = {f"Cabinet {number}": folder / f"cabinet-{number}" for number in range(CABINETS)}
        self.cabinets = [
            Child("cabinet", own.with_suffix(".log"), run_cabinet, own, f"{SEED} {name}")
            for name, own in self.folders.items()
        ]
        self.networks = [Network(ports, Random(f"{SEED} {name}")) for name in self.folders]
        for child in (*self.workers, *self.cabinets):
            stack.callback(child.kill)
        for network in self.networks:
            stack.callback(network.server_close)
            stack.callback(network.shutdown)

    def open(self):
        self.revive_hall()
        for (name, own), network, cabinet in zip(self.folders.items(), self.networks, self.cabinets, strict=True):
            with open_hall(self.place, to_write=True) as books, transaction(books):
                code = pairing.add(books, name, int(time.time() * 1000)).code
            own.mkdir()
            wait_until(lambda network=network: network.deliver("GET", "/healthz", b"", {}), "a worker")
            pair(own, network.url, code)
            network.stormy = True
            cabinet.start()

    def revive_hall(self):
        if self.postgres and not self.postgres.running:
            self.postgres.start()
            wait_until(self.postgres.answers, "the database")
        for child in self.workers:
            if not child.running:
                child.start()
                wait_until(lambda child=child: child.log.exists() and self._has_started(child), "a worker")

    def _has_started(self, child):
        assert child.running, child.log.read_text()
        return f"[{child.process.pid}] The worker is ready" in child.log.read_text()

    def storm(self, kills):
        everyone = [*self.cabinets, *self.workers, *filter(None, [self.postgres])]
        kinds = [
            kind for kind, share in KILL_SHARES.items() for _ in range(share) if kind != "database" or self.postgres
        ]
        for number in range(kills):
            self.let_play(self.random.randint(1, MOST_MOVES_BETWEEN_KILLS), everyone)
            if number % KILLS_BETWEEN_CUTS == 0:
                seconds = self.random.uniform(0.5, 2.5) * OUTAGE_SECONDS
                self.random.choice(self.networks).cut_until = time.monotonic() + seconds
            kind = kinds[number % len(kinds)]
            victim = self.random.choice([each for each in everyone if each.kind == kind])
            victim.kill()
            self.kills[kind] += 1
            if kind == "cabinet":
                victim.start()
            self.revive_hall()

    def cut_off_one_cabinet(self):
        """Keep it from the hall until it has played on its own ledger, so that every run has something to upload."""

        def has_played_alone():
            with open_read_only(next(iter(self.folders.values()))) as own:
                return any(finished_plays(own))

        wait_until(lambda: self.networks[0].moves, "the first move")
        self.networks[0].cut_until = math.inf
        wait_until(has_played_alone, "a play on the cabinet's own ledger")
        self.networks[0].cut_until = 0

    def let_play(self, moves, everyone):
        """Kills are paced by the moves that the hall has answered, so that a slow machine tests as much."""

        def moves_so_far():
            assert all(each.running for each in everyone), self.logs()
            return sum(network.moves for network in self.networks)

        wanted = moves_so_far() + moves
        wait_until(lambda: moves_so_far() >= wanted, "the cabinets to play")

    def close(self):
        for network, own in zip(self.networks, self.folders.values(), strict=True):
            network.stormy = False
            (own / CLOSING).touch()
        wait_until(lambda: not any(cabinet.running for cabinet in self.cabinets), "the last uploads")
        assert [cabinet.process.exitcode for cabinet in self.cabinets] == [0] * CABINETS, self.logs()
        time.sleep(LATEST_REPEAT)

    def logs(self):
        return "\n".join(child.log.read_text()[-2000:] for child in (*self.cabinets, *self.workers))


def rows(database, table):
    return database.execute(select(table)).all()


def diary_of(folder):
    return [json.loads(line) for line in (folder / DIARY).read_text().splitlines()]


def check_each_action_counts_once(diary, stored_logs):
    """A play's log is what was accepted, then perhaps what was never answered, and then perhaps the walking away."""
    accepted, unanswered = {}, {}
    for entry, following in zip(diary, [*diary[1:], {}], strict=True):
        if "actions" in entry and "accepted" not in following:
            unanswered[entry["commitment"]] = entry["actions"]
        elif "actions" in entry and following["accepted"]:
            accepted.setdefault(entry["commitment"], []).extend(entry["actions"])
    assert set(accepted) <= set(stored_logs) <= {*accepted, *unanswered}
    for commitment, log in stored_logs.items():
        told, doubtful = accepted.get(commitment, []), unanswered.get(commitment, [])
        assert log in [told + last + end for last in ([], doubtful) for end in ([], [list(ABANDON)])]


def check_answers(answers, secrets):
    """No request gets two answers, and a secret leaves the hall only in its play's one receipt."""
    replies, receipts = defaultdict(set), defaultdict(set)

    def without_receipts(fields):
        if "secret" not in fields:
            return fields
        receipts[fields["secret"]].add(json.dumps(fields, sort_keys=True))
        return None

    for path, body, status, content in answers:
        assert status in (200, 403, 409, 503), content
        rest = json.dumps(json.loads(content, object_hook=without_receipts))
        assert not secrets & set(re.findall("[0-9a-f]{64}", rest))
        if (path, status) == (wire.REQUESTS, 200):
            request = json.loads(body)
            replies[request["run"], request["number"]].add(content)
    assert {len(versions) for versions in (*replies.values(), *receipts.values())} == {1}
    assert set(receipts) <= secrets


def check_cabinet(books, name, folder):
    cabinet, diary = pairing.find(books, name), diary_of(folder)
    plays = [play for play in rows(books, schema.plays) if play.cabinet == cabinet]
    coins = [coin.uid for coin in rows(books, schema.coins) if coin.cabinet == cabinet]
    check_each_action_counts_once(diary, {play.commitment: json.loads(play.actions) for play in plays})
    with open_read_only(folder) as own:
        uploaded = [play.signature for play in plays if play.settled_by == schema.BY_CABINET]
        assert sorted(uploaded) == sorted(play.signature for play in rows(own, schema.plays))
        assert sorted(coins) == sorted(coin.uid for coin in rows(own, schema.coins))
        assert read_books(own, RULES).balanced
    seen = Counter(entry.get("coin") for entry in diary)
    assert seen["counted"] <= len(coins) <= seen["inserted"]


@pytest.mark.parametrize("database", ["postgresql", "sqlite"])
def test_everything_counts_once_whatever_goes_wrong(database, tmp_path, thorough):
    with ExitStack() as stack:
        show = Show(database, tmp_path, stack)
        show.open()
        show.cut_off_one_cabinet()
        show.storm(THOROUGH_KILLS if thorough else QUICK_KILLS)
        show.close()
        books = stack.enter_context(open_hall(show.place))
        totals, plays = read_books(books, RULES), rows(books, schema.plays)
        settled = Counter(play.settled_by for play in plays)
        faults = sum((network.counts for network in show.networks), Counter())
        lost = sum("lost" in entry for own in show.folders.values() for entry in diary_of(own))
        print(f"\nSeed {SEED}. Killed: {show.kills}.\nCalls: {faults}.\nSettled by: {settled}. Visits lost: {lost}.")

        assert (totals.balanced, totals.open_plays, totals.held) == (True, 0, 0)
        assert [holds(play.receipt) for play in finished_plays(books)] == [True] * len(plays)
        secrets = {play.secret for play in plays}
        assert len(secrets) == len(plays)
        check_answers([answer for network in show.networks for answer in network.answers], secrets)
        for name, own in show.folders.items():
            check_cabinet(books, name, own)
        assert not any("Traceback" in child.log.read_text() for child in (*show.workers, *show.cabinets)), show.logs()
        assert set(settled) == {schema.BY_HALL, schema.BY_CABINET}, "The run must have had both kinds of play."
