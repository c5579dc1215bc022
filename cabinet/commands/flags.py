"""Flags that the commands which draw have in common."""

import argparse
from collections.abc import Sequence

from cabinet.contract.game import find_games
from cabinet.settings import parse_size
from cabinet.settings.schema import QUALITIES


def add_picture_flags(
    parser: argparse.ArgumentParser, game_help: str, quality: str | None, other_scenes: Sequence[str] = ()
) -> None:
    parser.add_argument("--game", choices=[*find_games(), *other_scenes], help=game_help)
    parser.add_argument("--size", type=_size, metavar="WxH", help="in pixels, such as 1280x720")
    parser.add_argument("--quality", choices=QUALITIES, default=quality, help=f"default: {quality or 'the setting'}")


def _size(text: str) -> tuple[int, int]:
    try:
        return parse_size(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from error
