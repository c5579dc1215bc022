"""Watches a cabinet, whatever is pressed, for what must hold among several players."""

import time
from collections import Counter
from contextlib import closing
from functools import partial

from cabinet.contract.intents import Verb
from cabinet.contract.rules import ABANDON
from cabinet.contract.seat import SEATS
from cabinet.house.database import LEDGER_NAME, connect_to_read
from cabinet.house.history import finished_plays
from cabinet.house.ledger import Ledger
from cabinet.house.sql import adopt
from cabinet.house.verdict import first_fault
from cabinet.reports.books import read_books
from cabinet.screens.game import GameScreen
from cabinet.session.turn import LAST_PLAY_MS

ENDS_AN_OPEN_PLAY = ("abandon", "open", "new_wallet", "start_visit", "end_visit", "end_visits")
LEDGER_WAIT_SECONDS = 10
SECRETS_SOUGHT_EVERY = 10
DIGITS_THAT_TELL = 8
LONGEST_MS = {"a fade": 2000, "a reseating": 300, "a start that is due": 1000, "a phase that runs by itself": 60_000}
CASHES_OUT_AT_ONCE = ("tower",)
"""A climber who leaves at a hold is paid for the rung that everyone can see."""


class Referee:
    def __init__(self, player, folder):
        self.seen = Counter()
        self._player, self._cabinet, self._house = player, player.cabinet, player.house
        self._party = self._cabinet.services.party
        self._pressed = {}
        """The player in each seat, if they have pressed anything since they last paid."""
        self._before, self._left, self._sat = {}, {}, {}
        self._lasted_ms = Counter()
        self._frames = self._turn_ms = 0
        self._visit = self._phase = None
        self._ledger = Ledger(adopt(connect_to_read(folder / LEDGER_NAME)), time.time)
        self._at_start = self._visits_and_coins_spent(self._ledger.database)
        handle, act = self._cabinet.handle, self._house.act
        self._cabinet.handle = lambda intents: [self._watch(intent, handle) for intent in intents]
        self._house.act = lambda actions: self._note_walking_away(ABANDON in actions) or act(actions)
        for name in ENDS_AN_OPEN_PLAY:
            setattr(self._house, name, partial(self._watch_request, getattr(self._house, name)))
        self._walked_away_from = None

    def check_frame(self, ms):
        """Call it once the house has answered."""
        self._frames += 1
        root = self._cabinet.root
        view = root.view if isinstance(root, GameScreen) else None
        self._check_wallets()
        self._check_progress(view, ms)
        self._check_turn(ms)
        if view:
            self.seen[f"frames of {root.game.id} for {len(view.seats)}"] += 1
            self._check_secrets(view)
            self._check_leavers(view)

    def check_books(self, rules):
        """Call it once the house has closed."""
        with closing(self._ledger.database) as ledger:
            books, receipts = read_books(ledger, rules), [play.receipt for play in finished_plays(ledger)]
            gains = dict(ledger.exec_driver_sql("SELECT seat, sum(wallet - granted) FROM visits GROUP BY seat").all())
            at_end = self._visits_and_coins_spent(ledger)
        visits, coins_spent = (now - before for now, before in zip(at_end, self._at_start, strict=True))
        assert (books.balanced, books.open_plays) == (True, 0), books
        for receipt in receipts:
            assert first_fault(receipt, rules[receipt.game]) is None
            self.seen[f"plays of {receipt.game} staked by {len({bet['seat'] for bet in receipt.bets})}"] += 1
        for seat in SEATS:
            bets = [bet for receipt in receipts for bet in receipt.bets if bet["seat"] == seat]
            assert gains.get(seat, 0) == sum(bet["paid"] - bet["stake"] for bet in bets), f"seat {seat} was mispaid"
        if self._cabinet.services.in_kiosk:
            assert books.held == 0, "a wallet outlived its visit"
            assert visits == len(self._sat), "not one visit for each player"
            assert coins_spent == len(self._sat) * self._cabinet.services.takes_coins, "a coin is astray"
        return books

    def _visits_and_coins_spent(self, ledger):
        """The folder may have been played on before."""
        [[visits, coins]] = ledger.exec_driver_sql("SELECT count(*), (SELECT count(*) FROM coins) FROM visits")
        return visits, coins - self._house.coins

    def _watch(self, intent, handle):
        owner = self._party.seat(self._party.owner_of(intent.source))
        others = [(seat, seat.chip, seat.ready, seat.gone) for seat in self._party.seats if seat is not owner]
        staking_in = getattr(self._cabinet.root.view, "wants_stake", False) and self._cabinet.root.page
        if owner and intent.verb is not Verb.AIM:
            self._pressed[owner.number] = owner
        self._note_players()
        handle([intent])
        self._note_players()
        for seat, chip, ready, gone in others:
            assert (seat.chip, seat.gone) == (chip, gone), f"{intent} worked seat {seat.number}"
            assert seat.ready <= ready or staking_in != self._cabinet.root.page, f"{intent} readied seat {seat.number}"

    def _watch_request(self, request, *args, **options):
        self._house.wait(LEDGER_WAIT_SECONDS)
        self._note_walking_away(self._ledger.in_progress().play)
        return request(*args, **options)

    def _note_players(self):
        if self._cabinet.session.turn:
            self._sat |= {id(seat): seat for seat in self._party.seats}

    def _note_walking_away(self, happens):
        if happens:
            self._walked_away_from = self._cabinet.root

    def _check_wallets(self):
        self._note_players()
        for seat in self._party.seats:
            earlier, wallet = self._before.get(seat.number, (None, 0))
            if earlier is seat and self._house.wallet(seat.number) < wallet:
                assert self._pressed.pop(seat.number, None) is seat, f"seat {seat.number} paid without a press"
                self.seen["payments in company"] += len(self._party.seats) > 1
        self._before = {seat.number: (seat, self._house.wallet(seat.number)) for seat in self._party.seats}

    def _check_secrets(self, view):
        cabinet = self._cabinet
        assert self._walked_away_from is not cabinet.root or cabinet.switching, "a play was ended under its players"
        if self._frames % SECRETS_SOUGHT_EVERY == 0:
            shown = repr(view) + self._player.text
            play = self._ledger.in_progress().play
            hidden = [self._ledger.lock_cabinet().next_secret, *([play.seal.secret] if play else [])]
            assert not any(secret[:DIGITS_THAT_TELL] in shown for secret in hidden), "a secret is showing"

    def _check_leavers(self, view):
        """What a seat is shown to hold does not rise before the phase in which it left is over, or the play is."""
        root = self._cabinet.root
        phase = root, view.phase, view.promise.nonce
        gone = [seat for seat in view.seats if seat.gone]
        result_is_known = view.receipt or (root.game.id in CASHES_OUT_AT_ONCE and view.waits_for_player)
        if phase == self._phase and not result_is_known:
            assert all(seat.wallet <= self._left.get(seat.number, seat.wallet) for seat in gone), (
                "a leaver was paid early"
            )
        self.seen["frames with a leaver"] += bool(gone)
        staying = {seat.number: seat.wallet for seat in view.seats if not seat.gone}
        self._left, self._phase = (self._left if phase == self._phase else {}) | staying, phase

    def _check_progress(self, view, ms):
        cabinet, party = self._cabinet, self._party
        running = view is not None and cabinet.takes_input and not cabinet.overlays
        pace = cabinet.services.preferences.settings.access.clock_percent / 100
        unsettled = party.arriving or len(party.present) < len(party.seats)
        same_phase = view and self._phase and view.phase == self._phase[1]
        states = {
            "a fade": cabinet.switching and cabinet.root.ready,
            "a reseating": unsettled and cabinet.takes_input and cabinet.root.between_plays,
            "a start that is due": running and view.ready_left_ms == 0,
            "a phase that runs by itself": running and not view.waits_for_player and same_phase,
        }
        for name, holds in states.items():
            self._lasted_ms[name] = self._lasted_ms[name] + ms * pace if holds else 0
            assert self._lasted_ms[name] <= LONGEST_MS[name], f"stuck in {name}: {view}"
        assert party.present, "nobody is at the table"

    def _check_turn(self, ms):
        visit = self._cabinet.session.turn
        self._visit, self._turn_ms = visit, self._turn_ms + ms if visit and visit is self._visit else 0
        if minutes := self._cabinet.services.preferences.settings.kiosk.turn_minutes:
            assert self._turn_ms <= minutes * 60_000 + LAST_PLAY_MS + 5000, "a party outstayed its turn"
