"""Numbers, dates and lists as the current language writes them. Babel is slow to import, so it loads on first use."""

from collections.abc import Iterable
from datetime import date, datetime, time

from cabinet.language.current import CURRENT


def number_text(number: float, decimals: int = 0) -> str:
    """Formats a number, as in '1,048.8' or '1 048,8'."""
    language = CURRENT.get()
    whole, point, fraction = f"{number:,.{decimals}f}".replace("-", "−").partition(".")
    return whole.replace(",", language.group_mark) + (language.decimal_mark + fraction if point else "")


def list_text(items: Iterable[str], *, either: bool = False) -> str:
    """Joins items, as in 'A, B and C'. With `either`, it is 'A, B or C'."""
    from babel.lists import format_list

    return format_list(list(items), "or" if either else "standard", CURRENT.get().locale)


def date_text(day: date, fields: str = "yMMMd") -> str:
    """Formats a day. `fields` is a CLDR skeleton: 'yMMMd' gives '3 May 2027', and 'MMMEd' gives 'Mon 3 May'."""
    from babel.dates import format_skeleton

    return format_skeleton(fields, datetime.combine(day, time()), locale=CURRENT.get().locale)


def time_text(moment: time | datetime, *, seconds: bool = False) -> str:
    """Formats the time that the value holds, as in '18:30', without changing its zone."""
    from babel.dates import format_time

    clock = time(moment.hour, moment.minute, moment.second)
    return format_time(clock, "medium" if seconds else "short", locale=CURRENT.get().locale)
