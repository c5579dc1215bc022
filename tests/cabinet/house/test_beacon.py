"""Plays sealed to drand rounds, against a relay on this machine that misbehaves in every way."""

import json
import socket
import ssl
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from cabinet.contract.errors import CannotRun
from cabinet.contract.money import NEW_WALLET
from cabinet.contract.rules import ABANDON
from cabinet.house import drand
from cabinet.house.beacon import Timeouts
from cabinet.testing.player import Player
from tests.cabinet.house.helpers import accepted, books_in, climb, holds, play_towers, pull_the_plug, vector

pytestmark = pytest.mark.slow

CHAIN = vector("drand")
BEACONS = {beacon["round"]: beacon for beacon in CHAIN["beacons"]}
ROUND = 123
PATIENT = Timeouts(between_tries=0.001, one_try=20, after_due=20)
HASTY = Timeouts(between_tries=0.001, one_try=0.1, after_due=0.15)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.paths.append(self.path)
        self.server.asked.set()
        with suppress(OSError):
            self.server.script[min(len(self.server.paths), len(self.server.script)) - 1](self)

    def send(self, body, status=200, **headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

    def log_message(self, *_):
        pass


def honest(request):
    request.send(BEACONS[int(request.path.rpartition("/")[2])])


def lag(request):
    request.send(b"too early", 425)


def hang(request):
    request.server.released.wait(20)
    honest(request)


def drip(start):
    def script(request):
        request.wfile.write(start)
        try:
            while not request.server.released.wait(0.01):
                request.wfile.write(b" ")
        finally:
            request.server.hung_up.set()

    return script


def flood(request):
    request.send(BEACONS[ROUND])
    while True:
        request.wfile.write(b" " * 65536)


@pytest.fixture
def relay():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.script, server.paths = [honest], []
        server.asked, server.released, server.hung_up = threading.Event(), threading.Event(), threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.now = drand.due_at(ROUND) - 0.001
        threading.Thread(target=server.serve_forever, args=(0.005,)).start()
        yield server
        server.released.set()
        server.shutdown()


@pytest.fixture
def start_with(start, relay):
    def start_with(*script, timeouts=PATIENT):
        relay.script = script
        return start(beacon_url=relay.url, clock=lambda: relay.now, timeouts=timeouts)

    return start_with


def test_the_pinned_chain_is_quicknet():
    info = CHAIN["info"]
    assert (info["hash"], info["public_key"]) == (drand.CHAIN_HASH, drand.PUBLIC_KEY)
    assert (info["genesis_time"], info["period"]) == (drand.GENESIS, drand.PERIOD_SECONDS)


def test_real_signatures_pass_and_the_others_fail():
    assert all(drand.is_genuine(drand.Block(each["round"], each["signature"])) for each in CHAIN["beacons"])
    assert not any(drand.is_genuine(drand.Block(each["round"], each["signature"])) for each in CHAIN["must_fail"])


def test_a_round_that_is_due_this_instant_is_never_named():
    due = CHAIN["info"]["genesis_time"] + 3 * 41
    assert [drand.round_after(due + offset) for offset in (-3, -0.001, 0, 2.999)] == [42, 42, 43, 43]
    assert drand.round_after(0) == 1


@pytest.mark.parametrize("number", BEACONS)
def test_a_play_is_sealed_to_the_next_round(start_with, relay, number):
    relay.now = drand.due_at(number) - 0.001
    [receipt] = play_towers(start_with(honest), 1)
    assert (receipt.block, receipt.missed_round) == (f"drand:{number}:{BEACONS[number]['signature']}", None)
    assert holds(receipt)
    assert relay.paths == [f"/{CHAIN['info']['hash']}/public/{number}"]


def test_the_stake_is_on_disk_and_the_round_is_named_before_the_block_is_known(start_with, relay, tmp_path):
    house = start_with(hang)
    answer = house.open("tower", [climb(2500)])
    assert relay.asked.wait(10)
    assert (house.awaited_round, answer.done(), books_in(tmp_path).staked) == (ROUND, False, 2500)
    relay.released.set()
    assert accepted(answer).promise.block.startswith(f"drand:{ROUND}:")
    assert house.awaited_round is None


def test_the_screen_names_the_round_and_keeps_the_commitment_while_the_play_waits(start_with, relay):
    player = Player("tower", house=start_with(hang))
    player.wait_until(lambda view: view.wants_stake and view.player.armed)
    promised = player.view.promise
    player.press()
    assert relay.asked.wait(10)
    player.wait(100)
    assert (f"drand round {ROUND}" in player.text, player.view.promise) == (True, promised)


def test_a_refused_stake_names_no_round(start_with, relay):
    assert "Not enough" in start_with(honest).open("tower", [climb(NEW_WALLET + 1)]).result().reason
    assert relay.paths == []


def test_a_lagging_feed_is_retried_five_times_for_the_same_round(start_with, relay):
    [receipt] = play_towers(start_with(*[lag] * 5, honest), 1)
    assert receipt.block.startswith(f"drand:{ROUND}:")
    assert (len(relay.paths), len(set(relay.paths))) == (6, 1)


BAD_ANSWERS = {
    "lags for ever": lag,
    "not found": lambda request: request.send(b"", 404),
    "server error": lambda request: request.send(BEACONS[ROUND], 500),
    "redirect": lambda request: request.send(b"", 302, Location="/elsewhere"),
    "not HTTP": lambda request: request.wfile.write(b"\x00\xff\r\n"),
    "closes": lambda request: None,
    "junk": lambda request: request.send(b"<html>\xff"),
    "other JSON": lambda request: request.send([ROUND]),
    "deep JSON": lambda request: request.send(b'{"x":' + b"[" * 4000),
    "flood": flood,
    "wrong round": lambda request: request.send(BEACONS[42]),
    "wrong signature": lambda request: request.send(BEACONS[42] | {"round": ROUND}),
    "point at infinity": lambda request: request.send(CHAIN["must_fail"][1]),
    "short signature": lambda request: request.send(CHAIN["must_fail"][2]),
}


@pytest.mark.parametrize("answer", BAD_ANSWERS)
def test_a_play_starts_offline_when_the_relay_answers_badly(start_with, relay, answer):
    [receipt] = play_towers(start_with(BAD_ANSWERS[answer]), 1)
    assert (receipt.block, receipt.missed_round, holds(receipt)) == ("offline", ROUND, True)
    assert (len(relay.paths), len(set(relay.paths))) == (6, 1)


def test_a_play_starts_offline_when_the_relay_hangs(start_with):
    promise = accepted(start_with(hang, timeouts=HASTY).open("duel", [])).promise
    assert (promise.block, promise.missed_round) == ("offline", ROUND)


@pytest.mark.parametrize("first_bytes", [b"HTTP/1.1 200 OK\r\nSlow:", b"HTTP/1.1 200 OK\r\n\r\n"])
def test_a_relay_that_drips_is_cut_off(start_with, relay, first_bytes):
    timeouts = Timeouts(one_try=20, after_due=0.3)
    assert play_towers(start_with(drip(first_bytes), timeouts=timeouts), 1)[0].missed_round == ROUND
    assert not relay.paths or relay.hung_up.wait(10)


def test_a_failure_is_remembered_for_five_seconds(start_with, relay):
    relay.now = drand.due_at(ROUND - 2) - 0.001
    house = start_with(*[lag] * 6, honest)
    play_towers(house, 1)
    relay.now += 4.9
    assert (play_towers(house, 1)[0].missed_round, len(relay.paths)) == (ROUND, 6)
    relay.now += 1.1
    assert play_towers(house, 1)[0].block.startswith(f"drand:{ROUND}:")


def miss_rounds(house, relay, count):
    for _ in range(count):
        play_towers(house, 1)
        relay.now += 6


def test_rounds_that_keep_being_missed_reach_the_operators_notices_once(start_with, relay):
    player = Player("tower", house=start_with(BAD_ANSWERS["not found"]))
    miss_rounds(player.house, relay, 2)
    assert player.house.notices == []
    miss_rounds(player.house, relay, 3)
    player.wait(100)
    [notice] = player.cabinet.services.notices
    assert "HTTP status 404" in notice


def test_a_missing_root_certificate_is_named(start_with, relay, monkeypatch):
    def refuse(*_, **__):
        error = ssl.SSLCertVerificationError()
        error.verify_message = "unable to get local issuer certificate"
        raise error

    monkeypatch.setattr(ssl.SSLContext, "wrap_socket", refuse)
    relay.url = relay.url.replace("http", "https")
    miss_rounds(house := start_with(honest), relay, 3)
    [notice] = house.notices
    assert "install its root certificates" in notice


def test_quitting_does_not_wait_for_the_relay(start_with, relay):
    house = start_with(hang)
    answer = house.open("tower", [climb(), ABANDON])
    assert relay.asked.wait(10)
    house.close()
    assert accepted(answer).receipt.missed_round == ROUND


def test_a_power_cut_during_the_wait_has_missed_the_round(start, start_with, relay, tmp_path):
    start_with(hang).open("tower", [climb()])
    assert relay.asked.wait(10)
    receipt = start(pull_the_plug(tmp_path, tmp_path / "after")).play_before(2).result().receipt
    assert (receipt.block, receipt.missed_round, len(receipt.bets), holds(receipt)) == ("offline", ROUND, 1, True)


def test_a_disk_that_fails_during_the_wait_does_not_change_the_block(start_with, relay, connections):
    house = start_with(hang)
    answer = house.open("tower", [climb()])
    assert relay.asked.wait(10)
    connections[0].execute("PRAGMA query_only = ON")
    relay.released.set()
    assert "already taken" in answer.result().reason
    connections[0].execute("PRAGMA query_only = OFF")
    house.abandon()
    assert house.play_before(2).result().receipt.block.startswith(f"drand:{ROUND}:")


def test_the_beacon_is_switched_on_and_off_in_a_running_house(start, relay):
    house = start(clock=lambda: relay.now, timeouts=PATIENT)
    assert house.use_beacon(relay.url) is None
    assert "not a web address" in house.use_beacon("nowhere").reason
    assert play_towers(house, 1)[0].block.startswith(f"drand:{ROUND}:")
    house.use_beacon(None)
    [receipt] = play_towers(house, 1)
    assert (receipt.block, receipt.missed_round, len(relay.paths)) == ("offline", None, 1)


def test_with_the_beacon_off_no_socket_is_made(start, monkeypatch):
    monkeypatch.delattr(socket, "socket")
    monkeypatch.delattr(socket, "getaddrinfo")
    [receipt] = play_towers(start(), 1)
    assert (receipt.block, receipt.missed_round) == ("offline", None)


@pytest.mark.parametrize("url", ["", "127.0.0.1", "ftp://127.0.0.1", "http://", "http://127.0.0.1:x", "http://a b"])
def test_an_address_that_is_not_one_is_named_at_the_start(start, url):
    with pytest.raises(CannotRun, match="beacon_url"):
        start(beacon_url=url)
