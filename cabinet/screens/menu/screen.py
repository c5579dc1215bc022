"""Choosing a booth, and the cabinet's own pause menu."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial

from cabinet.contract.card import Card
from cabinet.contract.intents import Intent, Verb
from cabinet.language import marked
from cabinet.presentation import Tick
from cabinet.screens import pause
from cabinet.screens.card.finale import finale_widgets
from cabinet.screens.card.sheet import CardSheet
from cabinet.screens.card.show import CardShow
from cabinet.screens.dialog import Choice
from cabinet.screens.fairness.panel import FairnessPanel
from cabinet.screens.help import Help, cabinet_help
from cabinet.screens.menu.help_steps import STEPS
from cabinet.screens.menu.hud import CARD, PLAY, free_area, hud
from cabinet.screens.menu.midway_screen import MidwayScreen
from cabinet.screens.menu.palette import THEME
from cabinet.screens.menu.view import MenuView
from cabinet.screens.screen import Navigator
from cabinet.screens.services import PlayerServices
from cabinet.screens.world_handle import WorldSource
from cabinet.ui.widgets import Surroundings, Widget

BIG_BUTTON_STEPS = {Verb.BIG_LEFT: -1, Verb.BIG_RIGHT: 1}
ARROW_STEPS = {Verb.LEFT: -1, Verb.RIGHT: 1}


class Menu(MidwayScreen):
    def __init__(
        self, navigator: Navigator, services: PlayerServices, loader: WorldSource | None, chosen: str | None
    ) -> None:
        super().__init__(navigator, services, loader)
        self._chosen = self._games.index(chosen) if chosen in self._games else 0
        self._entering = False
        self._steps = 0
        self._card_show = CardShow(navigator, services)
        self.view = self._view()
        services.mixer.prepare_ahead(clip for game in services.offered for clip in game.present().sound().clips)

    @property
    def invites(self) -> bool:
        return not self._card_show.finale

    @property
    def page(self) -> Hashable:
        """Every step brings the focus back to the booths, even if there is only one."""
        return self._chosen, self._steps, self._card_show.finale is None

    def handle(self, intent: Intent) -> None:
        if self._card_show.finale:
            self._card_show.handle(intent)
            return
        if intent.verb is Verb.BACK:
            self._open_choices(intent.seat)
        elif intent.verb is Verb.HELP:
            self._open_help()
        elif intent.verb is Verb.FAIRNESS:
            self._open_fairness()
        elif intent.pressed == CARD:
            self._open_card()
        elif step := self._step_asked(intent):
            self._chosen, self._steps = (self._chosen + step) % len(self._games), self._steps + 1
        elif intent.control in self._games:
            self._chosen = self._games.index(intent.control)
        if intent.pressed in (PLAY, *self._games):
            self._entering = True
            self.navigator.go(self._games[self._chosen])
        self.view = self._view()

    def update(self, ms: float) -> None:
        self._card_show.update(self._cards, ms)

    def cover(self) -> None:
        self._card_show.end_finale()

    def animate(self, tick: Tick) -> None:
        self.view = self._view()
        self.world_handle.update(self.view, (), replace(tick, free=free_area(tick.layout)))

    def widgets(self, surroundings: Surroundings) -> Sequence[Widget]:
        finale = self._card_show.finale
        return finale_widgets(finale, surroundings.layout) if finale else hud(self.view, surroundings)

    @property
    def _cards(self) -> dict[int, Card]:
        return {seat.number: seat.card for seat in self._services.party.present}

    def _step_asked(self, intent: Intent) -> int:
        """From a booth or the card, left and right go round, and never stray up to the buttons in the corner."""
        if intent.verb in ARROW_STEPS and (self.view.at_booths or self.view.at_card):
            return ARROW_STEPS[intent.verb]
        return BIG_BUTTON_STEPS.get(intent.verb, 0)

    def _view(self) -> MenuView:
        house, present = self._services.house, self._services.party.present
        return MenuView(
            self._booths(),
            self._chosen,
            wallets=tuple((seat.number, house.wallet(seat.number)) for seat in present),
            entering=self._entering,
            at_booths=self.focus.id in ("", *self._games),
            at_card=self.focus.id == CARD,
            cards=self._card_show.view(self._cards),
            finale_ms=self._card_show.finale_ms,
        )

    def _open_choices(self, seat: int) -> None:
        navigator, services, owner = self.navigator, self._services, self._services.party.seat_to_name(seat)
        offer = pause.start_again(navigator, THEME, seat, services.house.wallet(seat))
        choices = pause.usual_choices(navigator, THEME, services, self._open_help, self._open_fairness)
        if not services.in_kiosk:
            choices += [
                Choice(marked("New wallet"), lambda: navigator.open(offer)),
                Choice(marked("Quit"), navigator.quit),
            ]
        if owner:
            choices.append(pause.leave_choice(navigator, seat))
        navigator.open(pause.pause_menu(navigator, THEME, "Fairground", choices, owner))

    def _open_help(self) -> None:
        sections = partial(cabinet_help, self._services.offered, joinable=self._services.joinable)
        self.navigator.open(Help(self.navigator, THEME, "Fairground", sections, steps=STEPS))

    def _open_card(self) -> None:
        """A desktop's visit has no end, so there a lone player may start the card again."""

        def start_again() -> None:
            players[0].card = Card()

        players = self._services.party.present
        offered = not self._services.in_kiosk and len(players) == 1 and players[0].card.earned
        self._card_show.land_all(self._cards)
        cards = self._card_show.view(self._cards)
        self.navigator.open(CardSheet(self.navigator, THEME, cards, start_again if offered else None))

    def _open_fairness(self) -> None:
        self.navigator.open(FairnessPanel(self.navigator, THEME, self._services, None))
