"""Signs receipts with Ed25519, and checks their signatures. docs/formats.md gives the bytes that are signed.

`cryptography` is imported only when it is needed, so that unsigned receipts are checked without waiting for it.
"""

import json
import re
import secrets
from datetime import UTC, datetime

from msgspec.structs import replace

from cabinet.contract.receipt import Receipt
from cabinet.house.seal import normal_word

HEADING = "fairground receipt 1"
KEY_BYTES = 32
SIGNATURE_BYTES = 64
KEY_FORM = re.compile("[0-9a-fA-F]{64}")
SIGNATURE_FORM = re.compile("[0-9a-fA-F]{128}")
FINGERPRINT_DIGITS = 16
FINGERPRINT_GROUP = 4

CANONICAL_JSON = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), sort_keys=True)


def new_private_key() -> bytes:
    return secrets.token_bytes(KEY_BYTES)


class Signer:
    """Signs with a house's private key. `key` is the public key, in hex."""

    def __init__(self, private_key: bytes) -> None:
        from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

        self._private_key = Ed25519PrivateKey.from_private_bytes(private_key)
        self.key = self._private_key.public_key().public_bytes_raw().hex()

    def sign(self, receipt: Receipt, *, ended_at: datetime, cabinet: str) -> Receipt:
        """Return the receipt with its four signed fields. The same arguments always give the same signature."""
        stamped = replace(receipt, ended_at=time_text(ended_at), cabinet=cabinet, key=self.key)
        return replace(stamped, signature=self._private_key.sign(signed_bytes(stamped)).hex())


def has_valid_signature(receipt: Receipt) -> bool:
    key, signature = receipt.key or "", receipt.signature or ""
    if not (KEY_FORM.fullmatch(key) and SIGNATURE_FORM.fullmatch(signature)):
        return False
    return is_signed_by(key, signature, signed_bytes(receipt))


def is_signed_by(key: str, signature: str, message: bytes) -> bool:
    """The key and the signature must match `KEY_FORM` and `SIGNATURE_FORM`."""
    from cryptography.exceptions import InvalidSignature
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

    try:
        Ed25519PublicKey.from_public_bytes(bytes.fromhex(key)).verify(bytes.fromhex(signature), message)
    except InvalidSignature:
        return False
    return True


def signed_bytes(receipt: Receipt) -> bytes:
    """The bets are sorted and hex is in lower case, so every way of writing one receipt gives the same bytes."""
    seal = [receipt.commitment.lower(), receipt.secret.lower(), receipt.block.lower(), normal_word(receipt.word)]
    origin = [receipt.ended_at, receipt.cabinet, receipt.key and receipt.key.lower()]
    lines = [
        HEADING.encode(),
        _canonical([receipt.game, receipt.nonce, *seal, receipt.missed_round, *origin]),
        _canonical(_with_whole_numbers(receipt.outcome)),
        *sorted(_canonical(_with_whole_numbers(bet)) for bet in receipt.bets),
    ]
    return b"\n".join(lines) + b"\n"


def fingerprint(key: str) -> str:
    """Return the start of a public key, in groups that a person can compare."""
    starts = range(0, FINGERPRINT_DIGITS, FINGERPRINT_GROUP)
    return " ".join(key[start : start + FINGERPRINT_GROUP] for start in starts).lower()


def time_text(moment: datetime) -> str:
    """Write a time as a receipt does: in UTC, to the millisecond."""
    return moment.astimezone(UTC).replace(microsecond=moment.microsecond // 1000 * 1000).isoformat()


def _canonical(value: object) -> bytes:
    return CANONICAL_JSON.encode(value).encode(errors="backslashreplace")


def _with_whole_numbers(value: object) -> object:
    """JSON tools do not keep 2.0 apart from 2, so a signature must not either."""
    if isinstance(value, dict):
        return {key: _with_whole_numbers(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_with_whole_numbers(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value
