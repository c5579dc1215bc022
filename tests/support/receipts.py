"""True receipts of every built-in game, made by the rules from a seed."""

import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

import msgspec

from cabinet.contract.game import find_games
from cabinet.contract.money import CHIPS
from cabinet.contract.receipt import Receipt
from cabinet.contract.rules import ABANDON, NOBODY, Action
from cabinet.house.seal import Seal
from cabinet.house.signatures import Signer
from games.duel import rules as duel
from games.moles import rules as moles
from games.tower import rules as tower

VECTORS = Path(__file__).parents[1] / "vectors"
RULES = {name: game.rules for name, game in find_games().items()}
SIGNER = Signer(bytes(range(32)))
NOON = datetime(2027, 6, 6, 12, tzinfo=UTC)
WORDS = ["", "", "lucky", "café ★", "<b>&\"'\\", "a/b:1", "🍀" * 32, "\ufeff spaced  "]
LONGEST_DUEL_ROUNDS = 27


def vectors(name):
    return json.loads((VECTORS / f"{name}.json").read_text(encoding="utf-8"))


def as_fields(receipt):
    return json.loads(msgspec.json.encode(receipt))


def signed(receipt, cabinet="Pier 3", ended_at=NOON):
    return SIGNER.sign(receipt, ended_at=ended_at, cabinet=cabinet)


def receipt_of(seal, actions):
    end = RULES[seal.game].replay(seal, [*actions, ABANDON])
    fields = {name: getattr(seal, name) for name in ("game", "nonce", "commitment", "secret", "block", "word")}
    return msgspec.convert(as_fields({"format": 1, **fields, "outcome": end.outcome, "bets": end.bets}), Receipt)


def random_receipt(random, game=None):
    """About two in three are signed."""
    game = game or random.choice(list(PLAYERS))
    seal = Seal(game=game, secret=random.randbytes(32).hex(), nonce=random.randint(1, 10**5), word=random.choice(WORDS))
    receipt = receipt_of(seal, PLAYERS[game](random, seal, random.sample(range(1, 5), random.randint(1, 4))))
    if random.random() < 0.1:
        receipt = msgspec.structs.replace(receipt, missed_round=random.randint(1, 10**8))
    ended_at = NOON + timedelta(milliseconds=random.choice([0, random.randrange(10**9)]))
    return signed(receipt, random.choice(WORDS), ended_at) if random.random() < 0.7 else receipt


def duel_log(random, seal, seats, keenness=0.8):
    """A duel that is left early unless every seat bets on every round."""
    actions = []
    while not duel.replay(seal, actions).over and (keenness == 1 or random.random() < 0.95):
        backers = [seat for seat in seats if random.random() < keenness]
        actions += [Action(seat, duel.BACK, random.choice(duel.FACES), random.choice(CHIPS)) for seat in backers]
        actions.append(duel.TOSS)
    return actions


def moles_log(random, seal, seats):
    speed = random.choice(list(moles.Speed))
    actions = [Action(seat, moles.STAKE, stake=random.choice(CHIPS)) for seat in seats]
    actions.append(Action(NOBODY, moles.START, speed.value))
    for seat in seats:
        for number, creature in enumerate(moles.draw_outcome(seal, speed).board):
            if random.random() < (0.85 if creature.kind in moles.POINTS else 0.3):
                actions.append(Action(seat, moles.HIT, number))
                if creature.kind is moles.Kind.SKULL:
                    break
    return actions


def tower_log(random, seal, seats):
    outcome, bets = tower.draw_outcome(seal), []
    for seat in seats:
        ticket = {"seat": seat, "stake": random.choice(CHIPS), "paid": 0}
        if random.random() < 0.8:
            bets.append(tower.ClimbBet(**ticket, to=random.randint(1, min(outcome.falls_at, tower.CURVE.top_rung))))
        if random.random() < 0.6:
            bets.append(tower.TumbleBet(**ticket, band=random.choice(list(tower.CURVE.bands))))
    return tower.actions_of(outcome, bets)


PLAYERS = {"duel": duel_log, "moles": moles_log, "tower": tower_log}


def long_duel(random, **seal_fields):
    """Four seats bet on every round of the longest of 300 duels."""

    def length(seal):
        fighters, number = duel.Fighters(), 0
        while not fighters.champion:
            number += 1
            fighters = fighters.after(duel.score_of(duel.draw_coins(seal, number)))
        return number

    seals = (Seal(game="duel", secret=random.randbytes(32).hex(), nonce=99_999, **seal_fields) for _ in range(300))
    seal = max(seals, key=length)
    return signed(receipt_of(seal, duel_log(random, seal, range(1, 5), keenness=1)))
