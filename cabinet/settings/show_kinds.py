"""Parses the kinds of value that describe an exhibitor's show: times, files and initials."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import time
from functools import partial

from cabinet.contract.game import find_games
from cabinet.language import marked, tr
from cabinet.settings.kinds import Kind, OneOf, matched, normalized, read_list

CLOCK = r"([0-9]{1,2})(?:\s*[:.h]\s*([0-9]{2})(?::00)?)?\s*(am|pm|h)?"
LONGEST_PATH = 1000
MOST_BANNED = 200
WALLET_PRIZE = "wallet"
MOST_LANGUAGES = 8


class TimeOfDay(Kind):
    allowed = marked('a time such as "04:00"')

    def read(self, value: object) -> str:
        match = matched(CLOCK, normalized(value))
        hour, minute, suffix = int(match[1]), int(match[2] or 0), match[3]
        if suffix in ("am", "pm"):
            if not 1 <= hour <= 12:
                raise ValueError(value)
            hour = hour % 12 + (12 if suffix == "pm" else 0)
        return f"{time(0 if (hour, minute) == (24, 0) else hour, minute):%H:%M}"


class TimeSpan(Kind):
    allowed = marked('two times such as "10:00-18:00", or "" for always open')

    def read(self, value: object) -> str:
        if not (text := normalized(value)):
            return ""
        opens, closes = re.split("[-\u2010-\u2015\u2212]|to", text)
        return f"{TimeOfDay().read(opens)}-{TimeOfDay().read(closes)}"


@dataclass(frozen=True)
class PathTo(Kind):
    """The file need not exist, because a missing picture must not stop the cabinet."""

    what: str

    @property
    def allowed(self) -> str:
        return marked('the path of {what}, written with /, or "" for none', what=lambda: tr(self.what))

    def read(self, value: object) -> str:
        if not isinstance(value, str) or len(value) > LONGEST_PATH or re.search(r"[\x00-\x1f]", value):
            raise ValueError(value)
        return value.strip()


class LanguageList(Kind):
    allowed = marked('a list of 1 to {most} language codes, such as ["fr", "en"] or ["pt_BR"]', most=MOST_LANGUAGES)

    def read(self, value: object) -> tuple[str, ...]:
        return read_list(value, language_code, least=1, most=MOST_LANGUAGES)


def language_code(value: object) -> str:
    match = matched("([a-z]{2,3})(?:[-_]([a-z]{2}))?", normalized(value))
    return f"{match[1]}_{match[2].upper()}" if match[2] else match[1]


class ChartName(Kind):
    """The games are loaded only when a chart is named, or the choices are listed."""

    @property
    def allowed(self) -> str:
        return marked('{choices}, or "" for none', choices=partial(tr, OneOf(_chart_names()).allowed))

    def read(self, value: object) -> str:
        if not (typed := normalized(value)):
            return ""
        for name in _chart_names():
            if normalized(name) == typed:
                return name
        raise ValueError(value)


def _chart_names() -> list[str]:
    return [WALLET_PRIZE, *(f"{game.id}.{chart}" for game in find_games().values() for chart in game.charts)]


class InitialsList(Kind):
    allowed = marked("a list of up to {most} sets of one to three letters", most=MOST_BANNED)

    def read(self, value: object) -> tuple[str, ...]:
        return read_list(value, _initials, least=0, most=MOST_BANNED)


def _initials(value: object) -> str:
    """Accents, dots and hyphens are dropped, as they are when a visitor's initials are checked."""
    letters = re.sub(r"[\u0300-\u036f.\s-]", "", unicodedata.normalize("NFKD", str(value))).upper()
    return matched("[A-Z]{1,3}", letters)[0]
