"""Draws the report's plots as SVG. The page shows each as a picture, in which a browser runs nothing."""

import math
from collections.abc import Callable, Mapping, Sequence

import pygal
from pygal.style import Style

from cabinet.language import number_text

WIDTH, HEIGHT = 880, 270
RED, GOLD, INK, DIM, RULE = "#b4233a", "#e9a93a", "#231343", "#5d5670", "#ddd8e4"
FONT, TEXT_SIZE = "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif", 15
MOST_LABELS, MOST_VALUES = 12, 24
"""With more bars than these, only some are named, and none has its number printed."""
HEADROOM = 1.12
"""This leaves room for the number above the tallest bar."""
VALUE_STYLE = "inline:.value { transform: translateY(-4px); stroke: white; stroke-width: 4px; paint-order: stroke }"
"""This lifts each number off its bar, and keeps the grid from running through it."""
STYLE = Style(
    background="transparent",
    plot_background="transparent",
    foreground=DIM,
    foreground_strong=DIM,
    foreground_subtle=RULE,
    guide_stroke_color=RULE,
    major_guide_stroke_color=RULE,
    guide_stroke_dasharray="none",
    major_guide_stroke_dasharray="none",
    colors=(RED, GOLD),
    value_colors=(INK, INK),
    opacity="1",
    font_family=FONT,
    **{f"{part}_font_size": TEXT_SIZE for part in ("label", "major_label", "value", "legend")},
)


def bar_plot(
    labels: Sequence[str],
    series: Mapping[str, Sequence[float | None]],
    write: Callable[[float], str] = number_text,
    width: int = WIDTH,
) -> bytes:
    """Each label gets a bar from every series. The scale starts at 0, and the series are named if there are two."""
    tallest = max((value or 0 for values in series.values() for value in values), default=0)
    plot = pygal.Bar(
        style=STYLE,
        js=[],
        css=[*pygal.Config.css.value, VALUE_STYLE],
        width=width,
        height=HEIGHT,
        margin=6,
        show_legend=len(series) > 1,
        legend_at_bottom=True,
        legend_at_bottom_columns=len(series),
        print_values=len(labels) <= MOST_VALUES,
        print_values_position="top",
        print_zeroes=False,
        value_formatter=write,
        range=(0, max(tallest, 1) * HEADROOM),
        y_labels=_scale(tallest),
        truncate_label=-1,
        truncate_legend=-1,
        x_labels=labels,
        x_labels_major_every=math.ceil(len(labels) / MOST_LABELS),
        show_minor_x_labels=False,
    )
    for name, values in series.items():
        plot.add(name, list(values))
    return bytes(plot.render())


def _scale(tallest: float) -> list[int]:
    """Return up to six round, whole numbers from 0."""
    steps = (digit * 10**power for power in range(20) for digit in (1, 2, 5))
    step = next(step for step in steps if tallest <= 5 * step)
    return list(range(0, math.floor(max(tallest, 1) * HEADROOM) + 1, step))
