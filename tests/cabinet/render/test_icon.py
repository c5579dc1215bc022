import pytest

from cabinet.render.icon import draw_icon


@pytest.mark.parametrize("size", [16, 31, 48, 256])
def test_the_icon_is_a_striped_tent_on_a_dark_tile_at_any_size(size):
    icon = draw_icon(size)
    assert icon.size == (size, size)
    assert icon.get_at((0, 0)).a < 64
    assert icon.get_at((size // 8, size // 3)).grayscale().r < 64
    across_the_roof = [icon.get_at((x, size // 2)) for x in range(size)]
    assert any(pixel.r > 200 and pixel.g < 90 for pixel in across_the_roof)
    assert any(pixel.r > 200 and pixel.b > 190 for pixel in across_the_roof)
