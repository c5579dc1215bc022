"""Loads the settings at launch. A bad file stops a desktop, but a kiosk carries on, because it is unattended."""

import logging
import os
from pathlib import Path

from msgspec.structs import replace

from cabinet.contract.errors import CannotRun
from cabinet.language import marked
from cabinet.settings.file import make_private, replace_file, save_settings
from cabinet.settings.folders import Folders
from cabinet.settings.reading import ParsedSettings, read_settings, read_text
from cabinet.settings.schema import PIN, PINS, STAFF_PIN, UNREADABLE_PIN, Settings, setting_value, with_setting

log = logging.getLogger(__name__)

USING_LAST_GOOD = marked(
    "The kiosk is running on the last good settings for what could not be read, until the file is mended."
)
USING_DEFAULTS = marked("The kiosk is running on the defaults for what could not be read, until the file is mended.")
STAFF_MENU_SHUT = marked("The staff PIN is not known, so the staff menu stays shut. Mend the file, and start again.")
MENU_SHUT = marked(
    "The PIN is not known, so the operator's menu stays shut. Mend the file, and start the cabinet again."
)
EMPTY = marked("{file} is empty or missing. Its last good copy is {copy}.")
CUT_OFF = marked(
    "{file} seems to be cut off, because it lacks kiosk settings that its last good copy has. Compare it with {copy}."
    ' To switch a setting off, keep its line and change its value, as in pin = "".'
)


def load_for_launch(folders: Folders, kiosk: bool) -> tuple[Settings, list[str]]:
    """Return the settings and warnings for the operator. `kiosk` is the --kiosk flag; the file can also set it."""
    if _was_deleted(folders):
        _forget(folders.good_settings)
    parsed = read_settings(folders.config_file)
    if parsed.settings.kiosk.has_pin or not parsed.intact:
        make_private(folders.config_file)
    make_private(folders.good_settings)
    settings, warnings = settings_in_effect(folders, kiosk)
    copy_if_valid(folders.config_file, folders.good_settings)
    return settings, warnings


def settings_in_effect(folders: Folders, kiosk: bool) -> tuple[Settings, list[str]]:
    """Do what `load_for_launch` does, without changing any file."""
    parsed = _read_and_compare(folders.config_file, folders.good_settings)
    if parsed.cut_off and parsed.valid_names and not (kiosk or parsed.settings.kiosk.enabled):
        # A desktop's file that --config names need not be the one that was copied, so it may well have no PIN.
        parsed.cut_off = folders.config_file == folders.usual_config_file
    if parsed.intact:
        return parsed.settings, parsed.warnings
    copy = read_settings(folders.good_settings)
    last_good = None if copy.faults or copy.blank else copy.settings
    faults = parsed.faults
    if parsed.blank:
        if _was_deleted(folders) or not last_good:
            return parsed.settings, []
        faults = [marked(EMPTY, file=folders.config_file, copy=folders.good_settings)]
    elif parsed.cut_off:
        faults = [marked(CUT_OFF, file=folders.config_file, copy=folders.good_settings)]
    settings = _merged(parsed, last_good)
    if kiosk or settings.kiosk.enabled:
        notes = [*faults, USING_LAST_GOOD if last_good else USING_DEFAULTS, *parsed.warnings]
        if settings.kiosk.pin == UNREADABLE_PIN:
            notes.append(MENU_SHUT)
        if settings.kiosk.staff_pin == UNREADABLE_PIN:
            notes.append(STAFF_MENU_SHUT)
        return with_setting(settings, "kiosk.enabled", True), notes
    if parsed.faults:
        raise CannotRun("\n".join(parsed.faults))
    return parsed.settings, [*faults, *parsed.warnings]


def copy_if_valid(file: Path, copy: Path) -> None:
    try:
        intact = _read_and_compare(file, copy).intact
        if intact and not (copy.is_file() and copy.read_bytes() == file.read_bytes()):
            replace_file(copy, file.read_bytes())
    except OSError as error:
        log.warning("Could not keep a copy of the settings: %s", error)


def restore_missing(file: Path, copy: Path) -> None:
    """Write the settings that a faulty file lacks back into it, from the copy. A kiosk does this before it saves.

    Otherwise one saved setting could turn an emptied or cut-off file into an intact one with no PIN.
    """
    parsed, last_good = _read_and_compare(file, copy), read_settings(copy)
    if parsed.intact or not last_good.intact:
        return
    try:
        if missing := sorted(last_good.valid_names - parsed.valid_names - parsed.lost_names):
            save_settings(file, {name: setting_value(last_good.settings, name) for name in missing})
            log.warning("These settings were restored from the last good copy: %s.", ", ".join(missing))
    except (OSError, CannotRun) as error:
        log.warning("Could not restore the settings: %s", error)


def _read_and_compare(file: Path, copy: Path) -> ParsedSettings:
    """A file that was cut off can still be valid, so only its last good copy shows what it has lost."""
    parsed, last_good = read_settings(file), read_settings(copy)
    if not (parsed.intact and last_good.intact) or parsed.settings.kiosk == last_good.settings.kiosk:
        return parsed
    if read_text(copy)[0].startswith(read_text(file)[0]):
        parsed.cut_off = True
        parsed.valid_names.clear()  # The last value may be cut short too, and the copy has all the others.
    elif last_good.settings.kiosk.pin and PIN not in parsed.valid_names:
        parsed.cut_off = True
    return parsed


def _was_deleted(folders: Folders) -> bool:
    """Deleting the usual file resets the settings. A named or linked file may only be on a drive that is absent."""
    return folders.config_file == folders.usual_config_file and not os.path.lexists(folders.config_file)


def _merged(parsed: ParsedSettings, last_good: Settings | None) -> Settings:
    """Put the good lines of a faulty file over its last good copy. What neither gives takes the stricter value."""
    settings = last_good or Settings()
    for name in parsed.valid_names - (parsed.lost_names if last_good else set()):
        value = setting_value(parsed.settings, name)
        if value or name not in PINS:  # Only an intact file can remove a PIN.
            settings = with_setting(settings, name, value)
    if not last_good and "kiosk.free_play" in parsed.lost_names:
        settings = with_setting(settings, "kiosk.free_play", False)
    nothing_known = not (last_good or parsed.valid_names) and parsed.faults
    if not settings.kiosk.pin and (PIN in parsed.lost_names or nothing_known):
        settings = replace(settings, kiosk=replace(settings.kiosk, pin=UNREADABLE_PIN))
    if not settings.kiosk.staff_pin and STAFF_PIN in parsed.lost_names:
        settings = replace(settings, kiosk=replace(settings.kiosk, staff_pin=UNREADABLE_PIN))
    return settings


def _forget(copy: Path) -> None:
    try:
        copy.unlink(missing_ok=True)
    except OSError as error:
        log.warning("Could not delete the copy of the settings: %s", error)
