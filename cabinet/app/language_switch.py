"""Keeps the current language in step with the settings, and lets a visitor change it."""

import logging

from cabinet.contract.intents import Intent, Verb
from cabinet.gfx.layout import Layout
from cabinet.input.keys import Keys
from cabinet.language import current_language
from cabinet.language.switching import switch_to
from cabinet.screens.banners import Banners
from cabinet.screens.language_problems import language_problems
from cabinet.screens.language_tab import LanguageTab, language_tab, tab_shows
from cabinet.screens.screen import Screen
from cabinet.session.services import Services
from cabinet.ui.widgets import Widget

log = logging.getLogger(__name__)


class LanguageSwitch:
    def __init__(self, services: Services, banners: Banners) -> None:
        self._preferences = services.preferences
        self._notices = services.notices
        self._banners = banners
        self._checked: object = None
        self._tab: LanguageTab | None = None
        self.follow_settings()

    def follow_settings(self) -> None:
        """This is also how the default returns for the next visitor, whose options are forgotten."""
        switch_to(self._preferences.languages[0])
        if self._checked is not self._preferences.owner_settings:
            self._checked = self._preferences.owner_settings
            for problem in language_problems(self._preferences):
                if problem not in self._notices:
                    log.warning(problem)
                    self._notices.append(problem)

    def intercept(self, intent: Intent, top: Screen) -> bool:
        """Returns True if the intent was for the language. A button under the finger comes before the tab."""
        touched = intent.at if intent.verb is Verb.PRESS else None
        button = top.focus_of(intent.seat).under(touched) if touched else None
        on_button = button and button.rect.y > 0  # Attract mode's button covers the whole screen, and does not count.
        code = self._tab.language_at(touched) if self._tab and touched and not on_button else None
        if code or (intent.verb is Verb.LANGUAGE and len(self._preferences.languages) > 1):
            problem = self._preferences.choose_language(code)
            self.follow_settings()
            self._banners.show(problem or current_language().name)
        return bool(code) or intent.verb is Verb.LANGUAGE

    def widgets(self, top: Screen, keys: Keys, layout: Layout) -> list[Widget]:
        languages = self._preferences.languages
        shows = tab_shows(languages, top.mode)
        self._tab = language_tab(tuple(languages[1:]), keys, top.theme, layout) if shows else None
        return [self._tab.widget] if self._tab else []
