"""The report as JSON for programs, and as CSV for people with a spreadsheet."""

import csv
import io
from collections.abc import Iterator
from typing import Any

from cabinet.contract.echo import text_cell
from cabinet.contract.money import CREDIT
from cabinet.house.charts import Entry
from cabinet.house.schema import MS_PER_SECOND
from cabinet.language import current_language, tr
from cabinet.reports.chart_names import game_title
from cabinet.reports.event import MS_PER_MINUTE, Report
from cabinet.reports.figures import Figures, Totals, add_up

BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel reads a CSV file in the system's old code page, and accents come out wrong."""


def report_json(report: Report) -> dict[str, Any]:
    """Amounts are hundredths, and returns are shares of the stake."""
    started_at = report.show_started_at
    return {
        "from": report.days.first,
        "to": report.days.last,
        "show_started_at": started_at and started_at.astimezone(),
        **_totals_json(report.total),
        "days": [{"day": day, **_totals_json(totals)} for day, totals in report.by_day.items()],
        "hours": [{"hour": hour, **_totals_json(totals)} for hour, totals in report.by_hour.items()],
        "cabinets": {
            label: _totals_json(totals) | {"games": {game: _play_json(each) for game, each in totals.games.items()}}
            for label, totals in report.by_cabinet.items()
        },
        "games": {game: _play_json(figures) for game, figures in report.by_game.items()},
        "winners": [entry_json(entry) for entry in report.winners],
    }


def entry_json(entry: Entry) -> dict[str, Any]:
    return entry._asdict() | {"day": entry.day.isoformat(), "set_at": entry.set_at.astimezone().isoformat()}


def report_csv(report: Report) -> str:
    """A row for each hour of each cabinet, and then the totals. Numbers follow the current language, as Excel's do."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if current_language().decimal_mark == "," else ",")
    writer.writerow(_headings(report))
    for (day, hour, cabinet), totals in add_up(report.cells, lambda cell: cell[:3]).items():
        writer.writerow([day, f"{hour:02}:00", text_cell(cabinet), *_cells(totals, report)])
    for cabinet, totals in report.by_cabinet.items() if len(report.by_cabinet) > 1 else ():
        writer.writerow([tr("Total"), "", text_cell(cabinet), *_cells(totals, report)])
    writer.writerow([tr("Total"), "", tr("All cabinets"), *_cells(report.total, report)])
    return BYTE_ORDER_MARK + text.getvalue()


def _totals_json(totals: Totals) -> dict[str, Any]:
    return {
        "visits": totals.visits,
        "visits_that_played": totals.visits_that_played,
        "seconds": totals.visit_ms / MS_PER_SECOND,
        "mean_visit_seconds": totals.mean_visit_seconds,
        "coins": totals.coins,
        "favourite": totals.favourite,
        **_play_json(totals),
    }


def _play_json(figures: Figures) -> dict[str, Any]:
    return {
        "plays": figures.plays,
        "staked": figures.staked,
        "paid": figures.paid,
        "return_measured": figures.measured,
        "return_promised": figures.promised,
        "return_spread": figures.spread,
    }


def _headings(report: Report) -> Iterator[str]:
    yield from (tr("Day"), tr("Hour"), tr("Cabinet"), tr("Visits"), tr("Minutes spent"), tr("Coins"), tr("Plays"))
    yield from (tr("Plays of {game}", game=game_title(game, report.games)) for game in report.by_game)
    yield from (tr("Credits staked"), tr("Credits paid"), tr("Return measured (%)"), tr("Return promised (%)"))


def _cells(totals: Totals, report: Report) -> Iterator[object]:
    yield from (totals.visits, _decimal(totals.visit_ms / MS_PER_MINUTE, 1), totals.coins, totals.plays)
    yield from (totals.games[game].plays if game in totals.games else 0 for game in report.by_game)
    yield from (_decimal(amount / CREDIT, 2) for amount in (totals.staked, totals.paid))
    yield from ("" if share is None else _decimal(100 * share, 2) for share in (totals.measured, totals.promised))


def _decimal(number: float, places: int) -> str:
    """A spreadsheet would read a number with marks between its thousands as text."""
    return f"{number:.{places}f}".replace(".", current_language().decimal_mark)
