"""Puts this install's `fairground` on the PATH, and Fairground in the desktop's menu."""

import os
import stat
import sys
from pathlib import Path

import pygame
from PIL import Image
from platformdirs import user_applications_path, user_data_path

from cabinet.contract.errors import CannotRun
from cabinet.render.icon import APP_ID, draw_icon
from cabinet.settings.file import replace_file
from cabinet.settings.folders import APP_NAME
from cabinet.tools.launchers import formats
from cabinet.tools.launchers.program import check_launchable, program
from cabinet.tools.launchers.windows_link import write_link

ICON_PIXELS = 256


class Shortcuts:
    def __init__(self) -> None:
        data = user_data_path(APP_NAME, appauthor=False)
        if sys.platform == "win32":
            # Windows puts this folder on every user's PATH.
            self.command = user_data_path() / "Microsoft" / "WindowsApps" / "fairground.cmd"
            self._entry, self._icon = user_applications_path() / "Fairground.lnk", data / "icon.ico"
        else:
            self.command = Path.home() / ".local" / "bin" / "fairground"
            self._entry, self._icon = user_applications_path() / f"{APP_ID}.desktop", data / "icon.png"
        self.has_menu = sys.platform != "darwin"

    def add(self) -> None:
        if os.path.lexists(self.command) and not self._command_is_ours():
            raise CannotRun(f"{self.command} belongs to another install. Remove it, and try again.")
        check_launchable([])
        replace_file(self.command, _script(), private=False)
        self.command.chmod(self.command.stat().st_mode | stat.S_IXUSR)
        if self.has_menu:
            self._add_menu_entry()

    def remove(self) -> None:
        if self._command_is_ours():
            self.command.unlink()
        self._entry.unlink(missing_ok=True)
        self._icon.unlink(missing_ok=True)

    def _command_is_ours(self) -> bool:
        return self.command.is_file() and formats.MARK.encode() in self.command.read_bytes()

    def _add_menu_entry(self) -> None:
        icon = draw_icon(ICON_PIXELS)
        self._icon.parent.mkdir(parents=True, exist_ok=True)
        Image.frombytes("RGBA", icon.size, pygame.image.tobytes(icon, "RGBA")).save(self._icon)
        if sys.platform == "win32":
            write_link(self._entry, program(console=False), self._icon)
        else:
            keys = {"Icon": self._icon, "Categories": "Game;ArcadeGame;", "StartupWMClass": APP_ID}
            replace_file(self._entry, formats.desktop_entry(self.command, **keys).encode(), private=False)


def _script() -> bytes:
    command = program(console=True)
    if sys.platform == "win32":
        try:
            return formats.batch_file(command).encode("oem")
        except UnicodeEncodeError as error:
            raise CannotRun(f"A batch file cannot name {command[0]}. Give its folder a plainer name.") from error
    return formats.shell_script(command).encode()
