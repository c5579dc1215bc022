"""What each section of the report's page holds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import time
from itertools import pairwise

from cabinet.language import date_text, number_text, time_text, tr
from cabinet.reports import wording
from cabinet.reports.chart_names import chart_title, game_title
from cabinet.reports.event import LENGTH_STEPS, LONGEST_VISIT_MS, MS_PER_MINUTE, Report, hours_of_day
from cabinet.reports.figures import add_up
from cabinet.reports.page.plots import WIDTH, bar_plot

MOST_DAYS_IN_GRID = 31


@dataclass(frozen=True)
class Plot:
    title: str
    svg: bytes
    description: str
    """The same figures in words, for a screen reader."""


@dataclass(frozen=True)
class Grid:
    """Counts by day and hour. Each is shaded by its share of the largest."""

    title: str
    hours: Sequence[str]
    days: Sequence[tuple[str, Sequence[int]]]
    largest: int


@dataclass(frozen=True)
class Section:
    title: str
    text: str = ""
    plots: Sequence[Plot] = ()
    """These stand side by side."""
    grid: Grid | None = None
    tables: Sequence[wording.Table] = ()
    has_totals: bool = True
    """Whether the last row of each table is a total."""


def sections_of(report: Report) -> Iterator[Section]:
    if not report.cells:
        yield Section(tr("Nothing was played"), tr("There were no visits on these days."))
        return
    yield from (_days(report), _hours(report), _plays(report))
    yield Section(tr("Cabinets"), tables=[wording.cabinets_table(report)])
    yield _returns(report)
    if report.prize and report.winners:
        text = tr(
            "The daily prize went to the top of this chart: {chart}.", chart=chart_title(report.prize, report.games)
        )
        yield Section(tr("Prize winners"), text, tables=[wording.winners_table(report)], has_totals=False)
    if report.best_scores:
        yield Section(tr("Best scores"), tables=[wording.best_scores_table(report)], has_totals=False)


def method_notes(report: Report) -> list[str]:
    notes = [
        tr("A visit is one player's turn with a new wallet. Somebody who comes back is counted again."),
        tr(
            "Time spent runs from the start of a visit to its last bet, and counts at most {minutes} minutes a visit."
            " The average covers the visits that made a bet.",
            minutes=LONGEST_VISIT_MS // MS_PER_MINUTE,
        ),
        tr("A play is one duel, round or tower, however many people share it. The favourite game has the most plays."),
        tr("Times are local, and each day begins at {time}.", time=time_text(report.days.days.starts)),
        wording.show_start_text(report),
        tr("Credits are play money. Nothing can be cashed out."),
    ]
    return [note for note in notes if note]


def _days(report: Report) -> Section:
    days = report.by_day
    busiest = max(days, key=lambda day: days[day].visits)
    text = tr("The busiest day was {day}.", day=date_text(busiest, "MMMMEEEEd"))
    plot = _counts(
        tr("Visits by day"), [date_text(day, "MMMd") for day in days], [each.visits for each in days.values()]
    )
    if len(days) == 1:
        return Section(tr("Day by day"), tables=[wording.days_table(report)])
    return Section(tr("Day by day"), text, [plot], tables=[wording.days_table(report)])


def _hours(report: Report) -> Section:
    every_hour, active = hours_of_day(report.days), list(report.by_hour)
    hours = every_hour[every_hour.index(active[0]) : every_hour.index(active[-1]) + 1]
    visits = [report.by_hour[hour].visits if hour in report.by_hour else 0 for hour in hours]
    text = tr("The busiest hour began at {time}.", time=time_text(time(hours[visits.index(max(visits))])))
    plot = _counts(tr("Visits by hour, all days together"), [time_text(time(hour)) for hour in hours], visits)
    grid = _grid(report, hours) if 1 < len(report.by_day) <= MOST_DAYS_IN_GRID else None
    return Section(tr("Hour by hour"), text, [plot], grid)


def _grid(report: Report, hours: Sequence[int]) -> Grid:
    totals = add_up(report.cells, lambda cell: (cell.day, cell.hour))
    days = [(date_text(day, "MMMEd"), [totals[day, hour].visits for hour in hours]) for day in report.by_day]
    largest = max(1, *(max(counts) for _, counts in days))
    return Grid(tr("Visits in each hour of each day"), [f"{hour:02}" for hour in hours], days, largest)


def _plays(report: Report) -> Section:
    titles = [game_title(game, report.games) for game in report.by_game]
    lengths = [f"{low}–{high}" for low, high in pairwise((0, *LENGTH_STEPS))] + [f"{LENGTH_STEPS[-1]}+"]
    plots = [
        _counts(tr("Plays by game"), titles, [figures.plays for figures in report.by_game.values()], WIDTH // 2),
        _counts(tr("Visits by length, in minutes"), lengths, report.visit_lengths, WIDTH // 2),
    ]
    return Section(tr("What people played, and for how long"), plots=plots)


def _returns(report: Report) -> Section:
    text = tr(
        "The return is the share of the stakes that was paid back. The promised return is what the odds give for the"
        " very bets that were made, and luck alone usually keeps the measured return within the margin shown. In a game"
        " of skill the promise is for a perfect player, so most people get less."
    )
    parts = [(game_title(game, report.games), figures) for game, figures in report.by_game.items() if figures.staked]
    parts.append((tr("All games"), report.total))
    series = {
        tr("Measured"): [100 * (figures.measured or 0) for _, figures in parts],
        tr("Promised"): [100 * (figures.promised or 0) for _, figures in parts],
    }
    svg = bar_plot([name for name, _ in parts], series, lambda percent: wording.share_text(percent / 100, 0))
    plots = [Plot(tr("Return, measured and promised"), svg, tr("The table below holds the same figures."))]
    title = tr("Did the games pay what they promised?")
    return Section(title, text, plots if report.total.staked else (), tables=wording.returns_tables(report))


def _counts(title: str, labels: Sequence[str], counts: Sequence[int], width: int = WIDTH) -> Plot:
    description = "; ".join(f"{label}: {number_text(count)}" for label, count in zip(labels, counts, strict=True))
    return Plot(title, bar_plot(labels, {title: counts}, width=width), description)
