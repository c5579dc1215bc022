"""Loads the settings at launch. A bad file stops a desktop, but a kiosk carries on, because it is unattended."""

import logging
from contextlib import suppress
from pathlib import Path

from cabinet.contract.errors import CannotRun
from cabinet.settings.file import load_settings, read_settings, replace_file
from cabinet.settings.folders import Folders
from cabinet.settings.schema import Settings, with_setting

log = logging.getLogger(__name__)

USING_LAST_GOOD = "The kiosk is running on the last good settings until the file is mended."
USING_DEFAULTS = "The kiosk is running on the defaults for what could not be read, until the file is mended."


def load_for_launch(folders: Folders, kiosk: bool) -> tuple[Settings, list[str]]:
    """Return the settings and warnings for the operator. `kiosk` is the --kiosk flag; the file can also set it."""
    settings, warnings = settings_in_effect(folders, kiosk)
    copy_if_valid(folders.config_file, folders.good_settings)
    return settings, warnings


def settings_in_effect(folders: Folders, kiosk: bool) -> tuple[Settings, list[str]]:
    """Do what `load_for_launch` does, without saving a copy of a good file."""
    parsed = read_settings(folders.config_file)
    if not parsed.faults:
        return parsed.settings, parsed.warnings
    last_good = _last_good(folders.good_settings)
    settings = last_good or parsed.settings
    if not (kiosk or (parsed.settings if "kiosk.enabled" in parsed.valid_names else settings).kiosk.enabled):
        raise CannotRun("\n".join(parsed.faults))
    notes = [*parsed.faults, USING_LAST_GOOD if last_good else USING_DEFAULTS, *parsed.warnings]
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
