"""Carries out a cabinet's commands, with the keeper that an unlinked cabinet uses."""

from typing import Any, assert_never

from cabinet.contract.house import Accepted
from cabinet.contract.receipt import OFFLINE
from cabinet.contract.rules import Refused, Rules
from cabinet.contract.seat import SEATS
from cabinet.hall.errors import HallError
from cabinet.hall.records import cabinet_of, settled_plays
from cabinet.house import drand, period, scores, visits, wire
from cabinet.house.keeper import Keeper
from cabinet.house.known import encode_known
from cabinet.house.play import Play
from cabinet.house.schema import MS_PER_SECOND, plays
from cabinet.house.schema import scores as score_rows
from cabinet.house.seal import normal_word, word_fault
from cabinet.language import marked, tr

LONGEST_LOG = 2000
"""Each request replays the play's whole log, so a log may not grow for ever."""


def carry_out(keeper: Keeper, command: wire.Command) -> wire.Result:
    try:
        if isinstance(command, wire.PlayCommand):
            return _play(keeper, command)
        if isinstance(command, wire.VisitCommand):
            return _visit(keeper, command)
        if isinstance(command, wire.OperatorCommand):
            return _operate(keeper, command)
    except Refused as refused:
        return wire.Declined(str(tr(refused.args[0])))
    if isinstance(command, wire.Withdraw):
        return wire.Withdrawn()
    receipt = keeper.abandon()
    keeper.start_run()
    return wire.Settled(receipt)


def _play(keeper: Keeper, command: wire.PlayCommand) -> wire.Result:
    if isinstance(command, wire.Abandon):
        return wire.Settled(keeper.abandon())
    if isinstance(command, wire.Open):
        return _open(keeper, command)
    play = keeper.play
    if play is None or play.seal.nonce != command.nonce:
        found = settled_plays(keeper.ledger, plays.c.nonce == command.nonce, plays.c.nonce)
        return wire.Settled(found[0].receipt if found else None)
    rules = keeper.config.rules[play.seal.game]
    if isinstance(command, wire.CompleteSeal):
        _check_block(play, command.block)
        keeper.set_block(command.block)
        return _played(rules, keeper.act(()))
    if play.awaits_block:
        raise Refused("This play is still waiting for the beacon.")
    if len(play.log) + len(command.actions) > LONGEST_LOG:
        raise Refused(f"A play has at most {LONGEST_LOG} actions.")
    return _played(rules, keeper.act(command.actions))


def _open(keeper: Keeper, command: wire.Open) -> wire.Result:
    if command.game not in keeper.config.rules:
        raise Refused(marked("This game is not installed on the hall's server."))
    if not command.beacon:
        return _played(keeper.config.rules[command.game], keeper.open(command.game, command.actions))
    nonce, named_round = keeper.cabinet.next_nonce, drand.round_after(keeper.ledger.now() / MS_PER_SECOND)
    keeper.open_before_beacon(command.game, command.actions, named_round)
    return wire.AwaitsBeacon(nonce, named_round)


def _check_block(play: Play, text: str) -> None:
    """The cabinet fetches the round, because it cannot tell which block would favour it and the hall could."""
    block = drand.parse_block(text)
    if not play.awaits_block:
        raise Refused("This play's seal is already complete.")
    if text != OFFLINE and not (block and block.round == play.named_round and drand.is_genuine(block)):
        raise Refused(f"That is not drand round {play.named_round}.")


def _played(rules: Rules[Any], accepted: Accepted[Any]) -> wire.Played:
    """The keeper has written by now, so this refusal must undo the transaction."""
    try:
        return wire.Played(encode_known(rules, accepted.known), accepted.promise, accepted.receipt)
    except TypeError as error:
        reason = marked("This game cannot be played through a hall, because its `known` does not survive as JSON.")
        raise HallError(wire.Fault.BAD_REQUEST, reason) from error


def _visit(keeper: Keeper, command: wire.VisitCommand) -> wire.Result:
    match command:
        case wire.StartVisit():
            visits.start(keeper, command.seat, by_coin=False)
        case wire.NewWallet():
            visits.renew(keeper, command.seat, command.shown)
        case wire.EndVisits(seat=None):
            keeper.change(word="")
            return wire.Ended(visits.end(keeper, SEATS))
        case wire.EndVisits(seat=int(seat)):
            return wire.Ended(visits.end(keeper, [seat]))
        case wire.Change():
            _change(keeper, command)
        case wire.Sign():
            scores.sign(keeper.ledger, command.visit, command.initials)
    return wire.Done()


def _change(keeper: Keeper, command: wire.Change) -> None:
    if command.word is not None:
        word = normal_word(command.word)
        if fault := word_fault(word):
            raise Refused(fault)
        keeper.change(word=word)
    if command.slowed is not None:
        keeper.change(slowed=command.slowed)


def _operate(keeper: Keeper, command: wire.OperatorCommand) -> wire.Done:
    ledger = keeper.ledger
    own_scores = score_rows.delete().filter_by(cabinet=ledger.cabinet)
    match command:
        case wire.Strike():
            _check_own(keeper, command.visit)
            scores.strike(ledger, command.visit)
        case wire.DeleteScore():
            _check_own(keeper, command.visit)
            ledger.database.execute(own_scores.filter_by(visit=command.visit, game=command.game, chart=command.chart))
        case wire.ResetScores():
            ledger.database.execute(own_scores)
        case wire.ResetPeriod():
            period.begin_period(ledger)
        case _:
            assert_never(command)
    return wire.Done()


def _check_own(keeper: Keeper, visit: int) -> None:
    if cabinet_of(keeper.ledger.database, visit) != keeper.ledger.cabinet:
        raise Refused(marked("That score was set on another cabinet. Change it on the hall's admin page."))
