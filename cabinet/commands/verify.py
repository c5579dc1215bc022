"""Check receipts, with no ledger, display or network."""

import argparse
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import BinaryIO

from cabinet.commands.progress import Progress
from cabinet.commands.terminal import Status, complain
from cabinet.contract.game import find_games
from cabinet.contract.money import amount_text
from cabinet.contract.receipt import OFFLINE, Receipt
from cabinet.house.reader import FILE_LIMIT_BYTES, TOO_LARGE, Entry, UnreadableError, read_receipts
from cabinet.house.verdict import first_fault, printable, quoted

STANDARD_INPUT = "-"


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
        self._rules = {game.id: game.rules for game in find_games().values()}

    def check_file(self, name: str) -> None:
        source = "standard input" if name == STANDARD_INPUT else printable(name)
        try:
            for entry in self._entries(name):
                self._progress.print(self._verdict(entry, source))
        except UnreadableError as error:
            self.unreadable += 1
            self._progress.clear()
            complain(f"{source} {error}.")
        finally:
            self._progress.clear()

    def summary(self) -> str:
        if not self.checked:
            return "There are no receipts to check."
        counts = f"{self.checked:,} checked: {self.checked - self.false:,} true, {self.false:,} false."
        return f"{counts} Some of the input could not be read." if self.unreadable else counts

    def _entries(self, name: str) -> Iterator[Entry]:
        with ExitStack() as files:
            stream = _open(name, files)
            size = _size_of(stream)
            if size > FILE_LIMIT_BYTES:
                raise UnreadableError(TOO_LARGE)
            for entry in read_receipts(stream):
                yield entry
                if self._progress.due():
                    self._progress.draw(min(1, stream.tell() / size) if size else None, f"{self.checked:,} checked")

    def _verdict(self, entry: Entry, source: str) -> str:
        receipt, line = entry
        if receipt.game not in self._rules:
            known = ", ".join(self._rules)
            raise UnreadableError(
                f"names the game {quoted(receipt.game)}, and this Fairground has {known} (line {line})"
            )
        fault = first_fault(receipt, self._rules[receipt.game])
        self.checked += 1
        play = f"{receipt.game} play {quoted(receipt.nonce)}"
        if fault is None:
            return f"holds  {play}: {_particulars(receipt)}"
        self.false += 1
        return f"FALSE  {play} ({source}, line {line}): {fault}"


def _particulars(receipt: Receipt) -> str:
    """The commitment is there to be compared with the one that was shown before the play."""
    staked, paid = (amount_text(sum(bet[key] for bet in receipt.bets)) for key in ("stake", "paid"))
    parts = [f"staked {staked}", f"paid {paid}", f"commitment {receipt.commitment.lower()}"]
    if receipt.block.lower() != OFFLINE:
        parts.append(f"drand round {receipt.block.split(':')[1]}")
    elif receipt.missed_round is not None:
        parts.append(f"offline after missing drand round {quoted(receipt.missed_round)}")
    return ", ".join(parts)


def _open(name: str, files: ExitStack) -> BinaryIO:
    if name == STANDARD_INPUT:
        if sys.stdin is None:
            raise UnreadableError("is closed")
        return sys.stdin.buffer
    try:
        return files.enter_context(Path(name).open("rb"))
    except OSError as error:
        raise UnreadableError(f"cannot be read: {error.strerror}") from error


def _size_of(stream: BinaryIO) -> int:
    """0 for a pipe, whose length nobody knows."""
    try:
        status = os.fstat(stream.fileno())
    except OSError:
        return 0
    return status.st_size if stat.S_ISREG(status.st_mode) else 0
