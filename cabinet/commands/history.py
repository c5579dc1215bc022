"""The `history` command."""

import sys
from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

import click

from cabinet.commands.flags import chosen_folders, refuse_together
from cabinet.commands.ledger_flags import chosen_days, chosen_settings, ledger_flags, open_ledger, range_flags
from cabinet.commands.terminal import Status, print_csv, print_error, print_json_array
from cabinet.contract.echo import printable, text_cell
from cabinet.contract.game import find_games, rules_of
from cabinet.contract.money import amount_text, net_text
from cabinet.house import schema
from cabinet.house.cabinets import cabinet_labels
from cabinet.house.history import FINISHED, FinishedPlay, GarbledPlay
from cabinet.house.links import link_to
from cabinet.house.remote.link_file import read_link
from cabinet.reports.plays import ListedPlay, list_plays

# The columns have fixed widths, so that a ledger of any length can be streamed.
LINE = "{:>8}  {:16}  {:6}  {:>9}  {:>10}  {:>11}  {}"
CABINET_COLUMN = "{:20}"
SEAL_COLUMNS = ("word", "block", "missed_round", "commitment", "secret")
CSV_HEADER = ("nonce", "ended_at", "game", "staked", "paid", *SEAL_COLUMNS, "seats", "cabinet", "visit")


class ReadablePlay(NamedTuple):
    play: FinishedPlay
    cabinet: str
    visits: list[str]


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print an array of receipts, which verify reads.")
@click.option("--csv", "as_csv", is_flag=True, help="Print a row for each play, with amounts in hundredths.")
@click.option("--links", "as_links", is_flag=True, help="Print a link for each play, as its QR code holds it.")
@click.option("--last", type=click.IntRange(min=0), metavar="N", help="List only the latest N plays.")
@range_flags
@ledger_flags
def history(as_json: bool, as_csv: bool, as_links: bool, last: int | None) -> Status:
    """List the finished plays, oldest first."""
    refuse_together(json=as_json, csv=as_csv, links=as_links)
    garbled: list[GarbledPlay] = []
    in_range = FINISHED.where(chosen_days().holds(schema.plays.c.ended_at))
    with open_ledger() as database:
        table = partial(_print_table, with_cabinets=len(cabinet_labels(database)) > 1)
        show = _print_json if as_json else _print_csv if as_csv else _print_links if as_links else table
        show(_readable(list_plays(database, last, in_range), garbled))
    return Status.DOES_NOT_HOLD if garbled else Status.OK


def _readable(plays: Iterable[ListedPlay], garbled: list[GarbledPlay]) -> Iterator[ReadablePlay]:
    """Yield the plays that can be read. Name each of the others, and add it to `garbled`."""
    for play, cabinet, visits in plays:
        if isinstance(play, GarbledPlay):
            print_error(f"Play {play.nonce} is garbled in the ledger, and was left out. Its cabinet is {cabinet}.")
            garbled.append(play)
        else:
            yield ReadablePlay(play, cabinet, visits)


def _print_json(plays: Iterable[ReadablePlay]) -> None:
    lines = (play.as_json(cabinet=cabinet, cabinet_label=cabinet, visits=visits) for play, cabinet, visits in plays)
    print_json_array(lines)


def _print_links(lines: Iterable[ReadablePlay]) -> None:
    url = chosen_settings().fairness.receipt_url
    if not url and (link := read_link(chosen_folders().data)):
        url = link.checker_url
    rules = rules_of(find_games())
    receipts = (line.play.receipt for line in lines)
    sys.stdout.writelines(f"{link_to(receipt, rules.get(receipt.game), url)}\n" for receipt in receipts)


def _print_csv(plays: Iterable[ReadablePlay]) -> None:
    print_csv(CSV_HEADER, map(_csv_row, plays))


def _csv_row(line: ReadablePlay) -> tuple[object, ...]:
    play, receipt = line.play, line.play.receipt
    summary = (receipt.nonce, play.ended_at.isoformat(), receipt.game, play.staked, play.paid)
    seal = (text_cell(receipt.word), receipt.block, receipt.missed_round, receipt.commitment, receipt.secret)
    seats = " ".join(map(str, sorted({bet["seat"] for bet in receipt.bets})))
    return (*summary, *seal, seats, text_cell(line.cabinet), " ".join(line.visits))


def _print_table(plays: Iterable[ReadablePlay], *, with_cabinets: bool) -> None:
    start = CABINET_COLUMN if with_cabinets else ""
    lines = (start.format(printable(cabinet)) + _table_line(play) for play, cabinet, _ in plays)
    if (first := next(lines, None)) is None:
        print("No plays to list.")
        return
    heading = LINE.format("Play", "Ended", "Game", "Staked", "Paid", "Net", "Lucky word")
    print(start.format("Cabinet") + heading, first, sep="\n")
    sys.stdout.writelines(f"{line}\n" for line in lines)


def _table_line(play: FinishedPlay) -> str:
    receipt, staked, paid = play.receipt, play.staked, play.paid
    ended = f"{play.ended_at.astimezone():%Y-%m-%d %H:%M}"
    money = (amount_text(staked), amount_text(paid), net_text(paid - staked))
    return LINE.format(receipt.nonce, ended, printable(receipt.game), *money, printable(receipt.word)).rstrip()
