"""Passes the current settings on to the party, the house and the gallery."""

from pathlib import Path

from cabinet.session.component import SessionComponent, SessionContext


class SettingsFollower(SessionComponent):
    def __init__(self, context: SessionContext) -> None:
        super().__init__(context)
        self._slowed = False

    def follow(self) -> None:
        services, settings = self._services, self._services.preferences.settings
        self._party.limit(settings.kiosk.seats, settings.kiosk.largest_chip)
        self._house.set_days(settings.show.days)
        folder = services.folders.config_file.parent if services.folders else Path()
        services.gallery.follow(settings.show, folder, services.notices)
        # The house marks the scores that are set while the games are slowed.
        if (slowed := services.pace < 1) != self._slowed:
            self._slowed = slowed
            self._answers.watch(self._house.set_slowed(slowed))
