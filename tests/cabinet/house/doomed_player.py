"""Plays until it is killed, and prints each thing that a player would have been shown.

Given a game, it waits for its end in the middle of a play of that game on which several seats have staked.
"""

import json
import sys
from pathlib import Path
from random import Random

import msgspec

from cabinet.house.database import open_read_only
from cabinet.house.opening import open_house
from tests.cabinet.house.helpers import RULES, careless_answers


def open_game(folder):
    with open_read_only(folder) as ledger:
        return ledger.exec_driver_sql("SELECT game FROM plays WHERE ended_at IS NULL").fetchone()[0]


if __name__ == "__main__":
    print("{}", flush=True)
    house = open_house(Path(sys.argv[1]), RULES)
    for answer, log in careless_answers(house, Random(sys.argv[2])):
        shown = {"promises": [answer.promise, house.next_promise], "receipt": answer.receipt, "log": log}
        print(json.dumps(msgspec.to_builtins(shown)), flush=True)
        shared = len({action.seat for action in log if action.stake}) > 1
        if shared and len(log) > 6 and not answer.receipt and sys.argv[3:] == [open_game(Path(sys.argv[1]))]:
            print("waiting", flush=True)
            sys.stdin.read()
