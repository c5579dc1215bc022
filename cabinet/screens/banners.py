"""Chooses the words of the one banner that is shown over any screen."""

from cabinet.language import tr

BANNER_MS = 3500.0


class Banners:
    def __init__(self) -> None:
        self._words, self._left_ms = "", 0.0
        self._seat: int | None = None

    def show(self, words: str | None, seat: int | None = None) -> None:
        """Show `words` for a few seconds. None changes nothing, and "" takes the banner down."""
        if words is not None:
            self._words, self._seat, self._left_ms = words, seat, BANNER_MS * bool(words)

    def advance(self, ms: float) -> None:
        self._left_ms -= ms

    def current(self, urgent: str, lasting: str) -> tuple[str, int | None]:
        """Return the words and the seat they concern. A timed banner hides a `lasting` one, but not an `urgent` one."""
        words = urgent or (self._words if self._left_ms > 0 else lasting)
        return tr(words), self._seat if words == self._words else None
