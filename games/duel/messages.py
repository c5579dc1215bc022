"""The duel's messages, which are the same on screen and read aloud."""

from collections.abc import Mapping, Sequence

from cabinet.contract.money import amount_text, chip_text, net_text, price_text
from cabinet.contract.seat import SEAT_NAMES, names
from games.duel.odds import split_text
from games.duel.rules import FACES, DuelBet, Face, Prices, Round, Wager
from games.duel.view import Totals, Verdict, verdict_on

NOTHING_AT_STAKE = "Nothing is at stake."
HOW_TO_WIN = {Face.SUN: "Wins on 3 or more suns", Face.MOON: "Wins on 3 or more moons"}


def pays(face: Face, price: int) -> str:
    return f"{face.name} pays {price_text(price)}"


def offer(number: int, prices: Prices) -> str:
    return f"Round {number}. " + " ".join(f"{pays(face, prices.of(face))}." for face in FACES)


def score(played: Round) -> str:
    """For example, 'SUN wins 4–1'."""
    return f"{played.winner.name} wins {split_text(played.blow)}"


def damage(played: Round) -> str:
    """For example, 'A hit: MOON takes 3, and its shield breaks'."""
    takes = f"A {played.blow.name.lower()}: {played.winner.other.name} takes"
    if played.doubled:
        return f"{takes} {played.blow.value}, doubled to {played.damage}: no shield"
    return f"{takes} {played.damage}" + (", and its shield breaks" if played.broke_shield else "")


def stake_on(bet: Wager | DuelBet) -> str:
    """For example, '25 on SUN'."""
    return f"{chip_text(bet.stake)} on {bet.face.name}"


def backed(wager: Wager, *, shared: bool) -> str:
    return f"{SEAT_NAMES[wager.seat]} puts {stake_on(wager)}." if shared else f"{stake_on(wager)}."


def watches(seat: int) -> str:
    return f"{SEAT_NAMES[seat]} watches this one."


def out_of_credits(seat: int) -> str:
    return f"{SEAT_NAMES[seat]} is out of credits, and watches."


def money(played: Round, seat: int) -> str:
    """For example, 'Your 25 on SUN pays 48.75, a profit of 23.75'."""
    bet = played.bet_of(seat)
    if bet is None:
        return "You watched this one"
    if not bet.paid:
        return f"Your {stake_on(bet)} is lost"
    return f"Your {stake_on(bet)} pays {amount_text(bet.paid)}, a profit of {amount_text(bet.paid - bet.stake)}"


def result(played: Round, seats: Sequence[int]) -> str:
    """At a shared table the result is brief, so that it has been read out before the next prices are."""
    if len(seats) == 1:
        return f"{score(played)}. {damage(played)}. {money(played, seats[0])}."
    bets = sorted(played.bets, key=lambda bet: bet.seat)
    payouts = ", ".join(f"{SEAT_NAMES[bet.seat]} {amount_text(bet.paid)}" for bet in bets if bet.paid)
    losers = [bet.seat for bet in bets if not bet.paid]
    paid, lost = f" Paid: {payouts}." if payouts else "", f" {names(losers)} lost." if losers else ""
    return f"{score(played)}.{paid + lost or ' Nobody bet.'}"


def summary(totals: Totals) -> str:
    if not totals.bets:
        return "You placed no bets"
    return f"Bets won: {totals.wins} of {totals.bets}\nBest streak: {totals.best_streak}"


def who_is_ahead(verdict: Verdict) -> str:
    if len(verdict.leaders) > 1:
        return f"{names(verdict.leaders)} tie for first"
    if verdict.leaders:
        return f"{names(verdict.leaders)} came out ahead"
    return "Nobody came out ahead" if verdict.bets else "Nobody bet"


def ending(champion: Face, rounds: int, totals: Mapping[int, Totals]) -> str:
    knockout, verdict = f"{champion.name} wins by knockout in round {rounds}.", verdict_on(totals)
    if len(totals) == 1:
        return f"{knockout} Your net over the duel: {net_text(verdict.net)}."
    nets = ", ".join(f"{SEAT_NAMES[seat]} {net_text(each.net)}" for seat, each in totals.items())
    return f"{knockout} {who_is_ahead(verdict)}" + (f": {nets}." if verdict.bets else ".")


def leaving(wager: Wager | None, *, last: bool) -> str:
    """Says what happens to a seat's open wager, and to the duel, if the seat leaves in mid-duel."""
    if wager:
        return f"Your {stake_on(wager)} is still tossed, and paid if it wins."
    return f"{NOTHING_AT_STAKE} The duel " + ("ends and its secret is revealed." if last else "goes on without you.")
