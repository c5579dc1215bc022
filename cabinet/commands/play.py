"""Open the cabinet."""

import argparse
import logging
import signal
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from cabinet.commands.flags import add_picture_flags
from cabinet.commands.terminal import Status, complain
from cabinet.contract.game import find_games
from cabinet.settings import Settings, load_for_launch, with_setting
from cabinet.settings.preferences import Preferences

LOG_NAME = "fairground.log"
LOG_BYTES, OLD_LOGS = 1_000_000, 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_picture_flags(parser, "start in this game, not in the menu", quality=None)
    window = parser.add_mutually_exclusive_group()
    window.add_argument("--fullscreen", action="store_true", default=None, help="fill the screen")
    window.add_argument("--windowed", action="store_false", default=None, dest="fullscreen", help="open in a window")
    parser.add_argument("--kiosk", action="store_true", help="lock the cabinet down for the public")
    parser.add_argument("--mute", action="store_true", help="start with the sound off")


def run(args: argparse.Namespace) -> int:
    stopped_early = threading.Event()
    _on_stop_signal(stopped_early.set)

    from cabinet.app.loop import Loop
    from cabinet.house.opening import open_house
    from cabinet.render.window import Window
    from cabinet.session.services import Services
    from sfx.mixer import Mixer
    from sfx.sdl_backend import open_audio

    folders, games = args.folders, find_games()
    settings, warnings = _settings(args)
    window = Window(settings.display.size, visible=True, monitor=settings.display.monitor)
    _start_log(folders.logs)
    beacon_url = settings.fairness.beacon_url if settings.fairness.beacon else None
    with (
        closing(open_house(folders.data, {name: game.rules for name, game in games.items()}, beacon_url)) as house,
        closing(Mixer(open_audio(keep_looking=settings.kiosk.enabled), folders.cache)) as mixer,
    ):
        mixer.muted = args.mute
        preferences = Preferences(settings, folders.config_file)
        loop = Loop(window, Services(games, house, mixer, preferences, folders.saved, folders, warnings), args.game)
        _on_stop_signal(loop.cabinet.quit)
        if stopped_early.is_set():
            loop.cabinet.quit()
        if settings.kiosk.enabled:
            print(_way_out(settings), flush=True)
        loop.run()
    return Status.OK


def _on_stop_signal(answer: Callable[[], None]) -> None:
    for request in (signal.SIGINT, signal.SIGTERM):
        signal.signal(request, lambda *_: answer())


def _settings(args: argparse.Namespace) -> tuple[Settings, list[str]]:
    """Flags beat the file."""
    settings, warnings = load_for_launch(args.folders, args.kiosk)
    for warning in warnings:
        complain(warning)
    for key in ("fullscreen", "size", "quality"):
        if (value := getattr(args, key)) is not None:
            settings = with_setting(settings, f"display.{key}", value)
    if args.kiosk:
        settings = with_setting(settings, "kiosk.enabled", True)
    return settings, warnings


def _way_out(settings: Settings) -> str:
    if settings.kiosk.pin:
        way_in = "hold F2, or a finger in a corner of the screen, for three seconds, enter the PIN"
    else:
        way_in = "hold F2 for three seconds"
    urge = "" if settings.kiosk.pin else " No PIN is set, so anyone with a keyboard can do the same: set one there."
    return f"Kiosk mode. To get out, {way_in} and choose Quit.{urge}"


def _start_log(folder: Path) -> None:
    # On a disk that takes no writes, warnings go to standard error instead.
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(folder / LOG_NAME, maxBytes=LOG_BYTES, backupCount=OLD_LOGS, encoding="utf-8")
        logging.basicConfig(level=logging.INFO, handlers=[handler], format="%(asctime)s %(levelname)s %(message)s")
