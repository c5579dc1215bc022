"""Queues the lines that the built-in voice speaks, and synthesises them outside the main loop."""

import logging
from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from cabinet.access.engines import NO_ENGINE, Engine, Utterance, find_engine
from cabinet.access.pronounce import pronounced
from cabinet.language import marked
from sfx.mixer import Mixer

ENGINE_FAILED = marked("The voice stopped, because {engine} could not speak: {error}")

log = logging.getLogger(__name__)


class SpokenLine(NamedTuple):
    words: str
    announcement: bool = False


class SpeechQueue:
    def __init__(self, mixer: Mixer, show_banner: Callable[[str], None]) -> None:
        """`show_banner` is called with the reason when the voice cannot speak."""
        self._mixer = mixer
        self._show_banner = show_banner
        self._engine: Engine | None = None
        self._lines: deque[SpokenLine] = deque()
        """The first line is being spoken if `_started` is true."""
        self._started = False
        self._utterance: Utterance | None = None

    @property
    def speaking(self) -> bool:
        return bool(self._lines)

    def load_engine(self) -> None:
        """Looks for an engine on every call, so that one can be installed while the cabinet runs."""
        self._engine = find_engine()
        if self._engine is None:
            self._show_banner(NO_ENGINE)

    def say(self, lines: Sequence[str]) -> None:
        self._lines += map(SpokenLine, lines)

    def announce(self, words: str) -> None:
        """Drops everything but the previous announcement, so that a new price never cuts off a result."""
        self._keep_only([line for line in self._lines if line.announcement][-1:])
        self._lines.append(SpokenLine(words, announcement=True))

    def drop_descriptions(self) -> None:
        self._keep_only([line for line in self._lines if line.announcement])

    def stop(self) -> None:
        if self._utterance:
            self._utterance.cancel()
        self._mixer.stop_speech()
        self._lines.clear()
        self._utterance, self._started = None, False

    def advance(self) -> None:
        if self._engine is None or not self._mixer.audible:
            self._lines.clear()
            return
        try:
            self._play_next(self._engine)
        except OSError as error:
            log.warning("%s could not speak: %s", self._engine.name, error)
            self._show_banner(marked(ENGINE_FAILED, engine=self._engine.name, error=error))
            self._engine = self._utterance = None
            self.stop()

    def _keep_only(self, lines: list[SpokenLine]) -> None:
        if not lines or lines[0] is not self._lines[0]:
            self.stop()
        self._lines = deque(lines)

    def _play_next(self, engine: Engine) -> None:
        if self._utterance and self._utterance.done:
            pcm, self._utterance = self._utterance.collect(), None
            if pcm is not None:
                self._mixer.speak(pcm)
        if self._started and not self._utterance and not self._mixer.speaking:
            self._lines.popleft()
            self._started = False
        if self._lines and not self._started:
            self._utterance, self._started = Utterance(engine, pronounced(self._lines[0].words)), True
