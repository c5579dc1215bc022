"""Examines the machine for `doctor`. It writes nothing, shows no window, and calls nobody but a linked hall."""

import os
import shutil
import stat
import sys
from contextlib import closing
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path

import pygame
from pygame._sdl2 import audio, controller

from cabinet.access.engines import NO_ENGINE, find_engine
from cabinet.contract.errors import CannotRun
from cabinet.contract.game import load_games
from cabinet.house.remote.link_file import read_link
from cabinet.input.pads import start_pads
from cabinet.language import catalogues, extraction
from cabinet.language.loading import packaged_folders
from cabinet.render.quality import choose_quality
from cabinet.render.window import INVISIBLE_DRIVERS, SMALLEST_SIZE, Window
from cabinet.reports import health
from cabinet.screens.language_problems import language_problems
from cabinet.screens.picture_files import load_pictures
from cabinet.settings import Settings
from cabinet.settings.folders import Folders
from cabinet.settings.launch import settings_in_effect
from cabinet.settings.preferences import Preferences
from cabinet.settings.reading import read_settings
from cabinet.tools.launchers.autostart import Autostart
from sfx.sdl_backend import open_audio

MEGABYTE = 1_000_000
MIN_FREE_MB = 100
SILENT_DRIVERS = ("dummy", "disk")

NO_DISPLAY = (
    "There is no display. Start the cabinet from a desktop; over SSH or from a service, set DISPLAY or WAYLAND_DISPLAY."
)
NO_SOUND = "No sound device can be opened, so the cabinet will be silent. Plug one in, or start the sound server."
NO_PIN = "The kiosk has no PIN, so anyone who can hold F2 reaches the operator's menu. Set one there, or as kiosk.pin."


@dataclass
class Finding:
    """Describes one part of the machine. Each problem ends by saying how to fix it."""

    facts: dict[str, object] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)


def examine(folders: Folders) -> tuple[Settings, dict[str, Finding]]:
    """Returns the settings that the cabinet would start with, and a finding for each part."""
    settings, of_settings = _settings(folders)
    display = _display(settings)
    return settings, {
        "display": display,
        "gl": _gl(settings, on_display=bool(display.facts["monitors"])),
        "sound": _sound(),
        "pads": _pads(),
        "access": _access(settings),
        "games": _games(),
        "pictures": _pictures(settings, folders),
        "languages": _languages(settings, folders),
        "folders": _folders(folders),
        "ledger": Finding(*health.examine(folders.data)),
        "hall": _hall(folders),
        "autostart": Finding(*Autostart().examine()),
        "settings_file": of_settings,
    }


def _settings(folders: Folders) -> tuple[Settings, Finding]:
    try:
        settings, problems = settings_in_effect(folders, kiosk=False)
    except CannotRun:
        reading = read_settings(folders.config_file)
        settings, problems = reading.settings, [*reading.faults, *reading.warnings]
    if settings.kiosk.enabled and not settings.kiosk.has_pin:
        problems.append(NO_PIN)
    if settings.kiosk.has_pin and _stays_readable_by_others(folders.config_file):
        problems.append(f"Other users can read the PIN in {folders.config_file}. Make it this user's own file.")
    return settings, Finding(
        {"path": str(folders.config_file), "exists": os.access(folders.config_file, os.F_OK)}, problems
    )


def _stays_readable_by_others(file: Path) -> bool:
    """The cabinet makes the file private when it starts, which it cannot do if another user owns it."""
    if sys.platform == "win32" or not os.access(file, os.F_OK):
        return False
    status = file.stat()
    return bool(status.st_mode & stat.S_IROTH) and status.st_uid != os.getuid()


def _display(settings: Settings) -> Finding:
    try:
        pygame.display.init()
    except pygame.error as error:
        return Finding({"driver": None, "monitors": []}, [f"{NO_DISPLAY} SDL says: {error}."])
    driver = pygame.display.get_driver()
    if driver in INVISIBLE_DRIVERS:
        return Finding({"driver": driver, "monitors": []}, [NO_DISPLAY])
    monitors = [f"{width}x{height}" for width, height in pygame.display.get_desktop_sizes()]
    finding = Finding({"driver": driver, "monitors": monitors})
    if (wanted := settings.display.monitor) > len(monitors):
        finding.problems.append(
            f"There is no monitor {wanted}, so the last one stands in. Connect it, or change display.monitor."
        )
    return finding


def _gl(settings: Settings, *, on_display: bool) -> Finding:
    if not on_display and pygame.display.get_init() and pygame.display.get_driver() != "offscreen":
        pygame.display.quit()
    try:
        window = Window(SMALLEST_SIZE, visible=on_display)
    except CannotRun as error:
        return Finding({"renderer": None}, [str(error)])
    quality = choose_quality(settings.display.quality, window.renderer_name)
    return Finding({"renderer": window.renderer_name, "version": window.gl.info["GL_VERSION"], "quality": quality.name})


def _sound() -> Finding:
    with closing(open_audio()) as backend:
        if not backend.audible:
            return Finding({"driver": None, "devices": []}, [NO_SOUND])
        driver = pygame.mixer.get_driver()
        finding = Finding({"driver": driver, "devices": audio.get_audio_device_names(False)})
        if driver in SILENT_DRIVERS:
            finding.problems.append(f"Sound goes to SDL's {driver} driver, which nobody hears. Unset SDL_AUDIODRIVER.")
        return finding


def _pads() -> Finding:
    """Having no pads is not a problem, and nor is a pad that SDL has no mapping for."""
    plugged, problems = [], []
    for index in range(pygame.joystick.get_count() if start_pads() else 0):
        try:
            pad = pygame.Joystick(index)
        except pygame.error as error:
            problems.append(f"Pad {index + 1} cannot be opened ({error}). Plug it in again, or check its permissions.")
        else:
            mapping = "a known layout" if controller.is_controller(index) else "no known layout"
            plugged.append(f"{pad.get_name()} ({mapping}, {pad.get_numbuttons()} buttons, {pad.get_numaxes()} axes)")
    return Finding({"plugged_in": plugged}, problems)


def _access(settings: Settings) -> Finding:
    engine = find_engine()
    facts = {"speech_engine": engine and engine.name, "screen_readers": find_spec("accesskit") is not None}
    return Finding(dict(facts), [NO_ENGINE] if settings.access.voice and not engine else [])


def _games() -> Finding:
    games, problems = load_games(presentable=True)
    return Finding({"loaded": list(games)}, problems)


def _pictures(settings: Settings, folders: Folders) -> Finding:
    pictures = load_pictures(settings.show.logo, settings.show.cards, folders.config_file.parent)
    facts = {"logo": pictures.logo and pictures.logo.name, "cards": [card.name for card in pictures.cards]}
    return Finding(dict(facts), list(pictures.problems))


def _languages(settings: Settings, folders: Folders) -> Finding:
    """It also reads the exhibitor's catalogues for languages that the show does not offer yet."""
    problems = list(language_problems(Preferences(settings, folders.config_file)))
    own, marked = sorted(folders.config_file.parent.glob("*.po")), extraction.all_messages(packaged_folders())
    for path in own:
        translations, broken = catalogues.read(path)
        problems += broken
        if not any(path.stem in (code, code.partition("_")[0]) for code in settings.show.languages):
            problems.append(
                f"{path} is not used. Name it after its language, as in it.po, and list that in show.languages."
            )
        strays = (english for context, english in translations if (context, english) not in marked)
        problems += (
            f"{path}: no marked text is {english!r}. Copy it from `fairground catalogue`." for english in strays
        )
    return Finding(
        {"offered": list(settings.show.languages), "own": [path.name for path in own]}, list(dict.fromkeys(problems))
    )


def _hall(folders: Folders) -> Finding:
    try:
        link = read_link(folders.data)
        if link is None:
            return Finding({"state": "not linked"})
        from cabinet.house.remote.checkup import examine_link  # httpx is slow to import.

        return Finding(*examine_link(link, folders.data))
    except CannotRun as error:
        return Finding({"state": "damaged"}, [str(error)])


def _folders(folders: Folders) -> Finding:
    places = {"data": folders.data, "logs": folders.logs, "cache": folders.cache, "saved": folders.saved}
    finding = Finding({name: str(path) for name, path in places.items()})
    faults = [_write_fault(path) for path in (*places.values(), folders.config_file.parent)]
    finding.problems += dict.fromkeys(filter(None, faults))
    if os.access(folders.config_file, os.F_OK) and not os.access(folders.config_file, os.W_OK):
        finding.problems.append(
            f"{folders.config_file} is read-only, so no change is saved. Give this user leave to write it."
        )
    finding.facts["free_mb"] = free_mb = shutil.disk_usage(_nearest_existing(folders.data)).free // MEGABYTE
    if free_mb < MIN_FREE_MB:
        finding.problems.append(f"Only {free_mb} MB is free for the ledger. Make room, or choose another --data-dir.")
    return finding


def _write_fault(folder: Path) -> str | None:
    """A missing folder will be created later, so its nearest existing parent is checked."""
    existing = _nearest_existing(folder)
    if not existing.is_dir():
        return f"{existing} is a file where a folder should be. Move it, or choose another --data-dir."
    if not os.access(existing, os.W_OK | os.X_OK):
        return f"{existing} cannot be written to. Change its permissions, or choose another --data-dir."
    return None


def _nearest_existing(path: Path) -> Path:
    return next((each for each in (path, *path.parents) if os.access(each, os.F_OK)), Path.cwd())
