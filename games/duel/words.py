"""The duel in plain words, the same on screen and read aloud."""

from cabinet.contract.money import amount_text, chip_text, net_text, price_text
from games.duel.odds import split_text
from games.duel.rules import FACES, Face, Prices, Round


def pays(face: Face, price: int) -> str:
    return f"{face.name} pays {price_text(price)}"


def offer(number: int, prices: Prices) -> str:
    return f"Round {number}. " + " ".join(f"{pays(face, prices.of(face))}." for face in FACES)


def score(played: Round) -> str:
    """'SUN wins 4–1'"""
    return f"{played.winner.name} wins {split_text(played.blow)}"


def damage(played: Round) -> str:
    """'A hit: MOON takes 3, and its shield breaks'"""
    takes = f"A {played.blow.name.lower()}: {played.winner.other.name} takes"
    if played.doubled:
        return f"{takes} {played.blow.value}, doubled to {played.damage}: no shield"
    return f"{takes} {played.damage}" + (", and its shield breaks" if played.broke_shield else "")


def money(played: Round, seat: int) -> str:
    """'Your 25 on SUN pays 48.75'"""
    bet = played.bet_of(seat)
    if bet is None:
        return "You watched this one"
    backed = f"Your {chip_text(bet.stake)} on {bet.face.name}"
    return f"{backed} pays {amount_text(bet.paid)}" if bet.paid else f"{backed} is lost"


def result(played: Round, seat: int) -> str:
    return f"{score(played)}. {damage(played)}. {money(played, seat)}."


def ending(champion: Face, rounds: int, net: int) -> str:
    return f"{champion.name} wins by knockout in round {rounds}. Your net over the duel: {net_text(net)}."
