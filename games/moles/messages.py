"""What the table says aloud, and what the pause menu says of leaving. A shared table names the seat."""

from collections.abc import Sequence

from cabinet.contract.money import amount_text, chip_text
from cabinet.contract.seat import SEAT_NAMES
from games.moles.odds import ceiling_text
from games.moles.rules import ROUND_MS, RUSH_MS
from games.moles.view import Mound, Report, leader

RUSH = f"Golden Rush: {(ROUND_MS - RUSH_MS) // 1000} seconds left."
SAVING = "Saving your round. It is paid in full as soon as it is saved."
NOTHING_STAKED = "Nothing is staked."


def priced(mounds: Sequence[Mound], seats: Sequence[int]) -> str:
    prices = {mound.seat: mound.price for mound in mounds if mound.seat and mound.price}
    first = next(iter(prices.values()))
    ceiling = f"Ceiling {ceiling_text(first.ceiling)}."
    if len(seats) == 1:
        return f"{ceiling} A point pays {amount_text(first.point)}."
    staked = [mound.seat for mound in mounds if mound.seat in prices and not mound.practice]
    points = [f"{SEAT_NAMES[seat]} {amount_text(price.point)}" for seat, price in prices.items() if seat in staked]
    watchers = [f"{SEAT_NAMES[seat]} watches." for seat in seats if seat not in prices]
    return " ".join([ceiling, f"A point pays {', and '.join(points)}." if points else "Practice.", *watchers])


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
    paid = [f"{name} {amount_text(report.paid)}" for name, mound, report in played if not mound.practice]
    return f"{skill} {'Pays ' + ', '.join(paid) if paid else 'Practice pays nothing'}."


def _result(mound: Mound, report: Report) -> str:
    money = "Practice pays nothing." if mound.practice else f"Pays {amount_text(report.paid)}."
    return f"{report.moles_hit} of {report.moles} moles. {money}"


def leaving_unplayed(stake: int | None) -> str:
    return f"Your {chip_text(stake)} is staked, and with no hits it pays nothing." if stake else NOTHING_STAKED


def leaving_unrecorded(recorded: int) -> str:
    return f"Some hits are not saved yet. If they cannot be, leaving pays {amount_text(recorded)}."


def leaving(winnings: int, *, round_over: bool, others_play_on: bool) -> str:
    amount, when = amount_text(winnings), " when the round ends" if others_play_on else ""
    return f"Your {amount} goes into your wallet{when}." if round_over else f"Your hits so far pay {amount}{when}."
