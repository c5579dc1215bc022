"""The tower's spoken announcements, and what the pause menu says that leaving would pay."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from cabinet.contract.money import amount_text, price_text
from cabinet.contract.seat import names
from cabinet.language import list_text, marked, tr, tr_plural
from games.tower.odds import risk_text
from games.tower.rules import CURVE
from games.tower.view import CLOCK_WARNING_MS, Phase, TowerView
from games.tower.view.climber import Climb, Climber, TumbleState

KeyT = TypeVar("KeyT")

MOST_OFFERS_SAID = 2
"""With more distinct offers than this, only the prices are read out, because the amounts would take the whole hold."""


def announcement(view: TowerView) -> str:
    """Announces the phase that has just begun. A cash-out is announced by `chosen`."""
    if view.phase is Phase.STAKE:
        return _new_tower(view)
    if view.phase is Phase.PULL:
        return _pull(view)
    if view.phase is Phase.HOLD:
        return _hold(view)
    return _fall(view) if view.phase is Phase.TUMBLE else ""


def chosen(view: TowerView, seats: Sequence[int]) -> str:
    """Announces these seats' choices, naming together those that pull or that cash out the same amount."""

    def said(group: list[int], paid: int) -> str:
        count, who, amount = len(group), names(group), amount_text(paid)
        if paid:
            return tr_plural(
                "{seats} cashed out {amount}.", "{seats} cashed out {amount}.", count, seats=who, amount=amount
            )
        return tr_plural("{seats} pulls.", "{seats} pull.", count, seats=who)

    if not view.shared:
        return tr("Cashed out {amount}.", amount=amount_text(view.own.climb_paid)) if view.own.cashed_rung else ""
    by_payout = _grouped(map(view.climber, seats), lambda climber: climber.climb_paid)
    return " ".join(said(group, paid) for paid, group in by_payout.items())


def clock_running_short(view: TowerView) -> str:
    warning = tr("Cashing out in {seconds} seconds.", seconds=CLOCK_WARNING_MS // 1000)
    late = [climber.seat for climber in view.climbers if climber.undecided]
    return f"{names(late)}: {warning}" if view.shared else warning


def leaving(climber: Climber) -> str:
    words, tickets = [], climber.tickets
    if climber.climb is Climb.RIDING:
        ordered = marked("Pull {pull} is ordered: your climb cashes out at {amount} if the tower survives it.")
        words.append(tr(ordered, pull=climber.rung + 1, amount=amount_text(tickets.prize(climber.rung + 1))))
    elif climber.climbing:
        words.append(tr("Your climb cashes out at {amount}.", amount=amount_text(tickets.prize(climber.rung))))
    if climber.tumble is TumbleState.LIVE:
        prize = amount_text(tickets.tumble_prize)
        words.append(tr("Your tumble ticket pays {amount} if the fall is in its band.", amount=prize))
    return " ".join(words) or tr("You have nothing riding on this tower.")


def _new_tower(view: TowerView) -> str:
    ready = tr("Tower {number} is ready.", number=view.promise.nonce)
    risk = tr("First pull: {risk} risk.", risk=risk_text(view.hazard))
    if view.shared:
        return " ".join((ready, tr("Choose tickets, then Ready."), risk))
    return " ".join((ready, tr("Start stakes {amount}.", amount=amount_text(view.own.tickets.total)), risk))


def _pull(view: TowerView) -> str:
    watchers = [climber.seat for climber in view.climbers if not climber.tickets.total]
    if watchers and not view.pulls:
        return tr("Pull 1, with no stake from {seats}.", seats=names(watchers))
    text = marked("It stands. Pull {pull}.") if view.follows_without_hold else marked("Pull {pull}.")
    return tr(text, pull=view.current_pull)


def _hold(view: TowerView) -> str:
    """Reads out the choice briefly enough to leave time for it. Seats whose plan cashes out here are left out."""
    risk, rungs = risk_text(view.hazard), (view.pulls, view.pulls + 1)
    deciding = [one for one in view.climbers if one.undecided and one.rung != one.tickets.plan]
    deciding = [one for one in deciding if not view.seat(one.seat).gone]
    if not deciding:
        return ""
    offers = _grouped(deciding, lambda climber: tuple(amount_text(climber.tickets.prize(rung)) for rung in rungs))
    if not view.shared:
        ((worth, prize),) = offers
        return tr("Cash out {worth}, or pull to win {prize} at {risk} risk.", worth=worth, prize=prize, risk=risk)
    if len(offers) <= MOST_OFFERS_SAID:
        each = (f"{names(seats)}: {list_text(amounts, either=True)}." for amounts, seats in offers.items())
        return " ".join((tr("Cash out, or pull at {risk} risk.", risk=risk), *each))
    worth, prize = (price_text(CURVE.ladder[rung]) for rung in rungs)
    return tr("Cash out at {worth}, or pull to win {prize} at {risk} risk.", worth=worth, prize=prize, risk=risk)


def _fall(view: TowerView) -> str:
    fell = tr("The tower fell at pull {pull}.", pull=view.pulls)
    if not view.shared:
        return f"{fell} {_sums(view.own)}"
    players = _grouped((climber for climber in view.climbers if climber.tickets.total), _sums)
    return " ".join((fell, *(f"{names(seats)}: {sums}" for sums, seats in players.items())))


def _sums(climber: Climber) -> str:
    stake, net = climber.tickets.total, climber.paid - climber.tickets.total
    if net > 0:
        text = marked("Staked {stake}, paid {paid}, up {net}.")
    elif net < 0:
        text = marked("Staked {stake}, paid {paid}, down {net}.")
    else:
        text = marked("Staked {stake}, paid {paid}, even.")
    return tr(text, stake=amount_text(stake), paid=amount_text(climber.paid), net=amount_text(abs(net)))


def _grouped(climbers: Iterable[Climber], key: Callable[[Climber], KeyT]) -> dict[KeyT, list[int]]:
    """Groups the seats that have the same news, so that it is said once."""
    groups: dict[KeyT, list[int]] = {}
    for climber in climbers:
        groups.setdefault(key(climber), []).append(climber.seat)
    return groups
