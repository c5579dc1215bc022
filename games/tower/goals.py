"""The tower's stars reward knowing when to stop. One more pull never earns a star that cashing out would not."""

from collections.abc import Sequence

from cabinet.contract.goals import Goal, Goals
from cabinet.language import marked
from games.tower.rules import CERTAIN, CURVE, ClimbBet, Outcome, TumbleBet

CAREFUL_PERCENT = 15
SPARE_PULLS = 2

Bets = Sequence[ClimbBet | TumbleBet]


def _last_pulls(bets: Bets) -> list[int]:
    return [bet.to for bet in bets if isinstance(bet, ClimbBet)]


def _cashed_out(outcome: Outcome, bets: Bets) -> bool:
    return any(pull < outcome.falls_at for pull in _last_pulls(bets))


def _was_careful(_outcome: Outcome, bets: Bets) -> bool:
    """A careful climber earns this even if the tower falls early."""
    return any(100 * CURVE.hazard(pull) < CAREFUL_PERCENT * CERTAIN for pull in _last_pulls(bets))


def _left_in_good_time(outcome: Outcome, bets: Bets) -> bool:
    return any(pull + SPARE_PULLS < outcome.falls_at for pull in _last_pulls(bets))


GOALS = Goals(
    stamp=Goal(marked("Play until the tower falls"), lambda _outcome, bets: bool(bets)),
    stars=(
        Goal(marked("Cash out before it falls"), _cashed_out),
        Goal(marked("Never pull at a risk over {number}%", number=CAREFUL_PERCENT), _was_careful),
        Goal(marked("Cash out with {pulls} pulls to spare", pulls=SPARE_PULLS), _left_in_good_time),
    ),
)
