"""What the table says aloud, of a result, and in the pause menu. A shared table names the seat."""

from collections.abc import Sequence

from cabinet.contract.money import amount_text, chip_text
from cabinet.contract.seat import SEAT_NAMES
from games.moles.rules import ROUND_MS, RUSH_MS
from games.moles.view import Mound, Report, leader

RUSH = f"Golden Rush! Double points for {(ROUND_MS - RUSH_MS) // 1000} seconds."
SAVING = "Saving your round. It is paid in full as soon as it is saved."
NOTHING_STAKED = "Nothing is staked."


def priced(mounds: Sequence[Mound], seats: Sequence[int]) -> str:
    prices = {mound.seat: mound.price for mound in mounds if mound.seat and mound.price}
    first = next(iter(prices.values()))
    if len(seats) == 1:
        return f"A point pays {amount_text(first.point)}."
    staked = [mound.seat for mound in mounds if mound.seat in prices and not mound.practice]
    points = [f"{SEAT_NAMES[seat]} {amount_text(price.point)}" for seat, price in prices.items() if seat in staked]
    watchers = [f"{SEAT_NAMES[seat]} watches." for seat in seats if seat not in prices]
    return " ".join([f"A point pays {', and '.join(points)}." if points else "Practice.", *watchers])


def skulled(seat: int, *, shared: bool) -> str:
    """At a shared table this is brief, because the other player may be playing by ear."""
    return f"{SEAT_NAMES[seat]} is out." if shared else "A skull: all is lost."


def verdict(mounds: tuple[Mound, ...]) -> str:
    """Says who won on points. It is empty unless two played."""
    if sum(mound.price is not None for mound in mounds) <= 1:
        return ""
    ahead = leader(mounds)
    return f"{SEAT_NAMES[ahead]} wins on points" if ahead else "Level on points"


def published(mounds: tuple[Mound, ...]) -> str:
    if len(mounds) == 1 and mounds[0].report:
        return _result(mounds[0], mounds[0].report)
    played = [(SEAT_NAMES[mound.seat], mound, mound.report) for mound in mounds if mound.seat and mound.report]
    scores = " to ".join(map(str, sorted((mound.tally.points for _, mound, _ in played), reverse=True)))
    skill = f"{verdict(mounds)}, {scores}." if len(played) > 1 else f"{played[0][0]} scores {scores}."
    money = [f"{name}: {_money(mound, report)}" for name, mound, report in played]
    return " ".join(filter(None, [skill, *money, poor_board(played[0][2])]))


def _result(mound: Mound, report: Report) -> str:
    return f"{report.moles_hit} of {report.moles} moles. {_money(mound, report)} {explanation(mound, report)}"


def _money(mound: Mound, report: Report) -> str:
    if mound.practice:
        return "Practice pays nothing."
    paid, net = amount_text(report.paid), amount_text(abs(report.paid - report.stake))
    if report.paid == report.stake:
        return f"Pays {paid}, even."
    return f"Pays {paid}, up {net}." if report.profit else f"Pays {paid}, down {net}."


def poor_board(report: Report) -> str:
    """Says why even a perfect round could make no profit. It is empty if one could."""
    if report.perfect_paid > report.stake:
        return ""
    reasons = {0: "No golden moles on this board.", 1: "Only one golden mole on this board."}
    return reasons.get(report.golden_moles, "Too few moles on this board.")


def explanation(mound: Mound, report: Report) -> str:
    """Says why the round paid what it did, and the most that it could have paid.

    A poor board is blamed only if it cost the player more than their own mistakes did.
    """
    most = amount_text(report.perfect_paid)
    if mound.skulled:
        return f"A skull ended the round. The most this board held was {most}."
    if (reason := poor_board(report)) and report.stake - report.perfect_paid >= report.perfect_paid - report.paid:
        return f"{reason} The most it held was {most}."
    if report.paid == report.perfect_paid:
        return "You won all that this board held."
    if report.bombs_hit:
        return f"A bomb halved your winnings. The most this board held was {most}."
    missed = report.moles - report.moles_hit
    reason = "One mole got away." if missed == 1 else f"{missed} moles got away."
    return f"{reason} The most this board held was {most}."


def leaving_unplayed(stake: int | None) -> str:
    return f"Your {chip_text(stake)} is staked, and with no hits it pays nothing." if stake else NOTHING_STAKED


def leaving_unrecorded(recorded: int) -> str:
    return f"Some hits are not saved yet. If they cannot be, leaving pays {amount_text(recorded)}."


def leaving(winnings: int, *, round_over: bool, others_play_on: bool) -> str:
    amount, when = amount_text(winnings), " when the round ends" if others_play_on else ""
    return f"Your {amount} goes into your wallet{when}." if round_over else f"Your hits so far pay {amount}{when}."
