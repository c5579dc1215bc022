"""Colours in linear light, where a value above 1 glows."""

__all__ = ["BLACK", "RGB", "RGBA", "WHITE", "channels", "deepened", "light", "mixed", "scaled"]

RGB = tuple[float, float, float]
RGBA = tuple[float, float, float, float]

BLACK: RGB = (0.0, 0.0, 0.0)
WHITE: RGB = (1.0, 1.0, 1.0)


def channels(code: str) -> RGBA:
    """Splits '#rrggbb' or '#rrggbbaa' into channels from 0 to 1, with no gamma conversion."""
    red, green, blue, alpha = (byte / 255 for byte in bytes.fromhex(code[1:].ljust(8, "f")))
    return red, green, blue, alpha


def light(code: str, strength: float = 1.0) -> RGB:
    """Converts '#rrggbb' to linear light. The gamma is 2, because a square root is cheap in software GL."""
    red, green, blue, _ = channels(code)
    return red * red * strength, green * green * strength, blue * blue * strength


def scaled(color: RGB, strength: float) -> RGB:
    return color[0] * strength, color[1] * strength, color[2] * strength


def deepened(color: RGB, power: float) -> RGB:
    """A power above 1 saturates the colour, which makes up for how bright light pales it."""
    return color[0] ** power, color[1] ** power, color[2] ** power


def mixed(start: RGB, end: RGB, share: float) -> RGB:
    red, green, blue = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    return red, green, blue
