"""Check receipts, with no ledger, display or network."""

import argparse
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from functools import cache, partial
from pathlib import Path
from typing import BinaryIO

from cabinet.commands.progress import Progress
from cabinet.commands.terminal import Status, complain
from cabinet.commands.workers import spread
from cabinet.contract.game import find_games
from cabinet.contract.money import amount_text
from cabinet.contract.receipt import OFFLINE, Receipt
from cabinet.house.reader import FILE_LIMIT_BYTES, TOO_LARGE, Entry, UnreadableError, read_receipts
from cabinet.house.verdict import first_fault, printable, quoted

STANDARD_INPUT = "-"

_games = cache(find_games)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="one receipt, an array of them or JSON Lines; - is standard input"
    )


def run(args: argparse.Namespace) -> int:
    tally = Tally(Progress())
    for name in args.files:
        tally.check_file(name)
    if tally.checked or not tally.unreadable:
        print(tally.summary())
    if tally.unreadable:
        return Status.CANNOT_RUN
    return Status.DOES_NOT_HOLD if tally.false else Status.OK


class Tally:
    """Prints a verdict on each receipt, and counts them."""

    def __init__(self, progress: Progress) -> None:
        self.checked = 0
        self.false = 0
        self.unreadable = 0
        self._progress = progress
        self._cause: str | None = None
        self._share_read: float | None = None

    def check_file(self, name: str) -> None:
        source = "standard input" if name == STANDARD_INPUT else printable(name)
        self._cause = None
        try:
            for holds, verdict in spread(partial(_judge, source), self._readable_entries(name)):
                self.checked += 1
                self.false += not holds
                self._progress.print(verdict)
                if self._progress.due():
                    self._progress.draw(self._share_read, f"{self.checked:,} checked")
        finally:
            self._progress.clear()
        if self._cause:
            self.unreadable += 1
            complain(f"{source} {self._cause}.")

    def summary(self) -> str:
        if not self.checked:
            return "There are no receipts to check."
        counts = f"{self.checked:,} checked: {self.checked - self.false:,} true, {self.false:,} false."
        return f"{counts} Some of the input could not be read." if self.unreadable else counts

    def _readable_entries(self, name: str) -> Iterator[Entry]:
        """Stops where the input goes wrong, so that the receipts before that place still get their verdicts."""
        try:
            with nullcontext(sys.stdin.buffer) if name == STANDARD_INPUT else Path(name).open("rb") as stream:
                yield from self._entries(stream)
        except UnreadableError as error:
            self._cause = str(error)
        except OSError as error:
            self._cause = f"cannot be read: {error.strerror}"

    def _entries(self, stream: BinaryIO) -> Iterator[Entry]:
        size = _size_of(stream)
        if size > FILE_LIMIT_BYTES:
            raise UnreadableError(TOO_LARGE)
        for entry in read_receipts(stream):
            if (game := entry.receipt.game) not in _games():
                known = ", ".join(_games())
                raise UnreadableError(f"names the game {quoted(game)}, which is not one of {known} (line {entry.line})")
            self._share_read = min(1, entry.bytes_read / size) if size else None
            yield entry


def _judge(source: str, entry: Entry) -> tuple[bool, str]:
    """Whether the receipt holds, and the line that says so."""
    receipt = entry.receipt
    play = f"{receipt.game} play {quoted(receipt.nonce)}"
    if fault := first_fault(receipt, _games()[receipt.game].rules):
        return False, f"FALSE  {play} ({source}, line {entry.line}): {fault}"
    return True, f"holds  {play}: {_particulars(receipt)}"


def _particulars(receipt: Receipt) -> str:
    """The commitment is there to be compared with the one that was shown before the play."""
    staked, paid = (amount_text(sum(bet[key] for bet in receipt.bets)) for key in ("stake", "paid"))
    parts = [f"staked {staked}", f"paid {paid}", f"commitment {receipt.commitment.lower()}"]
    if receipt.block.lower() != OFFLINE:
        parts.append(f"drand round {receipt.block.split(':')[1]}")
    elif receipt.missed_round is not None:
        parts.append(f"offline after missing drand round {quoted(receipt.missed_round)}")
    return ", ".join(parts)


def _size_of(stream: BinaryIO) -> int:
    """0 for a pipe, whose length nobody knows."""
    try:
        status = os.fstat(stream.fileno())
    except OSError:
        return 0
    return status.st_size if stat.S_ISREG(status.st_mode) else 0
