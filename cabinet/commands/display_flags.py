"""The flags of the commands that draw. They are apart from the others, so that those do not load the settings."""

from collections.abc import Callable
from typing import Any

import click

from cabinet.settings.kinds import parse_size
from cabinet.settings.schema import QUALITIES

size_flag = click.option("--size", type=parse_size, metavar="WxH", help="In pixels, such as 1280x720.")


def quality_flag(default: str | None) -> Callable[..., Any]:
    words = f"Default: {default or 'the setting'}."
    return click.option("--quality", type=click.Choice(QUALITIES), default=default, help=words)
