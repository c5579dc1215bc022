"""Presents a table's wins and records: their pictures, their sounds, and what they do to the rest of the frame."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from cabinet.contract.seat import addressed
from cabinet.contract.table import ViewT
from cabinet.contract.view import Cue, RecordFell, View, WinBegan
from cabinet.contract.wins import WinShow, WinSize
from cabinet.gfx.color import scaled
from cabinet.gfx.motion import lerp, smooth
from cabinet.gfx.scene import Scene
from cabinet.language import marked, tr
from cabinet.presentation import Presentation
from cabinet.screens.celebration import sounds
from cabinet.screens.celebration.sound_times import sound_times
from cabinet.ui.widgets import Surroundings, Widget
from cabinet.ui.win_show import signs, win_shows
from sfx.clips import Clip
from sfx.commands import Command, Play, Stop

HUSHED_EXPOSURE, SHOW_EXPOSURE, RELIGHT_MS = 0.22, 0.5, 300
SKIP_FADE_MS = 250
HUSHED_GAIN = 0.2


class Celebration:
    def __init__(self, presentation: Presentation[Any], charts: Mapping[str, str]) -> None:
        self._presentation, self._style, self._charts = presentation, presentation.win_style, charts
        self._heard: dict[int, WinShow] = {}
        self._record: signs.RecordSign | None = None

    @property
    def clips(self) -> Sequence[Clip]:
        return [*sounds.CLIPS, *self._style.sounds.values()]

    @property
    def shows_record(self) -> bool:
        return self._record is not None

    def advance(self, view: View, cues: Sequence[Cue], ms: float) -> list[Command]:
        """Returns this frame's sounds."""
        commands: list[Command] = []
        for cue in cues:
            if isinstance(cue, WinBegan):
                self._heard.pop(cue.seat, None)
            elif isinstance(cue, RecordFell):
                self._record = signs.RecordSign(marked("NEW RECORD"), cue.seat if view.shared else None)
        if self._record and all(show.size < WinSize.BIG for show in view.win_shows):  # A record waits for a big show.
            commands += [] if self._record.ms else [Play(sounds.RECORD, pitch=self._style.semitones)]
            self._record = self._record._replace(ms=self._record.ms + ms) if self._record.ms < signs.RECORD_MS else None
        # Only the largest show is heard. Two fanfares at once would clash and clip.
        if show := view.win_show:
            commands += self._due(show, self._heard.get(show.seat))
        self._heard = {show.seat: show for show in view.win_shows}
        return commands

    def announcements(self, view: View, cues: Sequence[Cue]) -> Iterator[str]:
        """The game announces the amounts, so these say only what the show adds."""
        for cue in cues:
            if isinstance(cue, RecordFell):
                record = tr(self._charts[cue.chart]).format(cue.value)
                yield _addressed(f"{tr('New record: {score}', score=record)}.", cue.seat, view)
        for show in view.win_shows:
            if show.size >= WinSize.BIG and WinBegan(show.seat, show.size) in cues:
                headline = tr(show.headline) or self._style.headline(show.size)
                yield _addressed(f"{headline.capitalize().rstrip('!')}!", show.seat, view)

    def pause(self) -> list[Command]:
        return [Stop(clip, SKIP_FADE_MS) for clips in sounds.FANFARES.values() for clip in clips]

    def widgets(self, view: View, hud: Sequence[Widget], surroundings: Surroundings, *, still: bool) -> list[Widget]:
        if not view.win_shows and not self._record:
            return []
        theme, free = self._presentation.theme, self._presentation.free_area(view, surroundings.layout)
        shows = win_shows(view, hud, surroundings, free, theme, self._style, still=still)
        area = (self._presentation.record_area or self._presentation.free_area)(view, surroundings.layout)
        return [*shows, signs.record(self._record, area, theme)] if self._record else shows

    def _due(self, show: WinShow, before: WinShow | None) -> list[Command]:
        if show.skipped_ms is not None:
            return [*self.pause(), Play(sounds.COIN)] if before is None or before.skipped_ms is None else []
        heard_ms = before.ms if before else -1
        return [play for ms, play in sound_times(show.size, self._style) if heard_ms < ms <= show.ms]


def hushed(commands: Sequence[Command], view: View) -> Sequence[Command]:
    """Turns down the effects that a game starts in the quiet before a big show's burst."""
    if not any(show.ms < show.timeline.burst for show in view.win_shows):
        return commands
    return [
        replace(each, gain=each.gain * HUSHED_GAIN) if isinstance(each, Play) and not each.clip.sustained else each
        for each in commands
    ]


def spotlight(view: View) -> float:
    """How far a big show has taken over the screen, from 0 to 1."""
    return max((show.strength for show in view.win_shows if show.size >= WinSize.BIG), default=0.0)


def with_wallets_waiting(view: ViewT) -> ViewT:
    """Takes the coins that are still in the air off each wallet."""
    in_flight = {show.seat: show.in_flight for show in view.win_shows if show.in_flight}
    seats = (replace(seat, wallet=max(0, seat.wallet - in_flight.get(seat.number, 0))) for seat in view.seats)
    return replace(view, seats=tuple(seats)) if in_flight else view


def lit_for_show(scene: Scene, view: View) -> Scene:
    """The world goes dark in the quiet before a big show's burst, and comes half way back behind the sign."""
    if not (show := view.win_show) or show.size < WinSize.BIG:
        return scene
    relit = smooth(show.ms, show.timeline.burst, show.timeline.burst + RELIGHT_MS)
    exposure = lerp(1, lerp(HUSHED_EXPOSURE, SHOW_EXPOSURE, relit), spotlight(view))
    return replace(scene, grade=replace(scene.grade, exposure=scaled(scene.grade.exposure, exposure)))


def _addressed(words: str, seat: int, view: View) -> str:
    return addressed(seat, words) if view.shared else words
