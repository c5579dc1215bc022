"""The help, the odds tables and a finished round's record, in words."""

from collections.abc import Sequence

from cabinet.contract.money import amount_text
from cabinet.contract.pages import Section
from cabinet.contract.seat import bettors
from cabinet.contract.table import READY_WAIT_MS
from games.moles.odds import (
    EFFECTS,
    EMPTY_SWINGS_A_CREATURE,
    HOLE_NAMES,
    NAMES,
    SKILLS,
    Skill,
    band_text,
    ceiling_text,
    expected_return,
    middle_ceiling,
    top_prize_text,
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
            "How to play",
            [
                f"Choose a speed and a chip. For {ROUND_MS // 1000} seconds, creatures pop out of nine holes. "
                "Hit the moles, and leave the bombs and skulls alone.",
                f"The last {(ROUND_MS - RUSH_MS) // 1000} seconds are the Golden Rush: points count ×{RUSH_WEIGHT}. "
                "A skull ends the round. A swing at an empty hole costs nothing.",
            ],
            ("Creature", "Chance", "If you hit it"),
            [(NAMES[kind], f"{chance}%", EFFECTS[kind]) for kind, chance in CHANCES.items()],
        ),
        Section(
            "Practice and high scores",
            [
                "Practice is free and leaves no receipt.",
                f"Pause, or swing at nothing more than {EMPTY_SWINGS_A_CREATURE} times for each creature, "
                "and the round cannot set a high score. It still pays.",
            ],
        ),
        Section(
            "Side by side",
            [
                "Two players race on the same board, each with a mound, a stake and a tally. A skull ends only the "
                "round of whoever hit it. The first seat picks the speed.",
                f"The round starts when both are ready, or {READY_WAIT_MS // 1000} seconds after the first. Whoever is "
                "not ready stakes nothing. With three or four, the first two to be ready play.",
            ],
        ),
    ]


def odds_tables() -> list[Section]:
    return [_speeds_table(), _skills_table()]


def _speeds_table() -> Section:
    return Section(
        "Speeds",
        [
            "Each round draws a return from its speed's range. A point is priced so that a perfect player gets back "
            "just under that in the long run. One lucky board may pay above your stake.",
            "The top prize is a limit, paid only if every mole is golden. Nobody should expect to win it.",
        ],
        ("Speed", "Creatures", "Perfect play", "Top prize"),
        [(speed.title(), str(pace.creatures), band_text(pace), top_prize_text(pace)) for speed, pace in PACES.items()],
    )


def _skills_table() -> Section:
    def row(skill: Skill) -> list[str]:
        returns = (float(expected_return(pace, middle_ceiling(pace), skill)) for pace in PACES.values())
        return [skill.name.capitalize(), f"{skill.good}%", f"{skill.bad}%", *(f"{share:.1%}" for share in returns)]

    return Section(
        "What skill gets back",
        [
            "These five players are assumptions, not measurements. Each hits a share of the good creatures and a "
            "share of the bad. Returns are for the middle of each band."
        ],
        ("Skill", "Good", "Bad", *(speed.title() for speed in PACES)),
        [row(skill) for skill in SKILLS],
    )


def record(outcome: Outcome, bets: Sequence[MoleBet]) -> Section:
    pace = PACES[outcome.speed]
    perfect = earnings_after(outcome, perfect_hits(outcome))
    who = {seat: name or "Player" for seat, name in bettors(bet.seat for bet in bets).items()}
    paragraphs = [
        f"Ceiling {ceiling_text(outcome.rtp)}. A point was worth "
        f"{amount_text(pace.point_value(outcome.rtp))}% of the stake.",
        *(
            f"{who[bet.seat]} staked {amount_text(bet.stake)} and was paid {amount_text(bet.paid)}. "
            f"A perfect round would have paid {amount_text(perfect.pays(bet.stake))}."
            for bet in bets
        ),
    ]
    rows = [
        (
            f"{slot.rises / 1000:.2f} s",
            HOLE_NAMES[creature.hole],
            NAMES[creature.kind] + (f" ×{slot.weight}" if slot.weight > 1 and creature.kind in POINTS else ""),
            *("hit" if number in bet.hits else "not hit" for bet in bets),
        )
        for number, (slot, creature) in enumerate(zip(pace.timetable, outcome.board, strict=True))
    ]
    header = ("Time", "Hole", "Creature", *(who[bet.seat] for bet in bets))
    return Section(f"The board, at {outcome.speed.title()}", paragraphs, header, rows)
