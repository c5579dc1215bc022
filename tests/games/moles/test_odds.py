"""The derived tables, and that each check can fail."""

from dataclasses import replace

import pytest

from games.moles import GAME
from games.moles.odds import SKILLS, Skill, check, expected_return
from games.moles.rules import PACES, Creature, Kind, MoleBet, Outcome, Pace, Speed


def failures(speed=Speed.BRISK, skills=SKILLS, pace=None, **changes):
    paces = {**PACES, speed: pace or replace(PACES[speed], **changes)}
    return " ".join(result.claim for result in check(paces, skills) if not result.holds)


def test_every_check_holds():
    assert failures() == ""


def test_bands_and_top_prizes():
    assert {speed: (odds["band"], odds["top_prize"]) for speed, odds in GAME.odds().items()} == {
        "steady": ([880, 910], [392, 405]),
        "brisk": ([915, 940], [407, 418]),
        "frantic": ([945, 970], [421, 432]),
    }


def test_the_skill_table_on_frantic():
    returns = [f"{float(expected_return(PACES[Speed.FRANTIC], 957, skill)):.1%}" for skill in SKILLS]
    assert returns == ["35.2%", "51.7%", "69.3%", "86.8%", "95.7%"]
    assert [row[-1] for row in GAME.odds_tables()[1].rows] == returns


def test_bands_that_touch_only_after_rounding_fail():
    assert "do not overlap" in failures(band=(911, 940))


def test_a_ceiling_of_a_hundred_per_cent_fails():
    assert "passes the ceiling" in failures(Speed.FRANTIC, band=(945, 1000))


def test_a_player_above_the_ceiling_fails():
    assert "passes the ceiling" in failures(skills=[*SKILLS, Skill("cheat", 101, 0)])


def test_skills_out_of_order_fail():
    assert "more than the one below" in failures(skills=SKILLS[::-1])


@pytest.mark.parametrize("changes", [{"first": 200}, {"first": 400}, {"stays": (1500, 640)}])
def test_a_creature_across_the_rush_the_end_or_the_next_fails(changes):
    assert "One creature is up at a time" in failures(**changes)


@pytest.mark.parametrize("error", [-1, 1])
def test_a_mispriced_point_fails(error):
    class Mispriced(Pace):
        def point_value(self, rtp):
            return super().point_value(rtp) + error

    brisk = PACES[Speed.BRISK]
    pace = Mispriced(first=brisk.first, creatures=brisk.creatures, gaps=brisk.gaps, stays=brisk.stays, band=brisk.band)
    assert "the most that the ceiling allows" in failures(pace=pace)


def test_the_record_lists_the_whole_board():
    board = (Creature(0, Kind.BOMB), *[Creature(4, Kind.MOLE)] * 10, Creature(8, Kind.GOLDEN))
    record = GAME.record(Outcome(Speed.STEADY, 880, board), [MoleBet(seat=1, stake=2500, paid=1227, hits=(11,))])
    assert len(record.rows) == 12
    assert record.rows[0] == ("0.15 s", "top left", "Bomb", "not hit")
    assert record.rows[11] == ("14.12 s", "bottom right", "Golden mole ×2", "hit")
    assert "A perfect round would have paid 28.23." in record.paragraphs[1]


def test_the_record_of_a_race_names_its_seats():
    bets = [MoleBet(seat=seat, stake=2500, paid=0, hits=hits) for seat, hits in ((1, ()), (3, (0,)))]
    record = GAME.record(Outcome(Speed.STEADY, 880, (Creature(4, Kind.BOMB),) * 12), bets)
    assert [paragraph.split()[0] for paragraph in record.paragraphs[1:]] == ["Heart", "Star"]
    assert (record.header[3:], record.rows[0][3:]) == (("Heart", "Star"), ("not hit", "hit"))
