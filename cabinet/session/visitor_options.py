"""Undoes the options that a kiosk's visitor has chosen, so that the next one starts with the exhibitor's."""

from cabinet.settings.preferences import Preferences
from sfx.mixer import Mixer

KEPT_MS = 90_000
"""Options chosen in attract mode, such as the voice, are forgotten if no turn starts within this time."""


class VisitorOptions:
    def __init__(self, preferences: Preferences, mixer: Mixer, *, always_muted: bool) -> None:
        self.always_muted = always_muted
        """A kiosk that was started muted stays so, whatever a visitor presses."""
        self._preferences = preferences
        self._mixer = mixer
        self._age_ms = 0.0

    def forget(self) -> None:
        self._preferences.forget_visitor()
        self._mixer.muted = self.always_muted

    def expire(self, real_ms: float) -> None:
        """Call this in each frame of attract mode."""
        chosen = self._preferences.settings != self._preferences.owner_settings
        self._age_ms = self._age_ms + real_ms if chosen else 0.0
        if self._age_ms >= KEPT_MS:
            self.forget()
