"""Someone at the cabinet who cannot see it, and knows only what the voice says."""

from cabinet.contract.intents import Verb
from cabinet.testing.player import Player
from tests.cabinet.access.occasions import access

PATIENCE_MS = 60_000
MOST_CONTROLS = 60


class Transcript:
    """Stands in for the voice, and takes no time to speak."""

    speaking = False

    def __init__(self):
        self.lines = []
        self.interruptions = 0

    def say(self, lines):
        self.lines += lines

    def announce(self, words):
        self.lines.append(words)

    def stop(self):
        self.interruptions += 1

    def drop_descriptions(self):
        pass

    def load_engine(self):
        pass

    def advance(self):
        pass


class Listener(Player):
    def __init__(self, game=None, **more):
        super().__init__(game, **{"preferences": access()} | more)
        self.voice = self.cabinet.accessibility.narrator.speech = Transcript()
        self.opening = self.does(Verb.VOICE)

    def heard(self):
        """Returns the lines spoken since the last call."""
        lines, self.voice.lines = self.voice.lines, []
        return lines

    def does(self, verb=Verb.PRESS, **fields):
        """Sends the intent, and returns what is said in the next half second."""
        self.wait(100, frame_ms=100)
        self.heard()
        self.press(verb, **fields)
        self.wait(500, frame_ms=100)
        return self.heard()

    def hears(self, words):
        """Waits for a line that holds these words, and returns it."""
        self.wait_until(lambda _: any(words in line for line in self.voice.lines), frame_ms=100, limit_ms=PATIENCE_MS)
        self.wait(500, frame_ms=100)  # A real player would not answer sooner than this.
        return next(line for line in self.heard() if words in line)

    def finds(self, words):
        """Presses Tab until the voice names the control."""
        for _ in range(MOST_CONTROLS):
            if (lines := self.does(Verb.NEXT)) and lines[0].startswith(words):
                return lines[0]
        raise AssertionError(f"Nothing is called {words!r}")
