"""The settings in effect, and changes to them that are saved as they are made."""

import logging
from pathlib import Path

from cabinet.errors import CannotRun
from cabinet.settings import Settings, save_setting, with_setting

log = logging.getLogger(__name__)


class Preferences:
    def __init__(self, settings: Settings, file: Path | None = None) -> None:
        """With no file, changes last until the program ends."""
        self.settings = settings
        self._file = file

    def change(self, name: str, value: str | int) -> str | None:
        """The change always takes effect. Returns words for the player if it could not also be saved."""
        self.settings = with_setting(self.settings, name, value)
        try:
            if self._file:
                save_setting(self._file, name, value)
        except (OSError, CannotRun) as error:
            log.warning("Could not save %s: %s", name, error)
            cause = error.strerror if isinstance(error, OSError) else error
            return f"Changed for now, but not saved: {cause}"
        return None
