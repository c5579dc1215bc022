"""The base of a kiosk's cards and farewell, which are drawn over the menu's 3D world."""

from dataclasses import replace

from cabinet.gfx.layout import Layout, Rect
from cabinet.gfx.scene import Scene
from cabinet.presentation import Tick
from cabinet.screens import sound
from cabinet.screens.menu.hud import free_area
from cabinet.screens.menu.menu_world import MenuWorld
from cabinet.screens.menu.palette import THEME
from cabinet.screens.menu.view import MenuView
from cabinet.screens.screen import Navigator, RootScreen
from cabinet.screens.services import PlayerServices
from cabinet.screens.stack import darkened
from cabinet.screens.world_handle import WorldSource
from sfx.commands import Play

BOOTH_TURN_MS = 4000


class AttractScreen(RootScreen):
    """The booths take turns to come forward."""

    backdrop = 0.4
    """The brightness of the 3D world behind the screen."""

    def __init__(self, navigator: Navigator, services: PlayerServices, loader: WorldSource | None) -> None:
        self._services = services
        self._menu_world = MenuWorld(services, loader)
        super().__init__(navigator, THEME, self._menu_world.title, self._menu_world.world_handle)
        self.view = MenuView(self._menu_world.booths(), 0, (), entering=False)
        self._motion_ms = 0.0
        """This animation clock stops when reduced motion is on."""
        services.mixer.run([Play(sound.MENU_MUSIC, fade_ms=sound.MUSIC_FADE_MS)])

    def animate(self, tick: Tick) -> None:
        self._motion_ms += 0 if tick.reduced_motion else 1000 * tick.seconds
        self.view = replace(self.view, chosen=int(self.age_ms / BOOTH_TURN_MS) % len(self.view.booths))
        self.world_handle.update(self.view, (), replace(tick, free=self._free_area(tick.layout)))

    def _free_area(self, layout: Layout) -> Rect:
        return free_area(layout)

    def scene(self) -> Scene | None:
        scene = super().scene()
        return scene and darkened(scene, self.backdrop)
