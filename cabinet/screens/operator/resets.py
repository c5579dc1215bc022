"""Three separate resets, each behind a question that says what it takes and what it leaves."""

from collections.abc import Sequence

from cabinet.screens.operator.confirm import ConfirmPage
from cabinet.screens.operator.page import OperatorContext
from cabinet.screens.operator.rows import LinkRow, Rows, SettingRow


class ResetsPage(Rows):
    title = "Resets"

    def rows(self) -> Sequence[SettingRow | LinkRow]:
        return [
            LinkRow("High scores", "", _scores_question, "Empties every table, today's and all-time."),
            LinkRow("The audit's period", "", _period_question, "Starts the audit's figures again from now."),
            LinkRow("Settings", "", _settings_question, "Goes back to the defaults, but stays locked."),
        ]


def _scores_question(context: OperatorContext) -> ConfirmPage:
    def reset() -> None:
        context.navigator.report(context.services.house.records.reset_scores(), "The high scores are gone.")

    text = "Every high score is deleted, today's and all-time. They cannot be brought back."
    return ConfirmPage(context, "Reset the high scores?", text, {"Reset": reset})


def _period_question(context: OperatorContext) -> ConfirmPage:
    def reset() -> None:
        context.navigator.report(context.services.house.records.reset_period(), "A new period has begun.")

    text = "The audit page starts again from zero. The plays, their receipts and the books are all kept."
    return ConfirmPage(context, "Begin a new period?", text, {"Reset": reset})


def _settings_question(context: OperatorContext) -> ConfirmPage:
    text = "Every setting and control goes back to its default, except the PINs and kiosk mode."
    return ConfirmPage(context, "Reset the settings?", text, {"Reset": context.reset_settings})
