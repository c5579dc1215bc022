"""What the table says of a view: each moment in plain words, and what leaving would pay."""

from cabinet.contract.money import amount_text
from games.tower.odds import risk_text
from games.tower.view import CLOCK_WARNING_MS, Phase, Slip, TowerView

CLOCK_RUNNING_SHORT = f"Cashing out in {CLOCK_WARNING_MS // 1000} seconds."


def announcement(view: TowerView) -> str:
    """For the phase that has just begun."""
    slip, risk = view.slip, risk_text(view.hazard)
    if view.phase is Phase.STAKE:
        return f"Tower {view.promise.nonce} is ready. Start stakes {amount_text(slip.total)}. First pull: {risk} risk."
    if view.phase is Phase.PULL:
        unheld = view.pulls > view.cashed_rung and not view.climbing
        return f"It stands. Pull {view.pull_at_hand}." if unheld else f"Pull {view.pull_at_hand}."
    if view.phase is Phase.HOLD:
        worth, prize = (amount_text(slip.prize(rung)) for rung in (view.pulls, view.pulls + 1))
        # It must be said with time left to decide.
        return f"Cash out {worth}, or pull for {prize} at {risk} risk."
    if view.phase is Phase.CASH_OUT:
        return f"Cashed out {amount_text(view.climb_paid)}."
    return f"The tower fell at pull {view.pulls}. Staked {amount_text(slip.total)}, paid {amount_text(view.paid)}."


def leaving(phase: Phase, pulls: int, slip: Slip, climbing: bool) -> str:
    words = []
    if climbing and phase is Phase.PULL:
        prize = amount_text(slip.prize(pulls + 1))
        words.append(f"Pull {pulls + 1} is ordered: your climb cashes out at {prize} if the tower survives it.")
    elif climbing:
        words.append(f"Your climb cashes out at {amount_text(slip.prize(pulls))}.")
    if slip.band and phase.running and pulls < slip.band.pulls[-1]:
        words.append(f"Your tumble ticket pays {amount_text(slip.tumble_prize)} if the fall is in its band.")
    return " ".join(words) or "You have nothing riding on this tower."
