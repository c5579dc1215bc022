"""A play's seal, and the random draws that are derived from it."""

import hashlib
import hmac
import secrets
import struct
import unicodedata
from dataclasses import dataclass, field

from cabinet.contract.receipt import OFFLINE

SECRET_BYTES = 32
DRAW_BITS = 32
DRAWS_PER_DIGEST = 8
DIGEST_AS_DRAWS = struct.Struct(f">{DRAWS_PER_DIGEST}I")

WORD_LENGTH = 32
LONGEST_DECOMPOSITION = 4
"""Normalizing joins at most this many characters into one."""
BARRED_CATEGORIES = frozenset({"Cc", "Cs", "Zl", "Zp"})


def new_secret() -> str:
    return secrets.token_hex(SECRET_BYTES)


def commitment_to(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def stream_digest(secret: str, client_seed: str, nonce: int, number: int) -> bytes:
    """Return 32 bytes of the stream that common provably-fair verifiers compute."""
    return hmac.digest(secret.encode(), f"{client_seed}:{nonce}:{number}".encode(), "sha256")


def normal_word(word: str) -> str:
    """Normalize a lucky word, so that it gives the same draws however its accents were typed."""
    if len(word) > WORD_LENGTH * LONGEST_DECOMPOSITION:
        return word  # It is too long in any form, and sorting a long run of accents takes minutes.
    return unicodedata.normalize("NFC", word)


def word_fault(word: str) -> str | None:
    """Return why a normalized word cannot be a lucky word, or None."""
    if len(word) > WORD_LENGTH:
        return f"A lucky word has at most {WORD_LENGTH} characters, and this one has {len(word)}."
    for character in word:
        if unicodedata.category(character) in BARRED_CATEGORIES:
            return f"A lucky word has no control characters or line breaks, and this one has U+{ord(character):04X}."
    return None


@dataclass(frozen=True, kw_only=True, slots=True)
class Seal:
    """A seal holds everything that decides a play's outcome."""

    game: str
    secret: str = field(repr=False)
    nonce: int
    block: str = OFFLINE
    word: str = ""
    _draws: list[int] = field(default_factory=list, init=False, repr=False, compare=False)

    @property
    def commitment(self) -> str:
        return commitment_to(self.secret)

    def digest(self, number: int) -> bytes:
        return stream_digest(self.secret, f"{self.game}/{self.block}/{self.word}", self.nonce, number)

    def pick(self, draw: int, choices: int) -> int:
        """Return draw number `draw`, scaled to a whole number from 0 to `choices` − 1."""
        draws = self._draws
        while draw >= len(draws):
            draws += DIGEST_AS_DRAWS.unpack(self.digest(len(draws) // DRAWS_PER_DIGEST))
        return draws[draw] * choices >> DRAW_BITS
