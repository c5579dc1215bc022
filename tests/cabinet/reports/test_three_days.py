"""Three copies of one kiosk get three days of the monkey. The merged figures are checked against their receipts."""

import shutil
from collections import Counter
from datetime import datetime, timedelta

import msgspec
import pytest

from cabinet.contract.money import NEW_WALLET
from games.moles import rules as moles
from tests.cabinet.house.helpers import RULES
from tests.cabinet.reports.conftest import Books, local
from tests.support.monkey import Monkey

NAMES = ("Foyer", "Café", "Gallery")
DAYS = ("03-27", "03-28", "03-29")
BUSY = (1, 8, 0, 0)


def crowd(folder, seed, at, minutes, **settings):
    monkey = Monkey(folder, seed, starts_at=at, idle_seconds=5, turn_minutes=1, show__day_starts="04:00", **settings)
    monkey.play(minutes, BUSY)
    monkey.close()


def ended(receipt):
    return datetime.fromisoformat(receipt["ended_at"]).astimezone()


def day_of(receipt):
    return (ended(receipt).replace(tzinfo=None) - timedelta(hours=4)).date().isoformat()


def bets_by_visit(receipt):
    seats = sorted({bet["seat"] for bet in receipt["bets"]})
    return {
        visit: [bet for bet in receipt["bets"] if bet["seat"] == seat]
        for seat, visit in zip(seats, receipt["visits"], strict=True)
    }


def scores_in(receipt):
    """Each visit's scores, read from the receipt's bets."""
    for visit, bets in bets_by_visit(receipt).items():
        if receipt["game"] == "tower":
            yield from ((visit, "rung", bet["to"]) for bet in bets if "band" not in bet and bet["paid"] and bet["to"])
        elif receipt["game"] == "moles":
            outcome = msgspec.convert(receipt["outcome"], moles.Outcome)
            yield from ((visit, outcome.speed.value, moles.earnings_after(outcome, bet["hits"]).points) for bet in bets)
        else:
            streak = 0
            for bet in bets:
                streak = streak + 1 if bet["paid"] else 0
                yield from [(visit, "streak", streak)] if streak else []


def best_scores(receipts, listed):
    """A mole round counts only if it was played out, which its receipt does not say, so `listed` picks those."""
    best, wallets = {}, Counter()
    for receipt in receipts:
        for visit, chart, value in scores_in(receipt):
            counts = receipt["game"] != "moles" or (visit, ended(receipt).replace(microsecond=0).isoformat()) in listed
            if counts and value > best.get((visit, chart), (0,))[0]:
                best[visit, chart] = value, receipt["cabinet"], day_of(receipt), ended(receipt)
        for visit, bets in bets_by_visit(receipt).items():
            wallets[visit] += sum(bet["paid"] - bet["stake"] for bet in bets)
    return best, {visit: NEW_WALLET + gain for visit, gain in wallets.items() if gain > 0}


def promised(receipt):
    rules = RULES[receipt["game"]]
    outcome = msgspec.convert(receipt["outcome"], rules.outcome_type)
    return sum(rules.expectation(outcome, msgspec.convert(bet, rules.bet_type)).mean for bet in receipt["bets"])


def check_figures(figures, receipts):
    staked, paid = (sum(bet[key] for each in receipts for bet in each["bets"]) for key in ("stake", "paid"))
    assert (figures["plays"], figures["staked"], figures["paid"]) == (len(receipts), staked, paid)
    if staked:
        assert figures["return_measured"] == pytest.approx(paid / staked)
        assert figures["return_promised"] == pytest.approx(float(sum(map(promised, receipts)) / staked))


@pytest.mark.slow
def test_the_merged_scores_and_report_agree_with_the_receipts(tmp_path, capsys, in_paris, thorough):
    crowd(tmp_path / "master", 1, local("03-26 17:00"), 0.3, show__name="Workshop")
    master = Books(capsys, "--data-dir", tmp_path / "master")
    master.text("show-start", "--at", "2027-03-27")
    set_up, set_up_visits = master.json("history"), master.json("audit")["visits"]
    receipts, visits = [], {}
    for number, name in enumerate(NAMES):
        folder = shutil.copytree(tmp_path / "master", tmp_path / name)
        # The last session of the long form runs through 04:00, where one of the show's days ends.
        sessions = [(day, hours) for day in DAYS for hours in ((10, 15, 27.98) if thorough else (11,))]
        for session, (day, hours) in enumerate(sessions):
            at = local(f"{day} 00:00") + 3600 * (hours + number * (hours < 24)) + number
            crowd(folder, 100 * number + session + 2, at, 3 if thorough else 0.3, show__name=name)
        kiosk = Books(capsys, "--data-dir", folder)
        receipts += kiosk.json("history")[len(set_up) :]
        visits[name] = kiosk.json("audit")["visits"] - set_up_visits
    receipts.sort(key=ended)
    event = Books(capsys, "--data-dir", tmp_path / "event")
    event.text("merge", *(tmp_path / name for name in NAMES * 2))
    (tmp_path / "event" / "fairground.toml").write_text('[show]\nday_starts = "04:00"')
    assert set_up
    assert event.json("audit")["plays"] == len(set_up) + len(receipts)

    report = event.json("report")
    check_figures(report, receipts)
    assert {name: part["visits"] for name, part in report["cabinets"].items()} == visits
    assert report["visits_that_played"] == len({visit for each in receipts for visit in each["visits"]}) >= len(NAMES)
    assert len(report["days"]) >= len(DAYS)
    for name, figures in report["cabinets"].items():
        check_figures(figures, [each for each in receipts if each["cabinet"] == name])
    for game, figures in report["games"].items():
        check_figures(figures, [each for each in receipts if each["game"] == game])
    for figures in report["days"]:
        check_figures(figures, [each for each in receipts if day_of(each) == figures["day"]])
    for figures in report["hours"]:
        check_figures(figures, [each for each in receipts if ended(each).hour == figures["hour"]])

    best, wallets = best_scores(receipts, {(each["visit"], each["set_at"]) for each in event.json("scores")})
    assert best
    assert {each["visit"]: each["value"] for each in event.json("scores") if each["chart"] == "wallet"} == wallets
    in_order = sorted(best.items(), key=lambda item: (-item[1][0], item[1][3]))
    for day in (None, *(figures["day"] for figures in report["days"])):
        entries = event.json("scores", *(("--from", day, "--to", day) if day else ()))
        for chart in {chart for _, chart in best} | {each["chart"] for each in entries} - {"wallet"}:
            listed = [
                (each["visit"], each["value"], each["cabinet"], each["day"])
                for each in entries
                if each["chart"] == chart
            ]
            assert listed == [
                (visit, *score[:3]) for (visit, name), score in in_order if name == chart and day in (None, score[2])
            ]
