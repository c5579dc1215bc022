"""The settings in effect: those that stand, saved as they change, and a kiosk visitor's choices on top of them."""

import logging
from pathlib import Path

from cabinet.contract.errors import CannotRun
from cabinet.settings import Settings, save_setting, with_setting

log = logging.getLogger(__name__)


class Preferences:
    def __init__(self, settings: Settings, file: Path | None = None) -> None:
        """With no file, changes last until the program ends."""
        self.standing = settings
        """The owner's settings, without what a visitor has chosen."""
        self.settings = settings
        self._file = file
        self._visitors: dict[str, object] = {}

    def change(self, name: str, value: object) -> str | None:
        """The owner's change always takes effect. Returns words for them if it could not also be saved."""
        self._visitors.pop(name, None)
        self.stand_on(with_setting(self.standing, name, value))
        try:
            if self._file:
                save_setting(self._file, name, value)
        except (OSError, CannotRun) as error:
            log.warning("Could not save %s: %s", name, error)
            cause = error.strerror if isinstance(error, OSError) else error
            return f"Changed for now, but not saved: {cause}"
        return None

    def choose(self, name: str, value: object) -> str | None:
        """A player's change. On a desktop the player is the owner; in a kiosk it lasts until `forget_visitor`."""
        if not self.standing.kiosk.enabled:
            return self.change(name, value)
        self._visitors[name] = value
        self.stand_on(self.standing)
        return None

    def forget_visitor(self) -> None:
        self._visitors.clear()
        self.settings = self.standing

    def stand_on(self, standing: Settings) -> None:
        """Put other settings in effect without saving them."""
        settings = self.standing = standing
        for name, value in self._visitors.items():
            settings = with_setting(settings, name, value)
        if settings.sound.master > standing.sound.master:
            settings = with_setting(settings, "sound.master", standing.sound.master)
        self.settings = settings
