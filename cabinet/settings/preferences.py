"""The settings in effect, which are the owner's saved settings with a kiosk visitor's choices on top."""

import logging
from functools import partial
from pathlib import Path

from cabinet.contract.errors import CannotRun
from cabinet.language import Language, load_language, marked, tr
from cabinet.settings import Settings, save_setting, with_setting
from cabinet.settings.schema import PIN, PINS

log = logging.getLogger(__name__)


class Preferences:
    def __init__(self, settings: Settings, file: Path | None = None) -> None:
        """With no file, changes last until the program ends."""
        self.owner_settings = settings
        """These are the owner's settings, without a visitor's choices."""
        self.settings = settings
        self.catalogue_folder = file and file.parent
        """The exhibitor's own `.po` files are here."""
        self._file = file
        self._languages: dict[str, Language] = {}
        self._visitor_choices: dict[str, object] = {}

    @property
    def languages(self) -> list[Language]:
        """The show's languages, with the one in use first. All are loaded at once, so that a switch reads no file."""
        return [self._language(code) for code in self.settings.show.languages]

    @property
    def owner_language(self) -> Language:
        """The show's first language, whichever one a visitor has chosen."""
        return self._language(self.owner_settings.show.languages[0])

    def choose_language(self, code: str | None = None) -> str | None:
        """A player chooses one of the show's languages, or else the next. It lasts as any other choice does."""
        codes = self.settings.show.languages
        first = codes.index(code) if code in codes else 1
        return self.choose("show.languages", codes[first:] + codes[:first])

    def change(self, name: str, value: object) -> str | None:
        """Apply and save the owner's change. If it cannot be saved it still applies, and a message is returned."""
        self._visitor_choices.pop(name, None)
        self.set_owner_settings(with_setting(self.owner_settings, name, value))
        if name in PINS:
            log.info("The %s was %s.", "PIN" if name == PIN else "staff PIN", "changed" if value else "removed")
        else:
            log.info("%s was set to %r.", name, value)
        try:
            if self._file:
                save_setting(self._file, name, value)
        except (OSError, CannotRun) as error:
            log.warning("Could not save %s: %s", name, error)
            cause = error.strerror if isinstance(error, OSError) else partial(tr, error.args[0])
            return marked("Changed for now, but not saved: {cause}", cause=cause)
        return None

    def choose(self, name: str, value: object) -> str | None:
        """Apply a player's change. On a desktop it is saved, and in a kiosk it lasts until `forget_visitor`."""
        if not self.owner_settings.kiosk.enabled:
            return self.change(name, value)
        self._visitor_choices[name] = value
        self.set_owner_settings(self.owner_settings)
        return None

    def forget_visitor(self) -> None:
        self._visitor_choices.clear()
        self.settings = self.owner_settings

    def set_owner_settings(self, owner_settings: Settings) -> None:
        """Replace the owner's settings without saving them. A visitor cannot raise the volume above the owner's."""
        settings = self.owner_settings = owner_settings
        for name, value in self._visitor_choices.items():
            settings = with_setting(settings, name, value)
        if settings.sound.master > owner_settings.sound.master:
            settings = with_setting(settings, "sound.master", owner_settings.sound.master)
        self.settings = settings

    def _language(self, code: str) -> Language:
        if code not in self._languages:
            self._languages[code] = load_language(code, self.catalogue_folder)
        return self._languages[code]
