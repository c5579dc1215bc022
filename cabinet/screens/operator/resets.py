"""Three separate resets, each behind a question that says what it takes and what it leaves."""

from collections.abc import Sequence

from cabinet.language import marked
from cabinet.screens.operator.confirm import ConfirmPage
from cabinet.screens.operator.page import OperatorContext
from cabinet.screens.operator.rows import PageRow, Rows, SettingRow


class ResetsPage(Rows):
    title = marked("Resets")

    def rows(self) -> Sequence[SettingRow | PageRow]:
        return [
            PageRow(marked("High scores"), _scores_question, marked("Empties every table, today's and all-time.")),
            PageRow(
                marked("The audit's period"), _period_question, marked("Starts the audit's figures again from now.")
            ),
            PageRow(marked("Settings"), _settings_question, marked("Goes back to the defaults, but stays locked.")),
        ]


def _scores_question(context: OperatorContext) -> ConfirmPage:
    def reset() -> None:
        context.navigator.report(context.services.house.records.reset_scores(), marked("The high scores are gone."))

    text = marked("Every high score is deleted, today's and all-time. They cannot be brought back.")
    if context.services.link and context.services.link.status.in_hall:
        text = marked("The scores of this cabinet's visitors are deleted from the hall. They cannot be brought back.")
    return ConfirmPage(context, marked("Reset the high scores?"), text, {marked("Reset"): reset})


def _period_question(context: OperatorContext) -> ConfirmPage:
    def reset() -> None:
        context.navigator.report(context.services.house.records.reset_period(), marked("A new period has begun."))

    text = marked("The audit page starts again from zero. The plays, their receipts and the books are all kept.")
    return ConfirmPage(context, marked("Begin a new period?"), text, {marked("Reset"): reset})


def _settings_question(context: OperatorContext) -> ConfirmPage:
    text = marked("Every setting and control goes back to its default, except the PINs and kiosk mode.")
    return ConfirmPage(context, marked("Reset the settings?"), text, {marked("Reset"): context.reset_settings})
