"""The show's days and hours, through midnight and both changes of the clocks."""

from datetime import date, datetime, time

import pytest

from cabinet.contract.days import OpeningHours, ShowDays

pytestmark = pytest.mark.usefixtures("in_paris")
HOUR = 3600


def at(text):
    return datetime.fromisoformat(text).timestamp()


@pytest.mark.parametrize(("day", "hours"), [(date(2027, 3, 27), 23), (date(2027, 6, 5), 24), (date(2027, 10, 30), 25)])
def test_a_day_runs_from_its_start_to_the_same_time_on_the_next_date(day, hours):
    start, stop = ShowDays(time(4)).bounds(day)
    assert (start, stop - start) == (at(f"{day} 04:00"), hours * HOUR)


@pytest.mark.parametrize("starts", [time(0), time(2), time(2, 30), time(4), time(23, 59)])
@pytest.mark.parametrize("first", ["2027-03-27 00:00+01:00", "2027-10-30 00:00+02:00"])
def test_every_moment_lies_within_its_own_day_even_if_the_start_is_skipped_or_repeated(starts, first):
    days = ShowDays(starts)
    for moment in range(int(at(first)), int(at(first)) + 72 * HOUR, 600):
        start, stop = days.bounds(days.day_of(moment))
        assert start <= moment < stop


@pytest.mark.parametrize(
    ("moment", "is_open"),
    [
        ("2027-10-30 19:59+02:00", False),
        ("2027-10-30 20:00+02:00", True),
        ("2027-10-31 02:29+02:00", True),
        ("2027-10-31 02:30+02:00", False),
        ("2027-10-31 02:15+01:00", False),
        ("2027-10-31 19:59+01:00", False),
        ("2027-10-31 20:00+01:00", True),
    ],
)
def test_a_night_show_does_not_open_again_when_the_clocks_go_back(moment, is_open):
    assert OpeningHours(time(20), time(2, 30)).is_open(at(moment)) == is_open


def test_the_next_opening_and_closing_follow_the_clocks_forward():
    hours, evening = OpeningHours(time(10), time(18)), at("2027-03-27 18:00+01:00")
    assert hours.next_opening(evening) == at("2027-03-28 10:00+02:00")
    assert hours.next_closing(evening) == at("2027-03-28 18:00+02:00")
    assert hours.next_closing(evening - 1) == evening
