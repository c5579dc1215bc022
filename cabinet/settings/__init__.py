"""The settings, and the file that holds them."""

from cabinet.settings.file import reset_settings, save_setting
from cabinet.settings.kinds import parse_size
from cabinet.settings.launch import copy_if_valid, load_for_launch
from cabinet.settings.reading import load_settings
from cabinet.settings.schema import Settings, defaults_for, setting_value, with_setting

__all__ = [
    "Settings",
    "copy_if_valid",
    "defaults_for",
    "load_for_launch",
    "load_settings",
    "parse_size",
    "reset_settings",
    "save_setting",
    "setting_value",
    "with_setting",
]
