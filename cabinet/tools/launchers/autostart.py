"""Switches the kiosk's start at login on and off, and finds what would keep it from starting."""

import os
import shutil
from datetime import datetime
from pathlib import Path

import msgspec

from cabinet.settings.file import replace_file
from cabinet.settings.folders import find_folders
from cabinet.tools.launchers.logins import this_login
from cabinet.tools.launchers.program import as_typed, check_launchable, program

HANDMADE = (
    "{file} may start a kiosk at login, but `fairground autostart` has no record of it. "
    "Run `fairground autostart on` to replace it, or `fairground autostart off` to remove it."
)
GONE = (
    "The kiosk cannot start as it was set up, because {path} is gone. "
    "Plug its drive back in, or run `fairground autostart on` again with the place where it is now."
)
OTHER_INSTALL = "Another install, {path}, starts at login. Run `fairground autostart on` to start this one instead."
FILE_MISSING = "The kiosk may not start at login, because {file} is missing. Run `fairground autostart on` again."


class Kiosk(msgspec.Struct, frozen=True):
    """What starts at login. It is stored, so that nothing has to read a command back out of each system's files."""

    program: list[str]
    data_dir: str | None = None
    config: str | None = None

    @property
    def flags(self) -> list[str]:
        paths = {"--data-dir": self.data_dir, "--config": self.config}
        return [word for flag, path in paths.items() if path for word in (flag, path)]

    @property
    def command(self) -> list[str]:
        return [*self.program, "--kiosk", *self.flags]


class Autostart:
    def __init__(self) -> None:
        self._login = this_login()
        self._record = find_folders(None, None).usual_config_file.with_name("autostart.json")

    @property
    def kiosk(self) -> Kiosk | None:
        try:
            return msgspec.json.decode(self._record.read_bytes(), type=Kiosk)
        except (OSError, ValueError):
            return None

    def switch_on(self, kiosk: Kiosk) -> Path | None:
        """Returns the place to which it moved a handmade file, if there was one."""
        check_launchable(kiosk.flags)
        for folder in _folders(kiosk):
            folder.mkdir(parents=True, exist_ok=True)
        kept = self._set_aside_handmade()
        replace_file(self._record, msgspec.json.encode(kiosk))
        self._login.install(kiosk.command, [*kiosk.program, "autostart", "run", *kiosk.flags])
        return kept

    def switch_off(self) -> Path | None:
        """Returns the place to which it moved a handmade file, if there was one."""
        kept = self._set_aside_handmade()
        present = [file for file in (*self._login.files, self._record) if os.path.lexists(file)]
        for file in present:
            file.unlink()
        if present or kept:
            self._login.unload()
        return kept

    def examine(self) -> tuple[dict[str, object], list[str]]:
        """Returns facts and problems, as `doctor` reports them."""
        kiosk = self.kiosk
        problems = [HANDMADE.format(file=self._login.handmade)] if self._has_handmade() else []
        if kiosk:
            python = Path(kiosk.program[0])
            problems += (GONE.format(path=path) for path in (python, *_folders(kiosk)) if not os.access(path, os.F_OK))
            if os.access(python, os.F_OK) and not python.parent.samefile(Path(program(console=False)[0]).parent):
                problems.append(OTHER_INSTALL.format(path=python))
            problems += (FILE_MISSING.format(file=file) for file in self._login.files if not os.path.lexists(file))
        files = [str(file) for file in self._login.files if os.path.lexists(file)]
        return {"on": kiosk is not None, "command": kiosk and as_typed(kiosk.command), "files": files}, problems

    def _has_handmade(self) -> bool:
        file = self._login.handmade
        return os.path.lexists(file) and not (self.kiosk and file in self._login.files)

    def _set_aside_handmade(self) -> Path | None:
        """It may hold flags that its owner still wants, so it is moved to where the system does not look."""
        if not self._has_handmade():
            return None
        file = self._login.handmade
        kept = self._record.with_name(f"{file.name}.{datetime.now().astimezone():%Y%m%d-%H%M%S}.old")
        kept.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(file, kept)
        return kept


def _folders(kiosk: Kiosk) -> list[Path]:
    """The settings file itself need not exist until the operator changes a setting."""
    folders = (kiosk.data_dir and Path(kiosk.data_dir), kiosk.config and Path(kiosk.config).parent)
    return list(dict.fromkeys(folder for folder in folders if folder))
