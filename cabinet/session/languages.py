"""The languages that a show offers, and which one is in use."""

from cabinet.language import Language, load_language
from cabinet.language.switching import switch_to
from cabinet.session.services import Services


class Languages:
    """The first of `show.languages` is in use. A visitor's choice reorders them, and lasts as their options do."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._loaded: dict[str, Language] = {}

    @property
    def offered(self) -> list[Language]:
        """All are loaded at once, so that a switch never waits for a file."""
        return [self._load(code) for code in self._services.preferences.settings.show.languages]

    def apply(self) -> None:
        switch_to(self.offered[0])

    def choose_next(self) -> str | None:
        """Returns a message if a desktop could not save the choice."""
        first, *others = self._services.preferences.settings.show.languages
        problem = self._services.preferences.choose("show.languages", (*others, first))
        self.apply()
        return problem

    def _load(self, code: str) -> Language:
        if code not in self._loaded:
            folders = self._services.folders
            self._loaded[code] = load_language(code, folders.config_file.parent if folders else None)
            self._services.notices.extend(self._loaded[code].problems)
        return self._loaded[code]
