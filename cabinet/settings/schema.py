"""Every setting, with its type, kind and default. docs/contributing.md says how to add one."""

import re
from contextlib import suppress
from datetime import time
from functools import partial
from operator import attrgetter
from typing import Annotated, get_type_hints

from msgspec import Struct
from msgspec.structs import asdict, replace

from cabinet.contract.days import OpeningHours, ShowDays
from cabinet.contract.echo import abridged
from cabinet.contract.game import game_ids
from cabinet.contract.money import CHIPS, CREDIT
from cabinet.contract.seat import SEATS
from cabinet.language import marked, tr
from cabinet.settings.controls import ControlList, KeyList
from cabinet.settings.kinds import (
    Angle,
    Boolean,
    Kind,
    LineOfText,
    OneOf,
    OptionalWebAddress,
    Pin,
    Size,
    SomeOf,
    WebAddress,
    WholeNumber,
    WindowSize,
)
from cabinet.settings.show_kinds import ChartName, InitialsList, LanguageList, PathTo, TimeOfDay, TimeSpan

QUALITIES = ("auto", "low", "medium", "high")
PROFILES = ("keyboard", "panel")
GAMES = game_ids()
LONGEST_TITLE, LONGEST_SPONSOR = 32, 80
LONGEST_VALUE, LONGEST_ECHO = 2000, 60
PIN, STAFF_PIN = PINS = "kiosk.pin", "kiosk.staff_pin"
PIN_WORD = re.compile("(?<![a-z])(?:staff)?pin(?![a-z])", re.IGNORECASE)
UNREADABLE_PIN = "?"
"""This stands in for a PIN that could not be read. The keypad cannot type it, so its menu stays shut."""
KEPT_BY_RESET = ("kiosk.enabled", *PINS)
"""A reset must not unlock a machine that stands in public."""
HOLE_JOB, SECOND_JOB = "hole_", "second_"
ONLY_STAFF_PIN = marked(
    "kiosk.staff_pin is set and kiosk.pin is not, so a kiosk opens only the staff menu. Set kiosk.pin."
)
SAME_PINS = marked("kiosk.staff_pin is the same as kiosk.pin, so it opens only the staff menu. Change one of them.")
BOUND_TWICE = marked("{control} is in both controls.{first} and controls.{second}. Only the first counts.")

ControlNames = Annotated[tuple[str, ...], ControlList()]
KeyNames = Annotated[tuple[str, ...], KeyList()]
OnOff = Annotated[bool, Boolean()]
Volume = Annotated[int, WholeNumber(0, 100, unit="%")]


class DisplaySettings(Struct, frozen=True):
    fullscreen: OnOff = False
    size: Annotated[Size, WindowSize()] = (1280, 720)
    monitor: Annotated[int, WholeNumber(1, 16)] = 1
    rotate: Annotated[int, Angle()] = 0
    quality: Annotated[str, OneOf(QUALITIES)] = "auto"


class SoundSettings(Struct, frozen=True):
    master: Volume = 80
    music: Volume = 70
    effects: Volume = 100
    attract: OnOff = False


class KioskSettings(Struct, frozen=True):
    enabled: OnOff = False
    title: Annotated[str, LineOfText(LONGEST_TITLE)] = "FAIRGROUND"
    games: Annotated[tuple[str, ...], SomeOf(GAMES)] = GAMES
    idle_seconds: Annotated[int, WholeNumber(1, 3600)] = 60
    turn_minutes: Annotated[int, WholeNumber(0, 600)] = 0
    free_play: OnOff = True
    pin: Annotated[str, Pin()] = ""
    staff_pin: Annotated[str, Pin()] = ""
    seats: Annotated[int, WholeNumber(1, len(SEATS))] = len(SEATS)
    max_chip: Annotated[int, WholeNumber(CHIPS[0] // CREDIT, CHIPS[-1] // CREDIT)] = CHIPS[-1] // CREDIT

    @property
    def has_pin(self) -> bool:
        """Either PIN puts the keypad in front of the menus."""
        return bool(self.pin or self.staff_pin)

    @property
    def largest_chip(self) -> int:
        """This is one of `CHIPS`, in hundredths."""
        return max(chip for chip in CHIPS if chip <= self.max_chip * CREDIT)

    def clashes(self) -> list[str]:
        """Describe PINs that keep the operator out, because volunteers could otherwise get in."""
        if self.staff_pin and not self.pin:
            return [ONLY_STAFF_PIN]
        if self.staff_pin and self.staff_pin == self.pin:
            return [SAME_PINS]
        return []


class ShowSettings(Struct, frozen=True):
    name: Annotated[str, LineOfText(LONGEST_TITLE, shortest=0)] = ""
    languages: Annotated[tuple[str, ...], LanguageList()] = ("en",)
    sponsor: Annotated[str, LineOfText(LONGEST_SPONSOR, shortest=0)] = ""
    logo: Annotated[str, PathTo(marked("a picture"))] = ""
    cards: Annotated[str, PathTo(marked("a folder"))] = ""
    hours: Annotated[str, TimeSpan()] = ""
    day_starts: Annotated[str, TimeOfDay()] = "00:00"
    prize: Annotated[str, ChartName()] = ""
    banned_initials: Annotated[tuple[str, ...], InitialsList()] = ()

    @property
    def days(self) -> ShowDays:
        return ShowDays(time.fromisoformat(self.day_starts))

    @property
    def prize_chart(self) -> tuple[str, str] | None:
        """The game's id and the chart's name. The wallet's chart belongs to no game."""
        game, dot, chart = self.prize.partition(".")
        return (game, chart) if dot else ("", game) if game else None

    @property
    def opening_hours(self) -> OpeningHours | None:
        return OpeningHours(*map(time.fromisoformat, self.hours.split("-"))) if self.hours else None


class InputSettings(Struct, frozen=True):
    profile: Annotated[str, OneOf(PROFILES)] = "keyboard"
    numbered_buttons: OnOff = False


class AccessSettings(Struct, frozen=True):
    voice: OnOff = False
    reduced_motion: OnOff = False
    high_contrast: OnOff = False
    clock_percent: Annotated[int, WholeNumber(50, 100, unit="%")] = 100
    mono: OnOff = False


class FairnessSettings(Struct, frozen=True):
    beacon: OnOff = False
    beacon_url: Annotated[str, WebAddress()] = "https://api.drand.sh"
    receipt_url: Annotated[str, OptionalWebAddress()] = ""


class ControlSettings(Struct, frozen=True):
    """Each field is an action, and lists the controls that are remapped to it."""

    up: ControlNames = ()
    down: ControlNames = ()
    left: ControlNames = ()
    right: ControlNames = ()
    press: ControlNames = ()
    back: ControlNames = ()
    big_left: ControlNames = ()
    big_right: ControlNames = ()
    chip_down: ControlNames = ()
    chip_up: ControlNames = ()
    coin: ControlNames = ()
    help: ControlNames = ()
    fairness: ControlNames = ()
    voice: ControlNames = ()
    join: ControlNames = ()
    second_up: KeyNames = ()
    second_down: KeyNames = ()
    second_left: KeyNames = ()
    second_right: KeyNames = ()
    second_press: KeyNames = ()
    second_back: KeyNames = ()
    second_big_left: KeyNames = ()
    second_big_right: KeyNames = ()
    second_chip_down: KeyNames = ()
    second_chip_up: KeyNames = ()
    second_join: KeyNames = ()
    hole_1: ControlNames = ()
    hole_2: ControlNames = ()
    hole_3: ControlNames = ()
    hole_4: ControlNames = ()
    hole_5: ControlNames = ()
    hole_6: ControlNames = ()
    hole_7: ControlNames = ()
    hole_8: ControlNames = ()
    hole_9: ControlNames = ()

    def clashes(self) -> list[str]:
        """Describe each control that is bound twice. It may be both a hole, in a round, and one other action."""
        first: dict[tuple[str, bool], str] = {}
        return [
            marked(BOUND_TWICE, control=repr(control), first=owner, second=job)
            for job, controls in asdict(self).items()
            for control in controls
            if (owner := first.setdefault((control, job.startswith(HOLE_JOB)), job)) != job
        ]


class Settings(Struct, frozen=True):
    display: DisplaySettings = DisplaySettings()
    sound: SoundSettings = SoundSettings()
    kiosk: KioskSettings = KioskSettings()
    show: ShowSettings = ShowSettings()
    input: InputSettings = InputSettings()
    access: AccessSettings = AccessSettings()
    fairness: FairnessSettings = FairnessSettings()
    controls: ControlSettings = ControlSettings()


KINDS: dict[str, Kind] = {
    f"{section}.{key}": annotation.__metadata__[0]
    for section, struct in get_type_hints(Settings).items()
    for key, annotation in get_type_hints(struct, include_extras=True).items()
}
"""The keys are dotted names, such as 'sound.master'."""


def read_value(name: str, value: object) -> object:
    """Convert a value to the setting's type. Raises `ValueError`, with a message for the user."""
    kind = KINDS[name]
    with suppress(ValueError):
        if len(str(value)) <= LONGEST_VALUE:
            return kind.read(value)
    allowed, shown = partial(tr, kind.allowed), _shown(name, value)
    if shown is None:
        raise ValueError(marked("{name} cannot be read. Use {allowed}.", name=name, allowed=allowed))
    raise ValueError(marked("{name} cannot be {value}. Use {allowed}.", name=name, value=shown, allowed=allowed))


def _shown(name: str, value: object) -> str | None:
    """A mistyped PIN is nearly the PIN, so it is never repeated, even where it has run into another line."""
    text = str(value).lower() if isinstance(value, bool) else repr(value) if isinstance(value, str) else str(value)
    return None if name in PINS or PIN_WORD.search(text) else abridged(text, LONGEST_ECHO)


def setting_value(settings: Settings, name: str) -> object:
    return attrgetter(name)(settings)


def defaults_for(settings: Settings) -> Settings:
    """Return the settings as they are after a reset."""
    defaults = Settings()
    for name in KEPT_BY_RESET:
        defaults = with_setting(defaults, name, setting_value(settings, name))
    return defaults


def with_setting(settings: Settings, name: str, value: object) -> Settings:
    """Return a copy with one setting changed. Raises `ValueError` if the value is not allowed."""
    section, key = name.split(".")
    changed = replace(getattr(settings, section), **{key: read_value(name, value)})
    return replace(settings, **{section: changed})
