"""The booths on offer and the world that they stand in, which the menu and a kiosk's signs share."""

from typing import Any

from cabinet.contract.game import Game
from cabinet.gfx.particles import Particles
from cabinet.language import marked, tr
from cabinet.presentation import World
from cabinet.screens.menu.view import Booth, MenuView
from cabinet.screens.menu.world.scene import MidwayWorld
from cabinet.screens.services import PlayerServices
from cabinet.screens.world_handle import WorldHandle, WorldSource


class MenuWorld:
    def __init__(self, services: PlayerServices, loader: WorldSource | None) -> None:
        self._services = services
        self._design = self._wanted_design()
        self.title, self.games = self._design
        self._presentations = {name: services.games[name].present() for name in self.games}
        self.world_handle = WorldHandle(loader, "menu", self._build, self._design)

    @property
    def out_of_date(self) -> bool:
        """Whether the operator has since changed the title or the games."""
        return self._design != self._wanted_design()

    def booths(self) -> tuple[Booth, ...]:
        return tuple(self._booth(self._services.games[name]) for name in self.games)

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
        return MidwayWorld(
            self.title, self.booths(), [self._presentations[name].emblem() for name in self.games], particles
        )
