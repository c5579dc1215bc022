"""The settings: what they are, and the file that holds them."""

from cabinet.settings.file import load_settings, save_setting
from cabinet.settings.kinds import parse_size
from cabinet.settings.schema import Settings, with_setting

__all__ = ["Settings", "load_settings", "parse_size", "save_setting", "with_setting"]
