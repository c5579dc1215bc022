"""Every figure that Coin Duel states, and that `check` fails when a rule is bent."""

from fractions import Fraction

import pytest

from games.duel import GAME, odds, rules
from games.duel.rules import MOON, SUN, Blow, DuelBet, Fighters, Outcome, Prices, TossedRound, play_round


def failures(play=play_round):
    return [check.claim for check in odds.check(play) if not check.holds]


def test_the_three_returns():
    assert odds.returns() == (Fraction(97, 100), Fraction(985, 1000), Fraction(995, 1000))
    assert GAME.honest_return == "Returns 97%"


def test_the_chance_and_mean_size_of_a_strike():
    chances = odds.blow_chances()
    assert chances == {Blow.GRAZE: 0.625, Blow.HIT: 0.3125, Blow.SWEEP: 0.0625}
    assert sum(blow.value * chance for blow, chance in chances.items()) == 1.875


def test_how_long_shields_and_duels_last():
    assert (f"{float(odds.mean_first_break()):.2f}", f"{float(odds.mean_length()):.2f}") == ("6.63", "9.13")


def test_the_summary_for_scripts():
    assert GAME.odds()["prices"] == [189, 191, 193, 195, 197, 199]
    assert GAME.odds()["return"] == 0.97


def test_the_states_are_every_pair_of_fighters_still_standing():
    fighters = {(4 + shield, shield) for shield in range(1, 9)} | {(life, 0) for life in range(1, 5)}
    assert set(odds.every_state()) == {(sun, moon) for sun in fighters for moon in fighters}


def test_the_real_rules_pass_every_check():
    assert [check.holds for check in GAME.check()] == [True] * 7


def with_ladder(monkeypatch, ladder):
    monkeypatch.setattr(rules, "PRICES_BY_STEP", [Prices(*pair) for pair in zip(ladder, ladder[::-1], strict=True)])


def test_a_meaner_ladder_fails_the_mean_and_the_return(monkeypatch):
    with_ladder(monkeypatch, [187, 191, 193, 195, 197, 199])
    assert failures() == ["The ladder's mean is 1.94× for each face", "Backing either face returns 97%"]


def test_a_fair_price_fails_even_with_the_same_mean(monkeypatch):
    with_ladder(monkeypatch, [188, 191, 193, 195, 197, 200])
    assert failures() == ["No price reaches the fair 2.00×"]


def test_loaded_coins_fail_the_even_chance():
    def loaded(*arguments):
        played = play_round(*arguments)
        return played._replace(coins=(SUN, *played.coins[1:]))

    assert failures(loaded) == ["Each face wins exactly half of all tosses"]


@pytest.mark.parametrize(
    ("bend", "claim"),
    [
        ({"coins": (MOON,) * 5}, "The coins are"),
        ({"prices": Prices(189, 189)}, "The prices are"),
        ({"bets": ()}, "A bet's result is"),
    ],
)
def test_a_rule_that_favours_one_state_of_life_and_shield_is_caught(bend, claim):
    def comeback(draws, number, fighters, wagers):
        played = play_round(draws, number, fighters, wagers)
        return played._replace(**bend) if fighters == ((9, 5), (1, 0)) else played

    assert failures(comeback) == [f"{claim} the same in all 144 states of life and shield"]


@pytest.mark.parametrize(
    "look",
    [
        lambda fighters: fighters.sun.life,
        lambda fighters: fighters[1],
        lambda fighters: fighters.after(1).champion,
        lambda fighters: fighters != Fighters(),
        lambda fighters: isinstance(fighters, Fighters),
        lambda fighters: getattr(fighters, "moon", None),
        lambda fighters: f"{fighters}",
        bool,
        hash,
        list,
        str,
    ],
)
def test_no_look_at_the_fighters_goes_unnoticed(look):
    with pytest.raises(odds.FightersRead):
        look(odds.OpaqueFighters())


def test_the_real_rules_never_look_at_the_fighters_so_each_draw_is_played_only_twice():
    rounds = []
    failures(lambda *arguments: rounds.append(arguments) or play_round(*arguments))
    assert len(rounds) == 2 * 192


def test_help_states_both_returns_and_the_whole_ladder():
    text = " ".join(paragraph for section in GAME.how_to_play() for paragraph in section.paragraphs)
    assert "fixed face returns 97%" in text
    assert "better price returns 98.5%" in text
    assert [row[1] for row in GAME.odds_tables()[0].rows] == ["1.89×", "1.91×", "1.93×", "1.95×", "1.97×", "1.99×"]


def test_the_record_lists_each_round_and_each_seats_bet():
    outcome = Outcome([TossedRound("SSSMS", 189, 199), TossedRound("SMSMM", 197, 191)])
    bets = [
        DuelBet(seat=2, round=1, face=MOON, stake=5000, paid=0),
        DuelBet(seat=1, round=1, face=SUN, stake=2500, paid=4725),
    ]
    assert GAME.record(outcome, bets).rows == [
        ["1", "SSSMS", "1.89×", "1.99×", "Heart: 25 SUN", "47.25"],
        ["", "", "", "", "Clover: 50 MOON", "0.00"],
        ["2", "SMSMM", "1.97×", "1.91×", "watched", ""],
    ]
