"""Plays to each speaker in turn, and says why there may be nothing to hear."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cabinet.contract.intents import Intent
from cabinet.gfx.layout import Layout, Rect
from cabinet.language import marked, tr
from cabinet.screens.operator import symbols
from cabinet.screens.operator.page import THEME, OperatorContext, SheetPage
from cabinet.screens.operator.parts import GAP, ROW_HEIGHT, note, well
from cabinet.screens.operator.tones import CHIMES, OCTAVE_SECONDS, OCTAVES, OCTAVES_HZ
from cabinet.ui.widgets import CENTRE, Button, Icon, Widget
from sfx.clips import Clip
from sfx.commands import Play, Stop

SPEAKERS_HEIGHT, SPEAKER_SIDE, NOTE_HEIGHT = 190, 130, 46


class Trial(NamedTuple):
    clip: Clip
    pan: float
    lasts_ms: float


TRIALS = {
    marked("Left"): Trial(CHIMES, -1, 900),
    marked("Both"): Trial(CHIMES, 0, 900),
    marked("Right"): Trial(CHIMES, 1, 900),
    marked("Low to high"): Trial(OCTAVES, 0, len(OCTAVES_HZ) * OCTAVE_SECONDS * 1000),
}


class SoundTest(SheetPage):
    title = marked("Sound test")
    height = SPEAKERS_HEIGHT + 2 * ROW_HEIGHT + NOTE_HEIGHT + 3 * GAP

    def __init__(self, context: OperatorContext) -> None:
        super().__init__(context)
        self._mixer = context.services.mixer
        self._mixer.prepare((CHIMES, OCTAVES))
        self._pan = self._ends_ms = 0.0

    def handle(self, intent: Intent) -> None:
        if trial := TRIALS.get(intent.pressed):
            self._mixer.muted = False
            self._mixer.run([Stop(CHIMES), Stop(OCTAVES), Play(trial.clip, pan=trial.pan)])
            self._pan, self._ends_ms = trial.pan, self.age_ms + trial.lasts_ms

    def content(self, body: Rect, layout: Layout) -> Sequence[Widget]:
        speakers, sides, sweep, below = body.rows(SPEAKERS_HEIGHT, ROW_HEIGHT, ROW_HEIGHT, None, gap=GAP)
        cells = zip(TRIALS, (*sides.columns(None, None, None, gap=GAP), sweep), strict=True)
        problem = self._problem
        advice = tr("Each side should sound alone, and the scale should not rattle.")
        return [
            *self._speakers(speakers),
            *(Button(name, cell, tr(name), primary=TRIALS[name].pan < 0) for name, cell in cells),
            note(below, problem or advice, THEME.warning if problem else THEME.dim, align=CENTRE),
        ]

    @property
    def _problem(self) -> str:
        sound = self.context.services.preferences.settings.sound
        if not self._mixer.audible:
            return tr("No sound device is open. Plug one in, and it will be used.")
        if not sound.master or not sound.effects:
            return tr("The volume or the effects are turned right down.")
        return tr("Mono sound is on, so both speakers play everything.") if self._mixer.mono else ""

    def _speakers(self, rect: Rect) -> Iterator[Widget]:
        yield well(rect)
        for side, half in zip((-1, 1), rect.columns(None, None), strict=True):
            cell, turn = half.place(SPEAKER_SIDE, SPEAKER_SIDE), 0 if side < 0 else 180
            sounding = self.age_ms < self._ends_ms and (self._pan != -side or self._mixer.mono)
            yield Icon(
                cell, symbols.SOUND if sounding else symbols.SPEAKER, THEME.accent if sounding else THEME.dim, turn
            )
