"""Saves a cabinet's report for the operator's menu."""

from datetime import datetime
from pathlib import Path

from cabinet.contract.errors import CannotRun
from cabinet.contract.game import find_games
from cabinet.house.database import open_read_only
from cabinet.house.ranges import DayRange
from cabinet.language import load_language, speaking
from cabinet.reports.event import read_report
from cabinet.reports.exports import report_csv
from cabinet.settings import Settings
from cabinet.settings.file import replace_file
from cabinet.settings.folders import Folders


def save_report(folders: Folders, settings: Settings) -> Path:
    """Write the page and the CSV of the whole show in its first language, and return the page's path."""
    from cabinet.reports.page import masthead_from, report_page  # The cabinet's own process never needs these.

    settings_folder, games = folders.config_file.parent, find_games()
    with open_read_only(folders.data) as database:
        report = read_report(database, games, DayRange(settings.show.days), settings.show.prize_chart)
    page = folders.saved / f"report-{datetime.now().astimezone():%Y-%m-%d-%H%M%S}.html"
    with speaking(load_language(settings.show.languages[0], settings_folder)):
        html, csv = report_page(report, masthead_from(settings, settings_folder)), report_csv(report)
    try:
        replace_file(page, html.encode(), private=False)
        replace_file(page.with_suffix(".csv"), csv.encode(), private=False)
    except OSError as error:
        raise CannotRun(f"{folders.saved}: {error.strerror}.") from error
    return page
