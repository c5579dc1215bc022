"""Whatever is asked of the house in whatever order, each wallet is what its receipts say it is."""

import shutil
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from cabinet.contract.house import Accepted
from cabinet.contract.money import NEW_WALLET
from cabinet.contract.rules import ABANDON
from cabinet.house.opening import open_house
from cabinet.house.seal import Seal, commitment_to
from tests.cabinet.house.helpers import RULES, books_in, climb, holds, move_in, opening_of, pull_the_plug, receipts_in

pytestmark = pytest.mark.slow

SEATS = (1, 2)
RANDOMS = st.integers(0, 999).map(Random)


class Wallets(RuleBasedStateMachine):
    """The model knows the secrets, and keeps each wallet with nothing but the rules and addition."""

    def __init__(self):
        super().__init__()
        self.root = Path(tempfile.mkdtemp())
        self.folder = self.root / "0"
        self.secrets = []
        self.house = open_house(self.folder, RULES, secrets=self.new_secret)
        self.settled = dict.fromkeys(SEATS, NEW_WALLET)
        self.seal, self.log, self.plays = None, [], 0

    def new_secret(self):
        self.secrets.append(Random(len(self.secrets)).randbytes(32).hex())
        return self.secrets[-1]

    def teardown(self):
        self.house.close()
        assert all(map(holds, receipts_in(self.folder)))
        shutil.rmtree(self.root)

    def standing(self):
        return RULES[self.seal.game].replay(self.seal, self.log)

    def wallets(self):
        wallets = Counter(self.settled)
        if self.seal:
            for action in self.log:
                wallets[action.seat] -= action.stake
            for bet in self.standing().bets:
                wallets[bet.seat] += bet.paid
        return {seat: wallets[seat] for seat in SEATS}

    def record(self, actions):
        if self.seal:
            self.log += actions
            if self.standing().over:
                self.settled, self.seal, self.log, self.plays = self.wallets(), None, [], self.plays + 1

    def open(self, game, actions):
        self.record([ABANDON])
        seal = Seal(game=game, secret=self.secrets[-1], nonce=self.plays + 1)
        affordable = all(sum(a.stake for a in actions if a.seat == seat) <= self.settled[seat] for seat in SEATS)
        assert isinstance(self.house.open(game, actions).result(), Accepted) == affordable
        if affordable:
            self.seal = seal
            self.record(actions)

    @rule(game=st.sampled_from(sorted(RULES)), random=RANDOMS)
    def open_a_play(self, game, random):
        self.open(game, opening_of(game, random.choice([[1], [1], [1, 2]]), random))

    @rule(seat=st.sampled_from(SEATS), beyond=st.sampled_from([0, 1]))
    def go_all_in(self, seat, beyond):
        self.walk_away()
        self.open("tower", [climb(max(1, self.settled[seat] + beyond), seat)])

    @precondition(lambda self: self.seal)
    @rule(random=RANDOMS)
    def make_moves(self, random):
        for _ in range(3):
            actions = move_in(self.seal.game if self.seal else "duel", [1, 2], len(self.log), random)
            if isinstance(self.house.act(actions).result(), Accepted):
                self.record(actions)

    @rule()
    def walk_away(self):
        self.house.abandon()
        self.house.wait(10)
        self.record([ABANDON])

    @rule(seat=st.sampled_from(SEATS))
    def ask_for_a_new_wallet(self, seat):
        assert self.house.new_wallet(seat).result() is None
        self.record([ABANDON])
        self.settled[seat] = NEW_WALLET

    @rule()
    def lose_power(self):
        survivor = pull_the_plug(self.folder, self.root / str(int(self.folder.name) + 1))
        self.house.close()
        self.folder, self.house = survivor, open_house(survivor, RULES, secrets=self.new_secret)
        assert len(self.house.notices) == bool(self.seal)
        self.record([ABANDON])

    @invariant()
    def the_house_agrees(self):
        assert {seat: self.house.wallet(seat) for seat in SEATS} == self.wallets()
        assert min(self.wallets().values()) >= 0
        assert self.house.next_promise.commitment == commitment_to(self.secrets[-1])
        books = books_in(self.folder)
        assert (books.balanced, books.plays, books.open_plays) == (True, self.plays, bool(self.seal))


TestWallets = Wallets.TestCase
TestWallets.settings = settings(
    max_examples=8,
    stateful_step_count=20,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
