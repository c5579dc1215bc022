"""The base of a kiosk's cards and farewell, which are drawn over the menu's 3D world."""

from dataclasses import replace

from cabinet.gfx.layout import Layout, Rect
from cabinet.gfx.scene import Scene
from cabinet.presentation import Tick
from cabinet.screens.menu.hud import free_area
from cabinet.screens.menu.midway_screen import MidwayScreen
from cabinet.screens.menu.view import MenuView
from cabinet.screens.screen import Navigator
from cabinet.screens.services import PlayerServices
from cabinet.screens.stack import darkened
from cabinet.screens.world_handle import WorldSource

BOOTH_TURN_MS = 4000


class AttractScreen(MidwayScreen):
    """The booths take turns to come forward."""

    backdrop = 0.4
    """The brightness of the 3D world behind the screen."""

    def __init__(self, navigator: Navigator, services: PlayerServices, loader: WorldSource | None) -> None:
        super().__init__(navigator, services, loader)
        self.view = MenuView(self._booths(), 0, (), entering=False)
        self._motion_ms = 0.0
        """This animation clock stops when reduced motion is on."""

    def animate(self, tick: Tick) -> None:
        self._motion_ms += 0 if tick.reduced_motion else 1000 * tick.seconds
        self.view = replace(self.view, chosen=int(self.age_ms / BOOTH_TURN_MS) % len(self.view.booths))
        self.world_handle.update(self.view, (), replace(tick, free=self._free_area(tick.layout)))

    def _free_area(self, layout: Layout) -> Rect:
        return free_area(layout)

    def scene(self) -> Scene | None:
        scene = super().scene()
        return scene and darkened(scene, self.backdrop)
