"""The `verify` command."""

import io
import os
import re
import sqlite3
import stat
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from functools import cache, partial
from itertools import product
from pathlib import Path
from typing import BinaryIO, NamedTuple

import click
from msgspec.structs import replace

from cabinet.commands.parallel import map_batches
from cabinet.commands.terminal import Status, print_error, progress_bar
from cabinet.contract.echo import printable
from cabinet.contract.errors import CannotRun
from cabinet.contract.game import find_games, rules_of
from cabinet.contract.money import amount_text
from cabinet.contract.receipt import OFFLINE, Receipt
from cabinet.house.links import CODE
from cabinet.house.receipt_reader import FILE_LIMIT_BYTES, TOO_LARGE, LocatedReceipt, UnreadableError, read_receipts
from cabinet.house.restyling import plainer_plays, plainer_words
from cabinet.house.shared_secrets import SecretIndex, Sighting, sighting_of
from cabinet.house.signatures import fingerprint
from cabinet.house.verdict import decode_play, first_fault, quoted, signer_fault

STANDARD_INPUT = "-"
MOST_CLASHES_LISTED = 20
KEY_OR_FINGERPRINT = re.compile("[0-9a-f]{64}|[0-9a-f]{16}")

_games = cache(find_games)


class Verdict(NamedTuple):
    holds: bool | None
    """None means that the receipt is neither true nor false as it stands, and `text` is an error."""
    text: str
    sighting: Sighting | None = None


def _parse_key(context: click.Context, option: click.Parameter, text: str | None) -> str | None:
    if text is None:
        return None
    if not KEY_OR_FINGERPRINT.fullmatch(key := "".join(text.lower().split())):
        raise click.BadParameter("Give the key's 64 hex digits, or the 16 of its fingerprint.")
    return key


@click.command()
@click.option("--key", metavar="HEX", callback=_parse_key, help="A receipt holds only if this key signed it.")
@click.argument("files", nargs=-1, required=True, metavar="FILE_OR_LINK...")
def verify(files: tuple[str, ...], key: str | None) -> Status:
    """Check receipts, with no ledger, display or network.

    A file holds one receipt, an array of them, JSON Lines or any text with links. The name - means standard input.
    """
    counts: Counter[bool | None] = Counter()
    sources = [_source_name(name, number) for number, name in enumerate(files, 1)]
    try:
        with closing(SecretIndex()) as secrets:
            for number, (name, source) in enumerate(zip(files, sources, strict=True)):
                try:
                    _check_file(name, partial(_judge_all, key, number, source), counts, secrets)
                except UnreadableError as error:
                    counts[None] += 1
                    print_error(f"{source} {error}.")
            _report_shared_secrets(secrets, sources)
    except sqlite3.Error as error:
        raise CannotRun(f"The temporary file that lists the secrets cannot be written: {error}.") from error
    all_read = not counts.pop(None, 0)
    if counts:
        summary = f"{counts.total():,} checked: {counts[True]:,} true, {counts[False]:,} false."
        print(summary if all_read else f"{summary} Some of the input could not be read.")
    elif all_read:
        print("There are no receipts to check.")
    if not all_read:
        return Status.CANNOT_RUN
    return Status.DOES_NOT_HOLD if counts[False] else Status.OK


def _check_file(
    name: str,
    judge: Callable[[list[LocatedReceipt]], list[Verdict]],
    counts: Counter[bool | None],
    secrets: SecretIndex,
) -> None:
    """Print and count a verdict for each receipt. An `UnreadableError` is raised after the receipts before it."""
    failures: list[UnreadableError] = []

    def readable_receipts() -> Iterator[LocatedReceipt]:
        try:
            yield from _known_receipts(stream)
        except UnreadableError as error:
            failures.append(error)

    with _open(name) as stream:
        size = _size_of(stream)
        if size and size > FILE_LIMIT_BYTES:
            raise UnreadableError(TOO_LARGE)
        with progress_bar(size) as show_progress:
            for batch, verdicts in enumerate(map_batches(judge, readable_receipts())):
                counts.update(each.holds for each in verdicts)
                secrets.add(each.sighting for each in verdicts if each.sighting)
                print("".join(f"{each.text}\n" for each in verdicts if each.holds is not None), end="", flush=True)
                for error in (each.text for each in verdicts if each.holds is None):
                    print_error(error)
                if batch:  # A check of one batch is too short to need a bar.
                    show_progress(stream.tell() if size else 0, f"{counts.total():,} checked")
    if failures:
        raise failures[0]


def _is_link(name: str) -> bool:
    looks_like_one = CODE.search(name) or name.startswith(("https://", "http://"))
    return bool(looks_like_one) and not os.path.exists(name)  # noqa: PTH110 (`Path.exists` raises on a long name)


def _source_name(name: str, number: int) -> str:
    if name == STANDARD_INPUT:
        return "standard input"
    return f"argument {number}" if _is_link(name) else printable(name)


def _open(name: str) -> AbstractContextManager[BinaryIO]:
    if _is_link(name):
        if not CODE.search(name):
            raise UnreadableError("is a link with no receipt in it. Copy all of it, with the part after the #")
        return io.BytesIO(name.encode(errors="replace"))
    try:
        return nullcontext(sys.stdin.buffer) if name == STANDARD_INPUT else Path(name).open("rb")
    except OSError as error:
        raise UnreadableError(f"cannot be read: {error.strerror}") from error


def _known_receipts(stream: BinaryIO) -> Iterator[LocatedReceipt]:
    for located in read_receipts(stream, rules_of(_games())):
        if (game := located.receipt.game) not in _games():
            known = ", ".join(_games())
            raise UnreadableError(f"names the game {quoted(game)}, which is not one of {known} (line {located.line})")
        yield located


def _judge_all(key: str | None, file: int, source: str, batch: list[LocatedReceipt]) -> list[Verdict]:
    return [_judge(receipt, key, file, source, line) for receipt, line in batch]


def _judge(receipt: Receipt, key: str | None, file: int, source: str, line: int) -> Verdict:
    rules = _games()[receipt.game].rules
    play = f"{receipt.game} play {quoted(receipt.nonce)}"
    if fault := first_fault(receipt, rules):
        readings = plainer_plays(receipt)
        if plainer := next((each for each in readings if not first_fault(each, rules)), None):
            return _judge(plainer, key, file, source, line)
        # A lucky word may hold any spaces, so another spelling is suggested rather than assumed.
        for word, reading in product(plainer_words(receipt.word), [receipt, *readings]):
            if not first_fault(replace(reading, word=word), rules):
                return Verdict(
                    None,
                    f"{source} has a lucky word that seems to have been restyled (line {line}). "
                    f"The receipt holds if the word is {quoted(word)}, not {quoted(receipt.word)}.",
                )
    if fault := fault or signer_fault(receipt, key):
        return Verdict(False, f"FALSE  {play} ({source}, line {line}): {fault}")
    sighting = sighting_of(receipt, *decode_play(receipt, rules), file, line)
    return Verdict(True, f"holds  {play}: {_details(receipt)}", sighting)


def _report_shared_secrets(secrets: SecretIndex, sources: Sequence[str]) -> None:
    count = 0
    for count, pair in enumerate(secrets.clashes(), 1):
        if count <= MOST_CLASHES_LISTED:
            first, second = (f"{sources[each.file]}, line {each.line}" for each in pair)
            print_error(f"Different plays share a secret ({first}; {second}). Whoever saw one could foresee the other.")
    if count > MOST_CLASHES_LISTED:
        print_error(f"In all, {count:,} secrets are shared by different plays.")


def _details(receipt: Receipt) -> str:
    """The commitment is included so that a player can compare it with the one shown before the play."""
    staked, paid = (amount_text(sum(bet[key] for bet in receipt.bets)) for key in ("stake", "paid"))
    parts = [f"staked {staked}", f"paid {paid}", f"commitment {receipt.commitment.lower()}"]
    if receipt.block.lower() != OFFLINE:
        parts.append(f"drand round {receipt.block.split(':')[1]}")
    elif receipt.missed_round is not None:
        parts.append(f"offline after missing drand round {quoted(receipt.missed_round)}")
    if receipt.key and receipt.signature:
        origin = f"cabinet {quoted(receipt.cabinet)} at {quoted(receipt.ended_at)}"
        parts.append(f"signed by key {fingerprint(receipt.key)} for {origin}")
    else:
        parts.append("unsigned")
    return ", ".join(parts)


def _size_of(stream: BinaryIO) -> int | None:
    """Return None for a pipe or a terminal, whose length is not known."""
    with suppress(OSError):
        status = os.fstat(stream.fileno())
        return status.st_size if stat.S_ISREG(status.st_mode) else None
    return None
