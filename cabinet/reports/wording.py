"""The report's figures as tables of text, for the page and for the terminal."""

from collections.abc import Sequence
from datetime import time
from typing import TypeAlias

from cabinet.contract.money import amount_text
from cabinet.house.charts import Entry
from cabinet.house.schema import MS_PER_SECOND
from cabinet.language import current_language, date_text, number_text, time_text, tr
from cabinet.reports.chart_names import chart_title, game_title, score_text
from cabinet.reports.event import Report
from cabinet.reports.figures import Figures, Totals

Table: TypeAlias = list[Sequence[str]]
"""The first row holds the headings."""

NOTHING = "–"
USUAL_DEVIATIONS = 2
"""Luck alone stays within this many standard deviations about 19 times in 20."""


def share_text(share: float | None, decimals: int = 1) -> str:
    return NOTHING if share is None else current_language().percent.format(number_text(100 * share, decimals))


def duration_text(seconds: float | None) -> str:
    if seconds is None:
        return NOTHING
    minutes, seconds = divmod(round(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    if hours:
        return tr("{hours} h {minutes} min", hours=number_text(hours), minutes=minutes)
    return tr("{minutes} min {seconds} s", minutes=minutes, seconds=seconds)


def period_text(report: Report) -> str:
    """An end that was not asked for is the first or last day on which anything happened."""
    first = report.days.first or min(report.by_day, default=report.days.last)
    last = report.days.last or max(report.by_day, default=first)
    if first is None or last is None:
        return ""
    if first == last:
        return date_text(first, "yMMMMd")
    return tr("{first} to {last}", first=date_text(first, "yMMMMd"), last=date_text(last, "yMMMMd"))


def show_start_text(report: Report) -> str:
    if report.show_started_at is None:
        return ""
    local = report.show_started_at.astimezone()
    return tr(
        "The show started on {day} at {time}. Plays made while setting up are left out.",
        day=date_text(local.date(), "yMMMMd"),
        time=time_text(local),
    )


def headlines(report: Report) -> list[tuple[str, str]]:
    total = report.total
    return [
        (tr("Visits"), number_text(total.visits)),
        (tr("Plays"), number_text(total.plays)),
        (tr("Time spent"), duration_text(total.visit_ms / MS_PER_SECOND)),
        (tr("Average visit"), duration_text(total.mean_visit_seconds)),
        (tr("Favourite game"), _favourite(total, report)),
        (tr("Coins taken"), number_text(total.coins)),
    ]


def days_table(report: Report) -> Table:
    rows = [(date_text(day, "yMMMEd"), *_visit_cells(totals, report)) for day, totals in report.by_day.items()]
    return [(tr("Day"), *_visit_headings()), *rows, (tr("Total"), *_visit_cells(report.total, report))]


def hours_table(report: Report) -> Table:
    rows = [(time_text(time(hour)), *_visit_cells(totals, report)) for hour, totals in report.by_hour.items()]
    return [(tr("Hour"), *_visit_headings()), *rows]


def cabinets_table(report: Report) -> Table:
    rows = [(label, *_visit_cells(totals, report)) for label, totals in report.by_cabinet.items()]
    return [(tr("Cabinet"), *_visit_headings()), *rows, (tr("Total"), *_visit_cells(report.total, report))]


def returns_tables(report: Report) -> list[Table]:
    """The returns by game and, if there are several cabinets, by cabinet."""
    games = [(game_title(game, report.games), *_return_cells(figures)) for game, figures in report.by_game.items()]
    cabinets = [(label, *_return_cells(totals)) for label, totals in report.by_cabinet.items()]
    headings = tr("Plays"), tr("Staked"), tr("Paid"), tr("Measured"), tr("Promised"), tr("Usual luck")
    total = tr("Total"), *_return_cells(report.total)
    tables: list[Table] = [[(tr("Game"), *headings), *games, total]]
    if len(cabinets) > 1:
        tables.append([(tr("Cabinet"), *headings), *cabinets, total])
    return tables


def best_scores_table(report: Report) -> Table:
    rows = [
        (chart_title(entry[:2], report.games), *_score_cells(entry, report), date_text(entry.day))
        for entry in report.best_scores
    ]
    return [(tr("Chart"), tr("Score"), tr("Initials"), tr("Cabinet"), tr("Day")), *rows]


def winners_table(report: Report) -> Table:
    rows = [
        (date_text(entry.day, "yMMMEd"), *_score_cells(entry, report), time_text(entry.set_at.astimezone()))
        for entry in report.winners
    ]
    return [(tr("Day"), tr("Score"), tr("Initials"), tr("Cabinet"), tr("Time")), *rows]


def _favourite(totals: Totals, report: Report) -> str:
    return game_title(totals.favourite, report.games) if totals.favourite else NOTHING


def _visit_headings() -> tuple[str, ...]:
    return tr("Visits"), tr("Plays"), tr("Time spent"), tr("Average visit"), tr("Coins"), tr("Favourite game")


def _visit_cells(totals: Totals, report: Report) -> tuple[str, ...]:
    times = duration_text(totals.visit_ms / MS_PER_SECOND), duration_text(totals.mean_visit_seconds)
    counts = number_text(totals.visits), number_text(totals.plays)
    return *counts, *times, number_text(totals.coins), _favourite(totals, report)


def _return_cells(figures: Figures) -> tuple[str, ...]:
    luck = NOTHING if figures.spread is None else f"±{share_text(USUAL_DEVIATIONS * figures.spread)}"
    amounts = amount_text(figures.staked), amount_text(figures.paid)
    return number_text(figures.plays), *amounts, share_text(figures.measured), share_text(figures.promised), luck


def _score_cells(entry: Entry, report: Report) -> tuple[str, ...]:
    score = score_text(entry[:2], entry.value, report.games)
    return tr("{score} (slowed)", score=score) if entry.slowed else score, entry.initials or NOTHING, entry.cabinet
