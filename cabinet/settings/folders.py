"""Where the cabinet keeps its files."""

from dataclasses import dataclass
from pathlib import Path

from platformdirs import PlatformDirs

APP_NAME = "fairground"
CONFIG_NAME = "fairground.toml"


@dataclass(frozen=True, slots=True)
class Folders:
    """The folders may not exist yet. Code that writes a file creates its folder first."""

    data: Path
    config_file: Path
    cache: Path
    logs: Path
    saved: Path
    """This folder holds the pictures and receipts that a player saves."""
    usual_config_file: Path
    """This is where the settings file is when --config does not name another."""

    @property
    def good_settings(self) -> Path:
        """The copy of the last settings file that had no fault."""
        return self.data / "last-good-settings.toml"

    @property
    def pin_delay(self) -> Path:
        """The wait after a wrong PIN is kept here, so that a restart does not end it."""
        return self.data / "pin-delay.json"

    @property
    def open_by_hand(self) -> Path:
        """This records that staff have opened or closed the kiosk outside its hours."""
        return self.data / "open-by-hand.json"


def find_folders(data_dir: Path | None, config: Path | None) -> Folders:
    """Use the system's usual folders, or put everything under `data_dir`. `config` moves only the settings file."""
    if data_dir is None:
        system = PlatformDirs(APP_NAME, appauthor=False)
        data, configuration = system.user_data_path, system.user_config_path
        cache, logs = system.user_cache_path, system.user_log_path
    else:
        data = configuration = _absolute(data_dir)
        cache, logs = data / "cache", data / "logs"
    usual = configuration / CONFIG_NAME
    config_file = _absolute(config) if config else usual
    return Folders(data, config_file, cache, logs, saved=data / "saved", usual_config_file=usual)


def _absolute(path: Path) -> Path:
    # No shell expands the tilde in --data-dir=~/show, or on Windows.
    try:
        return path.expanduser().absolute()
    except RuntimeError:  # The path starts with ~name, and there is no such user.
        return path.absolute()
