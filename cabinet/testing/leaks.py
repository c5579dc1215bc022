"""Finds a view that depends on a draw before that draw has been played.

The game is played twice side by side, with one draw at its lowest and at its highest. The draw counts as played in the
first frame whose cues differ, because that is when the game tells the player of it. Until then the views must be equal.
"""

from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from random import Random
from typing import Any

from cabinet.contract.game import Game
from cabinet.contract.rules import Draws
from cabinet.contract.seat import Seat
from cabinet.contract.view import Cue, View
from cabinet.house.opening import memory_house
from cabinet.session.bots import Bots
from cabinet.testing.player import LONGEST_WAIT_MS
from cabinet.tools.autoplay import repeatable_secrets

FRAME_MS = 100
MOST_DRAWS_TRIED = 12
SEED = 11


@dataclass
class _ForcedDraws:
    draws: Draws
    forced: dict[int, bool]
    """Maps a draw's number to True for its highest value, or to False for its lowest."""
    used: set[int]

    def pick(self, draw: int, choices: int) -> int:
        self.used.add(draw)
        return (choices - 1) * self.forced[draw] if draw in self.forced else self.draws.pick(draw, choices)


def leaks(game: Game[Any], seats: tuple[int, ...]) -> Iterator[str]:
    """Describes each leak among the draws of one play. In a play with many draws, an even sample is tried."""
    used: set[int] = set()
    for _ in _frames(game, seats, {}, used):
        pass
    any_played = False
    for draw in sorted(used)[:: 1 + len(used) // MOST_DRAWS_TRIED]:
        plays = (_frames(game, seats, {draw: highest}, set()) for highest in (False, True))
        for (view, cues), (other_view, other_cues) in zip(*plays, strict=False):
            if cues != other_cues:
                any_played = True
                break
            if view.receipt or other_view.receipt:
                break
            if names := [each.name for each in fields(view) if _differ(view, other_view, each.name)]:
                yield f"In phase {view.phase}, draw {draw} changes {', '.join(names)} before any cue tells of it."
                break
    if used and not any_played:
        yield "The receipt is shown before any cue has told of a draw."


def _differ(view: View, other: View, field: str) -> bool:
    return bool(getattr(view, field) != getattr(other, field))


def _frames(
    game: Game[Any], seats: tuple[int, ...], forced: dict[int, bool], used: set[int]
) -> Iterator[tuple[View, list[Cue]]]:
    """Bots play at a bare table until the receipt is shown, after which nothing is secret."""
    rules = replace(game.rules, replay=lambda draws, log: game.rules.replay(_ForcedDraws(draws, forced, used), log))
    table = game.table(memory_house({game.id: rules}, repeatable_secrets(SEED)), [Seat(seat) for seat in seats])
    bots = Bots(game, Random(SEED))
    for _ in range(LONGEST_WAIT_MS // FRAME_MS):
        yield (view := table.view()), table.take_cues()
        if view.receipt:
            return
        for intent in bots.intents(view, FRAME_MS):
            table.handle(intent)
        table.advance(FRAME_MS)
    raise AssertionError("The bots never reached a receipt.")
