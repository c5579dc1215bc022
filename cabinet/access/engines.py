"""Runs a speech engine as a child process that reads its words from standard input."""

import io
import shutil
import subprocess
import sys
import wave
from contextlib import ExitStack
from dataclasses import dataclass
from tempfile import TemporaryFile

import numpy as np

from cabinet.language import current_language, marked
from sfx.pcm import SIDES, Pcm
from sfx.signals import RATE

NO_ENGINE = marked(
    "The voice needs a speech engine. Install espeak-ng; on Debian and Ubuntu: sudo apt-get install espeak-ng"
)
LANGUAGE = "<language>"
"""In a command, this stands for the current language's code without its country."""
WORDS_PER_MINUTE = "220"
SPEECH_GAIN = 0.6
"""Speech leaves headroom for the effects, because SDL sums its channels with no limiter."""
NO_CONSOLE_WINDOW: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)
WINDOWS_SCRIPT = (
    "Add-Type -AssemblyName System.Speech;"
    "$words = [IO.StreamReader]::new([Console]::OpenStandardInput(), [Text.Encoding]::UTF8).ReadToEnd();"
    "$speaker = [Speech.Synthesis.SpeechSynthesizer]::new();"
    f"$speaker.SelectVoiceByHints('NotSet', 'NotSet', 0, [Globalization.CultureInfo]'{LANGUAGE}');"
    "$speaker.Speak($words)"
)


@dataclass(frozen=True)
class Engine:
    command: tuple[str, ...]
    """The words never go in the command, so they cannot be taken for options."""
    records: bool = False
    """If true, the engine writes a WAV file to standard output for the mixer. Otherwise it plays the speech itself."""

    @property
    def name(self) -> str:
        return self.command[0]


ESPEAK = Engine(
    ("espeak-ng", "-v", LANGUAGE, "-s", WORDS_PER_MINUTE, "-b", "1", "-z", "--stdin", "--stdout"), records=True
)
SYSTEM_ENGINES = {
    "darwin": Engine(("say", "-r", WORDS_PER_MINUTE, "-f", "-")),
    "win32": Engine(("powershell", "-NoProfile", "-NonInteractive", "-Command", WINDOWS_SCRIPT)),
}
SPEECH_DISPATCHER = Engine(("spd-say", "--language", LANGUAGE, "--priority", "text", "--wait", "--pipe-mode"))


def find_engine() -> Engine | None:
    engines = ESPEAK, SYSTEM_ENGINES.get(sys.platform, SPEECH_DISPATCHER)
    return next((engine for engine in engines if shutil.which(engine.name)), None)


class Utterance:
    """Speaks one line. It uses files in place of pipes, so that neither process ever blocks on the other."""

    def __init__(self, engine: Engine, words: str) -> None:
        self._engine = engine
        with TemporaryFile() as script, ExitStack() as files:
            self._recording = files.enter_context(TemporaryFile())
            # spd-say would obey a line that began with "!-!".
            script.write(f" {words}\n".encode())
            script.seek(0)
            self._process = subprocess.Popen(
                [part.replace(LANGUAGE, current_language().code.partition("_")[0]) for part in engine.command],
                stdin=script,
                stdout=self._recording,
                stderr=subprocess.DEVNULL,
                creationflags=NO_CONSOLE_WINDOW,
            )
            files.pop_all()

    @property
    def done(self) -> bool:
        return self._process.poll() is not None

    def collect(self) -> Pcm | None:
        """Call once `done`. Returns the audio to play, if any, and raises `OSError` if the engine failed."""
        with self._recording as recording:
            if self._process.returncode:
                raise OSError(f"it ended with status {self._process.returncode}")
            recording.seek(0)
            return _decoded(recording.read()) if self._engine.records else None

    def cancel(self) -> None:
        self._process.kill()
        self._process.wait()
        self._recording.close()


def _decoded(wav: bytes) -> Pcm | None:
    try:
        with wave.open(io.BytesIO(wav)) as reader:
            samples, rate = np.frombuffer(reader.readframes(len(wav)), np.int16), reader.getframerate()
    except (wave.Error, EOFError) as error:
        raise OSError("what it wrote is not sound") from error
    if not samples.any():
        return None
    resampled = np.interp(np.arange(0, len(samples), rate / RATE), np.arange(len(samples)), samples * SPEECH_GAIN)
    return np.repeat(resampled.astype(np.int16)[:, np.newaxis], SIDES, axis=1)
