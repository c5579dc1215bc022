"""Draws the fair behind the pages, as SVG pictures."""

import math
from random import Random

BULB, STEEL, WIRE = "#ffd98a", "#6a3f8f", "#2a1438"
WHEEL_LIGHTS = ("#ff7ac8", "#7ad7ff")
FLAGS = ("#d8404f", "#e9d5c0", "#2f86ad", "#e0a13a")
CANVAS = ("#6e1a35", "#6b5568")

WHEEL_RADIUS, SPOKES, LIGHTS_ON_SPOKE, LIGHTS_ON_RIM = 280, 16, 7, 64
BUNTING_WIDTH, BUNTING_SAG, BUNTING_FLAGS, FLAG_LENGTH = 360, 34, 8, 38
TENT_PANELS, TENT_RADIUS, EAVES, TENT_FOOT = 10, 290, 240, 460
STARS, SKY = 110, (1920, 700)
GOLD, GOLD_EDGE = ("#fff3b8", "#f5a623"), "#c9761a"
STAR_OUTLINE = "M50 9l12.5 27 29.5 3.5-22 20 6 29.5-26-15-26 15 6-29.5-22-20 29.5-3.5z"
STAR_FACETS = "M50 9v44l12.5-17zM92 39.5L50 53l20 6.5zM76 89L50 53v21zM24 89l26-36-20 6.5zM8 39.5L50 53 37.5 36z"


def pictures() -> dict[str, str]:
    return {
        "wheel.svg": _wheel(),
        "bunting.svg": _bunting(),
        "tent.svg": _tent(),
        "sky.svg": _sky(),
        "star.svg": _star(),
    }


def _star() -> str:
    stops = f'<stop stop-color="{GOLD[0]}"/><stop offset="1" stop-color="{GOLD[1]}"/>'
    return _svg(
        "0 0 100 100",
        f'<linearGradient id="gold" x2="0" y2="1">{stops}</linearGradient>',
        f'<path d="{STAR_OUTLINE}" fill="url(#gold)" stroke="{GOLD_EDGE}" stroke-width="5" stroke-linejoin="round"/>',
        f'<path d="{STAR_FACETS}" fill="{GOLD_EDGE}" opacity=".4"/>',
    )


def _wheel() -> str:
    def at(turn: float, radius: float) -> tuple[float, float]:
        return radius * math.cos(turn * math.tau), radius * math.sin(turn * math.tau)

    frame = "".join("M0 0L{:.0f} {:.0f}".format(*at(spoke / SPOKES, WHEEL_RADIUS)) for spoke in range(SPOKES))
    rings = "".join(f'<circle r="{WHEEL_RADIUS * share:.0f}"/>' for share in (0.3, 0.66, 1))
    lights = [
        _bulb(*at(spoke / SPOKES, WHEEL_RADIUS * step / (LIGHTS_ON_SPOKE + 1)), WHEEL_LIGHTS[spoke % 2])
        for spoke in range(SPOKES)
        for step in range(1, LIGHTS_ON_SPOKE + 1)
    ]
    lights += [_bulb(*at(step / LIGHTS_ON_RIM, WHEEL_RADIUS), BULB) for step in range(LIGHTS_ON_RIM)]
    steel = f'<g fill="none" stroke="{STEEL}" stroke-width="3"><path d="{frame}"/>{rings}</g>'
    return _svg("-300 -300 600 600", steel, *lights)


def _bunting() -> str:
    """One swag, which repeats from side to side."""

    def at(flags: float) -> tuple[float, float]:
        along = flags / BUNTING_FLAGS
        return along * BUNTING_WIDTH, 10 + 4 * BUNTING_SAG * along * (1 - along)

    wire = f'<path d="M0 10q{BUNTING_WIDTH / 2} {2 * BUNTING_SAG} {BUNTING_WIDTH} 0" fill="none" stroke="{WIRE}"/>'
    flags = []
    for flag in range(BUNTING_FLAGS):
        x, y = at(flag + 0.5)
        corners = at(flag + 0.15), at(flag + 0.85), (x, y + FLAG_LENGTH)
        flags.append(_polygon(FLAGS[flag % len(FLAGS)], *corners))
    bulbs = (_bulb(*at(flag), BULB, 15) for flag in range(BUNTING_FLAGS + 1))
    return _svg(f"0 0 {BUNTING_WIDTH} 90", wire, *flags, *bulbs)


def _tent() -> str:
    edges = [-TENT_RADIUS * math.cos(math.pi * edge / TENT_PANELS) for edge in range(TENT_PANELS + 1)]
    panels, bulbs = [], []
    for panel in range(TENT_PANELS):
        left, right = edges[panel : panel + 2]
        roof = f"M0 20Q{left / 3:.0f} 160 {left:.0f} {EAVES}H{right:.0f}Q{right / 3:.0f} 160 0 20"
        panels.append(f'<path d="{roof}" fill="{CANVAS[panel % 2]}"/>')
        wall = (left, EAVES), (right, EAVES), (right, TENT_FOOT), (left, TENT_FOOT)
        panels.append(_polygon(CANVAS[1 - panel % 2], *wall))
        bulbs += [_bulb(x, EAVES, BULB) for x in (left, (left + right) / 2)]
    return _svg(f"-300 0 600 {TENT_FOOT}", *panels, *bulbs, _bulb(0, 20, BULB, 18))


def _sky() -> str:
    random = Random(0)
    stars = (
        f'<circle cx="{random.uniform(0, SKY[0]):.0f}" cy="{random.uniform(0, SKY[1]):.0f}" '
        f'r="{random.uniform(0.6, 1.8):.1f}" fill="#fff" opacity="{random.uniform(0.2, 0.8):.1f}"/>'
        for _ in range(STARS)
    )
    return _svg(f"0 0 {SKY[0]} {SKY[1]}", *stars)


def _polygon(color: str, *corners: tuple[float, float]) -> str:
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)
    return f'<polygon points="{points}" fill="{color}"/>'


def _bulb(x: float, y: float, color: str, glow: float = 11) -> str:
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{glow}" fill="url(#glow{color[1:]})"/>'


def _svg(view_box: str, *shapes: str) -> str:
    glows = "".join(
        f'<radialGradient id="glow{color[1:]}"><stop offset=".15" stop-color="#fff"/>'
        f'<stop offset=".3" stop-color="{color}"/><stop offset=".42" stop-color="{color}" stop-opacity=".35"/>'
        f'<stop offset="1" stop-color="{color}" stop-opacity="0"/></radialGradient>'
        for color in (BULB, *WHEEL_LIGHTS)
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}">{glows}{"".join(shapes)}</svg>'
