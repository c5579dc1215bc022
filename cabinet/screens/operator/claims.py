"""Checks a visitor's claim code, for staff and for the operator."""

from collections.abc import Sequence

from msgspec.structs import replace

from cabinet.contract.intents import InputMode, Intent
from cabinet.gfx.layout import Layout, Rect
from cabinet.house.charts import Entry
from cabinet.house.claims import Claim, code_text
from cabinet.house.keeper import CLAIM_LENGTH, CLAIM_LETTERS
from cabinet.language import date_text, marked, time_text, tr
from cabinet.reports.chart_names import chart_title, score_text
from cabinet.screens.keyboard import ERASE, KEY_GAP, TextEditor, letter_keys
from cabinet.screens.operator.page import GOOD, THEME, OperatorContext, SheetPage
from cabinet.screens.operator.parts import GAP, INDENT, ROW_HEIGHT, TEXT_SIZE, note, stack_height, well
from cabinet.screens.operator.record import RecordPage, nothing_here
from cabinet.screens.operator.rows import PageRow
from cabinet.ui.theme import Font
from cabinet.ui.widgets import CENTRE, Button, Label, Widget

KEYS_ACROSS = 10
KEY_ROWS = [CLAIM_LETTERS[first : first + KEYS_ACROSS] for first in range(0, len(CLAIM_LETTERS), KEYS_ACROSS)]
NOTE_HEIGHT, FIELD_HEIGHT, CODE_SIZE = 44, 84, 52
VERDICT_HEIGHT, VERDICT_SIZE, DETAILS_HEIGHT = 84, 28, 170


def _allowed_part(text: str) -> str:
    return "".join(letter for letter in text.upper() if letter in CLAIM_LETTERS)[:CLAIM_LENGTH]


class ClaimEntry(SheetPage):
    """The code is looked up as soon as it is complete."""

    title = marked("Check a claim code")
    mode = InputMode.TEXT
    width = 820
    height = NOTE_HEIGHT + FIELD_HEIGHT + 2 * GAP + stack_height(len(KEY_ROWS) + 1)

    def __init__(self, context: OperatorContext) -> None:
        super().__init__(context)
        self._editor = TextEditor("", _allowed_part)

    def handle(self, intent: Intent) -> None:
        self._editor.edit(intent)
        if len(self._editor.text) == CLAIM_LENGTH:
            self.context.open(ClaimPage(self.context, self._editor.text))
            self._editor.text = ""

    def content(self, body: Rect, layout: Layout) -> Sequence[Widget]:
        hint, field, keyboard = body.rows(NOTE_HEIGHT, FIELD_HEIGHT, None, gap=GAP)
        *rows, last = keyboard.rows(*[None] * (len(KEY_ROWS) + 1), gap=KEY_GAP)
        first, *keys = letter_keys(rows, KEY_ROWS)
        return [
            note(hint, tr("Type the code from the visitor’s photo. Codes have no 0, 1, I, L, O or U.")),
            well(field, THEME.accent),
            Label(field, code_text(self._editor.text.ljust(CLAIM_LENGTH, "_")), CODE_SIZE, font=Font.PLEX_MONO_BOLD),
            replace(first, primary=True),
            *keys,
            Button(ERASE, last, tr("Erase")),
        ]


CLAIM_ROW = PageRow(ClaimEntry.title, ClaimEntry, marked("Shows whose code it is, and their place that day."))


class ClaimPage(RecordPage[list[Claim]]):
    width = 820
    height = VERDICT_HEIGHT + DETAILS_HEIGHT + ROW_HEIGHT + 2 * GAP

    def __init__(self, context: OperatorContext, code: str) -> None:
        super().__init__(context, context.services.house.records.claims(code))
        self.title = code_text(code)

    def _page_names(self, found: list[Claim]) -> Sequence[str]:
        return [_visit_text(claim) for claim in found] or [""]

    def _show(self, found: list[Claim], area: Rect) -> Sequence[Widget]:
        if not found:
            missing = tr("No visit here has that code. Check it, or try the cabinet where they played.")
            return [nothing_here(area, missing, THEME.warning)]
        prize = self.context.settings.show.prize_chart
        entry = next((entry for entry in found[self._page_index].entries if entry[:2] == prize), None)
        if entry is None:
            return [nothing_here(area, tr("The code is real, but its visit has no score on the prize’s chart."))]
        verdict, details = area.rows(VERDICT_HEIGHT, None, gap=GAP)
        color = GOOD if entry.rank == 1 else THEME.warning
        place = tr("No. {rank} on {day}", rank=entry.rank, day=date_text(entry.day, "MMMEd"))
        return [
            well(verdict, color),
            Label(verdict.inset(INDENT, 0), place, VERDICT_SIZE, color, bold=True),
            note(details, "\n".join(self._details(entry)), THEME.ink, align=CENTRE, size=TEXT_SIZE),
        ]

    def _details(self, entry: Entry) -> list[str]:
        games, chart = self.context.services.games, entry[:2]
        score, time = score_text(chart, entry.value, games), time_text(entry.set_at.astimezone())
        return [
            chart_title(chart, games),
            tr("{score}, at {time}", score=score, time=time),
            *([tr("The games’ clocks were slowed.")] if entry.slowed else []),
            tr("Scores on cabinets that are not linked or merged are not counted."),
        ]


def _visit_text(claim: Claim) -> str:
    return f"{claim.initials or tr('No initials')} · {claim.cabinet}"
