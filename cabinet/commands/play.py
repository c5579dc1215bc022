"""The `play` command, which runs when no command is named."""

import logging
import os
import threading
from contextlib import closing

import click

from cabinet.commands.display_flags import quality_flag, size_flag
from cabinet.commands.flags import chosen_folders, refuse_together
from cabinet.commands.process import on_stop_signal, start_log
from cabinet.commands.terminal import print_error
from cabinet.contract.echo import printable
from cabinet.contract.errors import CannotRun
from cabinet.contract.game import find_games, rules_of
from cabinet.settings import Settings, load_for_launch, with_setting
from cabinet.settings.folders import Folders
from cabinet.settings.preferences import Preferences
from cabinet.settings.schema import UNREADABLE_PIN

log = logging.getLogger(__name__)

LOG_NAME = "fairground.log"


@click.command()
@click.option(
    "--game", type=click.Choice(list(find_games(presentable=True))), help="Start in this game, not in the menu."
)
@size_flag
@quality_flag(None)
@click.option("--fullscreen", is_flag=True, help="Fill the screen.")
@click.option("--windowed", is_flag=True, help="Open in a window.")
@click.option("--kiosk", is_flag=True, help="Lock the cabinet down for the public.")
@click.option("--mute", is_flag=True, help="Start with the sound off.")
def play(game: str | None, fullscreen: bool, windowed: bool, kiosk: bool, mute: bool, **display: object) -> None:
    """Open the cabinet."""
    refuse_together(fullscreen=fullscreen, windowed=windowed)
    if fullscreen or windowed:
        display["fullscreen"] = fullscreen
    folders = chosen_folders(create=True)
    stopped_early = threading.Event()
    on_stop_signal(stopped_early.set)
    # SDL leaves those two signals alone now, and needs the others to restore a bare console's keyboard after a crash.
    os.environ.pop("SDL_NO_SIGNAL_HANDLERS", None)

    from cabinet.app.loop import Loop
    from cabinet.house.opening import open_house
    from cabinet.house.remote.hall_link import HallLink
    from cabinet.house.remote.linked import LinkedHouse
    from cabinet.render.progress import window_progress
    from cabinet.render.window import Window
    from cabinet.screens.pin_lock import PinLock
    from cabinet.screens.schedule import Schedule
    from cabinet.session.services import Services
    from sfx.mixer import Mixer
    from sfx.sdl_backend import open_audio

    games = find_games(presentable=True)
    start_log(folders.logs / LOG_NAME)
    settings, warnings = _settings(folders, kiosk, display)
    window = Window(settings.display.size, visible=True, monitor=settings.display.monitor)
    beacon_url = settings.fairness.beacon_url if settings.fairness.beacon else None
    rules = rules_of(games)
    with window_progress(window, "Upgrading the ledger") as progress:
        own = open_house(folders.data, rules, beacon_url, name=settings.show.name, progress=progress)
    with (
        closing(own),
        closing(HallLink(own, folders.data, rules)) as link,
        closing(Mixer(open_audio(keep_looking=settings.kiosk.enabled), folders.cache)) as mixer,
    ):
        mixer.muted = mute
        preferences = Preferences(settings, folders.config_file)
        pin_lock, schedule = PinLock(folders.pin_delay), Schedule(folders.open_by_hand)
        house = LinkedHouse(own, link)
        services = Services(
            games, house, mixer, preferences, folders.saved, folders, warnings, pin_lock, schedule=schedule, link=link
        )
        loop = Loop(window, services, game)
        on_stop_signal(loop.cabinet.quit)
        if stopped_early.is_set():
            loop.cabinet.quit()
        if settings.kiosk.enabled:
            print(_exit_instructions(settings), flush=True)
        loop.run()


def _settings(folders: Folders, kiosk: bool, display: dict[str, object]) -> tuple[Settings, list[str]]:
    """Load the settings file, and let the flags override it."""
    try:
        settings, warnings = load_for_launch(folders, kiosk)
    except CannotRun as error:
        log.error("The settings stopped the start: %s", printable(str(error)))
        raise
    for warning in warnings:
        log.warning("%s", printable(warning))
        print_error(warning)
    for key, value in display.items():
        if value is not None:
            settings = with_setting(settings, f"display.{key}", value)
    if kiosk:
        settings = with_setting(settings, "kiosk.enabled", True)
    return settings, warnings


def _exit_instructions(settings: Settings) -> str:
    if settings.kiosk.pin == UNREADABLE_PIN or settings.kiosk.clashes():
        return "Kiosk mode. To get out, press Ctrl+C here or send SIGTERM."
    if settings.kiosk.pin:
        steps = "hold F2, or a finger in a corner of the screen, for three seconds, enter the PIN"
    else:
        steps = "hold F2 for three seconds"
    warning = "" if settings.kiosk.pin else " No PIN is set, so anyone with a keyboard can do the same: set one there."
    return f"Kiosk mode. To get out, {steps} and choose Quit.{warning}"
