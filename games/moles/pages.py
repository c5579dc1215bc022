"""The help, the odds tables and a finished round's record, in words."""

from collections.abc import Sequence

from cabinet.contract.money import amount_text
from cabinet.contract.pages import Section
from cabinet.contract.seat import bettors
from cabinet.contract.table import READY_WAIT_MS
from cabinet.language import number_text, tr
from games.moles.names import creature_name, effect_text, hole_name, speed_name
from games.moles.odds import (
    EMPTY_SWINGS_A_CREATURE,
    SKILLS,
    Skill,
    band_text,
    ceiling_text,
    expected_return,
    middle_ceiling,
    top_prize_text,
    whole_percent_text,
)
from games.moles.rules import (
    CHANCES,
    PACES,
    POINTS,
    ROUND_MS,
    RUSH_MS,
    RUSH_WEIGHT,
    MoleBet,
    Outcome,
    earnings_after,
    perfect_hits,
)


def how_to_play() -> list[Section]:
    return [
        Section(
            tr("How to play"),
            [
                tr(
                    "Choose a speed and a chip. For {seconds} seconds, creatures pop out of nine holes. "
                    "Hit the moles, and leave the bombs and skulls alone.",
                    seconds=ROUND_MS // 1000,
                ),
                tr(
                    "The last {seconds} seconds are the Golden Rush: points count ×{factor}. "
                    "A skull ends the round. A swing at an empty hole costs nothing.",
                    seconds=(ROUND_MS - RUSH_MS) // 1000,
                    factor=RUSH_WEIGHT,
                ),
            ],
            (tr("Creature"), tr("Chance"), tr("If you hit it")),
            [(creature_name(kind), whole_percent_text(chance), effect_text(kind)) for kind, chance in CHANCES.items()],
        ),
        Section(
            tr("Practice and high scores"),
            [
                tr("Practice is free and leaves no receipt."),
                tr(
                    "Pause, or swing at nothing more than {swings} times for each creature, "
                    "and the round cannot set a high score. It still pays.",
                    swings=EMPTY_SWINGS_A_CREATURE,
                ),
            ],
        ),
        Section(
            tr("Side by side"),
            [
                tr(
                    "Two players race on the same board, each with a mound, a stake and a tally. A skull ends only the "
                    "round of whoever hit it. The first seat picks the speed."
                ),
                tr(
                    "The round starts when both are ready, or {seconds} seconds after the first. Whoever is "
                    "not ready stakes nothing. With three or four, the first two to be ready play.",
                    seconds=READY_WAIT_MS // 1000,
                ),
            ],
        ),
    ]


def odds_tables() -> list[Section]:
    return [_speeds_table(), _skills_table()]


def _speeds_table() -> Section:
    return Section(
        tr("Speeds"),
        [
            tr(
                "Each round draws a return from its speed's range. A point is priced so that a perfect player gets "
                "back just under that in the long run. One lucky board may pay above your stake."
            ),
            tr("The top prize is a limit, paid only if every mole is golden. Nobody should expect to win it."),
        ],
        (tr("Speed"), tr("Creatures"), tr("Perfect play"), tr("Top prize")),
        [
            (speed_name(speed), str(pace.creatures), band_text(pace), top_prize_text(pace))
            for speed, pace in PACES.items()
        ],
    )


def _skills_table() -> Section:
    def row(skill: Skill) -> list[str]:
        returns = (float(expected_return(pace, middle_ceiling(pace), skill)) for pace in PACES.values())
        shares = (tr("{number}%", number=number_text(100 * share, 1)) for share in returns)
        return [tr(skill.name).capitalize(), whole_percent_text(skill.good), whole_percent_text(skill.bad), *shares]

    return Section(
        tr("What skill gets back"),
        [
            tr(
                "These five players are assumptions, not measurements. Each hits a share of the good creatures "
                "and a share of the bad. Returns are for the middle of each band."
            )
        ],
        (
            tr("Skill"),
            tr("Good", context="creatures"),
            tr("Bad", context="creatures"),
            *(speed_name(speed) for speed in PACES),
        ),
        [row(skill) for skill in SKILLS],
    )


def record(outcome: Outcome, bets: Sequence[MoleBet]) -> Section:
    pace = PACES[outcome.speed]
    perfect = earnings_after(outcome, perfect_hits(outcome))
    who = {seat: name or tr("Player") for seat, name in bettors(bet.seat for bet in bets).items()}
    paragraphs = [
        tr(
            "Ceiling {ceiling}. A point was worth {number}% of the stake.",
            ceiling=ceiling_text(outcome.rtp),
            number=amount_text(pace.point_value(outcome.rtp)),
        ),
        *(
            tr(
                "{seat} staked {stake} and was paid {paid}. A perfect round would have paid {most}.",
                seat=who[bet.seat],
                stake=amount_text(bet.stake),
                paid=amount_text(bet.paid),
                most=amount_text(perfect.pays(bet.stake)),
            )
            for bet in bets
        ),
    ]
    rows = [
        (
            f"{number_text(slot.rises / 1000, 2)} s",
            hole_name(creature.hole),
            creature_name(creature.kind) + (f" ×{slot.weight}" if slot.weight > 1 and creature.kind in POINTS else ""),
            *(tr("hit", context="a creature") if number in bet.hits else tr("not hit") for bet in bets),
        )
        for number, (slot, creature) in enumerate(zip(pace.timetable, outcome.board, strict=True))
    ]
    header = (tr("Time", context="into a round"), tr("Hole"), tr("Creature"), *(who[bet.seat] for bet in bets))
    return Section(tr("The board, at {speed}", speed=speed_name(outcome.speed)), paragraphs, header, rows)
