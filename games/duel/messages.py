"""The duel's messages, which are the same on screen and read aloud."""

from collections.abc import Mapping, Sequence

from cabinet.contract.money import amount_text, chip_text, net_text, price_text
from cabinet.contract.seat import names, seat_name
from cabinet.language import marked, tr, tr_plural
from games.duel.names import face_name
from games.duel.odds import split_text
from games.duel.rules import FACES, Blow, DuelBet, Face, Prices, Round, Wager
from games.duel.view import Totals, Verdict, verdict_on

HOW_TO_WIN = {Face.SUN: marked("Wins on 3 or more suns"), Face.MOON: marked("Wins on 3 or more moons")}
BLOWS = {Blow.GRAZE: marked("A graze"), Blow.HIT: marked("A hit"), Blow.SWEEP: marked("A sweep")}


def pays(face: Face, price: int) -> str:
    return tr("{face} pays {price}", face=face_name(face), price=price_text(price))


def offer(number: int, prices: Prices) -> str:
    return _sentences(tr("Round {round}", round=number), *(pays(face, prices.of(face)) for face in FACES))


def _sentences(*texts: str) -> str:
    """Lines that are shown without full stops need them when they are read aloud."""
    return " ".join(f"{text}." for text in texts if text)


def wins(face: Face) -> str:
    return tr("{face} wins", face=face_name(face))


def score(played: Round) -> str:
    """For example, 'SUN wins 4–1'."""
    return tr("{face} wins {score}", face=face_name(played.winner), score=split_text(played.blow))


def damage(played: Round) -> str:
    """For example, 'A hit: MOON takes 3, and its shield breaks'."""
    if played.doubled:
        text = marked("{blow}: {face} takes {size}, doubled to {damage}: no shield")
    elif played.broke_shield:
        text = marked("{blow}: {face} takes {damage}, and its shield breaks")
    else:
        text = marked("{blow}: {face} takes {damage}")
    blow, face = tr(BLOWS[played.blow]), face_name(played.winner.other)
    return tr(text, blow=blow, face=face, size=played.blow.value, damage=played.damage)


def _about(bet: Wager | DuelBet, text: str, **amounts: str) -> str:
    return tr(text, seat=seat_name(bet.seat), chip=chip_text(bet.stake), face=face_name(bet.face), **amounts)


def stake_on(bet: Wager | DuelBet) -> str:
    """For example, '25 on SUN'."""
    return _about(bet, marked("{chip} on {face}"))


def backed(wager: Wager, *, shared: bool) -> str:
    return _about(wager, marked("{seat} puts {chip} on {face}.")) if shared else _sentences(stake_on(wager))


def watches(seat: int) -> str:
    return tr("{seat} watches this one.", seat=seat_name(seat))


def out_of_credits(seat: int) -> str:
    return tr("{seat} is out of credits, and watches.", seat=seat_name(seat))


def money(played: Round, seat: int) -> str:
    """For example, 'Your 25 on SUN pays 48.75, a profit of 23.75'."""
    bet = played.bet_of(seat)
    if bet is None:
        return tr("You watched this one")
    if not bet.paid:
        return _about(bet, marked("Your {chip} on {face} is lost"))
    paid, profit = amount_text(bet.paid), amount_text(bet.paid - bet.stake)
    return _about(bet, marked("Your {chip} on {face} pays {paid}, a profit of {profit}"), paid=paid, profit=profit)


def result(played: Round, seats: Sequence[int]) -> str:
    """At a shared table the result is brief, so that it has been read out before the next prices are."""
    if len(seats) == 1:
        return _sentences(score(played), damage(played), money(played, seats[0]))
    bets = sorted(played.bets, key=lambda bet: bet.seat)
    payouts = ", ".join(f"{seat_name(bet.seat)} {amount_text(bet.paid)}" for bet in bets if bet.paid)
    losers = [bet.seat for bet in bets if not bet.paid]
    paid = tr("Paid: {payouts}", payouts=payouts) if payouts else ""
    lost = tr_plural("{seats} lost", "{seats} lost", len(losers), seats=names(losers)) if losers else ""
    return _sentences(score(played), paid, lost, "" if bets else tr("Nobody bet"))


def summary(totals: Totals) -> str:
    if not totals.bets:
        return tr("You placed no bets")
    won = tr("Bets won: {wins} of {bets}", wins=totals.wins, bets=totals.bets)
    return won + "\n" + tr("Best streak: {streak}", streak=totals.best_streak)


def who_is_ahead(verdict: Verdict) -> str:
    if leaders := verdict.leaders:
        return tr_plural("{seats} came out ahead", "{seats} tie for first", len(leaders), seats=names(leaders))
    return tr("Nobody came out ahead") if verdict.bets else tr("Nobody bet")


def ending(champion: Face, rounds: int, totals: Mapping[int, Totals]) -> str:
    knockout = tr("{face} wins by knockout in round {round}", face=face_name(champion), round=rounds)
    verdict = verdict_on(totals)
    if len(totals) == 1:
        return _sentences(knockout, tr("Your net over the duel: {net}", net=net_text(verdict.net)))
    nets = ", ".join(f"{seat_name(seat)} {net_text(each.net)}" for seat, each in totals.items())
    return _sentences(knockout, f"{who_is_ahead(verdict)}: {nets}" if verdict.bets else who_is_ahead(verdict))


def leaving(wager: Wager | None, *, last: bool) -> str:
    """Says what happens to a seat's open wager, and to the duel, if the seat leaves in mid-duel."""
    if wager:
        return _about(wager, marked("Your {chip} on {face} is still tossed, and paid if it wins."))
    if last:
        return tr("Nothing is at stake. The duel ends and its secret is revealed.")
    return tr("Nothing is at stake. The duel goes on without you.")
