"""Each system's way of starting a program when its user logs in."""

import os
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from platformdirs import user_applications_path, user_config_path

from cabinet.settings.file import replace_file
from cabinet.settings.folders import APP_NAME
from cabinet.tools.launchers import formats
from cabinet.tools.launchers.windows_link import write_link

MANAGER_SECONDS = 60


class Login(Protocol):
    files: tuple[Path, ...]
    handmade: Path
    """People who set up a kiosk by hand, as the manual once described, have this file."""

    def install(self, kiosk: Sequence[str], supervisor: Sequence[str]) -> None:
        """`kiosk` runs the cabinet once, and `supervisor` also restarts it."""

    def unload(self) -> None:
        """Stops the kiosk if the system can. Call it after removing the files."""


class LinuxLogin:
    def __init__(self) -> None:
        units = user_config_path() / "systemd" / "user"
        self._unit = self.handmade = units / formats.UNIT_NAME
        self._enabling_link = units / "graphical-session.target.wants" / formats.UNIT_NAME
        self._script = user_config_path(APP_NAME) / "autostart.sh"
        self._entry = user_config_path() / "autostart" / "fairground-kiosk.desktop"
        self.files: tuple[Path, ...] = (self._unit, self._enabling_link, self._script, self._entry)

    def install(self, kiosk: Sequence[str], supervisor: Sequence[str]) -> None:
        replace_file(self._unit, formats.systemd_unit(kiosk).encode(), private=False)
        replace_file(self._script, formats.login_script(supervisor).encode(), private=False)
        replace_file(self._entry, formats.desktop_entry(self._script).encode(), private=False)
        # `systemctl enable` would make the same link, but only while systemd is running for this user.
        self._enabling_link.parent.mkdir(exist_ok=True)
        self._enabling_link.unlink(missing_ok=True)
        self._enabling_link.symlink_to(self._unit)
        _tell_manager("systemctl", "--user", "daemon-reload")

    def unload(self) -> None:
        _tell_manager("systemctl", "--user", "stop", formats.UNIT_NAME)
        _tell_manager("systemctl", "--user", "daemon-reload")
        _tell_manager("systemctl", "--user", "reset-failed", formats.UNIT_NAME)


class WindowsLogin:
    def __init__(self) -> None:
        startup = user_applications_path() / "Startup"
        self._link, self.handmade = startup / "Fairground kiosk.lnk", startup / "fairground.cmd"
        self.files: tuple[Path, ...] = (self._link,)

    def install(self, kiosk: Sequence[str], supervisor: Sequence[str]) -> None:
        write_link(self._link, supervisor)

    def unload(self) -> None:
        """Windows has no service manager to stop a program that it started from the Startup folder."""


class MacLogin:
    def __init__(self) -> None:
        self._agent = self.handmade = Path.home() / "Library" / "LaunchAgents" / f"{formats.AGENT_LABEL}.plist"
        self.files: tuple[Path, ...] = (self._agent,)

    def install(self, kiosk: Sequence[str], supervisor: Sequence[str]) -> None:
        replace_file(self._agent, formats.launch_agent(supervisor), private=False)

    def unload(self) -> None:
        _tell_manager("launchctl", "bootout", f"gui/{os.getuid()}/{formats.AGENT_LABEL}")


def this_login() -> Login:
    if sys.platform == "win32":
        return WindowsLogin()
    return MacLogin() if sys.platform == "darwin" else LinuxLogin()


def _tell_manager(*command: str) -> None:
    """The manager may be absent, or not know the kiosk. Either way, the files alone decide the next login."""
    with suppress(OSError, subprocess.TimeoutExpired):
        subprocess.run(command, capture_output=True, timeout=MANAGER_SECONDS, check=False)
