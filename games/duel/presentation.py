"""How Coin Duel looks and sounds, put together for the cabinet."""

from collections.abc import Callable

from cabinet.gfx.canvas import star
from cabinet.presentation import Presentation
from cabinet.ui.win_style import WinStyle, coin_face
from games.duel import view as shown
from games.duel.guide import GUIDE
from games.duel.hud import hud
from games.duel.hud.areas import free_area
from games.duel.hud.theme import DISPLAY, THEME
from games.duel.rules import Blow
from games.duel.sound import Sound
from games.duel.view import DuelView, Phase
from games.duel.world.emblem import DuelEmblem
from games.duel.world.scene import DuelWorld

SUNBURST = star(50, 50, 28, 17, 12)
BEFORE_LANDING_MS, AFTER_LANDING_MS = 100, 260
D_MAJOR_TO_C = -2
"""The cabinet's chimes move to C major, which has the notes of the music's A minor."""


def _reached(view: DuelView, phase: Phase, ms: float) -> bool:
    return view.phase is phase and view.elapsed_ms >= ms


def _opposed(view: DuelView) -> bool:
    return len({wager.face for wager in view.wagers}) > 1


def _struck(view: DuelView, *blows: Blow) -> bool:
    return view.phase is Phase.STRIKE and view.blow in blows and view.landed_ms >= AFTER_LANDING_MS


def _released(view: DuelView, *blows: Blow) -> bool:
    """A shared table is pictured just before a blow lands, because several wins at once cover its stations."""
    return view.phase is Phase.STRIKE and view.blow in blows and -BEFORE_LANDING_MS <= view.landed_ms < 0


MOMENTS: dict[str, Callable[[DuelView], bool]] = {
    "lobby": lambda view: _reached(view, Phase.LOBBY, 1100),
    "bet": lambda view: _reached(view, Phase.BET, 1000) and view.round > 3,
    "toss": lambda view: _reached(view, Phase.TOSS, shown.FIRE_MS[-1] + 110) and view.round > 1,
    "coins": lambda view: len(view.coins) == 3 and view.counted_ms >= shown.LOCK_MS and view.round > 1,
    "two-all": lambda view: view.holding_breath and view.counted_ms >= shown.HELD_BREATH_MS,
    "graze": lambda view: _struck(view, Blow.GRAZE),
    "strike": lambda view: _struck(view, Blow.HIT, Blow.SWEEP),
    "review": lambda view: _reached(view, Phase.REVIEW, 900) and view.round > 4,
    "knockout": lambda view: _reached(view, Phase.KNOCKOUT, shown.FALL_MS / 2),
    "champion": lambda view: _reached(view, Phase.KNOCKOUT, shown.ENDING_MS + 1200),
}
SHARED_MOMENTS: dict[str, Callable[[DuelView], bool]] = {
    **MOMENTS,
    "lobby": lambda view: _reached(view, Phase.LOBBY, 1100) and view.ready_left_ms is not None,
    "bet": lambda view: view.phase is Phase.BET and bool(view.wagers) and view.round > 2,
    "graze": lambda view: _released(view, Blow.GRAZE),
    "strike": lambda view: _released(view, Blow.HIT, Blow.SWEEP) and _opposed(view),
    "knockout": lambda view: _reached(view, Phase.KNOCKOUT, shown.FALL_MS / 2) and not view.win_shows,
    "review": lambda view: view.phase is Phase.REVIEW and view.ready_left_ms is not None and view.round > 2,
}

PRESENTATION: Presentation[DuelView] = Presentation(
    theme=THEME,
    guide=GUIDE,
    hud=hud,
    free_area=free_area,
    world=DuelWorld,
    emblem=DuelEmblem,
    sound=Sound,
    win_style=WinStyle(coin=coin_face(emblem=SUNBURST), font=DISPLAY, semitones=D_MAJOR_TO_C),
    moments=MOMENTS,
    shared_moments=SHARED_MOMENTS,
    busy=lambda view: view.phase in shown.ANIMATED,
)
