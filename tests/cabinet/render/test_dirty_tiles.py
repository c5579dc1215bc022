"""A frame that redraws only its changed tiles looks like the same frame drawn whole."""

from dataclasses import replace

import numpy as np
import pygame
import pytest

from cabinet.gfx.camera import Zoom
from cabinet.gfx.layout import Rect
from cabinet.gfx.lighting import Grade
from cabinet.gfx.space import place
from cabinet.render.display import Display
from cabinet.render.frame import Frame
from cabinet.render.quality import QUALITIES
from cabinet.testing.player import Player, render, shared_frame_renderer, shared_window
from cabinet.ui.photo import Photo, Picture
from cabinet.ui.sprites import sprites
from cabinet.ui.widgets import Label, Panel
from cabinet.ui.win_show.pictures import GLOW
from tests.cabinet.render.test_renderer import BALL, DISPLAY, scene_of

LOW = QUALITIES["low"]
USUAL = Grade()
MAGENTA = (255, 0, 255)
STILL_PIXEL = (310, 100, 1, 1)
FAINT_LEVELS = 12
"""No pixel may differ by more than this, out of 255."""
FEW_PIXELS = 0.001
GLASS = Panel(Rect(100, 250, 700, 200), "#20408080", blur=20)


class Screen:
    """Keeps its picture from one frame to the next, as a window does."""

    def __init__(self, display=DISPLAY, quality=LOW):
        self.display, self.quality = display, quality
        self.framebuffer = shared_window().gl.simple_framebuffer(display.pixels)
        shared_frame_renderer().renderer.configure(display, quality)

    def show(self, *frames):
        for frame in frames:
            shared_frame_renderer().draw(frame, self.framebuffer)

    def errors(self, frame):
        """The bottom left pixel is left out, because it numbers the frames."""
        width, height = self.display.pixels
        shown = np.frombuffer(self.framebuffer.read(), np.uint8).reshape(height, width, 3)[::-1]
        errors = np.abs(shown.astype(int) - render(frame, self.display, self.quality))
        errors[-1, 0] = 0
        return errors

    def scribble(self):
        self.framebuffer.clear(1, 0, 1, viewport=STILL_PIXEL)

    @property
    def is_scribbled(self):
        return tuple(self.framebuffer.read(STILL_PIXEL)) == MAGENTA


@pytest.fixture(scope="module")
def layer():
    return replace(Player().cabinet.frame().layers[0], opacity=1)


@pytest.fixture
def frame_of(layer):
    def frame_of(*widgets, ball=0.0, grade=USUAL, display=DISPLAY):
        scene = scene_of(BALL.at(place((ball, 1, 1))), grade=grade, display=display)
        return Frame(scene, [replace(layer, widgets=[GLASS, *widgets])], 0)

    return frame_of


def baked(frame, display=DISPLAY, quality=LOW):
    render(frame, display, quality)
    screen = Screen(display, quality)
    screen.show(frame, frame, frame)
    return screen


@pytest.mark.parametrize(
    ("display", "quality"),
    [
        *[(Display((320, 180), rotate), LOW) for rotate in (0, 90, 180, 270)],
        (DISPLAY, QUALITIES["medium"]),
        (DISPLAY, QUALITIES["high"]),
        (Display((333, 187)), LOW),
    ],
)
def test_a_ball_and_a_number_move_and_leave_no_trail(frame_of, display, quality):
    frames = [
        frame_of(Label(Rect(40 + 30 * step, 80, 200, 90), str(111 * step), 80), ball=0.3 * step, display=display)
        for step in range(4)
    ]
    screen = baked(frames[0], display, quality)
    screen.show(*frames)
    assert screen.errors(frames[-1]).max() <= FAINT_LEVELS


def test_a_stretched_scene_is_wrong_only_in_a_few_pixels_between_two_tiles(frame_of):
    frames = [frame_of(ball=0.3 * step) for step in range(4)]
    screen = baked(frames[0], quality=replace(LOW, max_scene_lines=120))
    screen.show(*frames)
    assert (screen.errors(frames[-1]) > FAINT_LEVELS).mean() < FEW_PIXELS


def test_a_slow_zoom_moves_every_edge(frame_of):
    screen, scene = baked(frame := frame_of()), frame.scene
    for scale in (1.002, 1.004, 1.006):
        screen.show(zoomed := replace(frame, scene=replace(scene, camera=scene.camera.zoomed(Zoom(scale, 0, 0)))))
    assert screen.errors(zoomed).max() <= 1


def test_a_still_part_is_left_alone_and_is_mended_within_a_second(frame_of):
    screen = baked(frame_of())
    screen.scribble()
    screen.show(frame_of(ball=0.1))
    assert screen.is_scribbled
    screen.show(*[frame_of(ball=0.1)] * 12)
    assert not screen.is_scribbled


@pytest.mark.parametrize("grade", [Grade(exposure=(1.3, 1, 1)), Grade(vignette=0.9), Grade(shake=(4, 0))])
def test_a_change_of_grade_reaches_every_tile(frame_of, grade):
    screen = baked(frame_of())
    screen.show(changed := frame_of(grade=grade))
    assert screen.errors(changed).max() <= FAINT_LEVELS


def test_a_soft_light_comes_and_goes(frame_of):
    dark, lit = frame_of(), frame_of(sprites(GLOW, (1000, 200), (200, 200), soft=True))
    assert np.abs(render(lit, DISPLAY).astype(int) - render(dark, DISPLAY)).max() > 3 * FAINT_LEVELS
    for before, after in ((dark, lit), (lit, dark)):
        screen = baked(before)
        screen.show(after)
        assert screen.errors(after).max() <= FAINT_LEVELS


def test_one_photo_takes_the_place_of_another(frame_of):
    def with_photo(color):
        surface = pygame.Surface((8, 8), pygame.SRCALPHA)
        surface.fill(color)
        return frame_of(Photo("Logo", color, Rect(900, 100, 200, 200), Picture(color, surface, False)))

    screen = baked(with_photo("red"))
    screen.show(green := with_photo("green"))
    assert screen.errors(green).max() <= FAINT_LEVELS


def test_the_window_keeps_its_picture_through_a_flip(frame_of):
    window = shared_window()
    screen = baked(frame := frame_of(display=(display := Display(window.pixels))), display)
    screen.framebuffer = window.gl.screen
    screen.show(frame)
    screen.scribble()
    window.flip()
    screen.show(frame)
    assert screen.is_scribbled


def test_a_window_that_loses_its_picture_is_drawn_whole(frame_of):
    screen = baked(frame_of())
    screen.framebuffer.clear()
    screen.show(frame_of())
    assert screen.errors(frame_of()).max() <= 1


def test_a_window_that_swaps_between_two_pictures_shows_no_old_one(frame_of):
    screens = baked(frame_of()), Screen()
    for step in range(6):
        screens[step % 2].show(last := frame_of(ball=0.4 * step))
    assert screens[1].errors(last).max() <= 1


@pytest.mark.thorough
@pytest.mark.parametrize("game", [None, "duel", "moles", "tower"])
def test_real_play_looks_as_it_does_when_drawn_whole(game):
    player = Player(game, size=(480, 270), worlds=True)
    for _ in range(3):
        player.picture()
        screen = Screen(player.display)
        for _ in range(8):
            player.wait_until(lambda _: True, bot=game is not None)
            screen.show(frame := player.cabinet.frame())
        assert (screen.errors(frame) > FAINT_LEVELS).mean() < FEW_PIXELS
        for _ in range(100):
            player.wait_until(lambda _: True, bot=game is not None)
