"""The pages of settings. Each change takes effect at once and is saved."""

from collections.abc import Sequence
from functools import partial

from cabinet.language import marked, tr
from cabinet.screens.operator.confirm import ConfirmPage
from cabinet.screens.operator.pin import NewPin, NewStaffPin
from cabinet.screens.operator.remapping import HolesPage, JobsPage, SecondPanelPage, usual_controls_question
from cabinet.screens.operator.rows import NOT_SET, LinkRow, Rows, SettingRow
from cabinet.screens.setting_rows import OPTIONS, SWITCH, Option
from cabinet.settings.schema import ControlSettings


class KioskPage(Rows):
    title = marked("Kiosk")

    def rows(self) -> Sequence[SettingRow | LinkRow]:
        kiosk = self.context.settings.kiosk
        games = ", ".join(tr(game.title) for game in self.context.services.offered)
        return [
            SettingRow(
                OPTIONS["kiosk.enabled"],
                kiosk.enabled,
                self._switch_kiosk,
                marked("Locks the cabinet for the public. Hold F2 for three seconds to come back."),
            ),
            LinkRow(
                marked("PIN"), NewPin, marked("Guards this menu, and lets a touch open it."), _pin_state(kiosk.pin)
            ),
            self._staff_pin_row(),
            self.text_row("kiosk.title", marked("Marquee"), marked("The name in lights over the midway.")),
            LinkRow(
                marked("Games"),
                GamesPage,
                marked("Which games have a booth, how many can play, and the largest chip."),
                games,
            ),
            self.setting_row(
                "kiosk.free_play", marked("A coin buys a wallet of play money. The cabinet pays nothing out.")
            ),
            self.setting_row(
                "kiosk.idle_seconds", marked("After so long untouched comes a warning, and then the visit ends.")
            ),
            self.setting_row("kiosk.turn_minutes", marked("Ends each visit after so long, to keep a queue moving.")),
        ]

    def _staff_pin_row(self) -> LinkRow:
        kiosk = self.context.settings.kiosk
        page: type[NewPin]
        if kiosk.pin:
            page, note = NewStaffPin, marked("Opens a short menu for volunteers, in place of this one.")
        else:
            page, note = NewPin, marked("Set your own PIN first, or a staff PIN would lock you out.")
        return LinkRow(marked("Staff PIN"), page, note, _pin_state(kiosk.staff_pin))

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


class GamesPage(Rows):
    title = marked("Games")

    def rows(self) -> Sequence[SettingRow | LinkRow]:
        chosen = self.context.settings.kiosk.games
        games = [
            SettingRow(Option(name, game.title, SWITCH), name in chosen, partial(self._offer, name), game.pitch)
            for name, game in self.context.services.games.items()
        ]
        return [
            *games,
            self.setting_row("kiosk.seats", marked("With 1, nobody is invited to join.")),
            self.setting_row("kiosk.max_chip", marked("No single bet can be larger, in any game.")),
        ]

    def _offer(self, game: str, offered: object) -> None:
        others = tuple(name for name in self.context.settings.kiosk.games if name != game)
        if offered or others:
            self.context.change("kiosk.games", (*others, game) if offered else others)
        else:
            self.navigator.show_banner(marked("At least one game must stay on."))


class ShowPage(Rows):
    title = marked("Show")

    def rows(self) -> Sequence[SettingRow | LinkRow]:
        return [
            self.text_row(
                "show.name", marked("Cabinet name"), marked("Receipts and reports carry it."), marked("The machine's")
            ),
            self.text_row("show.languages", marked("Languages"), marked("Such as fr en. The first is the default.")),
            self.text_row(
                "show.hours",
                marked("Opening hours"),
                marked("Outside them, a kiosk shows a Closed sign."),
                marked("Always open"),
            ),
            self.text_row(
                "show.day_starts", marked("The day starts at"), marked("Today's high scores and figures begin then.")
            ),
            self.text_row(
                "show.sponsor",
                marked("Sponsor's line"),
                marked("Shown on the title, between games and at the farewell."),
            ),
            self.text_row(
                "show.logo",
                marked("Logo"),
                marked("A PNG, JPEG or SVG file. The path starts beside the settings file."),
            ),
            self.text_row(
                "show.cards", marked("Picture cards"), marked("A folder of pictures to show while nobody plays.")
            ),
            self.text_row(
                "show.banned_initials", marked("Banned initials"), marked("These are refused, as the rude ones are.")
            ),
        ]


class DisplayPage(Rows):
    title = marked("Display")

    def rows(self) -> Sequence[SettingRow | LinkRow]:
        return [
            self.setting_row("display.fullscreen", marked("A kiosk is always fullscreen.")),
            self.setting_row("display.size", marked("For when the cabinet is not fullscreen.")),
            self.setting_row(
                "display.monitor", marked("If that monitor is not there, the last one that is stands in.")
            ),
            self.setting_row(
                "display.rotate", marked("For a monitor on its side. The pointer and touch turn with the picture.")
            ),
            self.setting_row("display.quality", marked("Lower it if the picture stutters.")),
        ]


class SoundPage(Rows):
    title = marked("Sound")

    def rows(self) -> Sequence[SettingRow | LinkRow]:
        return [
            self.setting_row("sound.master", marked("Visitors can turn it down, but not above this.")),
            self.setting_row("sound.music", marked("As a share of the volume.")),
            self.setting_row("sound.effects", marked("As a share of the volume.")),
            self.setting_row("sound.attract", marked("Whether a kiosk's demonstration games are heard.")),
        ]


class ControlsPage(Rows):
    title = marked("Controls")

    def rows(self) -> Sequence[SettingRow | LinkRow]:
        changed = "" if self.context.settings.controls == ControlSettings() else tr("Some are remapped")
        return [
            self.setting_row(
                "input.profile", marked("An arcade panel sends MAME's keys. Arrows, Enter and Esc work either way.")
            ),
            self.setting_row(
                "input.numbered_buttons", marked("For a panel whose USB encoder is mistaken for a game pad.")
            ),
            LinkRow(
                marked("Remap the controls"),
                JobsPage,
                marked("Choose a job, then press the key or button that should do it."),
            ),
            LinkRow(
                marked("Remap panel 2"),
                SecondPanelPage,
                marked("The keys of a second player, on a panel or a keyboard."),
            ),
            LinkRow(marked("Remap the nine holes"), HolesPage, marked("For a panel with a button for each hole.")),
            LinkRow(
                marked("Back to the usual controls"), usual_controls_question, marked("Undoes all remapping."), changed
            ),
        ]


class AccessPage(Rows):
    title = marked("Access")

    def rows(self) -> Sequence[SettingRow | LinkRow]:
        return [
            self.setting_row("access.voice", _for_each_visit(tr("Reads the screen aloud."))),
            self.setting_row("access.reduced_motion", _for_each_visit(tr("No shaking, camera moves or flashes."))),
            self.setting_row("access.high_contrast", _for_each_visit(tr("Plainer, brighter text and controls."))),
            self.setting_row("access.clock_percent", _for_each_visit(tr("Slows the games and the idle time-out."))),
            self.setting_row("access.mono", _for_each_visit(tr("Both ears hear everything."))),
        ]


def _for_each_visit(effect: str) -> str:
    return tr("{effect} Each visit starts like this, and the visitor can change it.", effect=effect)


class FairnessPage(Rows):
    title = marked("Fairness")

    def rows(self) -> Sequence[SettingRow | LinkRow]:
        return [
            self.setting_row(
                "fairness.beacon", marked("Mixes a public random number into each play. It needs a network.")
            ),
            self.text_row("fairness.beacon_url", marked("Beacon's address"), marked("The drand server to ask.")),
            self.text_row(
                "fairness.receipt_url", marked("Checker's address"), marked("The page that a receipt's QR code opens.")
            ),
        ]
