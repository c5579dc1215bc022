"""List the finished plays, oldest first."""

import argparse
import sys
from collections.abc import Iterable

from cabinet.commands.terminal import Status, print_csv, text_cell
from cabinet.contract.money import amount_text, net_text
from cabinet.house.database import open_read_only
from cabinet.house.history import FinishedPlay, finished_plays
from cabinet.house.verdict import printable

LINE = "{:>8}  {:16}  {:6}  {:>9}  {:>10}  {:>11}  {}"
SEAL_COLUMNS = ("word", "block", "missed_round", "commitment", "secret")
CSV_HEADER = ("nonce", "ended_at", "game", "staked", "paid", *SEAL_COLUMNS, "seats")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print an array of receipts, which verify reads")
    form.add_argument("--csv", action="store_true", help="print a row for each play, with amounts in hundredths")
    parser.add_argument("--last", type=_count, metavar="N", help="only the latest N plays")


def run(args: argparse.Namespace) -> int:
    show = _print_json if args.json else _print_csv if args.csv else _print_table
    with open_read_only(args.folders.data) as database:
        show(finished_plays(database, args.last))
    return Status.OK


def _count(text: str) -> int:
    if not text.strip().isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of plays: give a whole number, 0 or more")
    return int(text)


def _print_json(plays: Iterable[FinishedPlay]) -> None:
    lines = (play.as_json() for play in plays)
    if (first := next(lines, None)) is None:
        print("[]")
        return
    sys.stdout.write(f"[\n{first}")
    sys.stdout.writelines(f",\n{line}" for line in lines)
    print("\n]")


def _print_csv(plays: Iterable[FinishedPlay]) -> None:
    print_csv(CSV_HEADER, map(_csv_row, plays))


def _csv_row(play: FinishedPlay) -> tuple[object, ...]:
    receipt = play.receipt
    summary = (receipt.nonce, play.ended_at.isoformat(), receipt.game, play.staked, play.paid)
    seal = (text_cell(receipt.word), receipt.block, receipt.missed_round, receipt.commitment, receipt.secret)
    return (*summary, *seal, " ".join(map(str, sorted({bet["seat"] for bet in receipt.bets}))))


def _print_table(plays: Iterable[FinishedPlay]) -> None:
    lines = map(_table_line, plays)
    if (first := next(lines, None)) is None:
        print("No plays to list.")
        return
    print(LINE.format("Play", "Ended", "Game", "Staked", "Paid", "Net", "Lucky word"), first, sep="\n")
    sys.stdout.writelines(f"{line}\n" for line in lines)


def _table_line(play: FinishedPlay) -> str:
    receipt, staked, paid = play.receipt, play.staked, play.paid
    ended = f"{play.ended_at.astimezone():%Y-%m-%d %H:%M}"
    money = (amount_text(staked), amount_text(paid), net_text(paid - staked))
    return LINE.format(receipt.nonce, ended, receipt.game, *money, printable(receipt.word)).rstrip()
