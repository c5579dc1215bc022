"""The settings to start on. A desktop stops at a bad file; a kiosk, which nobody is watching, carries on."""

import logging
from contextlib import suppress
from pathlib import Path

from cabinet.contract.errors import CannotRun
from cabinet.settings.file import load_settings, read_settings, replace_file
from cabinet.settings.folders import Folders
from cabinet.settings.schema import Settings, with_setting

log = logging.getLogger(__name__)

ON_THE_LAST_GOOD = "The kiosk is running on the last good settings until the file is mended."
ON_WHAT_WAS_READ = "The kiosk is running on the defaults for what could not be read, until the file is mended."


def load_for_launch(folders: Folders, kiosk: bool) -> tuple[Settings, list[str]]:
    """The settings, and what to tell the operator. `kiosk` is the flag: the file can ask for a kiosk too."""
    settings, warnings = settings_in_effect(folders, kiosk)
    copy_if_valid(folders.config_file, folders.good_settings)
    return settings, warnings


def settings_in_effect(folders: Folders, kiosk: bool) -> tuple[Settings, list[str]]:
    """As `load_for_launch`, but it writes nothing."""
    reading = read_settings(folders.config_file)
    if not reading.faults:
        return reading.settings, reading.warnings
    last_good = _last_good(folders.good_settings)
    settings = last_good or reading.settings
    if not (kiosk or (reading.settings if "kiosk.enabled" in reading.understood else settings).kiosk.enabled):
        raise CannotRun("\n".join(reading.faults))
    notes = [*reading.faults, ON_THE_LAST_GOOD if last_good else ON_WHAT_WAS_READ, *reading.warnings]
    return with_setting(settings, "kiosk.enabled", True), notes


def copy_if_valid(file: Path, copy: Path) -> None:
    try:
        if not file.exists():
            copy.unlink(missing_ok=True)
        elif not read_settings(file).faults and not (copy.exists() and copy.read_bytes() == file.read_bytes()):
            replace_file(copy, file.read_bytes(), like=file)
    except OSError as error:
        log.warning("Could not keep a copy of the settings: %s", error)


def _last_good(copy: Path) -> Settings | None:
    with suppress(CannotRun, OSError):
        return load_settings(copy)[0] if copy.exists() else None
    return None
