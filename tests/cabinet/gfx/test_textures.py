"""Canvases and textures."""

from pathlib import Path

import numpy as np
import pytest

from cabinet.gfx.canvas import Canvas, Gradient, circle
from cabinet.gfx.texture import blurred, noise

PACKAGES = ("cabinet", "games", "sfx", "shaders")
CODE = {".py", ".pyc", ".typed", ".sql", ".po", ".glsl", ".vert", ".frag", ".html", ".jinja", ".css", ".js", ".json"}


def test_a_path_inside_another_is_a_hole():
    mask = Canvas().fill(circle(50, 50, 40) + circle(50, 50, 20)).mask(200)
    assert mask.mean() == pytest.approx(np.pi * (0.4**2 - 0.2**2), rel=0.01)
    assert mask[100, 100] == 0


def test_a_gradient_runs_from_its_start_to_its_end():
    fade = Gradient((0, 0), (100, 0), ((0, "#ff0000"), (1, "#0000ff")))
    left, middle, right = Canvas().fill("M0 0H100V100H0Z", fade).pixels(101)[50, (1, 50, 99), :3].astype(int)
    assert np.abs([left - (255, 0, 0), middle - (127, 0, 127), right - (0, 0, 255)]).max() < 8


def test_noise_tiles():
    grain = noise(64, 4, seed=5)
    assert np.abs(grain[0] - grain[-1]).max() <= np.abs(np.diff(grain, axis=0)).max()
    assert (grain.min(), grain.max()) == (0, 1)


def test_a_blur_spreads_by_its_radius_and_loses_nothing():
    dot = np.zeros((65, 65))
    dot[32, 32] = 1
    across = blurred(dot, 4).sum(axis=0)
    assert across.sum() == pytest.approx(1)
    assert (across * np.arange(-32, 33) ** 2).sum() == pytest.approx(16, rel=0.01)


def test_the_packages_hold_no_picture_or_sound_file():
    root = Path(__file__).parents[3]
    files = [path for package in PACKAGES for path in (root / package).rglob("*") if path.is_file()]
    assert files
    assert [path for path in files if path.suffix not in CODE] == []
