"""Checks a receipt by replaying it, for both the `verify` command and the fairness panel."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from types import GenericAlias
from typing import Any, NamedTuple

import msgspec

from cabinet.contract.echo import printable
from cabinet.contract.intents import FIRST_SEAT
from cabinet.contract.receipt import OFFLINE, Receipt
from cabinet.contract.rules import ABANDON, Bet, Refused, Rules, Standing
from cabinet.house.drand import is_genuine, parse_block
from cabinet.house.seal import Seal, commitment_to, normal_word, word_fault
from cabinet.house.signatures import has_valid_signature
from cabinet.language import marked, tr, tr_plural

SECRET_FORM = re.compile("[0-9a-f]{64}")
AS_JSON = json.JSONEncoder(ensure_ascii=False)
LONGEST_QUOTE = 130
LONGEST_RULE = 300
LARGEST_AMOUNT = 2**63 - 1


class Fault(NamedTuple):
    """A rule that a receipt breaks. `expected` and `found` are set if the rule is about one value."""

    rule: str
    expected: str = ""
    found: str = ""

    def __str__(self) -> str:
        """This is in the current language, which is English on the command line."""
        if not self.found:
            return tr(self.rule)
        return tr(
            "{rule} Expected {expected}, found {found}.",
            rule=tr(self.rule),
            expected=tr(self.expected),
            found=tr(self.found),
        )


def first_fault(receipt: Receipt, rules: Rules[Any]) -> Fault | None:
    """Return None if the receipt holds. Only one fault is given, because each check assumes the earlier ones."""
    seal = Seal(
        game=receipt.game,
        secret=receipt.secret.lower(),
        nonce=receipt.nonce,
        block=receipt.block.lower(),
        word=normal_word(receipt.word),
    )
    seal_fault = next(_seal_faults(seal, receipt.commitment.lower()), None)
    return seal_fault or _play_fault(seal, receipt, rules) or _signature_fault(receipt)


def signer_fault(receipt: Receipt, key: str | None) -> Fault | None:
    """Demand that a receipt which holds was signed by this key, or by one with this fingerprint."""
    signer = (receipt.key or "").lower() if receipt.signature else ""
    if key is None or signer.startswith(key):
        return None
    return Fault(
        marked("The receipt must be signed by the key that was asked for."),
        key,
        signer or marked("an unsigned receipt"),
    )


def decode_play(receipt: Receipt, rules: Rules[Any]) -> tuple[Any, list[Any]]:
    """Convert the outcome and the bets to the game's own types. Raises `Refused` if they do not fit."""
    outcome = _decode(receipt.outcome, rules.outcome_type, "outcome")
    return outcome, _decode(receipt.bets, GenericAlias(list, rules.bet_type), "bets")


def quoted(value: object) -> str:
    """Return the value as shortened JSON, with control characters escaped so that it is safe to print."""
    return _clipped(AS_JSON.encode(value), LONGEST_QUOTE)


def _clipped(text: str, length: int) -> str:
    return printable(text if len(text) <= length else f"{text[:length]}...")


def _decode(value: object, kind: Any, path: str) -> Any:
    try:
        return msgspec.convert(value, kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        detail = str(error).replace("`$", f"`{path}")
        raise Refused(marked("The game does not allow this `{path}`: {detail}.", path=path, detail=detail)) from error


def _seal_faults(seal: Seal, commitment: str) -> Iterator[Fault]:
    if not SECRET_FORM.fullmatch(seal.secret):
        yield Fault(marked("The secret must be 32 bytes."), marked("64 hex digits"), quoted(seal.secret))
    if (hashed := commitment_to(seal.secret)) != commitment:
        yield Fault(marked("The secret must hash to the commitment."), quoted(hashed), quoted(commitment))
    if seal.nonce < 1:
        yield Fault(marked("The nonce counts plays."), marked("{least} or more", least=1), quoted(seal.nonce))
    if reason := word_fault(seal.word):
        yield Fault(reason)
    if seal.block == OFFLINE:
        return
    if (block := parse_block(seal.block)) is None:
        forms = marked("offline or drand:<round, no leading zeros>:<96 hex digits>")
        yield Fault(marked("The block must be written in its one form."), forms, quoted(seal.block))
    elif not is_genuine(block):
        signed = marked("quicknet's signature for round {round}", round=block.round)
        yield Fault(marked("The block must be a real drand beacon."), signed, quoted(block.signature))


def _signature_fault(receipt: Receipt) -> Fault | None:
    if receipt.signature is None or has_valid_signature(receipt):
        return None
    return Fault(marked("The signature must be the key's, and it is not. The receipt was changed after it was signed."))


def _play_fault(seal: Seal, receipt: Receipt, rules: Rules[Any]) -> Fault | None:
    try:
        outcome, bets = decode_play(receipt, rules)
    except Refused as refused:
        return Fault(_clipped(tr(refused.args[0]), LONGEST_RULE))
    if fault := next(_amount_faults(bets), None):
        return fault
    try:
        end = _replay(seal, rules, outcome, bets)
    except Refused as refused:
        # A false outcome can make a valid bet look forbidden, so report the outcome if it is wrong.
        with suppress(Refused):
            fault = _outcome_fault(_replay(seal, rules, outcome, []).outcome, outcome)
        return fault or Fault(_clipped(tr(refused.args[0]), LONGEST_RULE))
    return _outcome_fault(end.outcome, outcome) or _settlement_fault(end.bets, bets)


def _replay(seal: Seal, rules: Rules[Any], outcome: object, bets: Sequence[Bet]) -> Standing[Any]:
    return rules.replay(seal, [*rules.actions_of(outcome, bets), ABANDON])


def _outcome_fault(sealed: object, claimed: object) -> Fault | None:
    if sealed != claimed:
        for path, expected, found in _differences(msgspec.to_builtins(sealed), msgspec.to_builtins(claimed), "outcome"):
            return Fault(
                marked("The outcome must be what the seal gives, and `{path}` is not.", path=path), expected, found
            )
    return None


def _amount_faults(bets: Sequence[Bet]) -> Iterator[Fault]:
    for index, bet in enumerate(bets):
        if bet.stake <= 0:
            yield Fault(
                marked("A stake must be above 0, and `bets[{index}].stake` is not.", index=index),
                marked("{least} or more", least=1),
                quoted(bet.stake),
            )
        if bet.stake > LARGEST_AMOUNT:
            yield Fault(
                marked("No wallet can hold `bets[{index}].stake`.", index=index),
                marked("at most {most}", most=LARGEST_AMOUNT),
                quoted(bet.stake),
            )
        if bet.seat < FIRST_SEAT:
            rule = marked(
                "Seats are numbered from {first}, and `bets[{index}].seat` is not one.", first=FIRST_SEAT, index=index
            )
            yield Fault(rule, marked("{least} or more", least=FIRST_SEAT), quoted(bet.seat))


def _settlement_fault(settled: Sequence[Bet], claimed: Sequence[Bet]) -> Fault | None:
    """Bets come in any order, so each is looked up by everything but what it paid."""
    if settled == claimed:
        return None
    due = {_bet_key(bet): bet.paid for bet in settled}
    for index, bet in enumerate(claimed):
        paid = due.pop(_bet_key(bet), None)
        if paid is None:
            rule = marked("Every bet must be one that the rules settle, and `bets[{index}]` is not.", index=index)
            return Fault(
                rule,
                quoted([msgspec.to_builtins(other) for other in settled if other.seat == bet.seat]),
                quoted(msgspec.to_builtins(bet)),
            )
        if paid != bet.paid:
            rule = marked("A bet must be paid by the rules, and `bets[{index}].paid` does not follow.", index=index)
            return Fault(rule, quoted(paid), quoted(bet.paid))
    if due:
        return Fault(
            marked("Every settled bet must be listed."),
            tr_plural("{count} bet", "{count} bets", len(settled)),
            f"{len(claimed)}",
        )
    return None


def _bet_key(bet: Bet) -> bytes:
    return msgspec.json.encode(msgspec.structs.replace(bet, paid=0))


def _differences(expected: Any, found: Any, path: str) -> Iterator[tuple[str, str, str]]:
    if isinstance(expected, dict) and isinstance(found, dict) and expected.keys() == found.keys():
        for key in expected:
            yield from _differences(expected[key], found[key], f"{path}.{key}")
    elif isinstance(expected, list | tuple) and isinstance(found, list | tuple):
        for index, pair in enumerate(zip(expected, found, strict=False)):
            yield from _differences(*pair, f"{path}[{index}]")
        if len(expected) != len(found):
            yield path, tr_plural("{count} entry", "{count} entries", len(expected)), str(len(found))
    elif expected != found:
        yield path, quoted(expected), quoted(found)
