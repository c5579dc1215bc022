"""Passes the current settings on to the party, the house and the gallery."""

from pathlib import Path

from cabinet.session.answers import Answers
from cabinet.session.services import Services


class SettingsFollower:
    def __init__(self, services: Services, answers: Answers) -> None:
        self._services = services
        self._answers = answers
        self._slowed = False

    def follow_show(self) -> None:
        services, settings = self._services, self._services.preferences.settings
        services.party.limit(settings.kiosk.seats, settings.kiosk.largest_chip)
        services.house.set_days(settings.show.days)
        folder = services.folders.config_file.parent if services.folders else Path()
        services.gallery.follow(settings.show, folder, services.notices)

    def follow_pace(self) -> None:
        """The house marks the scores that are set while the games are slowed."""
        if (slowed := self._services.pace < 1) != self._slowed:
            self._slowed = slowed
            self._answers.watch(self._services.house.set_slowed(slowed))
