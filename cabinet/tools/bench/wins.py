"""Times win shows: a real one from a game's showcase, and staged ones over each game's table."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from cabinet.contract.game import Game, Showcase
from cabinet.contract.money import EVENS, FIRST_CHIP
from cabinet.contract.wins import LEAST_PRICES, WinSize
from cabinet.screens.game import GameScreen
from cabinet.tools.autoplay import Autoplayer
from cabinet.tools.bench.harness import Harness
from cabinet.tools.bench.sampling import Figures, Sampler

STAGED_WINS = {"small_win": WinSize.GOOD, "large_win": WinSize.HUGE}
PRICES = {WinSize.SMALL: 150, **LEAST_PRICES, WinSize.TOP: 10_000}
RUN_LENGTH = 4


class TimedWin(NamedTuple):
    game: str
    size: WinSize
    showcase: Showcase


def win_to_time(games: Iterable[Game[Any]]) -> TimedWin | None:
    """Returns the largest showcase short of the top size, which is too rare to matter and too long to wait for."""
    wins = [TimedWin(game.id, *each) for game in games for each in game.showcases.items() if each[0] < WinSize.TOP]
    return max(wins, key=lambda win: win.size, default=None)


def time_showcase(harness: Harness, win: TimedWin, seconds: float) -> Figures:
    """This must be the first play of a harness that was opened with the showcase's seed."""
    bot = Autoplayer(harness.cabinet, win.showcase.seed, win.showcase.bot)
    harness.play_until(
        lambda: (show := harness.win_show) is not None and show.size is win.size,
        bot.intents,
        f"the win in the showcase of {win.game}",
    )
    return {"game": win.game, "size": win.size.name.lower(), **_time_show(harness, seconds)}


def time_staged_win(harness: Harness, size: WinSize, seconds: float) -> Figures:
    """The win is staged between plays, because a large one may take hours to come."""
    harness.finish_play()
    root = harness.cabinet.root
    assert isinstance(root, GameScreen)
    stage_win(root, size)
    harness.loop.step(0)
    return _time_show(harness, seconds)


def stage_win(screen: GameScreen[Any], size: WinSize) -> None:
    """Shows every seat a win of this size. No wallet changes."""
    for seat in screen.view.seats:
        screen.table.show_win(seat.number, FIRST_CHIP, FIRST_CHIP * PRICES[size] // EVENS, top=size is WinSize.TOP)


def _time_show(harness: Harness, seconds: float) -> Figures:
    sampler = Sampler(harness)
    sampler.spread(seconds, lambda: show.progress if (show := harness.win_show) else 1, RUN_LENGTH, tuple)
    return sampler.times(sampler.samples) | sampler.totals()
