"""Times the rounds of drand's quicknet chain, and checks their signatures."""

import hashlib
import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from py_arkworks_bls12381 import G2Point

CHAIN_HASH = "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971"
PUBLIC_KEY = (
    "83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c8c4b450b6a0a6c3ac6a5776a2d106451"
    "0d1fec758c921cc22b0e17e63aaf4bcb5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a"
)
DOMAIN_TAG = b"BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_"
GENESIS = 1692803367
PERIOD_SECONDS = 3
ROUND_BYTES = 8

BLOCK_FORM = re.compile(r"drand:([1-9][0-9]{0,18}):([0-9a-f]{96})")


class RelayError(Exception):
    """A drand server did not give the round that was asked for."""


class Block(NamedTuple):
    round: int
    signature: str

    def __str__(self) -> str:
        return f"drand:{self.round}:{self.signature}"


def parse_block(text: str) -> Block | None:
    """Accept only the canonical spelling of a block, because another spelling would give other draws."""
    match = BLOCK_FORM.fullmatch(text)
    return Block(int(match[1]), match[2]) if match else None


def due_at(number: int) -> int:
    """Return the time at which a round is published, in seconds since 1970."""
    return GENESIS + PERIOD_SECONDS * (number - 1)


def round_after(moment: float) -> int:
    """Return the first round that is published after this moment."""
    return max(1, int((moment - GENESIS) // PERIOD_SECONDS) + 2)


@lru_cache(maxsize=1024)
def is_genuine(block: Block) -> bool:
    from py_arkworks_bls12381 import GT, G1Point, G2Point  # Most cabinets never use the beacon.

    try:
        signature = G1Point.from_compressed_bytes(bytes.fromhex(block.signature))
    except ValueError:
        return False
    message = G1Point.hash_to_curve(hashlib.sha256(block.round.to_bytes(ROUND_BYTES)).digest(), DOMAIN_TAG)
    return GT.pairing_check([signature, -message], [G2Point(), _public_key()])


@cache
def _public_key() -> "G2Point":
    from py_arkworks_bls12381 import G2Point

    return G2Point.from_compressed_bytes(bytes.fromhex(PUBLIC_KEY))
