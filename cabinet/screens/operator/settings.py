"""The pages of settings. Each change takes effect at once and is saved."""

from collections.abc import Sequence
from functools import partial

from cabinet.screens.operator.confirm import ConfirmPage
from cabinet.screens.operator.pin import NewPin, NewStaffPin
from cabinet.screens.operator.remapping import HolesPage, JobsPage, SecondPanelPage, usual_controls_question
from cabinet.screens.operator.rows import LinkRow, Rows, SettingRow
from cabinet.screens.operator.text_entry import TextEntry
from cabinet.screens.setting_rows import OPTIONS, SWITCH, Option
from cabinet.settings.schema import ControlSettings


class KioskPage(Rows):
    title = "Kiosk"

    def rows(self) -> Sequence[SettingRow | LinkRow]:
        kiosk = self.context.settings.kiosk
        games = ", ".join(game.title for game in self.context.services.offered)
        marquee = partial(TextEntry, setting="kiosk.title", title="Marquee")
        return [
            SettingRow(
                OPTIONS["kiosk.enabled"],
                kiosk.enabled,
                self._switch_kiosk,
                "Locks the cabinet for the public. Hold F2 for three seconds to come back.",
            ),
            LinkRow("PIN", "Set" if kiosk.pin else "Not set", NewPin, "Guards this menu, and lets a touch open it."),
            self._staff_pin_row(),
            LinkRow("Marquee", kiosk.title, marquee, "The name in lights over the midway."),
            LinkRow("Games", games, GamesPage, "Which games have a booth, how many can play, and the largest chip."),
            self.setting_row("kiosk.free_play", "A coin buys a wallet of play money. The cabinet pays nothing out."),
            self.setting_row("kiosk.idle_seconds", "After so long untouched comes a warning, and then the visit ends."),
            self.setting_row("kiosk.turn_minutes", "Ends each visit after so long, to keep a queue moving."),
        ]

    def _staff_pin_row(self) -> LinkRow:
        kiosk = self.context.settings.kiosk
        state = "Set" if kiosk.staff_pin else "Not set"
        if kiosk.pin:
            return LinkRow("Staff PIN", state, NewStaffPin, "Opens a short menu for volunteers, in place of this one.")
        return LinkRow("Staff PIN", state, NewPin, "Set your own PIN first, or a staff PIN would lock you out.")

    def _switch_kiosk(self, enabled: object) -> None:
        switch = partial(self.context.change, "kiosk.enabled", enabled)
        if enabled:
            switch()
        else:
            text = "Anyone can then quit, leave fullscreen and play without a coin. The change is saved."
            self.context.open(ConfirmPage(self.context, "Switch kiosk mode off?", text, {"Switch off": switch}))


class GamesPage(Rows):
    title = "Games"

    def rows(self) -> Sequence[SettingRow | LinkRow]:
        chosen = self.context.settings.kiosk.games
        games = [
            SettingRow(Option(name, game.title, SWITCH), name in chosen, partial(self._offer, name), game.pitch)
            for name, game in self.context.services.games.items()
        ]
        return [
            *games,
            self.setting_row("kiosk.seats", "With 1, nobody is invited to join."),
            self.setting_row("kiosk.max_chip", "No single bet can be larger, in any game."),
        ]

    def _offer(self, game: str, offered: object) -> None:
        others = tuple(name for name in self.context.settings.kiosk.games if name != game)
        if offered or others:
            self.context.change("kiosk.games", (*others, game) if offered else others)
        else:
            self.context.navigator.show_banner("At least one game must stay on.")


class ShowPage(Rows):
    title = "Show"

    def rows(self) -> Sequence[SettingRow | LinkRow]:
        return [
            self.text_row("show.name", "Cabinet name", "Receipts and reports carry it.", "The machine's"),
            self.text_row("show.languages", "Languages", "Such as fr en. The first is the default."),
            self.text_row("show.hours", "Opening hours", "Outside them, a kiosk shows a Closed sign.", "Always open"),
            self.text_row("show.day_starts", "The day starts at", "Today's high scores and figures begin then."),
            self.text_row("show.sponsor", "Sponsor's line", "Shown on the title, between games and at the farewell."),
            self.text_row("show.logo", "Logo", "A PNG, JPEG or SVG file. The path starts beside the settings file."),
            self.text_row("show.cards", "Picture cards", "A folder of pictures to show while nobody plays."),
            self.text_row("show.banned_initials", "Banned initials", "These are refused, as the rude ones are."),
        ]


class DisplayPage(Rows):
    title = "Display"

    def rows(self) -> Sequence[SettingRow | LinkRow]:
        return [
            self.setting_row("display.fullscreen", "A kiosk is always fullscreen."),
            self.setting_row("display.size", "For when the cabinet is not fullscreen."),
            self.setting_row("display.monitor", "If that monitor is not there, the last one that is stands in."),
            self.setting_row(
                "display.rotate", "For a monitor on its side. The pointer and touch turn with the picture."
            ),
            self.setting_row("display.quality", "Lower it if the picture stutters."),
        ]


class SoundPage(Rows):
    title = "Sound"

    def rows(self) -> Sequence[SettingRow | LinkRow]:
        return [
            self.setting_row("sound.master", "Visitors can turn it down, but not above this."),
            self.setting_row("sound.music", "As a share of the volume."),
            self.setting_row("sound.effects", "As a share of the volume."),
            self.setting_row("sound.attract", "Whether a kiosk's demonstration games are heard."),
        ]


class ControlsPage(Rows):
    title = "Controls"

    def rows(self) -> Sequence[SettingRow | LinkRow]:
        changed = "" if self.context.settings.controls == ControlSettings() else "Some are remapped"
        return [
            self.setting_row(
                "input.profile", "An arcade panel sends MAME's keys. Arrows, Enter and Esc work either way."
            ),
            self.setting_row("input.numbered_buttons", "For a panel whose USB encoder is mistaken for a game pad."),
            LinkRow(
                "Remap the controls", "", JobsPage, "Choose a job, then press the key or button that should do it."
            ),
            LinkRow("Remap panel 2", "", SecondPanelPage, "The keys of a second player, on a panel or a keyboard."),
            LinkRow("Remap the nine holes", "", HolesPage, "For a panel with a button for each hole."),
            LinkRow("Back to the usual controls", changed, usual_controls_question, "Undoes all remapping."),
        ]


class AccessPage(Rows):
    title = "Access"

    def rows(self) -> Sequence[SettingRow | LinkRow]:
        each_visit = "Each visit starts like this, and the visitor can change it."
        return [
            self.setting_row("access.voice", f"Reads the screen aloud. {each_visit}"),
            self.setting_row("access.reduced_motion", f"No shaking, camera moves or flashes. {each_visit}"),
            self.setting_row("access.high_contrast", f"Plainer, brighter text and controls. {each_visit}"),
            self.setting_row("access.clock_percent", f"Slows the games and the idle time-out. {each_visit}"),
            self.setting_row("access.mono", f"Both ears hear everything. {each_visit}"),
        ]


class FairnessPage(Rows):
    title = "Fairness"

    def rows(self) -> Sequence[SettingRow | LinkRow]:
        address = partial(TextEntry, setting="fairness.beacon_url", title="Beacon's address")
        checker = partial(TextEntry, setting="fairness.receipt_url", title="Checker's address")
        checker_url = self.context.settings.fairness.receipt_url or "None"
        return [
            self.setting_row("fairness.beacon", "Mixes a public random number into each play. It needs a network."),
            LinkRow("Beacon's address", self.context.settings.fairness.beacon_url, address, "The drand server to ask."),
            LinkRow("Checker's address", checker_url, checker, "The page that a receipt's QR code opens."),
        ]
