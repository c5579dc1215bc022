"""What the farewell and attract mode say about luck, and when the show's day begins."""

import pytest

from cabinet.contract.card import Card
from cabinet.contract.rules import ABANDON, Action
from cabinet.house.chance import Luck
from cabinet.house.opening import memory_house
from cabinet.screens.kiosk.cards import DayCard
from cabinet.screens.kiosk.farewell import Farewell
from cabinet.screens.kiosk.scores import Result
from cabinet.screens.kiosk.sign_off import THANKS, Leaver
from cabinet.screens.kiosk.signs.summary import RankLine
from games.moles import rules as moles
from games.tower.rules import PULL
from tests.cabinet.house.helpers import RULES, back, climb, seeded_secrets
from tests.cabinet.session.kiosk.test_hours import Clock
from tests.cabinet.session.kiosk.test_sponsor import LONGEST_LINE, assert_legible, skip_to
from tests.support.visitor import Visitor, kiosk_settings

STAKE = 10_000


def whack(house, hits_by_seat):
    """Each seat makes that many of a perfect player's hits."""
    opening = moles.opening(moles.Speed.STEADY, dict.fromkeys(hits_by_seat, STAKE))
    board = house.open("moles", opening).result().known
    hits = [Action(seat, "hit", n) for seat, count in hits_by_seat.items() for n in moles.perfect_hits(board)[:count]]
    return house.act([*hits, moles.FINISH]).result().receipt


def test_on_one_board_two_players_share_their_luck_and_differ_only_in_skill():
    house = memory_house(RULES, seeded_secrets())
    receipt = whack(house, {1: 99, 2: 3})
    best, worse = (bet["paid"] for bet in receipt.bets)
    ended = house.end_visits().result()
    perfect, clumsy = ended[1].luck, ended[2].luck
    assert perfect.odds == pytest.approx(STAKE * (receipt.outcome["rtp"] / 1000 - 1), abs=20)
    assert (perfect.skill, perfect.net) == (0, best - STAKE)
    assert clumsy == perfect._replace(skill=worse - best)
    assert ended[3].luck is None


def test_the_farewell_counts_this_visits_bets_even_those_walked_away_from():
    visitor = Visitor()
    visitor.house.open("duel", [back(), ABANDON])
    visitor.house.end_visits()
    visitor.start()
    bets = [visitor.house.open("duel", [back(), ABANDON]).result().receipt.bets[0] for _ in range(3)]
    visitor.house.open("tower", [climb(), PULL])
    visitor.cabinet.finish(1)
    visitor.settle()
    assert f"You bet {(sum(bet['stake'] for bet in bets) + climb().stake) // 100} in all" in visitor.text
    assert "The odds" in visitor.text
    assert "Skill" not in visitor.text


def test_over_many_visits_luck_averages_nothing_and_has_the_stated_spread():
    house, scores = memory_house(RULES, seeded_secrets()), []
    for _ in range(120):
        house.open("duel", [back(), ABANDON])
        whack(house, {1: 4})
        luck = house.end_visit(1).result().luck
        scores.append(luck.luck / luck.spread)
    assert sum(scores) / len(scores) == pytest.approx(0, abs=0.28)
    assert sum(score**2 for score in scores) / len(scores) == pytest.approx(1, abs=0.4)


def test_the_fullest_farewell_is_legible():
    visitor = Visitor(kiosk_settings(show__sponsor=LONGEST_LINE)).start()
    rank = RankLine("Whack-A-Mole: 120 points at Frantic", "No. 5 of all time", "#ffffff")
    luck = Luck(9_999_000, -299_970, 12_521_220, -100_000, 90_000.0)
    result = Result(1, 12_221_250, (rank,) * 6, 4, Card(), luck)
    visitor.cabinet.open(Farewell(visitor.cabinet, visitor.cabinet.services, None, THANKS, [(Leaver(4), result)] * 2))
    assert_legible(visitor)
    assert "You were very lucky!" in visitor.text


@pytest.mark.usefixtures("in_paris")
def test_today_begins_at_the_shows_hour_on_the_charts_and_the_days_card():
    clock = Clock("2027-03-27 23:00")
    house = memory_house(RULES, seeded_secrets(), clock=clock)
    whack(house, {1: 99})
    bets = [house.open("duel", [back(), ABANDON]).result().receipt.bets[0] for _ in range(130)]
    clock.set("2027-03-28 03:59")
    visitor = skip_to(Visitor(kiosk_settings(show__day_starts="04:00"), house=house), DayCard)
    paid_back = 100 * sum(bet["paid"] for bet in bets) / sum(bet["stake"] for bet in bets)
    assert f"paid back {paid_back:.0f}\nThe odds promise 97" in visitor.text
    assert "Play 130" in visitor.text
    assert_legible(visitor)
    assert house.records.tables().result().today
    clock.set("2027-03-28 04:00")
    assert not house.records.tables().result().today
    assert house.records.day_so_far(["duel"]).result() == []
