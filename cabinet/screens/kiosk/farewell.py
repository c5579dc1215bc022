"""The end of a turn: any finale that is owed, each player's result in order, and then the high scores."""

from collections import deque
from collections.abc import Hashable, Sequence
from dataclasses import replace

from cabinet.contract.intents import InputMode, Intent, Verb
from cabinet.gfx.scene import Scene
from cabinet.input.keys import Keys
from cabinet.language import tr
from cabinet.presentation import Tick
from cabinet.screens.card.finale import finale_widgets
from cabinet.screens.card.show import CardShow
from cabinet.screens.kiosk.attract_screen import AttractScreen
from cabinet.screens.kiosk.scores import Result, Scoreboard, Span
from cabinet.screens.kiosk.sign_off import ALONE, IN_TURN, PAGE_READ_MS, Leaver, SignOff
from cabinet.screens.kiosk.signs.summary import ONWARD
from cabinet.screens.screen import Navigator
from cabinet.screens.services import PlayerServices
from cabinet.screens.world_handle import WorldSource
from cabinet.ui.widgets import Button, Emphasis, Surroundings, Widget

DONE_SIZE, DONE_GAP = (320, 60), 22


class Farewell(AttractScreen):
    """It is over when the last player presses Done or walks away."""

    backdrop = 0.14

    def __init__(
        self,
        navigator: Navigator,
        services: PlayerServices,
        loader: WorldSource | None,
        heading: str,
        results: Sequence[tuple[Leaver, Result]],
    ) -> None:
        super().__init__(navigator, services, loader)
        self.over = False
        self._heading = heading
        self._queue = deque(results)
        self._visits = frozenset(result.visit for _, result in results)
        self._anyone_signed = False
        self._scoreboard: Scoreboard | None = None
        self._tables_ms = self._idle_ms = 0.0
        self._card_show = CardShow(navigator, services)
        self._card_show.celebrate({result.seat: result.card for _, result in results})
        self._sign_off = self._next_sign_off()

    @property
    def mode(self) -> InputMode:
        return InputMode.NAVIGATE if self._scoreboard else self._sign_off.mode

    @property
    def page(self) -> Hashable:
        return None if self._scoreboard else (len(self._queue), self._sign_off.page)

    def labels(self, keys: Keys) -> Keys:
        return keys if self._scoreboard else self._sign_off.labels(keys)

    def accepts(self, intent: Intent, *, seated: bool) -> bool:
        return self._scoreboard is not None or self._sign_off.accepts(intent, seated=seated)

    def handle(self, intent: Intent) -> None:
        if self._card_show.finale:
            self._card_show.handle(intent)
        elif self._scoreboard:
            self._idle_ms = 0.0
            done = intent.verb is Verb.BACK or intent.pressed == ONWARD
            self.over |= done and self._tables_ms >= PAGE_READ_MS
        else:
            self._sign_off.handle(intent)
            self._move_on()

    def update(self, ms: float) -> None:
        super().update(ms)
        if self._card_show.finale:
            self._card_show.update({}, ms)
        elif self._scoreboard:
            self._tables_ms += ms
            self._idle_ms += ms * self._services.idle_rate
            self.over |= self._idle_ms >= ALONE.idle_ms
        else:
            self._sign_off.update(ms)
            self._move_on()

    def animate(self, tick: Tick) -> None:
        self.view = replace(self.view, finale_ms=self._card_show.finale_ms)
        super().animate(tick)

    def scene(self) -> Scene | None:
        return self.world_handle.scene() if self._card_show.finale else super().scene()

    def widgets(self, surroundings: Surroundings) -> Sequence[Widget]:
        if self._card_show.finale:
            return finale_widgets(self._card_show.finale, surroundings.layout)
        if not self._scoreboard:
            return self._sign_off.widgets(surroundings)
        room, foot = surroundings.layout.safe.rows(None, DONE_SIZE[1], gap=DONE_GAP)
        armed = self._tables_ms >= PAGE_READ_MS
        done = Button(ONWARD, foot.place(*DONE_SIZE), tr("Done"), (), 28, Emphasis.LOUD, primary=True, armed=armed)
        return [*self._scoreboard.widgets(room, Span.TODAY, surroundings.layout, self._motion_ms), done]

    def _next_sign_off(self) -> SignOff:
        leaver, result = self._queue.popleft()
        timeouts = IN_TURN if self._queue else ALONE
        return SignOff(self.navigator, self._services, leaver, result, timeouts, self._heading)

    def _move_on(self) -> None:
        if not self._sign_off.over:
            return
        self._anyone_signed |= self._sign_off.signed
        if self._queue:
            self._sign_off = self._next_sign_off()
        elif self._anyone_signed:
            self._scoreboard = Scoreboard(self._services, self._visits)
        else:
            self.over = True
