"""Every setting, with its type, kind and default. A new setting is one line here, and one in docs/settings.md."""

from typing import Annotated, get_type_hints

from msgspec import Struct
from msgspec.structs import replace

from cabinet.settings.kinds import Angle, Choice, Kind, Size, Switch, WebAddress, WholeNumber, WindowSize

QUALITIES = ("auto", "low", "medium", "high")
PROFILES = ("keyboard", "panel")

OnOff = Annotated[bool, Switch()]
Volume = Annotated[int, WholeNumber(0, 100, unit="%")]


class Display(Struct, frozen=True):
    fullscreen: OnOff = False
    size: Annotated[Size, WindowSize()] = (1280, 720)
    monitor: Annotated[int, WholeNumber(1, 16)] = 1
    rotate: Annotated[int, Angle()] = 0
    quality: Annotated[str, Choice(QUALITIES)] = "auto"


class Sound(Struct, frozen=True):
    master: Volume = 80
    music: Volume = 70
    effects: Volume = 100


class Input(Struct, frozen=True):
    profile: Annotated[str, Choice(PROFILES)] = "keyboard"


class Access(Struct, frozen=True):
    reduced_motion: OnOff = False


class Fairness(Struct, frozen=True):
    beacon: OnOff = False
    beacon_url: Annotated[str, WebAddress()] = "https://api.drand.sh"


class Settings(Struct, frozen=True):
    display: Display = Display()
    sound: Sound = Sound()
    input: Input = Input()
    access: Access = Access()
    fairness: Fairness = Fairness()


KINDS: dict[str, Kind] = {
    f"{section}.{key}": annotation.__metadata__[0]
    for section, struct in get_type_hints(Settings).items()
    for key, annotation in get_type_hints(struct, include_extras=True).items()
}
"""By full name, such as 'sound.master'."""


def read_value(name: str, value: object) -> object:
    """The value in the setting's own type. Raises `ValueError`, with a message for the user."""
    kind = KINDS[name]
    try:
        return kind.read(value)
    except ValueError:
        shown = str(value).lower() if isinstance(value, bool) else repr(value) if isinstance(value, str) else value
        raise ValueError(f"{name} cannot be {shown}. Use {kind.allowed}.") from None


def with_setting(settings: Settings, name: str, value: object) -> Settings:
    """A copy with one setting changed. Raises `ValueError` if the value is not allowed."""
    section, key = name.split(".")
    changed = replace(getattr(settings, section), **{key: read_value(name, value)})
    return replace(settings, **{section: changed})
