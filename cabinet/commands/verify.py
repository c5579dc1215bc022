"""The `verify` command."""

import os
import stat
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import cache, partial
from pathlib import Path
from typing import BinaryIO

import click

from cabinet.commands.parallel import map_batches
from cabinet.commands.terminal import Status, print_error, progress_bar
from cabinet.contract.game import find_games
from cabinet.contract.money import amount_text
from cabinet.contract.receipt import OFFLINE, Receipt
from cabinet.house.receipt_reader import FILE_LIMIT_BYTES, TOO_LARGE, LocatedReceipt, UnreadableError, read_receipts
from cabinet.house.verdict import first_fault, printable, quoted

STANDARD_INPUT = "-"

_games = cache(find_games)


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
def verify(files: tuple[str, ...]) -> Status:
    """Check receipts, with no ledger, display or network.

    A file holds one receipt, an array of them or JSON Lines. The name - means standard input.
    """
    counts: Counter[bool] = Counter()
    all_read = True
    for name in files:
        source = "standard input" if name == STANDARD_INPUT else printable(name)
        try:
            _check_file(name, source, counts)
        except UnreadableError as error:
            all_read = False
            print_error(f"{source} {error}.")
    if counts:
        summary = f"{counts.total():,} checked: {counts[True]:,} true, {counts[False]:,} false."
        print(summary if all_read else f"{summary} Some of the input could not be read.")
    elif all_read:
        print("There are no receipts to check.")
    if not all_read:
        return Status.CANNOT_RUN
    return Status.DOES_NOT_HOLD if counts[False] else Status.OK


def _check_file(name: str, source: str, counts: Counter[bool]) -> None:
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
            for batch, verdicts in enumerate(map_batches(partial(_judge_all, source), readable_receipts())):
                counts.update(holds for holds, _ in verdicts)
                print("".join(f"{line}\n" for _, line in verdicts), end="", flush=True)
                if batch:  # A check of one batch is too short to need a bar.
                    show_progress(stream.tell() if size else 0, f"{counts.total():,} checked")
    if failures:
        raise failures[0]


def _open(name: str) -> AbstractContextManager[BinaryIO]:
    try:
        return nullcontext(sys.stdin.buffer) if name == STANDARD_INPUT else Path(name).open("rb")
    except OSError as error:
        raise UnreadableError(f"cannot be read: {error.strerror}") from error


def _known_receipts(stream: BinaryIO) -> Iterator[LocatedReceipt]:
    for located in read_receipts(stream):
        if (game := located.receipt.game) not in _games():
            known = ", ".join(_games())
            raise UnreadableError(f"names the game {quoted(game)}, which is not one of {known} (line {located.line})")
        yield located


def _judge_all(source: str, batch: list[LocatedReceipt]) -> list[tuple[bool, str]]:
    return [_judge(receipt, f"{source}, line {line}") for receipt, line in batch]


def _judge(receipt: Receipt, location: str) -> tuple[bool, str]:
    """Return whether the receipt holds, and the line that says so."""
    play = f"{receipt.game} play {quoted(receipt.nonce)}"
    if fault := first_fault(receipt, _games()[receipt.game].rules):
        return False, f"FALSE  {play} ({location}): {fault}"
    return True, f"holds  {play}: {_details(receipt)}"


def _details(receipt: Receipt) -> str:
    """The commitment is included so that a player can compare it with the one shown before the play."""
    staked, paid = (amount_text(sum(bet[key] for bet in receipt.bets)) for key in ("stake", "paid"))
    parts = [f"staked {staked}", f"paid {paid}", f"commitment {receipt.commitment.lower()}"]
    if receipt.block.lower() != OFFLINE:
        parts.append(f"drand round {receipt.block.split(':')[1]}")
    elif receipt.missed_round is not None:
        parts.append(f"offline after missing drand round {quoted(receipt.missed_round)}")
    return ", ".join(parts)


def _size_of(stream: BinaryIO) -> int | None:
    """Return None for a pipe or a terminal, whose length is not known."""
    with suppress(OSError):
        status = os.fstat(stream.fileno())
        return status.st_size if stat.S_ISREG(status.st_mode) else None
    return None
