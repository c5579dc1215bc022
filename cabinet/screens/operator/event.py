"""The event's page: the daily prize, the start of the show, and saving the report."""

import logging
from collections.abc import Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from datetime import datetime
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from cabinet.contract.errors import CannotRun
from cabinet.contract.house import Refusal
from cabinet.contract.intents import Intent
from cabinet.gfx.layout import Layout, Rect
from cabinet.language import date_text, marked, time_text, tr
from cabinet.reports.chart_names import chart_title, charts_of
from cabinet.reports.saving import save_report
from cabinet.screens.operator.claims import CLAIM_ROW
from cabinet.screens.operator.confirm import ConfirmPage
from cabinet.screens.operator.page import THEME, OperatorContext, Page, SheetPage
from cabinet.screens.operator.parts import GAP, NOTE_SIZE, ROW_HEIGHT, TEXT_SIZE, grid, note, stack_height
from cabinet.screens.operator.rows import PageRow, Rows, SettingRow
from cabinet.ui.widgets import Button, Emphasis, Widget

log = logging.getLogger(__name__)

PRIZE, START, SAVE = marked("Daily prize"), marked("Start of the show"), marked("Save the report")
NO_PRIZE = marked("No prize")
PRIZES_ACROSS = 2
SAVE_TEXT_HEIGHT = 210
DONE = "done"


class EventPage(Rows):
    title = marked("Event")

    def __init__(self, context: OperatorContext) -> None:
        super().__init__(context)
        self._records = context.services.house.records
        self._start = self._records.show_start()

    def rows(self) -> Sequence[SettingRow | PageRow]:
        prize = self.context.settings.show.prize_chart
        chart = chart_title(prize, self.context.services.games) if prize else tr(NO_PRIZE)
        return [
            PageRow(PRIZE, PrizePage, tr("The chart that wins the day. Its top five get a claim code."), chart),
            CLAIM_ROW,
            PageRow(START, self._start_question, tr("Leaves set-up plays out. Nothing is deleted."), self._start_text),
            PageRow(SAVE, self._save, tr("Writes a page with plots, and a sheet for Excel.")),
        ]

    @property
    def _mark(self) -> datetime | Refusal | None:
        return self._start.result() if self._start.done() else Refusal(tr("Reading the ledger…"))

    @property
    def _start_text(self) -> str:
        if isinstance(mark := self._mark, datetime):
            return f"{date_text(mark.astimezone().date())}, {time_text(mark.astimezone())}"
        return "" if mark else tr("Not marked")

    def _start_question(self, context: OperatorContext) -> Page:
        """A mark can only be undone, so that a stray press cannot move it into the middle of the show."""
        if isinstance(mark := self._mark, Refusal):
            return ConfirmPage(context, START, mark.reason, {})
        if mark:
            title, answer = marked("Remove the mark?"), marked("Remove it")
            text = marked("Everything from before the mark counts again, in the high scores and in the report.")
        else:
            title, answer = marked("Start the show now?"), marked("Start now")
            text = marked("Everything played so far is left out of the high scores and the report. You can undo this.")
        return ConfirmPage(context, title, text, {answer: partial(self._set_mark, undo=bool(mark))})

    def _save(self, context: OperatorContext) -> Page:
        """A house that has no mark to give, such as a hall's, keeps its plays in another ledger too."""
        mark = self._mark
        return ConfirmPage(context, SAVE, mark.reason, {}) if isinstance(mark, Refusal) else SavePage(context)

    def _set_mark(self, *, undo: bool) -> None:
        done = marked("Every play counts again.") if undo else marked("The show has started.")
        self.navigator.report(self._records.mark_show_start(undo=undo), done)
        self._start = self._records.show_start()


class PrizePage(SheetPage):
    title = PRIZE
    width = 820

    def __init__(self, context: OperatorContext) -> None:
        super().__init__(context)
        self._charts = {".".join(filter(None, chart)): chart for chart in charts_of(context.services.games)}

    def handle(self, intent: Intent) -> None:
        if intent.pressed in (NO_PRIZE, *self._charts):
            self.context.change("show.prize", "" if intent.control == NO_PRIZE else intent.control)
            self.context.back()

    def height_for(self, layout: Layout) -> float:
        return stack_height(len(self._charts) // PRIZES_ACROSS + 1)

    def content(self, body: Rect, layout: Layout) -> Sequence[Widget]:
        games, chosen = self.context.services.games, self.context.settings.show.prize or NO_PRIZE
        names = {NO_PRIZE: tr(NO_PRIZE)} | {name: chart_title(chart, games) for name, chart in self._charts.items()}
        return [
            Button(name, cell, words, (), NOTE_SIZE, Emphasis.QUIET, primary=name == chosen, selected=name == chosen)
            for (name, words), cell in zip(names.items(), grid(body, len(names), PRIZES_ACROSS), strict=True)
        ]


class SavePage(SheetPage):
    """Another process writes the report, because a thread would starve beside the drawing. It outlives the page."""

    title = SAVE
    width = 820
    height = SAVE_TEXT_HEIGHT + GAP + ROW_HEIGHT

    def __init__(self, context: OperatorContext) -> None:
        super().__init__(context)
        self._saving: Future[Path] = Future()
        try:
            if (folders := context.services.folders) is None:
                raise CannotRun(tr("This cabinet keeps no files."))
            pool = ProcessPoolExecutor(1, get_context("spawn"))
            self._saving = pool.submit(save_report, folders, context.settings)
            pool.shutdown(wait=False)
        except (CannotRun, OSError, NotImplementedError) as error:
            self._saving.set_exception(error)
        self._saving.add_done_callback(_log_result)

    def handle(self, intent: Intent) -> None:
        if intent.pressed == DONE:
            self.context.back()

    def content(self, body: Rect, layout: Layout) -> Sequence[Widget]:
        text, foot = body.rows(None, ROW_HEIGHT, gap=GAP)
        failed = self._saving.done() and self._saving.exception()
        return [
            note(text, self._status, THEME.warning if failed else THEME.ink, size=TEXT_SIZE),
            Button(DONE, foot, tr("Done"), emphasis=Emphasis.LOUD, primary=True),
        ]

    @property
    def _status(self) -> str:
        if not self._saving.done():
            return tr("Saving… It carries on if you leave this page.")
        if error := self._saving.exception():
            return tr("The report was not saved. {cause}", cause=getattr(error, "strerror", None) or error)
        page = self._saving.result()
        return tr(
            "Saved {page}, and {sheet} for Excel, in this folder:\n{folder}",
            page=page.name,
            sheet=page.with_suffix(".csv").name,
            folder=page.parent,
        )


def _log_result(saving: Future[Path]) -> None:
    if error := saving.exception():
        log.error("The report was not saved.", exc_info=error)
    else:
        log.info("The report was saved as %s.", saving.result())
