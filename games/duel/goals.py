"""The duel's stars reward reading the prices, which is its only skill. Whether a bet wins makes no difference."""

from collections.abc import Sequence

from cabinet.contract.goals import Goal, Goals
from cabinet.contract.money import price_text
from cabinet.language import marked
from games.duel.rules import LADDER, LETTERS, DuelBet, Fighters, Outcome, score_of

FACE_OF = {letter: face for face, letter in LETTERS.items()}


def _ended_in_a_knockout(outcome: Outcome, _bets: Sequence[DuelBet]) -> bool:
    fighters = Fighters()
    for tossed in outcome.rounds:
        fighters = fighters.after(score_of([FACE_OF[letter] for letter in tossed.coins]))
    return fighters.champion is not None


def _took_the_higher(outcome: Outcome, bets: Sequence[DuelBet]) -> list[bool]:
    return [outcome.prices_for(bet).of(bet.face) == max(outcome.prices_for(bet)) for bet in bets]


def _took_the_top(outcome: Outcome, bets: Sequence[DuelBet]) -> bool:
    return any(outcome.prices_for(bet).of(bet.face) == LADDER[-1] for bet in bets)


GOALS = Goals(
    stamp=Goal(marked("Stay until the knockout"), _ended_in_a_knockout),
    stars=(
        Goal(marked("Pick the side that pays more"), lambda outcome, bets: any(_took_the_higher(outcome, bets))),
        Goal(marked("Spot a {price} and pick it", price=lambda: price_text(LADDER[-1])), _took_the_top),
        Goal(
            marked("Never pick the side that pays less"),
            lambda outcome, bets: bool(bets) and all(_took_the_higher(outcome, bets)),
        ),
    ),
)
