"""The white pictures that the win show tints and stretches."""

from cabinet.gfx.canvas import Canvas, Gradient, circle

SQUARE = "M0 0H100V100H0Z"
MIDDLE, EDGE = (50, 50), (99, 50)


def _round(*stops: tuple[float, float]) -> Gradient:
    return Gradient(MIDDLE, EDGE, tuple((at, f"#ffffff{round(255 * alpha):02x}") for at, alpha in stops), radial=True)


def _beam() -> Canvas:
    """A wedge whose tip is at the bottom. Faint wedges of several widths are stacked to soften its sides."""
    canvas, fade = Canvas(), Gradient((50, 100), (50, 1), ((0, "#ffffff40"), (0.4, "#ffffff1a"), (1, "#ffffff00")))
    for half_width in range(12, 50, 4):
        canvas.fill(f"M50 100L{50 - half_width} 0H{50 + half_width}Z", fade)
    return canvas


GLOW = Canvas().fill(SQUARE, _round((0, 1), (0.25, 0.55), (0.5, 0.22), (0.75, 0.06), (1, 0)))
SPARK = Canvas().fill(SQUARE, _round((0, 1), (0.3, 0.95), (0.5, 0.35), (1, 0)))
BULB = Canvas().fill(SQUARE, _round((0, 0.8), (0.4, 0.4), (0.7, 0.1), (1, 0))).fill(circle(50, 50, 17))
TWINKLE = (
    Canvas().fill(SQUARE, _round((0, 0.7), (0.5, 0))).fill("M50 0Q53 47 100 50Q53 53 50 100Q47 53 0 50Q47 47 50 0Z")
)
RING = Canvas().fill(SQUARE, _round((0, 0), (0.7, 0), (0.88, 0.25), (0.95, 0.9), (1, 0)))
PAPER = Canvas().fill("M6 6H94V94H6Z")
BEAM = _beam()
