"""The `scores` command."""

import json
from collections.abc import Iterable, Sequence
from itertools import groupby

import click

from cabinet.commands.flags import refuse_together
from cabinet.commands.ledger_flags import chosen_days, chosen_settings, ledger_flags, open_ledger, range_flags
from cabinet.commands.terminal import Status, format_table, print_csv, print_error, print_json_array
from cabinet.contract.echo import printable, text_cell
from cabinet.contract.game import find_games
from cabinet.house.cabinets import cabinet_labels
from cabinet.house.charts import Charts, Entry
from cabinet.house.claims import Claim, code_text, find_claims, read_code
from cabinet.house.keeper import CLAIM_LENGTH
from cabinet.house.scores import TABLE_LENGTH, Chart, list_charts
from cabinet.house.sql import transaction
from cabinet.reports.chart_names import NO_INITIALS, Games, chart_title, charts_of, value_text
from cabinet.reports.exports import entry_json

MOST_PLACES = 10**9
NO_SUCH_CODE = "No visit has the code {}. Check it, and merge the other cabinets' folders if there are any."


def _claim_code(typed: str) -> str:
    try:
        return read_code(typed)
    except ValueError:
        raise click.BadParameter(
            f"A claim code has {CLAIM_LENGTH} letters and digits, such as 7KQ4-M2XP, and no 0, 1, I, L, O or U."
        ) from None


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print an array of scores.")
@click.option("--csv", "as_csv", is_flag=True, help="Print a row for each score.")
@click.option("--claim", type=_claim_code, metavar="CODE", help="Show the visit that has this claim code.")
@click.option(
    "--top",
    type=click.IntRange(1, MOST_PLACES),
    metavar="N",
    help=f"The places on each chart. Default: {TABLE_LENGTH}, or all with --json and --csv.",
)
@range_flags
@ledger_flags
def scores(as_json: bool, as_csv: bool, claim: str | None, top: int | None) -> Status:
    """List the high scores of every cabinet, chart by chart."""
    refuse_together(json=as_json, csv=as_csv)
    refuse_together(claim=claim is not None, top=top is not None)
    settings, games = chosen_settings(), find_games()
    days, prize = chosen_days(settings), settings.show.prize_chart
    export = _print_json if as_json else _print_csv if as_csv else None
    with open_ledger() as database, transaction(database, read_only=True):
        if claim:
            claims = find_claims(database, claim, days)
            if export:
                export(entry for each in claims for entry in each.entries)
            else:
                _print_claims(claims, games, prize)
            if not claims:
                print_error(NO_SUCH_CODE.format(code_text(claim)))
            return Status.OK if claims else Status.DOES_NOT_HOLD
        charts, places = Charts(database, cabinet_labels(database)), top or (None if export else TABLE_LENGTH)
        entries = (
            entry for chart in charts_of(games, list_charts(database)) for entry in charts.ranked(chart, days, places)
        )
        if export:
            export(entries)
        else:
            _print_charts(entries, games, prize)
    return Status.OK


def _print_json(entries: Iterable[Entry]) -> None:
    print_json_array(json.dumps(entry_json(entry)) for entry in entries)


def _print_csv(entries: Iterable[Entry]) -> None:
    safe = (entry._replace(initials=text_cell(entry.initials), cabinet=text_cell(entry.cabinet)) for entry in entries)
    print_csv(Entry._fields, (list(entry_json(entry).values()) for entry in safe))


def _print_charts(entries: Iterable[Entry], games: Games, prize: Chart | None) -> None:
    tables = [
        format_table([(_title(chart, games, prize), "Score", "Cabinet", "Set", ""), *map(_chart_row, on_chart)])
        for chart, on_chart in groupby(entries, key=lambda entry: entry[:2])
    ]
    print("\n\n".join(tables) or "No scores to list.")


def _chart_row(entry: Entry) -> tuple[str, ...]:
    name, value = f"{entry.rank}. {printable(entry.initials) or NO_INITIALS}", value_text(entry[:2], entry.value)
    return name, value, printable(entry.cabinet), f"{entry.set_at.astimezone():%Y-%m-%d %H:%M}", "slowed" * entry.slowed


def _print_claims(claims: Sequence[Claim], games: Games, prize: Chart | None) -> None:
    for claim in claims:
        who, when = printable(claim.initials) or "a player with no initials", claim.started_at.astimezone()
        print(f"This code belongs to {who}.")
        print(f"The visit began on {when:%Y-%m-%d at %H:%M}, at {printable(claim.cabinet)}.\n")
        rows = [_claim_row(entry, games, prize) for entry in claim.entries]
        table = format_table([("Chart", "Score", "Day", "Place that day", ""), *rows])
        print(table if rows else "The visit has no score on these days.")
        for entry in claim.entries:
            if entry[:2] == prize:
                print(f"\nIt {'leads' if entry.rank == 1 else 'does not lead'} the prize's chart for {entry.day}.")


def _claim_row(entry: Entry, games: Games, prize: Chart | None) -> tuple[str, ...]:
    title, value = _title(entry[:2], games, prize), value_text(entry[:2], entry.value)
    return title, value, str(entry.day), str(entry.rank), "slowed" * entry.slowed


def _title(chart: Chart, games: Games, prize: Chart | None) -> str:
    return printable(chart_title(chart, games)) + " (the prize)" * (chart == prize)
