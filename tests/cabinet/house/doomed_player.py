"""Plays until it is killed, and prints each thing that a player would have been shown."""

import json
import sys
from pathlib import Path
from random import Random

import msgspec

from cabinet.house.opening import open_house
from tests.cabinet.house.helpers import RULES, careless_answers

if __name__ == "__main__":
    print("{}", flush=True)
    house = open_house(Path(sys.argv[1]), RULES)
    for answer, log in careless_answers(house, Random(sys.argv[2])):
        shown = {"promises": [answer.promise, house.next_promise], "receipt": answer.receipt, "log": log}
        print(json.dumps(msgspec.to_builtins(shown)), flush=True)
