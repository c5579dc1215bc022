"""Whack-A-Mole's derived tables, and the checks on them."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import Any, NamedTuple

from cabinet.contract.money import CHIPS, EVENS, amount_text, price_text, short_percent_text
from cabinet.contract.pages import Check
from cabinet.language import marked, number_text
from games.moles.rules import (
    CHANCES,
    PACES,
    PER_MILLE,
    PERCENT,
    POINTS,
    POINTS_PER_HUNDRED,
    ROUND_MS,
    RUSH_MS,
    WHOLE_STAKE,
    Earnings,
    Kind,
    Pace,
    Speed,
)

EMPTY_SWINGS_A_CREATURE = 3
"""A round with more empty swings than this for each creature sets no high score, so that mashing cannot."""


class Skill(NamedTuple):
    """A modelled player, who hits `good` per cent of the moles and `bad` per cent of the bombs and skulls."""

    name: str
    good: int
    bad: int


PERFECT = Skill(marked("perfect"), 100, 0)
SKILLS = (
    Skill(marked("first go"), 50, 25),
    Skill(marked("casual"), 65, 15),
    Skill(marked("regular"), 80, 8),
    Skill(marked("sharp"), 93, 2),
    PERFECT,
)


def expected_return(pace: Pace, rtp: int, skill: Skill) -> Fraction:
    """The share of the stake that such a player gets back in the long run, before the payout is rounded down."""
    bomb, skull = (Fraction(CHANCES[kind] * skill.bad, PERCENT**2) for kind in (Kind.BOMB, Kind.SKULL))
    gain = Fraction(POINTS_PER_HUNDRED * skill.good * pace.point_value(rtp), PERCENT**2 * WHOLE_STAKE)
    held, alive = Fraction(0), Fraction(1)
    for slot in pace.timetable:
        held = held * (1 - bomb / 2 - skull) + alive * gain * slot.weight
        alive *= 1 - skull
    return held


def top_prize(pace: Pace, rtp: int) -> int:
    """The price of a board of golden moles only."""
    return Earnings(winnings=POINTS[Kind.GOLDEN] * pace.weight * pace.point_value(rtp)).pays(EVENS)


def ceilings(pace: Pace) -> range:
    return range(pace.band[0], pace.band[1] + 1)


def middle_ceiling(pace: Pace) -> int:
    return sum(pace.band) // 2


def ceiling_text(per_mille: int) -> str:
    """For example, '91.5%' or '88%'."""
    return short_percent_text(Fraction(per_mille, PER_MILLE))


def whole_percent_text(percent: int) -> str:
    return short_percent_text(Fraction(percent, PERCENT))


def _span_text(low: int, high: int) -> str:
    return f"{number_text(low / 10, 1 if low % 10 else 0)}–{ceiling_text(high)}"


def band_text(pace: Pace) -> str:
    """For example, '88–91%'."""
    return _span_text(*pace.band)


def top_prize_text(pace: Pace) -> str:
    """For example, '3.92–4.05×'."""
    low, high = (top_prize(pace, rtp) for rtp in pace.band)
    return f"{amount_text(low)}–{price_text(high)}"


def honest_return() -> str:
    low, high = min(pace.band[0] for pace in PACES.values()), max(pace.band[1] for pace in PACES.values())
    return marked("Perfect play returns {share}", share=lambda: _span_text(low, high))


def _bands_stay_apart(paces: Sequence[Pace]) -> bool:
    """Rounding costs most on the smallest chip: up to a hundredth of a credit, on top of the point's own rounding."""
    return all(
        expected_return(faster, faster.band[0], PERFECT) - Fraction(1, min(CHIPS)) > Fraction(slower.band[1], PER_MILLE)
        for slower, faster in pairwise(paces)
    )


def _under_the_ceiling(pace: Pace, skills: Sequence[Skill]) -> bool:
    # A return is proportional to the point value, so one sum for each skill serves every ceiling.
    best = max(expected_return(pace, pace.band[0], skill) for skill in skills) / pace.point_value(pace.band[0])
    return all(best * pace.point_value(rtp) <= Fraction(rtp, PER_MILLE) < 1 for rtp in ceilings(pace))


def _point_is_as_large_as_it_can_be(pace: Pace) -> bool:
    clear_points = Fraction(POINTS_PER_HUNDRED * pace.weight, PERCENT)
    return all(
        pace.point_value(rtp) <= Fraction(rtp * WHOLE_STAKE, PER_MILLE) / clear_points < pace.point_value(rtp) + 1
        for rtp in ceilings(pace)
    )


def _skill_pays(pace: Pace, skills: Sequence[Skill]) -> bool:
    returns = [expected_return(pace, middle_ceiling(pace), skill) for skill in skills]
    return all(worse < better for worse, better in pairwise(returns))


def _timetable_is_orderly(pace: Pace) -> bool:
    slots = pace.timetable
    return (
        all(earlier.leaves <= later.rises for earlier, later in pairwise(slots))
        and not any(slot.rises < RUSH_MS < slot.leaves for slot in slots)
        and slots[-1].leaves <= ROUND_MS
    )


def check(paces: Mapping[Speed, Pace] = PACES, skills: Sequence[Skill] = SKILLS) -> list[Check]:
    every = list(paces.values())
    prizes = [top_prize(pace, rtp) for pace in every for rtp in pace.band]
    return [
        Check("The creatures' chances add up to 100%", sum(CHANCES.values()) == PERCENT),
        Check(
            "One creature is up at a time, and none across the start of the Golden Rush or the end",
            all(map(_timetable_is_orderly, every)),
        ),
        Check(
            "At every ceiling, a point is worth the most that the ceiling allows",
            all(map(_point_is_as_large_as_it_can_be, every)),
        ),
        Check("The speeds' return bands do not overlap, even after rounding", _bands_stay_apart(every)),
        Check(
            "No skill level passes the ceiling, and no ceiling reaches 100%",
            all(_under_the_ceiling(pace, skills) for pace in every),
        ),
        Check("Each skill level returns more than the one below", all(_skill_pays(pace, skills) for pace in every)),
        Check("Top prizes rise with the ceiling and the speed", all(low < high for low, high in pairwise(prizes))),
    ]


def odds() -> dict[str, Any]:
    return {
        speed.value: {
            "rises": [slot.rises for slot in pace.timetable],
            "stays": [slot.stays for slot in pace.timetable],
            "band": list(pace.band),
            "weight": pace.weight,
            "point_value": [pace.point_value(rtp) for rtp in pace.band],
            "top_prize": [top_prize(pace, rtp) for rtp in pace.band],
            "skills": {skill.name: float(expected_return(pace, middle_ceiling(pace), skill)) for skill in SKILLS},
        }
        for speed, pace in PACES.items()
    }
