"""Plays through the hall's API, for the tests of its pages."""

import html
import re

from cabinet.contract.rules import Action
from cabinet.house import wire
from games.duel.rules import TOSS
from games.moles import rules as moles
from tests.cabinet.house.helpers import back

BIG_STAKE = 25_000


def see(terminal):
    """Tells the hall that the players have seen every result."""
    terminal.status(seen_before=terminal.state.promise.nonce)


def whack(terminal, hits, speed=moles.Speed.STEADY, *, seen=True):
    """Plays a round of moles that has at least this many to hit, and hits that many."""
    while True:
        board = terminal.ask(wire.Open("moles", tuple(moles.opening(speed, {1: 1000})))).known["board"]
        good = [(number, each["kind"]) for number, each in enumerate(board) if each["kind"] in moles.POINTS][:hits]
        if len(good) == hits:
            terminal.act(*(Action(1, moles.HIT, number) for number, _ in good), moles.FINISH)
            if seen:
                see(terminal)
            return
        terminal.ask(wire.Abandon())


def toss(terminal, *, seen=True):
    """Backs one toss of a duel with the largest chip, walks away, and returns what it paid."""
    terminal.ask(wire.NewWallet(1))
    terminal.ask(wire.Open("duel", (back(stake=BIG_STAKE), TOSS)))
    receipt = terminal.ask(wire.Abandon()).receipt
    if seen:
        see(terminal)
    return sum(bet["paid"] for bet in receipt.bets)


def leave(terminal, initials):
    ended = terminal.ask(wire.EndVisits(1)).visits[1]
    terminal.ask(wire.Sign(ended.visit, initials))
    return ended


def text_of(response, section=None):
    """Returns the words of a page, or of the section with this id."""
    markup = re.search(rf'<section id="{section}".*?</section>' if section else ".*", response.text, re.DOTALL)[0]
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())
