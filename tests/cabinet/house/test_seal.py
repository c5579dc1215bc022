"""The seal gives the stream that other provably-fair tools give."""

import re
import shutil
import subprocess

import pytest

from cabinet.house.seal import Seal, commitment_to, new_secret, stream_digest, word_fault
from games.duel import rules as duel
from tests.cabinet.house.helpers import ROOT, vector


def test_the_stream_matches_an_independent_verifier():
    known = vector("stream")
    stream = b"".join(stream_digest(known["secret"], known["client_seed"], known["nonce"], i) for i in range(2))
    assert list(stream[:40]) == known["first_40_bytes"]


def test_draws_are_big_endian_words_that_run_on_into_the_next_digest():
    seal = Seal(game="tower", secret="s", nonce=7, word="café")
    stream = b"".join(stream_digest("s", "tower/offline/café", 7, i) for i in range(2))
    assert [seal.pick(draw, 2**32) for draw in range(16)] == [
        int.from_bytes(stream[i : i + 4]) for i in range(0, 64, 4)
    ]


def test_a_new_secret_is_32_fresh_bytes():
    secrets = {new_secret() for _ in range(10)}
    assert len(secrets) == 10
    assert all(re.fullmatch("[0-9a-f]{64}", secret) for secret in secrets)


def test_a_seal_keeps_its_secret_out_of_logs():
    assert "hidden" not in repr(Seal(game="duel", secret="hidden", nonce=1))


@pytest.mark.parametrize("word", ["", "x" * 32, "café ★", "=1+1", "a/b:1", "👩‍👩‍👧"])
def test_words_that_are_allowed(word):
    assert word_fault(word) is None


@pytest.mark.parametrize("word", ["x" * 33, "a\n", "\x00", "\x1b[2J", "\u2028", "\u2029", "\ud800"])
def test_words_that_are_not(word):
    assert "A lucky word has" in word_fault(word)


@pytest.mark.skipif(not (shutil.which("openssl") and shutil.which("sh")), reason="needs openssl and a POSIX shell")
def test_the_openssl_example_prints_what_the_docs_say_and_the_rules_give():
    page = (ROOT / "docs" / "fairness.md").read_text(encoding="utf-8")
    script, printed = re.search(r"```sh\n(secret=.*?)```.*?```text\n(.*?)```", page, re.DOTALL).groups()
    assert subprocess.run(["sh", "-c", script], capture_output=True, text=True, check=True).stdout == printed

    receipt = vector("receipts")[0]
    seal = Seal(game="duel", secret=receipt["secret"], nonce=receipt["nonce"])
    prices = duel.draw_prices(seal, 1)
    assert printed.splitlines() == [
        f"commitment {commitment_to(seal.secret)}",
        f"digest {seal.digest(0).hex()}",
        f"coins {receipt['outcome']['rounds'][0]['coins']}",
        f"sun {prices.sun} moon {prices.moon}",
    ]
