"""The cabinet's own voice: lines wait their turn, are made off the loop, and are cut off by newer ones."""

import logging
from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from cabinet.access.engines import NO_ENGINE, Engine, Utterance, find_engine
from cabinet.access.pronounce import pronounced
from sfx.mixer import Mixer

log = logging.getLogger(__name__)


class Line(NamedTuple):
    words: str
    news: bool = False


class Voice:
    def __init__(self, mixer: Mixer, show_banner: Callable[[str], None]) -> None:
        """`show_banner` shows why it cannot speak."""
        self._mixer = mixer
        self._show_banner = show_banner
        self._engine: Engine | None = None
        self._lines: deque[Line] = deque()
        """The first is being said, once `_begun`."""
        self._begun = False
        self._utterance: Utterance | None = None

    @property
    def speaking(self) -> bool:
        return bool(self._lines)

    def wake(self) -> None:
        """The engine is looked for each time, so that one can be installed while the cabinet runs."""
        self._engine = find_engine()
        if self._engine is None:
            self._show_banner(NO_ENGINE)

    def say(self, lines: Sequence[str]) -> None:
        """After whatever it has still to say."""
        self._lines += map(Line, lines)

    def report(self, words: str) -> None:
        """Cuts off all but the news just before it, so that the next price never swallows a result."""
        earlier = [line for line in self._lines if line.news][-1:]
        if not earlier or earlier[0] is not self._lines[0]:
            self.hush()
        self._lines = deque([*earlier, Line(words, news=True)])

    def make_way(self) -> None:
        """Cuts off all but news."""
        news = [line for line in self._lines if line.news]
        if not news or news[0] is not self._lines[0]:
            self.hush()
        self._lines = deque(news)

    def hush(self) -> None:
        if self._utterance:
            self._utterance.cancel()
        self._mixer.hush()
        self._lines.clear()
        self._utterance, self._begun = None, False

    def advance(self) -> None:
        """Call once a frame."""
        if self._engine is None or not self._mixer.audible:
            self._lines.clear()
            return
        try:
            self._move_on(self._engine)
        except OSError as error:
            log.warning("%s could not speak: %s", self._engine.name, error)
            self._show_banner(f"The voice stopped, because {self._engine.name} could not speak: {error}")
            self._engine = self._utterance = None
            self.hush()

    def _move_on(self, engine: Engine) -> None:
        if self._utterance and self._utterance.done:
            pcm, self._utterance = self._utterance.collect(), None
            if pcm is not None:
                self._mixer.speak(pcm)
        if self._begun and not self._utterance and not self._mixer.speaking:
            self._lines.popleft()
            self._begun = False
        if self._lines and not self._begun:
            self._utterance, self._begun = Utterance(engine, pronounced(self._lines[0].words)), True
