"""A game on the table: intents go to its table, and its view to its world, HUD and sound."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import Generic

from cabinet.contract.game import Game
from cabinet.contract.intents import InputMode, Intent, Verb
from cabinet.contract.money import CHIPS
from cabinet.contract.seat import SEAT_PITCHES, Seat
from cabinet.contract.table import ViewT
from cabinet.contract.view import Announcement, ChipChanged, Cue, Declined, Readied, Stalled
from cabinet.gfx.scene import Scene
from cabinet.language import marked, tr
from cabinet.language.messages import deferred
from cabinet.presentation import Tick
from cabinet.screens import pause, sound
from cabinet.screens.celebration import Celebration, hushed, lit_for_show, spotlight, with_wallets_waiting
from cabinet.screens.dialog import Choice
from cabinet.screens.fairness.panel import FairnessPanel
from cabinet.screens.fairness.viewer import CODE_TAB, RECORD_TAB
from cabinet.screens.help import Help, game_help
from cabinet.screens.hurrying_finger import HurryingFinger
from cabinet.screens.lesson import Lesson
from cabinet.screens.limited_house import LimitedHouse
from cabinet.screens.pace import slowed
from cabinet.screens.screen import Navigator, RootScreen
from cabinet.screens.services import PlayerServices
from cabinet.screens.world_handle import WorldHandle, WorldSource
from cabinet.ui.focus import Focus
from cabinet.ui.parts import SEAL
from cabinet.ui.results import ANOTHER_GAME, RECORD
from cabinet.ui.widgets import Surroundings, Widget
from sfx.commands import Play

CHIP_PITCH_SEMITONES = 0.8
MISSED_ROUND_SHOWN_MS = 2500
"""The notice of a missed beacon round is brief, so that it is gone before a game needs quick reactions."""


class GameScreen(RootScreen, Generic[ViewT]):
    def __init__(
        self, navigator: Navigator, services: PlayerServices, loader: WorldSource | None, game: Game[ViewT]
    ) -> None:
        self.game = game
        self.presentation = presentation = game.present()
        world_handle = WorldHandle(loader, game.id, presentation.world, for_play=True)
        super().__init__(navigator, presentation.theme, game.title, world_handle)
        self._services = services
        self.table = game.table(LimitedHouse(services.house, services.party), self._seats)
        self._foci = self._fresh_foci()
        self._finger = HurryingFinger()
        self._set_scores_to_beat()
        self.view = self.table.view()
        self._sound = presentation.sound()
        self._unseen_cues: list[Cue] = []
        self._offered_wallet: set[int] = set()
        self._sealed_ms = 0.0
        self._celebration = Celebration(presentation, game.charts)
        by_ear = presentation.by_ear.clips if presentation.by_ear else ()
        services.mixer.prepare([*self._sound.clips, *by_ear, *self._celebration.clips])

    @property
    def mode(self) -> InputMode:
        return self.view.mode

    @property
    def page(self) -> Hashable:
        return self.view.phase

    @property
    def foci(self) -> Sequence[Focus]:
        return self._foci

    @property
    def between_plays(self) -> bool:
        return self.table.between_plays

    @property
    def invites(self) -> bool:
        return self.between_plays and self.game.shared and self.mode is InputMode.NAVIGATE

    @property
    def celebrating(self) -> bool:
        return bool(self.view.win_shows) or self._celebration.shows_record

    @property
    def banner(self) -> str:
        if awaited := self._services.house.awaited_round:
            return tr("Sealing to drand round {number}: waiting for it to be drawn", number=awaited)
        if (missed := self.view.promise.missed_round) and self._sealed_ms < MISSED_ROUND_SHOWN_MS:
            return self.view.refusal or tr("Sealed offline: drand round {number} did not come", number=missed)
        return self.view.refusal

    def handle(self, intent: Intent) -> None:
        pressed = intent.pressed if self.mode is InputMode.NAVIGATE else ""
        if self.spotlight and (intent.at or pressed or intent.hasty):  # The HUD is hidden, so no button was meant.
            self._give_to_table(replace(intent, verb=Verb.AIM if intent.verb is Verb.AIM else Verb.PRESS, control=""))
        elif intent.verb is Verb.BACK:
            self._pause(intent.seat, asked=True)
        elif intent.verb is Verb.HELP:
            self._open_help()
        elif intent.verb is Verb.FAIRNESS or pressed == SEAL:
            self._open_fairness()
        elif pressed == RECORD:
            self._open_fairness(RECORD_TAB)
        elif pressed == ANOTHER_GAME and not self.view.money_on_table:
            self.navigator.go(None)
        else:
            self._give_to_table(intent)

    def update(self, ms: float) -> None:
        self._finger.advance(ms * self._services.pace)
        self.table.advance(ms * self._services.pace)
        if self.between_plays:
            self._set_scores_to_beat()
        self.view, cues = self.table.view(), self.table.take_cues()
        self._sealed_ms = self._sealed_ms + ms if self.view.promise.block else 0.0
        self._unseen_cues += cues
        self._play_cues(cues)
        self._celebrate(cues, ms)
        self._offer_wallet(declined=Declined() in cues)

    def animate(self, tick: Tick) -> None:
        cues, self._unseen_cues = self._unseen_cues, []
        self.world_handle.update(
            self.view, cues, replace(tick, free=self.presentation.free_area(self.view, tick.layout))
        )

    def widgets(self, surroundings: Surroundings) -> Sequence[Widget]:
        return self.presentation.hud(with_wallets_waiting(self.view), surroundings)

    def celebration(self, surroundings: Surroundings, hud: Sequence[Widget]) -> Sequence[Widget]:
        still = self._services.preferences.settings.access.reduced_motion
        return self._celebration.widgets(self.view, hud, surroundings, still=still)

    @property
    def spotlight(self) -> float:
        return spotlight(self.view)

    def scene(self) -> Scene | None:
        scene = super().scene()
        return scene and lit_for_show(scene, self.view)

    def reseat(self) -> None:
        self.table.reseat(self._seats)
        self._foci = self._fresh_foci()
        self.view = self.table.view()

    def seat_left(self, seat: int) -> None:
        if not self.table.present:  # Those who remain were only watching.
            self.navigator.go(None)
        elif at_table := self.table.seats.get(seat):
            self.table.parted(at_table)
            self._foci = [focus for focus in self._foci if focus.seat != seat] or self._foci
            self.focus = self._foci[0]
            self.view = self.table.view()

    def interrupt(self) -> None:
        self._pause(self.view.player.number, asked=False)

    def stalled(self) -> None:
        self.table.cue(Stalled())

    def suspend(self) -> None:
        self.table.suspend()

    def cover(self) -> None:
        self.table.pause()
        self.view = self.table.view()
        self._services.mixer.run([*self._sound.pause(), *self._celebration.pause()])

    def uncover(self) -> None:
        self.table.resume()
        self.view = self.table.view()

    def leave(self) -> None:
        self.table.leave()

    @property
    def _seats(self) -> Sequence[Seat]:
        seats = self._services.party.seats
        return seats if self.game.shared else seats[:1]

    def _fresh_foci(self) -> Sequence[Focus]:
        foci = [Focus(seat.number, alone=len(self._seats) == 1) for seat in self._seats]
        self.focus = foci[0]
        return foci

    def _give_to_table(self, intent: Intent) -> None:
        if self.mode is InputMode.HOLES and intent.verb is Verb.PRESS and intent.at:
            intent = replace(intent, verb=Verb.HOLE, hole=self.world_handle.pick(intent.at, intent.seat))
        tapped = intent.verb not in (Verb.AIM, Verb.HOLE) and intent.at
        button = self.focus_of(intent.seat).under(tapped) if tapped else None
        self.table.handle(self._finger.judge(intent, button))
        before, self.view = self.view, self.table.view()
        if tapped and self.view != before:
            self._finger.note(intent, button)

    def _set_scores_to_beat(self) -> None:
        par, best = self.game.par, self._services.house.best_scores(self.game.id)
        self.table.set_scores_to_beat({chart: max(par.get(chart, 0), best.get(chart, 0)) for chart in {*par, *best}})

    def _play_cues(self, cues: Sequence[Cue]) -> None:
        commands = hushed(self._sound.hear(self.view, cues), self.view)
        if self._services.preferences.settings.access.voice and self.presentation.by_ear:
            commands = self.presentation.by_ear.retell(commands, cues)
        self._services.mixer.run([*slowed(commands, self._services.pace), *_shared_sounds(cues)])
        for cue in cues:
            if isinstance(cue, Announcement):
                self.navigator.announce(cue.text)

    def _celebrate(self, cues: Sequence[Cue], ms: float) -> None:
        self._services.mixer.run(self._celebration.advance(self.view, cues, ms))
        for words in self._celebration.announcements(self.view, cues):
            self.navigator.announce(words)

    def _open_help(self) -> None:
        ear = self.presentation.by_ear
        lesson = Lesson(self.navigator, self.theme, self._services.mixer, ear) if ear else None
        steps = self.presentation.guide.steps if self.presentation.guide else ()
        sections = partial(game_help, self.game, joinable=self._services.joinable)
        self.navigator.open(Help(self.navigator, self.theme, self.title, sections, lesson, steps))

    def _open_fairness(self, tab: str = CODE_TAB) -> None:
        self.navigator.open(FairnessPanel(self.navigator, self.theme, self._services, self.view, tab))

    def _pause(self, seat: int, *, asked: bool) -> None:
        """In a shared game, a pause that nobody `asked` for can be ended by anyone and offers no way to leave."""
        navigator, party = self.navigator, self._services.party
        choices = pause.usual_choices(navigator, self.theme, self._services, self._open_help, self._open_fairness)
        pays = deferred(partial(self.table.leaving, seat)) if seat in self.table.seats else ""
        owner = party.seat_to_name(seat) if asked else None
        to_menu = partial(navigator.go, None)
        if len(party.present) == 1:
            choices.append(Choice(marked("Leave"), to_menu, detail=pays))
        elif asked:
            if not self.view.money_on_table:
                choices.append(Choice(marked("Another game"), to_menu, marked("Everyone goes back to the menu.")))
            choices.append(pause.leave_choice(navigator, seat, pays))
        navigator.open(pause.pause_menu(navigator, self.theme, marked("Paused"), choices, owner))

    def _offer_wallet(self, declined: bool) -> None:
        """Offer a broke seat a new wallet once, between shared plays. A lone player is asked again at each refusal."""
        broke = {seat.number: seat.wallet for seat in self.view.seats if seat.wallet < CHIPS[0] and not seat.gone}
        self._offered_wallet &= set() if declined and not self.view.shared else broke.keys()
        convenient = self.view.wants_stake and (self.between_plays or not self.view.shared)
        settled = not (self._services.house.busy or self._services.house.overdue)
        if convenient and settled and (unasked := broke.keys() - self._offered_wallet):
            self._offered_wallet.add(seat := min(unasked))
            self.navigator.open(pause.out_of_credits(self.navigator, self.theme, self._services, seat, broke[seat]))


def _shared_sounds(cues: Sequence[Cue]) -> list[Play]:
    chips = [cue.chip for cue in cues if isinstance(cue, ChipChanged)]
    plays = [Play(sound.CHIP, pitch=CHIP_PITCH_SEMITONES * CHIPS.index(chip)) for chip in chips]
    plays += [Play(sound.READY, pitch=SEAT_PITCHES[cue.seat]) for cue in cues if isinstance(cue, Readied)]
    return [*plays, Play(sound.DECLINED)] if Declined() in cues else plays
