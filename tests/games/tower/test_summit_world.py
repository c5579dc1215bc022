"""The tower's largest wins, played in the real cabinet: the gilding, the camera and the fireworks."""

from itertools import chain

import numpy as np
import pytest

from cabinet.contract.wins import WinSize
from cabinet.testing.player import SCREEN_SHAPES, Player
from cabinet.tools.autoplay import Autoplayer
from games.tower.showcases import SHOWCASES
from games.tower.world.summit import SHELL
from tests.cabinet.access.occasions import access
from tests.games.tower.shapes import corners
from tests.support.sparks import newborn_sparks

pytestmark = pytest.mark.slow

FRAME_MS = 100


def climb_to(win, **options):
    """Stops as the top rung is reached, or as a lower one is paid."""
    showcase = SHOWCASES[win]
    player = Player("tower", worlds=True, seed=showcase.seed, **options)
    climber = Autoplayer(player.cabinet, showcase.seed, showcase.bot)
    while not (player.view.at_summit or player.view.win_show):
        player.send(*climber.intents(FRAME_MS), ms=FRAME_MS)
    return player


def scenes_while(player, holds):
    while holds(player.view):
        yield player.world.scene()
        player.send(ms=FRAME_MS)


def shells(scene):
    """Where on the screen a shell bursts in this frame."""
    sparks = newborn_sparks(scene)
    points, counts = np.unique(sparks["origin"], axis=0, return_counts=True)
    return [scene.camera.project(point.tolist()) for point in points[counts == SHELL.count] if point[1] > 0]


def tower_is_on_screen(player):
    camera, screen = player.world.scene().camera, player.display.layout.screen
    return all(
        screen.holds(camera.project(point.tolist())) for point in corners(player.world.pose.blocks).reshape(-1, 3)
    )


def bearing(scene):
    return scene.camera.eye.x


@pytest.mark.parametrize("shape", ["16:9", "9:16"])
def test_the_camera_takes_in_the_whole_gilded_tower_and_then_circles_back_under_fireworks(shape):
    player = climb_to(WinSize.TOP, size=SCREEN_SHAPES[shape])
    gilding = [bearing(scene) for scene in scenes_while(player, lambda view: not view.win_show)]
    assert gilding[-1] > gilding[0] + 3
    assert tower_is_on_screen(player)
    assert player.view.win_show.size is WinSize.TOP
    show = [(bearing(scene), shells(scene)) for scene in scenes_while(player, lambda view: view.win_show)]
    assert show[-1][0] < -3
    screen, bursts = player.display.layout.screen, [burst for _, each in show for burst in each]
    assert len(bursts) == 14
    assert [burst for burst in bursts if not screen.holds(burst)] == []
    assert min(bursts)[0] < screen.centre[0] < max(bursts)[0]


@pytest.mark.parametrize(("size", "count"), [(WinSize.BIG, 0), (WinSize.HUGE, 6)])
def test_a_big_win_has_searchlights_and_only_a_huge_one_has_fireworks(size, count):
    player = climb_to(size)
    show = [(len(scene.moving), shells(scene)) for scene in scenes_while(player, lambda view: view.win_show)]
    assert sum(len(each) for _, each in show) == count
    assert {draws for draws, _ in show} == {len(player.world.scene().moving) + 1}


def test_with_reduced_motion_the_camera_holds_still_at_the_summit_and_no_shell_bursts():
    player = climb_to(WinSize.TOP, preferences=access(reduced_motion=True))
    scenes = chain(
        scenes_while(player, lambda view: not view.win_show), scenes_while(player, lambda view: view.win_show)
    )
    assert len({(bearing(scene), len(shells(scene))) for scene in scenes}) == 1
    assert tower_is_on_screen(player)
