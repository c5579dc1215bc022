"""The volunteers' menu. Nothing in it writes the settings, erases a score, takes a stake or closes the program."""

import logging
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial

from cabinet.contract.intents import Intent
from cabinet.gfx.layout import Rect
from cabinet.house.scores import HighScore, ScoreTables
from cabinet.language import marked, time_text, tr
from cabinet.screens.operator.claims import CLAIM_ROW
from cabinet.screens.operator.confirm import ConfirmPage
from cabinet.screens.operator.input_test import InputTest
from cabinet.screens.operator.notices import NoticesPage
from cabinet.screens.operator.page import OperatorContext
from cabinet.screens.operator.parts import GAP, ROW_HEIGHT, grid, stack_height
from cabinet.screens.operator.record import RecordPage, nothing_here
from cabinet.screens.operator.rows import PageRow, Rows, SettingRow
from cabinet.screens.setting_rows import OPTIONS
from cabinet.settings import with_setting
from cabinet.ui.widgets import Button, Emphasis, Widget

log = logging.getLogger(__name__)

NAMES_ACROSS, NAMES_DOWN, NAME_SIZE = 5, 5, 28
NAMES_A_PAGE = NAMES_ACROSS * NAMES_DOWN
NAME_PREFIX = "name "


class StaffTasks(Rows):
    """The rows that the operator's menu has too."""

    title = marked("Staff tasks")

    def rows(self) -> Sequence[SettingRow | PageRow]:
        services, rows = self.context.services, []
        if end_turn := self.context.end_turn:
            question = partial(_end_question, end_turn)
            rows.append(
                PageRow(marked("End this visit"), question, marked("The players see their result. No bet is lost."))
            )
        if services.in_kiosk:
            name = marked("Open now") if services.closed else marked("Close now")
            rows.append(
                PageRow(name, _hours_question, marked("A closed cabinet starts no new visits."), _state(self.context))
            )
        if self.context.settings.show.prize:
            rows.append(CLAIM_ROW)
        return [
            *rows,
            PageRow(marked("Strike a name"), StrikePage, marked("Takes rude initials off the high scores.")),
        ]


class StaffMenu(StaffTasks):
    title = marked("Staff")

    def __init__(self, context: OperatorContext) -> None:
        super().__init__(context)
        log.info("The staff menu was opened.")

    def rows(self) -> Sequence[SettingRow | PageRow]:
        volume, notices = self.context.settings.sound.master, len(self.context.services.notices)
        lasts = marked("Press left or right. The usual volume comes back when the cabinet restarts.")
        return [
            SettingRow(OPTIONS["sound.master"], volume, self._set_volume, lasts),
            *super().rows(),
            PageRow(
                marked("Test the controls"), InputTest, marked("Shows each button as you press it. Hold back to leave.")
            ),
            PageRow(
                marked("Notices"),
                NoticesPage,
                marked("Anything that the person in charge should know."),
                str(notices or tr("None", context="notices")),
            ),
        ]

    def _set_volume(self, volume: object) -> None:
        log.info("Staff set the volume to %s.", volume)
        self.context.services.preferences.set_owner_settings(
            with_setting(self.context.settings, "sound.master", volume)
        )


def _state(context: OperatorContext) -> str:
    closed = context.services.closed
    if (change := context.services.schedule.next_change(context.settings.show)) is None:
        return tr("It is closed") if closed else tr("It is open")
    clock = time_text(datetime.fromtimestamp(change).astimezone())
    return tr("It is closed until {time}", time=clock) if closed else tr("It is open until {time}", time=clock)


def _hours_question(context: OperatorContext) -> ConfirmPage:
    show, opening = context.settings.show, context.services.closed
    switch = partial(context.services.schedule.set_by_hand, show, is_open=opening)
    if opening:
        title, answer = marked("Open now?"), marked("Open")
        by_hours = marked("It stays open until the next closing time.")
        by_hand = marked("It stays open until you close it.")
    else:
        title, answer = marked("Close now?"), marked("Close")
        by_hours = marked("Anyone who is playing may finish. It stays closed until the next opening time.")
        by_hand = marked("Anyone who is playing may finish. It stays closed until you open it.")
    return ConfirmPage(context, title, by_hours if show.hours else by_hand, {answer: switch})


def _end_question(end_turn: Callable[[], None], context: OperatorContext) -> ConfirmPage:
    def end() -> None:
        context.navigator.close()
        end_turn()

    text = marked("A play that has begun is finished first, so no bet is lost.")
    return ConfirmPage(context, marked("End this visit?"), text, {marked("End the visit"): end})


class StrikePage(RecordPage[ScoreTables]):
    title = marked("Strike a name")
    height = stack_height(NAMES_DOWN) + GAP + ROW_HEIGHT

    def __init__(self, context: OperatorContext) -> None:
        super().__init__(context, context.services.house.records.tables())
        self._names: dict[str, list[HighScore]] = {}

    def handle(self, intent: Intent) -> None:
        super().handle(intent)
        if (name := intent.pressed.removeprefix(NAME_PREFIX)) in self._names:
            text = marked("These initials are taken off the high scores. The scores stay, with no name.")
            self.context.open(
                ConfirmPage(
                    self.context,
                    marked("Strike {initials}?", initials=name),
                    text,
                    {marked("Strike", context="name"): partial(self._strike, name)},
                )
            )

    def _page_names(self, found: ScoreTables) -> Sequence[str]:
        names = list(_signed(found))
        pages = [names[first : first + NAMES_A_PAGE] for first in range(0, len(names), NAMES_A_PAGE)]
        return [tr("{first} to {last}", first=page[0], last=page[-1]) for page in pages] if len(pages) > 1 else [""]

    def _show(self, found: ScoreTables, area: Rect) -> Sequence[Widget]:
        self._names = _signed(found)
        shown = list(self._names)[self._page_index * NAMES_A_PAGE :]
        buttons = [
            Button(NAME_PREFIX + name, cell, name, size=NAME_SIZE, emphasis=Emphasis.QUIET, primary=name == shown[0])
            for name, cell in zip(shown, grid(area, NAMES_A_PAGE, NAMES_ACROSS), strict=False)
        ]
        return buttons or [nothing_here(area, tr("There are no names on the high scores."))]

    def _strike(self, name: str) -> None:
        """The last answer is reported first, so that a refusal of any other takes the place of its good news."""
        *others, last = map(self._records.strike, {entry.visit: entry for entry in self._names[name]}.values())
        self.navigator.report(last, marked("The name is gone."))
        for answer in others:
            self.navigator.report(answer)
        self._answer = self._records.tables()


def _signed(tables: ScoreTables) -> dict[str, list[HighScore]]:
    """Group the entries by their initials, in alphabetical order."""
    entries = [entry for charts in (tables.today, tables.all_time) for chart in charts.values() for entry in chart]
    names = sorted({entry.initials for entry in entries} - {""})
    return {name: [entry for entry in entries if entry.initials == name] for name in names}
