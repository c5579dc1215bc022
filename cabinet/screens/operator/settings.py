"""The pages of settings. Each change takes effect at once and is saved."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cabinet.language import marked, tr
from cabinet.screens.operator.confirm import ConfirmPage
from cabinet.screens.operator.page import OperatorContext
from cabinet.screens.operator.pin import NewPin, NewStaffPin
from cabinet.screens.operator.remapping import HolesPage, JobsPage, SecondPanelPage, usual_controls_question
from cabinet.screens.operator.rows import PageRow, Rows, SettingRow
from cabinet.screens.operator.text_entry import Question, TextPage
from cabinet.screens.setting_rows import OPTIONS, SWITCH, Option
from cabinet.settings import setting_value
from cabinet.settings.schema import KINDS, ControlSettings, read_value

NOT_SET = marked("Not set")


class TypedSetting(NamedTuple):
    name: str
    note: str
    when_empty: str = NOT_SET


def _for_each_visit(effect: str) -> str:
    return marked("{effect} Each visit starts like this, and the visitor can change it.", effect=partial(tr, effect))


STEPPED_NOTES = {
    "kiosk.enabled": marked("Locks the cabinet for the public. Hold F2 for three seconds to come back."),
    "kiosk.free_play": marked("A coin buys a wallet of play money. The cabinet pays nothing out."),
    "kiosk.idle_seconds": marked("After so long untouched comes a warning, and then the visit ends."),
    "kiosk.turn_minutes": marked("Ends each visit after so long, to keep a queue moving."),
    "kiosk.seats": marked("With 1, nobody is invited to join."),
    "kiosk.max_chip": marked("No single bet can be larger, in any game."),
    "display.fullscreen": marked("A kiosk is always fullscreen."),
    "display.size": marked("For when the cabinet is not fullscreen."),
    "display.monitor": marked("If that monitor is not there, the last one that is stands in."),
    "display.rotate": marked("For a monitor on its side. The pointer and touch turn with the picture."),
    "display.quality": marked("Lower it if the picture stutters."),
    "sound.master": marked("Visitors can turn it down, but not above this."),
    "sound.music": marked("As a share of the volume."),
    "sound.effects": marked("As a share of the volume."),
    "sound.attract": marked("Whether a kiosk's demonstration games are heard."),
    "input.profile": marked("An arcade panel sends MAME's keys. Arrows, Enter and Esc work either way."),
    "input.numbered_buttons": marked("For a panel whose USB encoder is mistaken for a game pad."),
    "access.voice": _for_each_visit(marked("Reads the screen aloud.")),
    "access.reduced_motion": _for_each_visit(marked("No shaking, camera moves or flashes.")),
    "access.high_contrast": _for_each_visit(marked("Plainer, brighter text and controls.")),
    "access.clock_percent": _for_each_visit(marked("Slows the games and the idle time-out.")),
    "access.mono": _for_each_visit(marked("Both ears hear everything.")),
    "fairness.beacon": marked("Mixes a public random number into each play. It needs a network."),
}
TYPED_SETTINGS = {
    "kiosk.title": TypedSetting(marked("Marquee"), marked("The name in lights over the midway.")),
    "show.name": TypedSetting(
        marked("Cabinet name"), marked("Receipts and reports carry it."), marked("The machine's")
    ),
    "show.languages": TypedSetting(marked("Languages"), marked("Such as fr en. The first is the default.")),
    "show.hours": TypedSetting(
        marked("Opening hours"), marked("Outside them, a kiosk shows a Closed sign."), marked("Always open")
    ),
    "show.day_starts": TypedSetting(marked("The day starts at"), marked("Today's high scores and figures begin then.")),
    "show.sponsor": TypedSetting(
        marked("Sponsor's line"), marked("Shown on the title, between games and at the farewell.")
    ),
    "show.logo": TypedSetting(
        marked("Logo"), marked("A PNG, JPEG or SVG file. The path starts beside the settings file.")
    ),
    "show.cards": TypedSetting(marked("Picture cards"), marked("A folder of pictures to show while nobody plays.")),
    "show.banned_initials": TypedSetting(marked("Banned initials"), marked("These are refused, as the rude ones are.")),
    "fairness.beacon_url": TypedSetting(marked("Beacon's address"), marked("The drand server to ask.")),
    "fairness.receipt_url": TypedSetting(
        marked("Checker's address"), marked("The page that a receipt's QR code opens.")
    ),
}


class SettingsPage(Rows):
    section: str
    """The section of the settings file whose rows are shown, unless the page chooses its own."""

    def rows(self) -> Sequence[SettingRow | PageRow]:
        prefix = f"{self.section}."
        stepped = [self.stepped_row(setting) for setting in STEPPED_NOTES if setting.startswith(prefix)]
        typed = [self.typed_row(setting) for setting in TYPED_SETTINGS if setting.startswith(prefix)]
        return [*stepped, *typed]

    def stepped_row(self, setting: str) -> SettingRow:
        value, change = setting_value(self.context.settings, setting), partial(self.context.change, setting)
        return SettingRow(OPTIONS[setting], value, change, STEPPED_NOTES[setting])

    def typed_row(self, setting: str) -> PageRow:
        name, note, when_empty = TYPED_SETTINGS[setting]
        value = setting_value(self.context.settings, setting)
        text = " ".join(value) if isinstance(value, tuple) else str(value)
        return PageRow(name, partial(_text_page, setting, name, text), note, text or tr(when_empty))


def _text_page(setting: str, name: str, text: str, context: OperatorContext) -> TextPage:
    allowed = partial(tr, KINDS[setting].allowed)
    hint, refusal = marked("Use {allowed}.", allowed=allowed), marked("Not saved. Use {allowed}.", allowed=allowed)
    save, read = partial(context.change, setting), partial(read_value, setting)
    return TextPage(context, Question(name, hint, save, text, read, refusal))


class ShowPage(SettingsPage):
    title = marked("Show")
    section = "show"


class DisplayPage(SettingsPage):
    title = marked("Display")
    section = "display"


class SoundPage(SettingsPage):
    title = marked("Sound")
    section = "sound"


class AccessPage(SettingsPage):
    title = marked("Access")
    section = "access"


class FairnessPage(SettingsPage):
    title = marked("Fairness")
    section = "fairness"


class KioskPage(SettingsPage):
    title = marked("Kiosk")

    def rows(self) -> Sequence[SettingRow | PageRow]:
        kiosk = self.context.settings.kiosk
        games = ", ".join(tr(game.title) for game in self.context.services.offered)
        return [
            replace(self.stepped_row("kiosk.enabled"), set_value=self._switch_kiosk),
            PageRow(
                marked("PIN"), NewPin, marked("Guards this menu, and lets a touch open it."), _pin_state(kiosk.pin)
            ),
            self._staff_pin_row(),
            self.typed_row("kiosk.title"),
            PageRow(
                marked("Games"),
                GamesPage,
                marked("Which games have a booth, how many can play, and the largest chip."),
                games,
            ),
            self.stepped_row("kiosk.free_play"),
            self.stepped_row("kiosk.idle_seconds"),
            self.stepped_row("kiosk.turn_minutes"),
        ]

    def _staff_pin_row(self) -> PageRow:
        kiosk = self.context.settings.kiosk
        page: type[NewPin]
        if kiosk.pin:
            page, note = NewStaffPin, marked("Opens a short menu for volunteers, in place of this one.")
        else:
            page, note = NewPin, marked("Set your own PIN first, or a staff PIN would lock you out.")
        return PageRow(marked("Staff PIN"), page, note, _pin_state(kiosk.staff_pin))

    def _switch_kiosk(self, enabled: object) -> None:
        switch = partial(self.context.change, "kiosk.enabled", enabled)
        if enabled:
            switch()
        else:
            text = marked("Anyone can then quit, leave fullscreen and play without a coin. The change is saved.")
            self.context.open(
                ConfirmPage(self.context, marked("Switch kiosk mode off?"), text, {marked("Switch off"): switch})
            )


def _pin_state(pin: str) -> str:
    return tr("Set", context="PIN") if pin else tr(NOT_SET)


class GamesPage(SettingsPage):
    title = marked("Games")

    def rows(self) -> Sequence[SettingRow | PageRow]:
        chosen = self.context.settings.kiosk.games
        games = [
            SettingRow(Option(name, game.title, SWITCH), name in chosen, partial(self._offer, name), game.pitch)
            for name, game in self.context.services.games.items()
        ]
        return [*games, self.stepped_row("kiosk.seats"), self.stepped_row("kiosk.max_chip")]

    def _offer(self, game: str, offered: object) -> None:
        others = tuple(name for name in self.context.settings.kiosk.games if name != game)
        if offered or others:
            self.context.change("kiosk.games", (*others, game) if offered else others)
        else:
            self.navigator.show_banner(marked("At least one game must stay on."))


class ControlsPage(SettingsPage):
    title = marked("Controls")
    section = "input"

    def rows(self) -> Sequence[SettingRow | PageRow]:
        changed = "" if self.context.settings.controls == ControlSettings() else tr("Some are remapped")
        return [
            *super().rows(),
            PageRow(
                marked("Remap the controls"),
                JobsPage,
                marked("Choose a job, then press the key or button that should do it."),
            ),
            PageRow(
                marked("Remap panel 2"),
                SecondPanelPage,
                marked("The keys of a second player, on a panel or a keyboard."),
            ),
            PageRow(marked("Remap the nine holes"), HolesPage, marked("For a panel with a button for each hole.")),
            PageRow(
                marked("Back to the usual controls"), usual_controls_question, marked("Undoes all remapping."), changed
            ),
        ]
