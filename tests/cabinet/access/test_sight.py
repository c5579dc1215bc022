"""Contrast, flashes and motion on rendered frames. With --thorough -s, every one is measured and printed."""

from dataclasses import replace

import numpy as np
import pytest

from cabinet.access.contrast import high_contrast
from cabinet.contract.game import find_games
from cabinet.contract.intents import Verb
from cabinet.gfx.layout import Rect
from cabinet.input.keys import KEYBOARD
from cabinet.render.display import Display
from cabinet.render.frame import Frame
from cabinet.render.quality import QUALITIES
from cabinet.screens.menu.palette import THEME
from cabinet.screens.stack import FADE_OUT_MS
from cabinet.testing.player import SCREEN_SHAPES, Player, render
from cabinet.ui.animation import Animation
from cabinet.ui.painter import Layer
from cabinet.ui.widgets import Label, Panel
from tests.cabinet.access import eyes
from tests.cabinet.access.occasions import (
    BUSY,
    FRAME_MS,
    LOOKS,
    access,
    kiosk_screens,
    operator_pages,
    pictures_of,
    screens,
)
from tests.support.visitor import Visitor, kiosk_settings

CARD = Rect(100, 100, 400, 60)
ENHANCED_CONTRAST = 7
COARSE_SCENE = replace(QUALITIES["low"], max_scene_lines=144)
"""The HUD is still drawn at full size."""
FINE_FRAME_MS = 1000 / 60


def frame_of(*widgets):
    return Frame(None, [Layer(widgets, THEME, KEYBOARD, Animation())], 0)


def worst(frame):
    return eyes.text_contrasts(frame, Display((640, 360)))[0][0]


def faint_lines(title, player, stops):
    lines = sorted(
        (round(ratio, 2), screen, words)
        for screen in stops
        for ratio, words in eyes.text_contrasts(player.cabinet.frame(), player.display)
    )
    print(f"{title}: {len(lines)} lines, the faintest {lines[0]}")
    return [line for line in lines if line[0] < eyes.LEAST_CONTRAST]


@pytest.mark.parametrize(("ink", "ratio"), [("#000000", 21), ("#767676", 4.54), ("#949494", 3.03)])
def test_the_contrast_meter_agrees_with_known_greys_on_white(ink, ratio):
    frame = frame_of(Panel(CARD, "#ffffff"), Label(CARD, "Price 1.95×", 48, ink, bold=True))
    assert worst(frame) == pytest.approx(ratio, rel=0.05)


def test_high_contrast_backs_text_that_stood_on_a_glare_and_covers_no_neighbour():
    glare = Panel(CARD.inset(-60), "#c0c0c0", blur=4)
    frame = frame_of(glare, Label(CARD, "Wallet", 40, "#a0a0ff"), Label(CARD.moved(dy=44), "1,000.00", 64))
    assert worst(frame) < 2
    assert worst(high_contrast(frame)) > ENHANCED_CONTRAST


@pytest.mark.slow
def test_a_bet_is_legible_and_high_contrast_dims_the_scenery_behind_it():
    player = Player("duel", worlds=True)
    player.wait_until(lambda view: view.phase == "bet" and view.elapsed_ms >= 600, bot=True, frame_ms=100)
    usual = player.cabinet.frame()
    player.cabinet.services.preferences.choose("access.high_contrast", True)
    bold = player.cabinet.frame()
    for frame, least in ((usual, eyes.LEAST_CONTRAST), (bold, ENHANCED_CONTRAST)):
        lines = eyes.text_contrasts(frame, player.display, COARSE_SCENE)
        assert len(lines) > 20
        assert [line for line in lines if line[0] < least] == []
    bright, dim = (
        np.median(eyes.luminance(render(replace(each, layers=[]), player.display, COARSE_SCENE)))
        for each in (usual, bold)
    )
    assert dim < 0.6 * bright


@pytest.mark.thorough
@pytest.mark.parametrize("look", ["usual", "high-contrast"])
@pytest.mark.parametrize("shape", ["16:9", "9:16"])
@pytest.mark.parametrize("seats", [1, 4])
@pytest.mark.parametrize("game", [None, *find_games()])
def test_all_text_of_every_moment_and_overlay_stands_out(game, seats, shape, look):
    preferences = access(**LOOKS[look])
    player = Player(game, seats=seats, size=SCREEN_SHAPES[shape], worlds=True, seed=2, preferences=preferences)
    assert faint_lines(f"{game or 'menu'} for {seats}, {shape}, {look}", player, screens(player, game)) == []


@pytest.mark.thorough
@pytest.mark.parametrize("bold", [False, True])
def test_so_does_the_kiosks_and_the_operators(bold):
    visitor = Visitor(kiosk_settings(idle_seconds=15, turn_minutes=5, access__high_contrast=bold), worlds=True)
    faint = faint_lines(f"kiosk, high contrast {bold}", visitor, kiosk_screens(visitor))
    player = Player(preferences=access(high_contrast=bold))
    assert faint + faint_lines(f"operator, high contrast {bold}", player, operator_pages(player)) == []


def strobe(hertz, on, off, side):
    """Returns frames of a square that blinks on a 90 by 90 screen."""
    for frame in range(80):
        picture = np.zeros((90, 90, 3), np.uint8)
        picture[20 : 20 + side, 20 : 20 + side] = on if int(2 * hertz * frame / 60) % 2 else off
        yield picture


@pytest.mark.parametrize(
    ("hertz", "on", "off", "side", "fails"),
    [
        (4, 255, 0, 16, True),
        (3, 255, 0, 60, False),
        (10, 255, 0, 14, False),
        (10, 128, 110, 60, False),
        (10, 255, 235, 60, False),
        (5, (150, 0, 0), (70, 70, 70), 60, True),
    ],
    ids=["four a second", "three a second", "small", "faint", "both bright", "red at one brightness"],
)
def test_the_flash_meter_draws_wcags_lines(hertz, on, off, side, fails):
    assert (eyes.flashing(strobe(hertz, on, off, side), 1000 / 60).area > eyes.MOST_AREA) == fails


@pytest.mark.slow
def test_a_sweep_does_not_flash():
    flashing = eyes.flashing(pictures_of(BUSY["sweep"]._replace(before_ms=300, after_ms=700)), FRAME_MS)
    assert flashing.rate > 0
    assert flashing.area <= eyes.MOST_AREA


@pytest.mark.thorough
@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("name", BUSY)
def test_no_busy_moment_flashes_in_any_mode(name, look):
    area, rate = eyes.flashing(pictures_of(BUSY[name], FINE_FRAME_MS, **LOOKS[look]), FINE_FRAME_MS)
    print(f"{name}, {look}: {rate} flashes a second, and more than three over {area:.0%} of a field")
    assert area <= eyes.MOST_AREA


@pytest.mark.thorough
@pytest.mark.parametrize("game", find_games())
def test_with_reduced_motion_the_camera_stands_still_and_nothing_shakes_or_flares(game):
    player = Player(game, worlds=True, seed=2, preferences=access(reduced_motion=True))
    first = player.cabinet.frame().scene
    cameras = {}

    def calm_to_the_end(view):
        scene = player.cabinet.frame().scene
        still = cameras.setdefault(getattr(view, "fallen", False), scene.camera)  # The tower cuts once, to its fall.
        assert scene.camera in (still, *(camera for _, camera in first.cuts))
        assert scene.grade.shake == (0, 0)
        assert eyes.WEIGHTS @ scene.grade.exposure <= 1.05
        return getattr(view, "round", 0) > 2 or (view.receipt and view.waits_for_player)

    player.wait_until(calm_to_the_end, bot=True, frame_ms=100)


@pytest.mark.slow
@pytest.mark.parametrize("shape", ["16:9", "9:16"])
def test_with_reduced_motion_the_menu_cuts_and_never_glides(shape):
    player = Player(size=SCREEN_SHAPES[shape], worlds=True, preferences=access(reduced_motion=True))
    for verb in (Verb.BIG_RIGHT, Verb.PRESS):
        player.press(verb)
        camera = player.cabinet.frame().scene.camera
        player.wait(FADE_OUT_MS / 2)
        assert player.cabinet.frame().scene.camera == camera


def test_colour_blindness_merges_red_with_green_and_leaves_grey_alone():
    red, green, grey = np.array([[(200, 90, 40), (120, 140, 40), (128, 128, 128)]], np.uint8).swapaxes(0, 1)
    assert np.abs(eyes.seen_with("deuteranopia", red).astype(int) - eyes.seen_with("deuteranopia", green)).max() < 16
    assert all(np.array_equal(eyes.seen_with(vision, grey), grey) for vision in eyes.VISIONS)
