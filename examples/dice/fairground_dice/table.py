"""The phases of a roll: presses and time go in, and views and cues come out."""

from collections.abc import Sequence
from functools import partial

from cabinet.contract.house import Accepted, House
from cabinet.contract.intents import Intent, Verb
from cabinet.contract.money import amount_text
from cabinet.contract.rules import Action
from cabinet.contract.seat import Seat
from cabinet.contract.table import CHIP_STEPS, Table
from cabinet.contract.view import Announcement
from cabinet.language import marked, tr
from fairground_dice.rules import GAME_ID
from fairground_dice.view import BIG_BUTTON_SIDES, ROLL_MS, DiceView, Landed, Phase, Thrown


class DiceTable(Table[Phase, DiceView]):
    def __init__(self, house: House, seats: Sequence[Seat]) -> None:
        super().__init__(house, seats, Phase.BET)
        self._side, self._stake = "", 0
        self._answer: Accepted[int] | None = None

    def respond(self, intent: Intent, seat: Seat) -> None:
        if self.phase is Phase.RESULT and (intent.verb is Verb.PRESS or self.goes_on(intent, self.elapsed_ms)):
            self.clear_play()
            self.enter(Phase.BET)
        elif self.phase is Phase.BET and not self.waiting:
            side = BIG_BUTTON_SIDES.get(intent.verb)
            if intent.verb in CHIP_STEPS:
                seat.chip = self.stepped_chip(seat.chip, intent.verb)
            elif side and self.may_spend(intent, seat):
                self._side, self._stake = side, seat.chip
                bet = Action(seat.number, "bet", side, seat.chip)
                self.expect(self.house.open(GAME_ID, [bet]), partial(self._throw, seat))

    def _throw(self, seat: Seat, answer: Accepted[int]) -> None:
        self._answer = answer
        seat.wallet -= self._stake  # The house's figure already includes any win, so it would give the result away.
        self.cue(Thrown())
        self.enter(Phase.ROLL)

    def run(self, ms: float) -> None:
        if self.phase is Phase.ROLL and self.elapsed_ms >= ROLL_MS and self._answer:
            self.receipt = self._answer.receipt
            self.show_wallets(self._answer.wallets)
            self.show_win(next(iter(self.seats)), self._stake, self._paid)
            self.enter(Phase.RESULT, self.elapsed_ms - ROLL_MS)
            said = marked("Rolled {face}. You win {net}.") if self._paid else marked("Rolled {face}. You lose.")
            said = tr(said, face=self._answer.known, net=amount_text(self._paid - self._stake))
            self.cue(Landed(won=self._paid > 0), Announcement(said))

    def view(self) -> DiceView:
        return DiceView(
            **self.shared_fields(),
            wants_stake=self.phase is Phase.BET and not self.waiting,
            waits_for_player=self.phase is not Phase.ROLL,
            money_on_table=self.phase is Phase.ROLL or self.waiting,
            side=self._side,
            face=self.receipt.outcome["face"] if self.receipt else None,
            stake=self._stake,
            paid=self._paid,
        )

    def leaving(self, seat: int) -> str:
        return tr("The die still lands, and a win is paid.") if self.phase is Phase.ROLL else tr("Nothing is at stake.")

    @property
    def _paid(self) -> int:
        return sum(bet["paid"] for bet in self.receipt.bets) if self.receipt else 0
