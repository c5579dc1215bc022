"""The base of the screens that stand before the booths, with their music: the menu and a kiosk's signs."""

from typing import Any

from cabinet.contract.game import Game
from cabinet.gfx.particles import Particles
from cabinet.language import marked, tr
from cabinet.presentation import World
from cabinet.screens.menu.palette import THEME
from cabinet.screens.menu.view import Booth, MenuView
from cabinet.screens.menu.world.scene import MidwayWorld
from cabinet.screens.screen import Navigator, RootScreen
from cabinet.screens.services import PlayerServices
from cabinet.screens.sound import MENU_MUSIC, MUSIC_FADE_MS
from cabinet.screens.world_handle import WorldHandle, WorldSource
from sfx.commands import Play


class MidwayScreen(RootScreen):
    def __init__(self, navigator: Navigator, services: PlayerServices, loader: WorldSource | None) -> None:
        self._services = services
        self._design = self._wanted_design()
        title, self._games = self._design
        self._presentations = {name: services.games[name].present() for name in self._games}
        super().__init__(navigator, THEME, title, WorldHandle(loader, "menu", self._build, self._design))
        services.mixer.run([Play(MENU_MUSIC, fade_ms=MUSIC_FADE_MS)])

    @property
    def out_of_date(self) -> bool:
        """Whether the operator has since changed the title or the games."""
        return self._design != self._wanted_design()

    def _booths(self) -> tuple[Booth, ...]:
        return tuple(self._booth(self._services.games[name]) for name in self._games)

    def _wanted_design(self) -> tuple[str, list[str]]:
        return self._services.preferences.settings.kiosk.title, [game.id for game in self._services.offered]

    def _booth(self, game: Game[Any]) -> Booth:
        scores = self._services.house.best_scores(game.id)
        chart = max(scores, key=scores.__getitem__, default="")
        best = marked("No best score yet") if game.charts else marked("No high scores")
        if chart in game.charts:
            best = marked("Best: {score}", score=lambda: tr(game.charts[chart]).format(scores[chart]))
        return Booth(game.id, game.title, game.pitch, game.honest_return, best, self._presentations[game.id].theme)

    def _build(self, particles: Particles) -> World[MenuView]:
        """It runs on the loader's thread, and may start before the screen's constructor has finished."""
        title, games = self._design
        return MidwayWorld(title, self._booths(), [self._presentations[name].emblem() for name in games], particles)
