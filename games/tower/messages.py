"""The tower's spoken announcements, and what the pause menu says that leaving would pay."""

from collections.abc import Callable, Iterable, Sequence

from cabinet.contract.money import amount_text, price_text
from cabinet.contract.seat import names
from games.tower.odds import risk_text
from games.tower.rules import CURVE
from games.tower.view import CLOCK_WARNING_MS, Phase, TowerView
from games.tower.view.climber import Climb, Climber, TumbleState

MOST_OFFERS_SAID = 2
"""With more distinct offers than this, only the prices are read out, because the amounts would take the whole hold."""


def announcement(view: TowerView) -> str:
    """Announces the phase that has just begun. A cash-out is announced by `chosen`."""
    if view.phase is Phase.STAKE:
        stake = "Choose tickets, then Ready" if view.shared else f"Start stakes {amount_text(view.own.tickets.total)}"
        return f"Tower {view.promise.nonce} is ready. {stake}. First pull: {risk_text(view.hazard)} risk."
    if view.phase is Phase.PULL:
        return _pull(view)
    if view.phase is Phase.HOLD:
        return _hold(view)
    return _fall(view) if view.phase is Phase.TUMBLE else ""


def chosen(view: TowerView, seats: Sequence[int]) -> str:
    def action(climber: Climber) -> str:
        return f"cashed out {amount_text(climber.climb_paid)}" if climber.cashed_rung else ""

    if not view.shared:
        return f"{action(view.own).capitalize()}." if view.own.cashed_rung else ""
    groups = _grouped(map(view.climber, seats), action)
    return " ".join(f"{who} {what or ('pull' if ' ' in who else 'pulls')}." for who, what in groups)


def clock_running_short(view: TowerView) -> str:
    warning = f"Cashing out in {CLOCK_WARNING_MS // 1000} seconds."
    late = [climber.seat for climber in view.climbers if climber.undecided]
    return f"{names(late)}: {warning}" if view.shared else warning


def leaving(climber: Climber) -> str:
    words, tickets = [], climber.tickets
    if climber.climb is Climb.RIDING:
        prize = amount_text(tickets.prize(climber.rung + 1))
        words.append(f"Pull {climber.rung + 1} is ordered: your climb cashes out at {prize} if the tower survives it.")
    elif climber.undecided:
        words.append(f"Your climb cashes out at {amount_text(tickets.prize(climber.rung))}.")
    if climber.tumble is TumbleState.LIVE:
        words.append(f"Your tumble ticket pays {amount_text(tickets.tumble_prize)} if the fall is in its band.")
    return " ".join(words) or "You have nothing riding on this tower."


def _pull(view: TowerView) -> str:
    watchers = [climber.seat for climber in view.climbers if not climber.tickets.total]
    if watchers and not view.pulls:
        return f"Pull 1, with no stake from {names(watchers)}."
    return f"It stands. Pull {view.current_pull}." if view.follows_without_hold else f"Pull {view.current_pull}."


def _hold(view: TowerView) -> str:
    """Reads out the choice briefly enough to leave time for it. Seats whose plan cashes out here are left out."""
    risk = risk_text(view.hazard)
    deciding = [one for one in view.climbers if one.undecided and one.rung != one.tickets.plan]
    deciding = [one for one in deciding if not view.seat(one.seat).gone]
    if not deciding:
        return ""

    def offer(climber: Climber, between: str = " or ") -> str:
        return between.join(amount_text(climber.tickets.prize(rung)) for rung in (view.pulls, view.pulls + 1))

    offers = _grouped(deciding, offer)
    if not view.shared:
        return f"Cash out {offer(view.own, ', or pull to win ')} at {risk} risk."
    if len(offers) <= MOST_OFFERS_SAID:
        return f"Cash out, or pull at {risk} risk. " + " ".join(f"{who}: {what}." for who, what in offers)
    worth, prize = (price_text(CURVE.ladder[rung]) for rung in (view.pulls, view.pulls + 1))
    return f"Cash out at {worth}, or pull to win {prize} at {risk} risk."


def _fall(view: TowerView) -> str:
    def sums(climber: Climber) -> str:
        net = climber.paid - climber.tickets.total
        verdict = f"up {amount_text(net)}" if net > 0 else f"down {amount_text(-net)}" if net else "even"
        return f"staked {amount_text(climber.tickets.total)}, paid {amount_text(climber.paid)}, {verdict}"

    players = _grouped((climber for climber in view.climbers if climber.tickets.total), sums)
    results = " ".join(f"{who}: {what}." for who, what in players) if view.shared else f"{sums(view.own).capitalize()}."
    return f"The tower fell at pull {view.pulls}. {results}"


def _grouped(climbers: Iterable[Climber], say: Callable[[Climber], str]) -> list[tuple[str, str]]:
    """Groups the seats of which `say` gives the same text, so that each text is said once."""
    groups: dict[str, list[int]] = {}
    for climber in climbers:
        groups.setdefault(say(climber), []).append(climber.seat)
    return [(names(group), said) for said, group in groups.items()]
