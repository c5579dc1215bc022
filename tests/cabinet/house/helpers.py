"""Plays to make, and ways to look at a ledger from outside."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import msgspec

from cabinet.contract.game import find_games
from cabinet.contract.house import Accepted
from cabinet.contract.money import CHIPS
from cabinet.contract.receipt import Receipt
from cabinet.contract.rules import ABANDON, Action
from cabinet.contract.seat import SEATS
from cabinet.house.database import open_read_only
from cabinet.house.history import finished_plays
from cabinet.house.verdict import first_fault
from cabinet.reports.books import read_books
from games.duel import rules as duel
from games.moles import rules as moles
from games.tower import rules as tower

RULES = {game.id: game.rules for game in find_games().values()}
VECTORS = Path(__file__).parents[2] / "vectors"
ROOT = Path(__file__).parents[3]


def vector(name):
    return json.loads((VECTORS / f"{name}.json").read_text(encoding="utf-8"))


def as_receipt(fields):
    return msgspec.convert(fields, Receipt)


def seeded_secrets(seed=0):
    random = Random(seed)
    return lambda: random.randbytes(32).hex()


def back(face="sun", stake=2500, seat=1):
    return Action(seat, duel.BACK, face, stake)


def climb(stake=2500, seat=1):
    return Action(seat, tower.CLIMB, stake=stake)


def accepted(answer):
    result = answer.result(10)
    assert isinstance(result, Accepted), result
    return result


def play_towers(house, count):
    """Each climbs one pull and leaves."""
    return [accepted(house.open("tower", [climb(stake=1000), ABANDON])).receipt for _ in range(count)]


def evening(start, plays, **options):
    """Start, play and stop."""
    house = start(**options)
    receipts = play_towers(house, plays)
    house.close()
    return receipts


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def version_1_folder(folder):
    """Three finished plays and an open one, as the first release stored them."""
    folder.mkdir(exist_ok=True)
    script = Path(__file__).with_name("ledger_version_1.sql").read_text(encoding="utf-8")
    run_sql(folder / "ledger.sqlite3", f"{script}; PRAGMA journal_mode = WAL")
    return folder


def contents_of(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def overwrite(path, place, data):
    with path.open("r+b") as file:
        file.seek(place)
        file.write(data)


def opening_of(game, seats, random):
    stakes = {seat: random.choice(CHIPS) for seat in seats}
    if game == "duel":
        return []
    if game == "moles":
        return moles.opening(random.choice(list(moles.Speed)), dict(list(stakes.items())[:2]))
    tumbles = [Action(seat, tower.TUMBLE, random.choice(list(tower.CURVE.bands)), CHIPS[0]) for seat in seats]
    return [*(climb(stake, seat) for seat, stake in stakes.items()), *some_of(tumbles, random), tower.PULL]


def some_of(things, random):
    return [each for each in things if random.random() < 0.7]


def move_in(game, seats, step, random):
    """What careless players might ask for next. The house may well refuse it."""
    if game == "duel":
        bets = some_of([back(random.choice(["sun", "moon"]), random.choice(CHIPS), seat) for seat in seats], random)
        return random.choice([bets or [duel.TOSS], [*bets, duel.TOSS], [duel.TOSS]])
    if game == "moles":
        return [Action(random.choice(seats[:2]), moles.HIT, step)] if step < 11 else [moles.FINISH]
    rides = [Action(seat, tower.RIDE) for seat in some_of(seats, random)]
    cash_out = Action(random.choice(seats), tower.CASH_OUT)
    return random.choice([[*rides, tower.PULL], [*rides, tower.PULL], [cash_out], rides[:1] or [tower.RUN_OUT]])


def careless_answers(house, random):
    """One to four seats play all the games for ever, and walk away from some. Yields each answer, with its log."""
    while True:
        seats = sorted(random.sample(SEATS, random.randint(1, len(SEATS))))
        for seat in SEATS:
            if seat not in seats and random.random() < 0.2:
                house.end_visit(seat).result()
            elif seat in seats and house.wallet(seat) < 2 * CHIPS[-1]:
                house.new_wallet(seat).result()
        game = random.choice(list(RULES))
        log = opening_of(game, seats, random)
        yield (answer := accepted(house.open(game, log))), log
        for step in range(random.choice([2, 30, 30])):
            if answer.receipt:
                break
            move = move_in(game, seats, step, random)
            if isinstance(result := house.act(move).result(), Accepted):
                answer, log = result, log + move
                yield answer, log


def pull_the_plug(folder, into):
    """What is on the disk at this instant is all that the next start gets."""
    into.mkdir()
    for name in ("ledger.sqlite3", "ledger.sqlite3-wal"):
        shutil.copy(folder / name, into)
    return into


def books_in(folder):
    with open_read_only(folder) as database:
        return read_books(database, RULES)


def receipts_in(folder):
    with open_read_only(folder) as database:
        return [play.receipt for play in finished_plays(database)]


def holds(receipt):
    return first_fault(receipt, RULES[receipt.game]) is None
