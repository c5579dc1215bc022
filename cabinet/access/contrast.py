"""Converts a frame to high contrast: dim scenery, solid panels, and bright text on a dark background."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from msgspec import structs

from cabinet.contract.money import amount_text
from cabinet.gfx.color import BLACK, channels, scaled
from cabinet.gfx.layout import Rect, is_inside
from cabinet.gfx.lighting import Lighting
from cabinet.gfx.scene import Scene
from cabinet.render.frame import Frame
from cabinet.ui.theme import Theme, blended
from cabinet.ui.typeface import CAP_HEIGHT, text_width, typeset
from cabinet.ui.widgets import CLEAR, Button, Counter, Emphasis, Group, Label, Panel, Widget

BLACK_HEX, WHITE_HEX = "#000000", "#ffffff"
SCENERY_LIGHT = 0.3
SCENERY_BLOOM = 0.4
DARK_BELOW = 0.1
"""A colour with a lower relative luminance is a background, or dark text on a bright background."""
MIN_TEXT_LUMINANCE = 0.55
SOLID_FROM = 0.5
"""More opaque panels become solid. Fainter ones are decoration, and are left alone."""
DARKENING = 0.7
EDGE_WIDTH = 2.0
PLATE_MARGIN = 0.28
"""The margin is a fraction of the text's size."""
LUMINANCE_WEIGHTS = (0.2126, 0.7152, 0.0722)


def high_contrast(frame: Frame) -> Frame:
    layers = [
        replace(layer, theme=contrast_theme(layer.theme), widgets=backed(layer.widgets, contrast_theme(layer.theme)))
        for layer in frame.layers
    ]
    return replace(frame, scene=frame.scene and dimmed(frame.scene), layers=layers)


def dimmed(scene: Scene) -> Scene:
    """Darkens the picture and brightens the lights on moving objects to match, so that they stand out."""
    grade = scene.grade
    darker = replace(
        grade,
        exposure=scaled(grade.exposure, SCENERY_LIGHT),
        bloom=grade.bloom * SCENERY_BLOOM,
        vignette_color=BLACK,
    )
    return replace(scene, grade=darker, lighting=_brighter(scene.lighting, 1 / SCENERY_LIGHT))


@lru_cache(maxsize=16)
def contrast_theme(theme: Theme) -> Theme:
    return replace(
        theme,
        ink=WHITE_HEX,
        dim=_lightened(blended(theme.dim, WHITE_HEX, 0.5)),
        panel=BLACK_HEX,
        edge=_lightened(theme.edge),
        accent=_lightened(theme.accent),
        on_accent=BLACK_HEX,
        warning=_lightened(theme.warning),
        edge_width=max(theme.edge_width, EDGE_WIDTH),
    )


def backed(widgets: Iterable[Widget], theme: Theme) -> tuple[Widget, ...]:
    """Adds a dark plate under all text that has no solid panel behind it."""
    return tuple(_backed(widgets, theme, []))


@lru_cache(maxsize=1024)
def luminance(color: str) -> float:
    """Returns the relative luminance, as WCAG defines it."""
    linear = (share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in channels(color)[:3])
    return float(sum(weight * share for weight, share in zip(LUMINANCE_WEIGHTS, linear, strict=True)))


def _backed(widgets: Iterable[Widget], theme: Theme, solids: list[Rect]) -> Iterator[Widget]:
    """Appends each solid rectangle to `solids`, in drawing order."""
    for are_words, run in groupby(widgets, lambda widget: isinstance(widget, Label | Counter)):
        neighbours = list(run)
        if are_words:
            # All the plates are drawn first, or one would cover the end of the previous line.
            yield from [plate for words in neighbours for plate in _plate(words, theme, solids)]
        for widget in neighbours:
            yield _restyled(widget, theme, solids)


def _restyled(widget: Widget, theme: Theme, solids: list[Rect]) -> Widget:
    match widget:
        case Panel(blur=0):
            panel = _solid(widget)
            if all(channels(fill or BLACK_HEX)[3] == 1 for fill in (panel.fill, panel.fill_end)):
                solids.append(panel.rect)
            return panel
        case Label():
            return _bright(widget)
        case Counter():
            return structs.replace(widget, label=_bright(widget.label))
        case Button():
            return _button(widget, theme, solids)
        case Group():
            return structs.replace(widget, children=tuple(_backed(widget.children, theme, solids)))
    return widget


def _button(button: Button, theme: Theme, solids: list[Rect]) -> Button:
    if button.emphasis not in (Emphasis.BARE, Emphasis.UNSEEN):
        solids.append(button.rect)
    children = tuple(_backed(button.children, theme, solids))
    return structs.replace(button, children=children, color=button.color and _lightened(button.color))


@lru_cache(maxsize=512)
def _solid(panel: Panel) -> Panel:
    return structs.replace(panel, fill=_solid_fill(panel.fill), fill_end=_solid_fill(panel.fill_end))


def _solid_fill(color: str | None) -> str | None:
    if color is None or channels(color)[3] < SOLID_FROM:
        return color
    return blended(color[:7], BLACK_HEX, DARKENING) if luminance(color) < DARK_BELOW else color[:7]


def _plate(words: Widget, theme: Theme, solids: Iterable[Rect]) -> Iterator[Panel]:
    label = structs.replace(words.label, text=amount_text(words.amount)) if isinstance(words, Counter) else words
    assert isinstance(label, Label)
    ink = _text_bounds(label, theme)
    on_solid = any(is_inside(ink, solid) for solid in solids)
    if label.text.strip() and not on_solid and not _dark(label):
        margin = PLATE_MARGIN * min(label.size, ink.h / CAP_HEIGHT)
        yield Panel(ink.inset(-margin), BLACK_HEX, CLEAR, radius=min(theme.radius, margin))


@lru_cache(maxsize=512)
def _text_bounds(label: Label, theme: Theme) -> Rect:
    font, size, lines = typeset(label, theme)
    left = min(start for _, start, _ in lines)
    right = max(start + text_width(font, text, size, label.spacing) for text, start, _ in lines)
    return Rect.between(left, lines[0][2] - size * CAP_HEIGHT, right, lines[-1][2])


def _dark(label: Label) -> bool:
    return label.color is not None and luminance(label.color) < DARK_BELOW


@lru_cache(maxsize=512)
def _bright(label: Label) -> Label:
    color = BLACK_HEX if _dark(label) else label.color and _lightened(label.color)
    return structs.replace(label, color=color, color_end=None, halo=None, outline=None)


@lru_cache(maxsize=256)
def _lightened(color: str) -> str:
    """Keeps the hue, because colour is how many players tell the sides apart."""
    shades = (blended(color[:7], WHITE_HEX, step / 10) for step in range(11))
    return next(shade for shade in shades if luminance(shade) >= MIN_TEXT_LUMINANCE)


def _brighter(lighting: Lighting, strength: float) -> Lighting:
    return replace(
        lighting,
        key=replace(lighting.key, color=scaled(lighting.key.color, strength)),
        sky=scaled(lighting.sky, strength),
        ground=scaled(lighting.ground, strength),
        rim_left=scaled(lighting.rim_left, strength),
        rim_right=scaled(lighting.rim_right, strength),
        lamps=tuple(replace(lamp, color=scaled(lamp.color, strength)) for lamp in lighting.lamps),
    )
