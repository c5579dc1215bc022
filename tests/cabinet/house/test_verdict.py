"""True receipts hold, and a false one is told which rule it breaks."""

import copy
import unicodedata
from dataclasses import replace

import pytest

from cabinet.contract.rules import ABANDON
from cabinet.house.play import Play
from cabinet.house.seal import Seal
from cabinet.house.verdict import first_fault
from tests.cabinet.house.helpers import RULES, as_receipt, climb, holds, vector

TRUE = {fields["nonce"]: fields for fields in vector("receipts")}
KNOCKOUT, MOLES, TWO_TICKETS, BEACON = 2120, 203, 1679, 715

NAMED = {
    "paid is one hundredth too much": "`bets[0].paid` does not follow. Expected 0, found 1.",
    "the secret does not hash to the commitment": 'must hash to the commitment. Expected "406b61',
    "the coins are not the seal's": '`outcome.rounds[0].coins` is not. Expected "SSMMM", found "SSSMM".',
    "one seat bets twice on a round": "one bet a round",
    "a hit after a skull": "after the skull",
    "a climb past pull 16": "not 17",
    "the block's round has a leading zero": "no leading zeros",
}


def fault_in(fields):
    return str(first_fault(as_receipt(fields), RULES[fields["game"]]))


def altered(nonce, change):
    fields = copy.deepcopy(TRUE[nonce])
    change(fields)
    return fields


def leaves(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from leaves(value[key], (*path, key))
    else:
        yield path


@pytest.mark.parametrize("nonce", TRUE)
def test_a_true_receipt_holds_however_it_is_spelled_and_ordered(nonce):
    fields = TRUE[nonce]
    respelled = {key: fields[key].upper() for key in ("secret", "commitment", "block")}
    respelled |= {"word": unicodedata.normalize("NFD", fields["word"]), "balance": 5}
    respelled["bets"] = [bet | {"note": "mine"} for bet in reversed(fields["bets"])]
    assert holds(as_receipt(fields))
    assert holds(as_receipt(fields | respelled))


@pytest.mark.parametrize("fields", vector("false_receipts"), ids=lambda fields: fields["why"])
def test_a_false_receipt_is_told_its_fault(fields):
    assert NAMED[fields["why"]] in fault_in(fields)


@pytest.mark.parametrize("nonce", TRUE)
def test_no_figure_of_an_outcome_and_no_payout_can_be_changed(nonce):
    paths = [path for path in leaves(TRUE[nonce]) if path[0] == "outcome" or path[-1] == "paid"]
    for *within, last in paths:
        holder = fields = copy.deepcopy(TRUE[nonce])
        for key in within:
            holder = holder[key]
        holder[last] += 1 if isinstance(holder[last], int) else "S"
        assert not holds(as_receipt(fields)), (within, last)


@pytest.mark.parametrize(
    ("nonce", "change", "named"),
    [
        (KNOCKOUT, lambda r: r["bets"][0].update(stake=0), "Expected 1 or more, found 0."),
        (KNOCKOUT, lambda r: r["bets"][0].update(stake=-1000), "Expected 1 or more, found -1000."),
        (KNOCKOUT, lambda r: r["bets"][1].update(stake=10**4299), "No wallet can hold"),
        (KNOCKOUT, lambda r: r["bets"][0].update(stake=True), "`bets[0].stake`"),
        (KNOCKOUT, lambda r: r["bets"][0].update(seat=0), "Seats are numbered from 1"),
        (KNOCKOUT, lambda r: r["bets"][0].update(face="star"), "`bets[0].face`"),
        (KNOCKOUT, lambda r: r["bets"][0].update(round=10), "tossed round"),
        (KNOCKOUT, lambda r: r["outcome"]["rounds"].append(r["outcome"]["rounds"][0]), "knockout"),
        (MOLES, lambda r: r["bets"][0]["hits"].insert(0, 0), "once each"),
        (MOLES, lambda r: r["bets"][0]["hits"].reverse(), "rising order"),
        (MOLES, lambda r: r["outcome"]["board"].append({"hole": 0, "kind": "mole"}), "Expected 12 entries, found 13."),
        (TWO_TICKETS, lambda r: r["bets"].append(r["bets"][0]), "only one"),
        (TWO_TICKETS, lambda r: r.update(nonce=0), "Expected 1 or more, found 0."),
        (TWO_TICKETS, lambda r: r.update(word="other"), "must be what the seal gives"),
        (TWO_TICKETS, lambda r: r.update(word="\x1b[2J"), "U+001B"),
        (TWO_TICKETS, lambda r: r.update(word="\ud800"), "U+D800"),
        (TWO_TICKETS, lambda r: r.update(secret="\x1b[2J\ud800"), r'64 hex digits, found "\u001b[2j\ud800"'),
        (BEACON, lambda r: r.update(block=r["block"] + "\n"), "its one form"),
    ],
)
def test_what_the_rules_do_not_allow(nonce, change, named):
    assert named in fault_in(altered(nonce, change))


@pytest.mark.parametrize("forged", vector("drand")["must_fail"], ids=lambda forged: forged["why"])
def test_a_forged_block_is_caught_though_every_sum_adds_up(forged):
    seal = Seal(game="tower", secret="0" * 64, nonce=1)
    for block, expected in (("offline", True), (f"drand:{forged['round']}:{forged['signature']}", False)):
        play = Play(replace(seal, block=block))
        assert holds(play.receipt(RULES["tower"].replay(play.seal, [climb(), ABANDON]))) == expected
