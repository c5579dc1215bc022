"""What the table says aloud, of a result, and in the pause menu. A shared table names the seat."""

from collections.abc import Sequence

from cabinet.contract.money import amount_text, chip_text
from cabinet.contract.seat import seat_name
from cabinet.language import list_text, marked, tr, tr_plural
from games.moles.names import speed_name
from games.moles.rules import ROUND_MS, RUSH_MS, Speed
from games.moles.view import Mound, Report, leader

RUSH = marked("Golden Rush! Double points for {seconds} seconds.", seconds=(ROUND_MS - RUSH_MS) // 1000)
SAVING = marked("Saving your round. It is paid in full as soon as it is saved.")
NOTHING_STAKED = marked("Nothing is staked.")


def picked(seat: int, speed: Speed) -> str:
    return tr("{seat} picks {speed}.", seat=seat_name(seat), speed=speed_name(speed))


def priced(mounds: Sequence[Mound], seats: Sequence[int]) -> str:
    prices = {mound.seat: mound.price for mound in mounds if mound.seat and mound.price}
    first = next(iter(prices.values()))
    if len(seats) == 1:
        return tr("A point pays {amount}.", amount=amount_text(first.point))
    staked = [mound.seat for mound in mounds if mound.seat in prices and not mound.practice]
    points = [f"{seat_name(seat)} {amount_text(price.point)}" for seat, price in prices.items() if seat in staked]
    pays = tr("A point pays {seats_and_amounts}.", seats_and_amounts=list_text(points)) if points else tr("Practice.")
    return " ".join([pays, *(tr("{seat} watches.", seat=seat_name(seat)) for seat in seats if seat not in prices)])


def skulled(seat: int, *, shared: bool) -> str:
    """At a shared table this is brief, because the other player may be playing by ear."""
    return tr("{seat} is out.", seat=seat_name(seat)) if shared else tr("A skull: all is lost.")


def verdict(mounds: tuple[Mound, ...]) -> str:
    """Says who won on points. It is empty unless two played."""
    if sum(mound.price is not None for mound in mounds) <= 1:
        return ""
    ahead = leader(mounds)
    return tr("{seat} wins on points", seat=seat_name(ahead)) if ahead else tr("Level on points")


def published(mounds: tuple[Mound, ...]) -> str:
    if len(mounds) == 1 and mounds[0].report:
        return _result(mounds[0], mounds[0].report)
    played = [(seat_name(mound.seat), mound, mound.report) for mound in mounds if mound.seat and mound.report]
    high, *low = sorted((mound.tally.points for _, mound, _ in played), reverse=True)
    if low:
        skill = tr("{verdict}, {high} to {low}.", verdict=verdict(mounds), high=high, low=low[0])
    else:
        skill = tr("{seat} scores {points}.", seat=played[0][0], points=high)
    money = [f"{name}: {_money(mound, report)}" for name, mound, report in played]
    return " ".join(filter(None, [skill, *money, poor_board(played[0][2])]))


def _result(mound: Mound, report: Report) -> str:
    hits = tr_plural("{hit} of {count} mole.", "{hit} of {count} moles.", report.moles, hit=report.moles_hit)
    return f"{hits} {_money(mound, report)} {explanation(mound, report)}"


def _money(mound: Mound, report: Report) -> str:
    if mound.practice:
        return tr("Practice pays nothing.")
    paid, net = amount_text(report.paid), amount_text(abs(report.paid - report.stake))
    if report.paid == report.stake:
        return tr("Pays {paid}, even.", paid=paid)
    text = marked("Pays {paid}, up {net}.") if report.profit else marked("Pays {paid}, down {net}.")
    return tr(text, paid=paid, net=net)


def poor_board(report: Report) -> str:
    """Says why even a perfect round could make no profit. It is empty if one could."""
    if report.perfect_paid > report.stake:
        return ""
    reasons = {0: tr("No golden moles on this board."), 1: tr("Only one golden mole on this board.")}
    return reasons.get(report.golden_moles, tr("Too few moles on this board."))


def explanation(mound: Mound, report: Report) -> str:
    """Says why a lone player's round paid what it did, and the most that it could have paid.

    A poor board is blamed only if it cost the player more than their own mistakes did.
    """
    most, poor = amount_text(report.perfect_paid), poor_board(report)
    if poor and not mound.skulled and report.stake - report.perfect_paid >= report.perfect_paid - report.paid:
        return poor + " " + tr("The most it held was {most}.", most=most)
    if report.paid == report.perfect_paid and not mound.skulled:
        return own_reason(mound, report)
    return own_reason(mound, report) + " " + tr("The most this board held was {most}.", most=most)


def own_reason(mound: Mound, report: Report) -> str:
    """Says what the player's own swings made of the board."""
    if mound.skulled:
        return tr("A skull ended the round.")
    if report.paid == report.perfect_paid:
        return tr("You won all that this board held.")
    if report.bombs_hit:
        return tr("A bomb halved your winnings.")
    return tr_plural("One mole got away.", "{count} moles got away.", report.moles - report.moles_hit)


def leaving_unplayed(stake: int | None) -> str:
    if not stake:
        return tr(NOTHING_STAKED)
    return tr("Your {chip} is staked, and with no hits it pays nothing.", chip=chip_text(stake))


def leaving_unrecorded(recorded: int) -> str:
    return tr("Some hits are not saved yet. If they cannot be, leaving pays {amount}.", amount=amount_text(recorded))


def leaving(winnings: int, *, round_over: bool, others_play_on: bool) -> str:
    if round_over and others_play_on:
        text = marked("Your {amount} goes into your wallet when the round ends.")
    elif round_over:
        text = marked("Your {amount} goes into your wallet.")
    elif others_play_on:
        text = marked("Your hits so far pay {amount} when the round ends.")
    else:
        text = marked("Your hits so far pay {amount}.")
    return tr(text, amount=amount_text(winnings))
