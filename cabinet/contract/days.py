"""The show's days and opening hours, in this machine's time zone. Moments are seconds since 1970, as in `time.time`."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

ONE_DAY = timedelta(days=1)
FIRST_CONVERTIBLE_DAY = date(1970, 1, 4)
"""Windows cannot convert earlier local times, which come from a cabinet whose clock has been reset."""


@dataclass(frozen=True, slots=True)
class ShowDays:
    """A day runs from `starts` until the same time on the next date, so a change of the clocks alters its length."""

    starts: time = time()

    def day_of(self, moment: float) -> date:
        """Returns the date on which the moment's day began."""
        day = datetime.fromtimestamp(moment).date()  # noqa: DTZ006 (the local date is wanted)
        while moment < _moment_of(day, self.starts):
            day -= ONE_DAY
        return day

    def bounds(self, day: date) -> tuple[int, int]:
        """Returns the first moment of the day, and the first moment of the next."""
        return _moment_of(day, self.starts), _moment_of(day + ONE_DAY, self.starts)


@dataclass(frozen=True, slots=True)
class OpeningHours:
    """If `closes` is not after `opens`, it is on the next date."""

    opens: time
    closes: time

    def is_open(self, moment: float) -> bool:
        return moment < self._closing(ShowDays(self.opens).day_of(moment))

    def next_opening(self, moment: float) -> int:
        days = ShowDays(self.opens)
        return days.bounds(days.day_of(moment))[1]

    def next_closing(self, moment: float) -> int:
        day = ShowDays(self.opens).day_of(moment)
        return self._closing(day if self.is_open(moment) else day + ONE_DAY)

    def _closing(self, opened_on: date) -> int:
        return _moment_of(opened_on if self.closes > self.opens else opened_on + ONE_DAY, self.closes)


def _moment_of(day: date, clock: time) -> int:
    """A time that the clocks repeat means its first occurrence. One that they skip moves forward with them."""
    converted = max(day, FIRST_CONVERTIBLE_DAY)
    return int(datetime.combine(converted, clock).timestamp() - (converted - day).total_seconds())
