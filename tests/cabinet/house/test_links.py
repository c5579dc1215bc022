"""A receipt survives its link, signature and all, and a damaged link is never taken for another receipt."""

import base64
import json
import re
import shutil
import subprocess
import zlib
from pathlib import Path
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from cabinet.contract.receipt import Receipt
from cabinet.house.links import LinkError, link_to, unpack
from cabinet.house.qr import qr_code
from cabinet.house.signatures import fingerprint, has_valid_signature, signed_bytes
from cabinet.house.verdict import first_fault
from tests.support.receipts import LONGEST_DUEL_ROUNDS, RULES, long_duel, random_receipt, signed, vectors

URL = "https://fair.example.org/check"
TRUE = msgspec.convert(vectors("receipts"), list[Receipt])


def unpacked(link):
    return msgspec.json.decode(unpack(link, RULES), type=Receipt)


def code_of(data):
    return "FAIRGROUND1-" + base64.b32encode(data + zlib.crc32(data).to_bytes(4)).decode().rstrip("=")


def test_every_kind_of_play_comes_back_from_a_short_link():
    random = Random(1)
    for receipt in [*TRUE, *map(signed, TRUE), *(random_receipt(random) for _ in range(100))]:
        link = link_to(receipt, RULES[receipt.game], URL)
        again = unpacked(link)
        assert (signed_bytes(again), again.signature) == (signed_bytes(receipt), receipt.signature)
        assert first_fault(again, RULES[receipt.game]) is None
        assert link.startswith(f"{URL}#FAIRGROUND1-")


def test_a_false_receipt_stays_false_in_its_link():
    receipt = TRUE[0]
    false = replace(receipt, bets=[{**receipt.bets[0], "paid": 7}, *receipt.bets[1:]])
    assert unpacked(link_to(false, RULES["duel"])) == false


def test_a_game_with_no_packing_has_a_link_that_opens_without_its_rules():
    receipt = signed(replace(TRUE[0], game="dice", outcome={"face": 4, "spin": 2.0}))
    again = msgspec.json.decode(unpack(link_to(receipt, None), {}), type=Receipt)
    assert again == receipt
    assert has_valid_signature(replace(again, outcome={"spin": 2, "face": 4}))


def test_the_longest_four_seat_duel_fits_a_small_code():
    receipt = long_duel(Random(2))
    link = link_to(receipt, RULES["duel"], URL)
    longest = link + "A" * 4 * (LONGEST_DUEL_ROUNDS - len(receipt.outcome["rounds"]))  # A round is two bytes.
    assert qr_code(longest).version <= 12


def test_no_slip_of_one_letter_and_no_cut_gives_another_receipt():
    code = link_to(TRUE[0], RULES["duel"])
    for place in range(len("FAIRGROUND1-"), len(code) - 1):
        for broken in (code[:place], code[:place] + ("B" if code[place] == "Q" else "Q") + code[place + 1 :]):
            with pytest.raises(LinkError, match="damaged"):
                unpack(broken, RULES)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (URL, "no receipt"),
        ("FAIRGROUND2-AAAA", "newer"),
        ("FAIRGROUND1-" + "A" * 20_000, "size limit"),
        (code_of(b"\x80" + zlib.compress(b" " * 2**21)), "size limit"),
        (code_of(b"\x00\x04duel\x01"), "does not describe a play"),
        (code_of(b"\x00\x04duel\x01" + bytes(33 + 40)), "does not describe a play"),
        (code_of(b"\x00\x04dice\x01" + bytes(33)), "not installed"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_link_is_refused_with_its_cause(link, cause):
    with pytest.raises(LinkError, match=cause):
        unpack(link, RULES)


def test_a_signature_covers_the_seal_the_bets_the_time_and_the_cabinet():
    receipt = signed(TRUE[0])
    lost, *others = receipt.bets
    changes = [
        {"bets": [{**lost, "stake": 2500}, *others]},
        {"bets": others},
        {"ended_at": "2027-06-07T12:00:00+00:00"},
        {"cabinet": "Pier 4"},
        {"missed_round": 5},
        {"key": "0" * 64},
        {"key": None},
        {"signature": ""},
    ]
    for change in changes:
        assert "signature" in first_fault(replace(receipt, **change), RULES["duel"]).rule
    for change in ({"nonce": 1}, {"word": "x"}, {"secret": "0" * 64}, {"game": "tower"}, {"outcome": {}}):
        assert not has_valid_signature(replace(receipt, **change))


def test_a_signature_survives_other_spellings_of_its_receipt():
    receipt = signed(TRUE[1])
    bets = json.loads(json.dumps(receipt.bets[::-1], sort_keys=True))
    respelt = replace(receipt, bets=bets, secret=receipt.secret.upper(), key=receipt.key.upper(), word="cafe\u0301 ★")
    assert first_fault(respelt, RULES["duel"]) is None
    assert fingerprint(respelt.key) == "03a1 07bf f3ce 10be"


@pytest.mark.skipif(not all(map(shutil.which, ("jq", "xxd", "openssl"))), reason="needs jq, xxd and openssl")
def test_the_manuals_openssl_recipe_tells_a_signed_receipt_from_a_changed_one(tmp_path):
    page = Path(__file__).parents[3] / "docs" / "formats.md"
    [recipe] = re.findall(r"```sh\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)

    def said_of(receipt):
        (tmp_path / "receipt.json").write_bytes(msgspec.json.encode(receipt))
        return subprocess.run(["sh", "-c", recipe], cwd=tmp_path, capture_output=True, text=True).stdout.strip()

    for game in ("duel", "moles", "tower"):
        receipt = signed(random_receipt(Random(3), game), cabinet='Café "3" \\ 🍀')
        assert said_of(receipt) == "Signature Verified Successfully"
    assert said_of(replace(receipt, bets=receipt.bets[1:])) == "Signature Verification Failure"
