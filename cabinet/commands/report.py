"""The `report` command."""

import sys
from pathlib import Path

import click
import msgspec

from cabinet.commands.flags import PATH, chosen_folders, refuse_together
from cabinet.commands.ledger_flags import chosen_days, chosen_settings, ledger_flags, open_ledger, range_flags
from cabinet.commands.terminal import format_table, keep_line_ends, print_error
from cabinet.contract.echo import printable
from cabinet.contract.game import find_games
from cabinet.language import load_language, speaking
from cabinet.reports import wording
from cabinet.reports.event import Report, read_report
from cabinet.reports.exports import report_csv, report_json
from cabinet.settings import Settings
from cabinet.settings.show_kinds import LanguageList

PAGE_SUFFIXES = (".html", ".htm")


def _page_file(_context: click.Context, _flag: click.Parameter, path: Path | None) -> Path | None:
    """A slip such as `--out ledger.sqlite3` must not destroy a file that is not a page."""
    if path and path.is_file() and path.stat().st_size and path.suffix.lower() not in PAGE_SUFFIXES:
        raise click.BadParameter(f"{path} exists and is not an HTML file. Choose a name that ends in .html.")
    return path


def _language(text: str) -> str:
    try:
        [code] = LanguageList().read(text)
    except ValueError:
        raise click.BadParameter("Give one language's code, such as fr.") from None
    return code


@click.command()
@click.option("--out", type=PATH, metavar="FILE", callback=_page_file, help="Write one HTML file, with plots.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with amounts in hundredths.")
@click.option("--csv", "as_csv", is_flag=True, help="Print a sheet for Excel, with credits and local times.")
@click.option("--language", type=_language, metavar="CODE", help="For --out and --csv. Default: the show's first.")
@range_flags
@ledger_flags
def report(out: Path | None, as_json: bool, as_csv: bool, language: str | None) -> None:
    """Give the event's visits, plays, coins and returns."""
    refuse_together(out=out is not None, json=as_json, csv=as_csv)
    settings = chosen_settings()
    days = chosen_days(settings)
    with open_ledger() as database:
        figures = read_report(database, find_games(), days, settings.show.prize_chart)
    if as_json:
        print(msgspec.json.format(msgspec.json.encode(report_json(figures)).decode()))
    elif out or as_csv:
        with speaking(load_language(language or settings.show.languages[0], chosen_folders().config_file.parent)):
            if out:
                _write_page(figures, settings, out)
            else:
                keep_line_ends()
                sys.stdout.write(report_csv(figures))
    else:
        _print_tables(figures)


def _write_page(figures: Report, settings: Settings, out: Path) -> None:
    from cabinet.reports.page import masthead_from, report_page  # Its libraries are slow to import.

    masthead = masthead_from(settings, chosen_folders().config_file.parent)
    if masthead.logo_fault:
        print_error(masthead.logo_fault)
    page = report_page(figures, masthead)
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(page.encode())
    print(f"Wrote {printable(str(out))}.")


def _print_tables(figures: Report) -> None:
    if start := wording.show_start_text(figures):
        print(start, end="\n\n")
    if not figures.cells:
        print("No visits to report.")
        return
    tables: list[wording.Table] = [[*wording.headlines(figures)], wording.days_table(figures)]
    tables += [wording.hours_table(figures), wording.cabinets_table(figures), *wording.returns_tables(figures)]
    tables += [wording.winners_table(figures)] if figures.winners else []
    print(wording.period_text(figures))
    for table in tables:
        print("", format_table([[printable(cell) for cell in row] for row in table]), sep="\n")
